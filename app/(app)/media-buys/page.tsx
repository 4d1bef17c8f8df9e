import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { createLoader, createSerializer } from "nuqs/server";
import type { ReactNode } from "react";
import type { ListPageProps } from "@/components/catalog/kit/list-view";
import { BuyList } from "@/components/media-buys/buy-list";
import { BUYS_VIEW, filterOf } from "@/components/media-buys/list-view";
import { LoadFailure } from "@/components/pass/pass-page";
import { AddressAdapter } from "@/components/shell/address-adapter";
import { callAsViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Media buys" };

export default async function Page({ searchParams }: ListPageProps): Promise<ReactNode> {
  const view = createLoader(BUYS_VIEW)(await searchParams);
  const filter = filterOf(view);
  const { data, error } = await callAsViewer("list_media_buys", {
    ...filter,
    cursor: view.cursor ?? undefined,
  });
  if (error?.code === "VALIDATION_ERROR" && view.cursor) {
    redirect(createSerializer(BUYS_VIEW)("/media-buys", { ...view, cursor: null }));
  }
  if (error) return <LoadFailure what="The media buys" message={error.message} />;
  return (
    <AddressAdapter>
      <BuyList page={data} filter={filter} />
    </AddressAdapter>
  );
}
