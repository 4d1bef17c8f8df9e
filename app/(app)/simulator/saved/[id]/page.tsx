import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { LoadFailure } from "@/components/pass/pass-page";
import { ScenarioPage } from "@/components/simulator/saved/scenario-page";
import { namedCurrencies } from "@/lib/money/currency-names";
import { callAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Scenario" };

interface PageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ revision?: string }>;
}

export default async function Page({ params, searchParams }: PageProps): Promise<ReactNode> {
  const [{ id: scenarioId }, { revision: revisionId }] = await Promise.all([params, searchParams]);
  const { data, error } = await callAsViewer("get_scenario", { scenarioId, revisionId });
  if (error && ["NOT_FOUND", "VALIDATION_ERROR"].includes(error.code)) notFound();
  if (error) return <LoadFailure what="This scenario" message={error.message} />;
  return <ScenarioPage scenario={data.scenario} currencies={namedCurrencies().map(({ code }) => code)} />;
}
