import Link from "next/link";
import { createContext, type ReactNode, use } from "react";
import { Absent } from "@/components/ui/absent";
import { Badge } from "@/components/ui/badge";
import { Money } from "@/components/ui/money";
import { sectorLabel } from "@/lib/brief/labels";
import { dayOf, formatDate, formatDateTime, formatDuration, formatTime } from "@/lib/core/format-time";
import type { LedgerRow } from "@/lib/ledger/shapes";
import * as v from "@/lib/ledger/vocabulary";
import { formatBudget } from "@/lib/money/format";
import { type Annotations, FeedbackEditor, GradeEditor, LedByEditor } from "../annotations";
import { ResultBadge, splitResultLabel } from "../result-badge";

export interface CellSurroundings {
  today: string;
  timeZone: string;
  /** The query string of a link to a pass, which carries the way back. */
  passQuery: string;
  onSaved: (rowId: string, change: Partial<Annotations>) => void;
}

export const CellContext = createContext<CellSurroundings>(null as never);

export interface CellProps {
  row: LedgerRow;
}

const SECOND_LINE = "truncate text-xs leading-5 text-faint";

export function BriefCell({ row }: CellProps): ReactNode {
  const { passQuery } = use(CellContext);
  return (
    <>
      <Link href={`/exchanges/${row.id}${passQuery}`} prefetch={false} className="outline-none xl:flex">
        <span
          title={row.advertiser ?? undefined}
          className={`block shrink-0 truncate pr-3 max-xl:mr-28 max-xl:text-base xl:w-48 ${row.advertiser ? "font-medium" : "text-faint"}`}
        >
          {row.advertiser ?? v.NO_ADVERTISER}
        </span>{" "}
        <span
          title={row.brief ?? undefined}
          className={`wrap-anywhere max-xl:line-clamp-2 xl:truncate ${row.brief ? "" : "text-faint"}`}
        >
          {row.brief ?? "No brief text"}
        </span>
      </Link>
      <div className="flex items-center gap-x-1.5 text-xs leading-5 text-faint max-xl:flex-wrap">
        <span className="flex max-w-full min-w-0 gap-1 pr-3 whitespace-nowrap max-xl:w-full xl:-mr-1.5 xl:min-w-48">
          <span title={row.operator ?? undefined} className="truncate">
            {row.operator ?? v.NO_OPERATOR}
          </span>
          {!row.verified && (row.advertiser ?? row.operator) && (
            <span className="italic"> · declared, not verified</span>
          )}
        </span>
        {row.category && (
          <span title={sectorLabel(row.category)} className="max-w-full shrink-[100] truncate">
            {sectorLabel(row.category)} ·
          </span>
        )}
        {row.origin === "inbound" ? (
          <span className="shrink-0">{v.ORIGIN_LABELS.inbound}</span>
        ) : (
          <Badge title={row.enteredBy ? `Entered by ${row.enteredBy}` : undefined}>
            {v.ORIGIN_LABELS[row.origin]}
          </Badge>
        )}
        {row.purpose !== "live" && <Badge tone="caution">{v.PURPOSE_LABELS[row.purpose]}</Badge>}
        {row.sandbox && <Badge tone="caution">Sandbox</Badge>}
      </div>
    </>
  );
}

export function BudgetCell({ row }: CellProps): ReactNode {
  if (!row.budget) return <Absent label="No budget stated" />;
  const [before, after] = formatBudget(row.budget).split(row.budget.currency);
  return (
    <span className="tabular-nums wrap-anywhere">
      <span className="text-faint">
        {before}
        {row.budget.currency}
      </span>
      {after}
    </span>
  );
}

export function ReceivedCell({ row }: CellProps): ReactNode {
  const { today, timeZone } = use(CellContext);
  return (
    <time dateTime={row.receivedAt} className="whitespace-nowrap max-xl:text-xs max-xl:text-faint">
      <span className="xl:block">{formatDate(row.receivedAt, timeZone, today)}</span>{" "}
      <span className={`${SECOND_LINE} tabular-nums xl:block`}>{formatTime(row.receivedAt, timeZone)}</span>
    </time>
  );
}

export function ResponseCell({ row }: CellProps): ReactNode {
  const { today, timeZone } = use(CellContext);
  const { respondedAt, elapsedMs } = row;
  const sameDay = respondedAt && dayOf(respondedAt, timeZone) === dayOf(row.receivedAt, timeZone);
  return (
    <div className="gap-1.5 max-xl:flex max-xl:text-xs max-xl:leading-5">
      <p className={row.responseKind === "none" ? "text-faint" : "max-xl:text-faint"}>
        {v.RESPONSE_KIND_LABELS[row.responseKind]}
      </p>
      {respondedAt && (
        <p className={`${SECOND_LINE} tabular-nums`}>
          <time dateTime={respondedAt} title={`Went out ${formatDateTime(respondedAt, timeZone)}`}>
            {sameDay ? formatTime(respondedAt, timeZone) : formatDate(respondedAt, timeZone, today)}
          </time>
          {elapsedMs !== null && ` · ${formatDuration(elapsedMs)}`}
        </p>
      )}
    </div>
  );
}

export function ResultCell({ row }: CellProps): ReactNode {
  const { detail } = splitResultLabel(row.resultLabel);
  return (
    <div
      title={[row.resultLabel, row.lossReason].filter(Boolean).join("\n")}
      className="flex flex-col items-start"
    >
      <ResultBadge row={row} />
      {detail && (
        <p className="max-w-full text-xs leading-5 text-faint xl:truncate">
          <span className="sr-only"> · </span>
          {detail}
        </p>
      )}
    </div>
  );
}

export function WonCell({ row }: CellProps): ReactNode {
  if (row.wonValue.length === 0) {
    return (
      <span className="max-xl:hidden">
        <Absent label="No won value" />
      </span>
    );
  }
  return (
    <>
      {row.wonValue.map((value) => (
        <p key={value.currency} className="flex justify-end font-medium">
          <Money value={value} />
        </p>
      ))}
      <p className="text-xs leading-5 text-faint">
        <span className="xl:hidden">won, </span>
        {row.wonBasis.join(" and ")}
      </p>
    </>
  );
}

function useEditorProps(row: LedgerRow): { row: LedgerRow; onSaved: (change: Partial<Annotations>) => void } {
  const { onSaved } = use(CellContext);
  return { row, onSaved: (change) => onSaved(row.id, change) };
}

export function GradeCell({ row }: CellProps): ReactNode {
  return <GradeEditor {...useEditorProps(row)} />;
}

export function LedByCell({ row }: CellProps): ReactNode {
  return <LedByEditor {...useEditorProps(row)} />;
}

export function FeedbackCell({ row }: CellProps): ReactNode {
  return <FeedbackEditor compact {...useEditorProps(row)} />;
}
