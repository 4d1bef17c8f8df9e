import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { LoadFailure } from "@/components/pass/pass-page";
import { ScenarioList } from "@/components/simulator/saved/scenario-list";
import { callAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Saved scenarios" };

export default async function Page({ searchParams }: ListPageProps): Promise<ReactNode> {
  const { offset, limit } = readListView(await searchParams);
  const { data, error } = await callAsViewer("list_scenarios", { offset, limit });
  if (error) return <LoadFailure what="The saved scenarios" message={error.message} />;
  return <ScenarioList page={data} />;
}
