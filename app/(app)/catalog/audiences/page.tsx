import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AudiencesPage } from "@/components/catalog/audiences/audiences-page";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { LIMITS } from "@/lib/catalog/edit/limits";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Audiences" };

export default async function Page({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  const [audiences, sources] = await Promise.all([
    readAsViewer("list_audiences", view),
    readAsViewer("list_sources", { limit: LIMITS.sources }),
  ]);
  return <AudiencesPage audiences={audiences} query={view.query} sources={sources.items} />;
}
