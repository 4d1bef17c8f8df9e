import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { loadForPage } from "@/components/catalog/kit/load-page";
import { RateCardPage } from "@/components/catalog/rate-card/rate-card-page";
import { namedCurrencies } from "@/lib/money/currency-names";

export const metadata: Metadata = { title: "Rate card" };

export default async function Page({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  const [entries, { storefront }] = await Promise.all([
    loadForPage("list_rate_card_entries", view),
    loadForPage("get_storefront", {}),
  ]);
  return (
    <RateCardPage
      entries={entries}
      query={view.query}
      currencies={namedCurrencies()}
      publisherDomains={storefront.publisherDomains}
    />
  );
}
