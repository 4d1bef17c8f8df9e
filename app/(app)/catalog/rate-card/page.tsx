import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { RateCardPage } from "@/components/catalog/rate-card/rate-card-page";
import { namedCurrencies } from "@/lib/money/currency-names";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Rate card" };

export default async function Page({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  const [entries, { storefront }] = await Promise.all([
    readAsViewer("list_rate_card_entries", view),
    readAsViewer("get_storefront", {}),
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
