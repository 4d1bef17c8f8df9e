import type { Metadata } from "next";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { HeldBriefs } from "@/components/holds/held-briefs";
import { LedgerPage } from "@/components/ledger/ledger-page";
import { buildSearch } from "@/components/ledger/view/build-search";
import { loadRows } from "@/components/ledger/view/load-rows";
import { loadStrip } from "@/components/ledger/view/load-strip";
import { parseView } from "@/components/ledger/view/parse-view";
import { rangeOf } from "@/components/ledger/view/periods";
import { Checklist } from "@/components/start/checklist";
import { can } from "@/lib/auth/permissions";
import { dayOf } from "@/lib/core/format-time";
import { runtime } from "@/lib/server/runtime";
import { callAsViewer, requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Ledger" };

interface HomeProps {
  searchParams: Promise<SearchParams>;
}

export default async function Home({ searchParams }: HomeProps): Promise<ReactNode> {
  const { role, storefront } = await requireViewer();
  return (
    <NuqsAdapter>
      {/* The browser would paint the header row half parsed, and then move its columns. */}
      <link rel="expect" href="#ledger-columns" blocking="render" />
      {can(role, "administer") && !storefront.isSample && <Checklist />}
      <HeldBriefs compact className="mb-4" />
      <Ledger searchParams={searchParams} />
    </NuqsAdapter>
  );
}

/** Apart from the page, so that it loads beside what stands above it. */
async function Ledger({ searchParams }: HomeProps): Promise<ReactNode> {
  const { slug, timeZone } = (await requireViewer()).storefront;
  const view = await parseView(searchParams);
  const now = new Date().toISOString();
  const today = dayOf(now, timeZone);
  const search = buildSearch(view, today);
  const stripRequest = { period: view.period, range: rangeOf(view.period, today), timeZone };
  const [rows, strip, needs, preferences] = await Promise.all([
    loadRows(callAsViewer, search),
    loadStrip(callAsViewer, stripRequest),
    callAsViewer("count_needs", {}),
    callAsViewer("get_ledger_preferences", {}),
  ]);

  // The browser loads later views itself. The key makes it start again from each new render.
  return (
    <LedgerPage
      key={now}
      first={{
        today,
        rows: { ...rows, key: JSON.stringify(search) },
        strip: { ...strip, key: JSON.stringify(stripRequest) },
        needs: { ...needs, key: "{}" },
        preferences: { ...preferences, key: "{}" },
      }}
      adcpUrl={`${runtime().publicUrl}/api/adcp/${slug}`}
    />
  );
}
