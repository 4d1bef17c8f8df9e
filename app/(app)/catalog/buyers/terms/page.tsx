import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TermsList } from "@/components/catalog/buyers/terms";
import { BuyerTabs } from "@/components/catalog/buyers/tabs";
import { AddButton } from "@/components/catalog/kit/add-button";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Buyer terms" };

export default async function TermsPage({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  return (
    <>
      <BuyerTabs current="Terms" />
      <PageHeading
        title="Buyer terms"
        lead="A private discount and notes for a brand, an operator or both. Buyers never see them."
      >
        <AddButton>Add terms</AddButton>
      </PageHeading>
      <TermsList page={await readAsViewer("list_advertiser_instructions", view)} query={view.query} />
    </>
  );
}
