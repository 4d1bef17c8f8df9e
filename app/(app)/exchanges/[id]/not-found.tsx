import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

/** Another storefront's exchange and an invented one both end here, and read the same. */
export default function ExchangeNotFound(): ReactNode {
  return (
    <EmptyState
      as="h1"
      icon={SearchX}
      title="There is no such exchange or pass"
      action={
        <Link href="/" prefetch={false} className={buttonClass()}>
          Go to the ledger
        </Link>
      }
    >
      Nothing in this storefront has that address. The link may be mistyped or cut short.
    </EmptyState>
  );
}
