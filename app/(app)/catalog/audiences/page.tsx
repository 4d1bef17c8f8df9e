import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AudiencesPage } from "@/components/catalog/audiences/audiences-page";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { loadForPage } from "@/components/catalog/kit/load-page";
import { LIMITS } from "@/lib/catalog/edit/limits";

export const metadata: Metadata = { title: "Audiences" };

export default async function Page({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  const [audiences, sources] = await Promise.all([
    loadForPage("list_audiences", view),
    loadForPage("list_sources", { limit: LIMITS.sources }),
  ]);
  return <AudiencesPage audiences={audiences} query={view.query} sources={sources.items} />;
}
