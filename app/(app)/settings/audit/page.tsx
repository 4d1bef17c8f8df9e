import { Lock } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { auditAddress, readView } from "@/components/audit/address";
import { AuditEntries } from "@/components/audit/audit-entries";
import { AuditFilters } from "@/components/audit/audit-filters";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { callAsViewer, readAsViewer, requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Audit log" };

export default async function AuditPage(props: {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}): Promise<ReactNode> {
  const view = readView(await props.searchParams);
  const { data, error } = await callAsViewer("search_audit_log", view);
  if (error?.code === "FORBIDDEN") {
    return (
      <EmptyState icon={Lock} title="Only admins read the audit log">
        Ask an admin who changed what.
      </EmptyState>
    );
  }
  const [{ storefront }, { people }] = await Promise.all([requireViewer(), readAsViewer("list_people", {})]);
  return (
    <div className="grid grid-cols-1 gap-4 pb-10">
      <PageHeading
        title="Audit log"
        lead="Who changed what, latest first. Nobody can edit or remove an entry."
      />
      <AuditFilters key={auditAddress(view)} view={view} people={people} />
      {error ? (
        <Notice tone="negative">{error.message.replace(/^(from|to): /, "")}</Notice>
      ) : (
        <AuditEntries page={data} view={view} timeZone={storefront.timeZone} />
      )}
    </div>
  );
}
