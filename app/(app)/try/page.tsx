import { Lock } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { TryForm } from "@/components/start/try-form";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { can } from "@/lib/auth/permissions";
import { callAsViewer, requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Try a brief" };

export default async function TryPage(): Promise<ReactNode> {
  const { role } = await requireViewer();
  if (!can(role, "sell")) {
    return (
      <EmptyState as="h1" icon={Lock} title="Only sellers and admins try briefs">
        A test brief adds a row to the ledger, which a viewer cannot do.
      </EmptyState>
    );
  }
  const { data } = await callAsViewer("get_checklist", {});
  return (
    <div className="mx-auto grid max-w-xl gap-4 md:pt-4">
      <div>
        <h1 className="text-lg font-medium">Try a brief</h1>
        <p className="mt-0.5 text-muted">
          Your agent answers from your catalog, as it would a buyer. The ledger lists it as a setup test, and
          counts it nowhere.
        </p>
      </div>
      {data?.done.inventory === false && (
        <Notice tone="caution">
          You have nothing to sell yet.{" "}
          {can(role, "administer") ? (
            <Link href="/catalog/import" className="underline">
              Import your rate card
            </Link>
          ) : (
            "Ask an admin to import your rate card"
          )}{" "}
          first.
        </Notice>
      )}
      <TryForm />
    </div>
  );
}
