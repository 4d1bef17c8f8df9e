import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ExchangeRatesPage } from "@/components/catalog/exchange-rates/exchange-rates-page";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { namedCurrencies } from "@/lib/money/currency-names";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Exchange rates" };

export default async function Page({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  const rates = await readAsViewer("list_exchange_rates", view);
  return <ExchangeRatesPage rates={rates} query={view.query} currencies={namedCurrencies()} />;
}
