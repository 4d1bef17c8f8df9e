import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AddButton } from "@/components/catalog/kit/add-button";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { MarketingList } from "@/components/catalog/marketing/marketing-list";
import { MarketingSheet } from "@/components/catalog/marketing/marketing-sheet";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Marketing" };

export default async function MarketingPage({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = readListView(await searchParams);
  return (
    <>
      <PageHeading
        title="Marketing"
        lead="Selling points and case studies. Once one is confirmed, a pitch quotes it to the briefs that it fits."
      >
        <AddButton>Add marketing item</AddButton>
      </PageHeading>
      <MarketingList page={await readAsViewer("list_marketing", view)} query={view.query} />
      <MarketingSheet />
    </>
  );
}
