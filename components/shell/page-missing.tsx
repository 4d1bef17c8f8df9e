import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function PageMissing(): ReactNode {
  return (
    <EmptyState
      as="h1"
      icon={SearchX}
      title="There is no such page"
      action={
        <Link href="/" prefetch={false} className={buttonClass()}>
          Go to the ledger
        </Link>
      }
    >
      The address may be mistyped or cut short.
    </EmptyState>
  );
}
