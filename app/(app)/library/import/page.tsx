import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { HistoryImporter } from "@/components/library/history-importer";

export const metadata: Metadata = { title: "Import past RFPs" };

export default function ImportPage(): ReactNode {
  return (
    <>
      <PageHeading
        title="Import past RFPs"
        lead="Each row joins the ledger under its own date, with its outcome, and counts in no metric. For a single brief, add its response under Materials."
      />
      <HistoryImporter />
    </>
  );
}
