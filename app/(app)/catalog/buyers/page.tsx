import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BuyerList } from "@/components/catalog/buyers/buyer-list";
import { BuyerSheet } from "@/components/catalog/buyers/buyer-sheet";
import { BuyerTabs } from "@/components/catalog/buyers/tabs";
import { AddButton } from "@/components/catalog/kit/add-button";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Buyers" };

export default async function BuyersPage({ searchParams }: ListPageProps): Promise<ReactNode> {
  const { open } = await searchParams;
  if (open === "new") redirect("/catalog/buyers?add=true");
  if (typeof open === "string" && open.startsWith("terms_"))
    redirect(`/catalog/buyers/terms?open=${encodeURIComponent(open)}`);
  const view = readListView(await searchParams);
  return (
    <>
      <BuyerTabs current="Buyers" />
      <PageHeading title="Buyers" lead="The agents that may send you briefs, and whom each may act for.">
        <AddButton>Add buyer</AddButton>
      </PageHeading>
      <BuyerList page={await readAsViewer("list_buyers", view)} query={view.query} />
      <BuyerSheet adcpUrl={(await readAsViewer("get_storefront", {})).storefront.adcpUrl} />
    </>
  );
}
