import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { LoadFailure, PassFrame, PassPage } from "@/components/pass/pass-page";
import { passFromSummary } from "@/components/pass/reading";
import { can } from "@/lib/auth/permissions";
import { hasDocuments } from "@/lib/erasure/shapes";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import { callAsViewer, requireViewer } from "@/lib/server/session";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

const THREAD_SHOWN = 8;

const getExchange = cache((id: string) => callAsViewer("get", { kind: "rfp", id }));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { data } = await getExchange((await params).id);
  return { title: data ? (data.object.advertiser ?? NO_ADVERTISER) : "Exchange" };
}

export default async function ExchangePage({ params, searchParams }: Props): Promise<ReactNode> {
  const [viewer, { id }, query] = await Promise.all([requireViewer(), params, searchParams]);
  const [from = ""] = [query.from].flat();
  const [turnId] = [query.pass].flat();
  const place = { rfpId: id, from };

  const found = await getExchange(id);
  if (found.error) {
    if (["NOT_FOUND", "VALIDATION_ERROR"].includes(found.error.code)) notFound();
    return (
      <PassFrame place={place}>
        <h1 className="sr-only">Exchange</h1>
        <LoadFailure what="This exchange" message={found.error.message} />
      </PassFrame>
    );
  }

  const exchange = found.data.object;
  const summary = exchange.turns.find((turn) => turn.id === (turnId || exchange.latestTurnId)) ?? notFound();
  const first = exchange.turns[0] ?? summary;
  const asked = exchange.openRevision?.approval;
  const [{ data, error }, pair, opening, clearance, queue, thread, people, left] = await Promise.all([
    callAsViewer("get", { kind: "rfp_turn", id: summary.id }),
    callAsViewer("get_pair", { rfpId: id }),
    first === summary ? null : callAsViewer("get", { kind: "rfp_turn", id: first.id }),
    callAsViewer("get_clearance", { rfpId: id }),
    asked?.gate === "pending" ? callAsViewer("list_approvals", { ids: [asked.id] }) : null,
    callAsViewer("get_thread", { rfpId: id, limit: THREAD_SHOWN }),
    callAsViewer("list_owners", {}),
    exchange.erased && can(viewer.role, "administer") ? callAsViewer("preview_erasure", { rfpId: id }) : null,
  ]);
  const reading = {
    exchange,
    pass: data?.object ?? passFromSummary(summary),
    loadError: error?.message ?? null,
    opening: opening?.data?.object ?? null,
    clearance: clearance.data,
    approval: queue?.data?.items[0] ?? null,
    pair: pair.data,
    released: data?.object.release.released,
    work: { thread: thread.data, owners: people.data?.owners ?? null, readAt: new Date().toISOString() },
    nothingToErase: left?.data ? !hasDocuments(left.data) : false,
    place,
    timeZone: viewer.storefront.timeZone,
  };
  return <PassPage reading={reading} viewer={viewer} />;
}
