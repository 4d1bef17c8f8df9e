import Link from "next/link";
import type { ReactNode } from "react";
import { Nothing } from "@/components/insights/kit/card";
import { Failure } from "@/components/insights/kit/failure";
import { ViewLink } from "@/components/insights/kit/view-link";
import { ResultBadge } from "@/components/ledger/result-badge";
import { type Call, formatCount, loadRows } from "@/components/ledger/view/load-rows";
import { serializeView } from "@/components/ledger/view/parse-view";
import { Sheet } from "@/components/pass/sheet";
import { Badge } from "@/components/ui/badge";
import { buttonClass } from "@/components/ui/button";
import { Time } from "@/components/ui/time";
import type { LedgerRow } from "@/lib/ledger/shapes";
import { briefOrWhyNot } from "@/lib/ledger/vocabulary";
import { formatBudget, formatMoney } from "@/lib/money/format";
import { PARTNER_OF, type Party } from "./party-href";
import { type PartyView, viewHref } from "./party-view";

const PAGE_SIZE = 10;

interface PartyHistoryProps {
  call: Call;
  party: Party;
  view: PartyView;
  timeZone: string;
}

/** Every exchange with the party, whatever period the figures are of. */
export async function PartyHistory({ call, party, view, timeZone }: PartyHistoryProps): Promise<ReactNode> {
  const { kind, name } = party;
  const { data: page, error } = await loadRows(call, {
    kind: "rfp",
    filter: { [kind]: [name] },
    limit: PAGE_SIZE,
    cursor: view.cursor ?? undefined,
  });
  const inLedger = serializeView("/", { is: [`${kind}:${name}`] });
  const steps = Object.entries({ Newer: page?.previousCursor, Older: page?.nextCursor });
  return (
    <div className="grid grid-cols-1 lg:col-span-2">
      <Sheet
        compact
        title="History"
        aside={
          <Link href={inLedger} prefetch={false} className="link">
            Open in the ledger
          </Link>
        }
        footer={
          page &&
          page.rows.length > 0 && (
            <div className="flex min-h-7 items-center gap-2">
              <p className="mr-auto text-xs text-faint">
                {formatCount(page.total, "brief")} of any date, newest first
              </p>
              {steps.map(
                ([label, cursor]) =>
                  cursor && (
                    <ViewLink
                      key={label}
                      href={viewHref(party, { ...view, cursor })}
                      className={buttonClass({ size: "sm" })}
                    >
                      {label}
                    </ViewLink>
                  ),
              )}
            </div>
          )
        }
      >
        <Failure what="briefs" error={error} />
        {page?.rows.length === 0 && <Nothing>No brief has come under this name.</Nothing>}
        <ol className="-mx-4 -mb-4 divide-y border-t empty:hidden">
          {page?.rows.map((row) => (
            <li key={row.id}>
              <Entry row={row} partner={row[PARTNER_OF[kind]]} timeZone={timeZone} />
            </li>
          ))}
        </ol>
      </Sheet>
    </div>
  );
}

function Entry({
  row,
  partner,
  timeZone,
}: {
  row: LedgerRow;
  partner: string | null;
  timeZone: string;
}): ReactNode {
  const ending = row.lossReason ?? row.wonValue.map((value) => formatMoney(value)).join(", ");
  return (
    <Link
      href={`/exchanges/${row.id}`}
      prefetch={false}
      className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-0.5 px-4 py-2 -outline-offset-2 hover:bg-subtle"
    >
      <bdi className={`truncate ${row.brief ? "" : "text-faint"}`}>{briefOrWhyNot(row)}</bdi>{" "}
      <span className="flex justify-end gap-1">
        {!row.counted && <Badge tone="caution">Not counted</Badge>} <ResultBadge row={row} />
      </span>{" "}
      <span className={`text-xs text-faint ${ending ? "" : "col-span-2"}`}>
        <Time at={row.receivedAt} timeZone={timeZone} dateOnly />
        {[partner, row.budget && formatBudget(row.budget)].map(
          (fact, place) =>
            fact && (
              <span key={place}>
                {" · "}
                <bdi>{fact}</bdi>
              </span>
            ),
        )}
        {!row.verified && row.origin !== "uploaded" && (
          <span className="text-caution"> · declared, not verified</span>
        )}
      </span>{" "}
      <span
        title={row.lossReason ?? undefined}
        className="max-w-32 justify-self-end truncate text-right text-xs text-faint tabular-nums empty:hidden sm:max-w-64"
      >
        {ending}
      </span>
    </Link>
  );
}
