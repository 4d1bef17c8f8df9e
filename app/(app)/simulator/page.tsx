import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SimulatorPage } from "@/components/simulator/simulator-page";
import { namedCurrencies } from "@/lib/money/currency-names";
import { callAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Simulator" };

export default async function Page(): Promise<ReactNode> {
  const { data } = await callAsViewer("list_sample_briefs", {});
  return (
    <SimulatorPage samples={data?.samples ?? null} currencies={namedCurrencies().map(({ code }) => code)} />
  );
}
