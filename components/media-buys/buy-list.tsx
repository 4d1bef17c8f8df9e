"use client";

import { clsx } from "clsx";
import { ReceiptText, SearchX, Upload } from "lucide-react";
import Link from "next/link";
import { useQueryStates } from "nuqs";
import { type ReactNode, useTransition } from "react";
import { CREATIVES_PATH } from "@/components/creatives/list-view";
import { useViewer } from "@/components/shell/viewer-context";
import { Badge } from "@/components/ui/badge";
import { Button, buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Money } from "@/components/ui/money";
import { OlderButtons } from "@/components/ui/page-buttons";
import { can } from "@/lib/auth/permissions";
import { countOf } from "@/lib/brief/labels";
import { BUY_STATUS_LABELS, BUY_STATUSES } from "@/lib/ledger/buy-status";
import type { ToolOutput } from "@/lib/tools/call-tool";
import type { BuyFilter } from "@/lib/tools/media-buys/find-buys";
import type { BuyRow } from "@/lib/tools/media-buys/shapes";
import { ExportButtons } from "./export-buttons";
import { BUYS_VIEW } from "./list-view";
import { BODY_ROW, Delivered, Exchanges, flightDays, HEAD_ROW, Pacing, StatusBadge } from "./parts";
import { SearchAndStatus } from "./search-and-status";

function Rows({ buys }: { buys: BuyRow[] }): ReactNode {
  const { timeZone } = useViewer().storefront;
  return (
    <table aria-label="Media buys" className="w-full text-left">
      <thead>
        <tr className={HEAD_ROW}>
          <th scope="col">Advertiser</th>
          <th scope="col" className="max-md:hidden">
            Status
          </th>
          <th scope="col" className="max-lg:hidden">
            Flight
          </th>
          <th scope="col" className="text-right">
            Budget
          </th>
          <th scope="col" className="text-right max-md:hidden">
            Delivered
          </th>
          <th scope="col" className="max-lg:hidden">
            Pacing
          </th>
          <th scope="col" className="max-md:hidden">
            Exchange
          </th>
        </tr>
      </thead>
      <tbody>
        {buys.map((buy) => (
          <tr key={buy.id} className={clsx(BODY_ROW, "relative transition-colors hover:bg-subtle")}>
            <th scope="row" className="font-normal wrap-anywhere">
              <Link
                href={`/media-buys/${buy.id}`}
                prefetch={false}
                className="rounded-xs font-medium after:absolute after:inset-0"
              >
                {buy.advertiser}
              </Link>{" "}
              {buy.sandbox && <Badge>Sandbox</Badge>}
              <div className="line-clamp-1 text-xs text-faint">
                {[
                  buy.buyer,
                  buy.products.length > 1 ? countOf(buy.products.length, "package") : buy.products[0],
                  buy.poNumber,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </div>
              <div className="mt-1 flex flex-wrap gap-2 text-xs md:hidden">
                <StatusBadge status={buy.status} /> {buy.unattributed && <Exchanges buy={buy} />}
              </div>
            </th>
            <td className="max-md:hidden">
              <StatusBadge status={buy.status} />
            </td>
            <td className="whitespace-nowrap text-muted max-lg:hidden">{flightDays(buy, timeZone)}</td>
            <td className="text-right">
              <Money value={buy.budget} />
            </td>
            <td className="text-right max-md:hidden">
              <Delivered value={buy.delivered} />
            </td>
            <td className="max-lg:hidden">
              <Pacing buy={buy} />
            </td>
            <td className="max-md:hidden">
              <Exchanges buy={buy} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `filter` is what `page` was read with. */
export function BuyList({
  page,
  filter,
}: {
  page: ToolOutput<"list_media_buys">;
  filter: BuyFilter;
}): ReactNode {
  const { role } = useViewer();
  const [loading, startTransition] = useTransition();
  const [view, setView] = useQueryStates(BUYS_VIEW, { shallow: false, startTransition });
  const { items, nextCursor } = page;
  const isNew = items.length === 0 && Object.keys(filter).length === 0 && !view.q && !view.cursor && !loading;
  const turnTo = (cursor: string | null): void => void setView({ cursor }, { history: "push", scroll: true });

  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto text-lg font-medium max-sm:w-full">Media buys</h1>
        <Link href={CREATIVES_PATH} prefetch={false} className={buttonClass()}>
          Creatives
        </Link>
        {!isNew && <ExportButtons of={filter} />}
        {!isNew && can(role, "sell") && (
          <Link href="/media-buys/report" prefetch={false} className={buttonClass({ variant: "primary" })}>
            <Upload aria-hidden /> Load a report
          </Link>
        )}
      </div>
      {!isNew && (
        <div role="search" className="flex flex-wrap items-center gap-2">
          <SearchAndStatus
            label="Search media buys"
            placeholder="Advertiser, buyer, PO number or id"
            statuses={BUY_STATUSES}
            statusLabels={BUY_STATUS_LABELS}
            view={view}
            setView={setView}
          />
          <Button
            aria-pressed={view.unattributed}
            className="aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
            onClick={() => void setView({ unattributed: !view.unattributed, cursor: null })}
          >
            Unattributed only
          </Button>
        </div>
      )}
      <div aria-busy={loading} className="card">
        {isNew ? (
          <EmptyState icon={ReceiptText} title="No media buys yet">
            When a buyer’s agent books what you quoted, the buy appears here, with an order sheet for ad
            operations.
          </EmptyState>
        ) : items.length === 0 ? (
          <EmptyState
            icon={SearchX}
            title="No media buys match"
            action={<Button onClick={() => void setView(null)}>Show all media buys</Button>}
          >
            Try fewer words, or another status.
          </EmptyState>
        ) : (
          <Rows buys={items} />
        )}
        <OlderButtons cursor={view.cursor} nextCursor={nextCursor} turnTo={turnTo} className="border-t" />
      </div>
    </div>
  );
}
