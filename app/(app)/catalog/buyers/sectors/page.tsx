import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SectorList } from "@/components/catalog/buyers/sectors";
import { BuyerTabs } from "@/components/catalog/buyers/tabs";
import { AddButton } from "@/components/catalog/kit/add-button";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Advertiser sectors" };

export default async function SectorsPage({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  return (
    <>
      <BuyerTabs current="Sectors" />
      <PageHeading
        title="Advertiser sectors"
        lead="For briefs that state none. The ledger, blocked categories and the rate card all use it."
      >
        <AddButton>Add sector</AddButton>
      </PageHeading>
      <SectorList page={await readAsViewer("list_advertiser_sectors", view)} query={view.query} />
    </>
  );
}
