import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { PairList, PairSheet } from "@/components/library/pair-list";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Pairs" };

export default async function PairsPage({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  return (
    <>
      <PageHeading
        title="Pairs"
        lead="A brief with the response to it. Endorse a pair, and your agent ranks its products first for similar briefs."
      />
      <PairList page={await readAsViewer("list_pairs", view)} query={view.query} />
      <PairSheet />
    </>
  );
}
