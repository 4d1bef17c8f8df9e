import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Downloads } from "@/components/catalog/import/downloads";
import { Importer } from "@/components/catalog/import/importer";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { can } from "@/lib/auth/permissions";
import { requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Import and export" };

export default async function ImportPage(): Promise<ReactNode> {
  if (!can((await requireViewer()).role, "administer")) return <Downloads imports={false} />;
  return (
    <>
      <PageHeading
        title="Import and export"
        lead="Bring in your rate card as it is. One sheet of products and prices is enough, and nothing changes until you have seen the preview."
      />
      <Importer />
      <Downloads imports />
    </>
  );
}
