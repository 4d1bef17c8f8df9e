import type { Metadata } from "next";
import { createLoader } from "nuqs/server";
import type { ReactNode } from "react";
import { type ListPageProps, readListView } from "@/components/catalog/kit/list-view";
import { PageHeading } from "@/components/catalog/kit/page-heading";
import { AddMaterial } from "@/components/library/add-material";
import { MaterialList } from "@/components/library/material-list";
import { MaterialSheet } from "@/components/library/material-sheet";
import { SHELF_VIEW, SHELVES } from "@/components/library/shelves";
import { readAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Library" };

export default async function LibraryPage({ searchParams }: ListPageProps): Promise<ReactNode> {
  const address = await searchParams;
  const view = readListView(address);
  const { filter } = SHELVES[createLoader(SHELF_VIEW)(address).show];
  const { objects } = await readAsViewer("search", { kind: "material", ...view, filter });
  return (
    <>
      <PageHeading
        title="Materials"
        lead="The responses that you sent and the documents that you sell with. A buyer reads only the words that an admin clears."
      >
        <AddMaterial />
      </PageHeading>
      <MaterialList
        page={{ items: objects.results, total: objects.total ?? 0, offset: view.offset }}
        query={view.query}
      />
      <MaterialSheet />
    </>
  );
}
