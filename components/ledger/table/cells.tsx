import { clsx } from "clsx";
import { MessageSquare } from "lucide-react";
import Link from "next/link";
import { createContext, type ReactNode, use } from "react";
import { BuyerFeedbackMark } from "@/components/media-buys/buyer-feedback";
import { Absent } from "@/components/ui/absent";
import { Badge } from "@/components/ui/badge";
import { countOf, sectorLabel } from "@/lib/brief/labels";
import { dayOf, formatDate, formatDateTime, formatTime } from "@/lib/core/format-time";
import type { LedgerRow } from "@/lib/ledger/shapes";
import { VIEW_LABELS } from "@/lib/ledger/views";
import * as v from "@/lib/ledger/vocabulary";
import { type BudgetRange, formatBudget, formatMoney } from "@/lib/money/format";
import type { OpenAction } from "../actions/use-row-actions";
import { type Annotations, FeedbackEditor, GradeEditor, LedByEditor } from "../annotations";
import { ResultBadge, splitResultLabel } from "../result-badge";
import { describeTiming, stressOf } from "./describe-timing";

export interface CellSurroundings {
  today: string;
  timeZone: string;
  /** The query string of a link to a pass, which carries the way back. */
  passQuery: string;
  /** Rows with a decision that waits for the reader, which their result does not tell. */
  toApprove?: string[];
  onSaved: (rowId: string, change: Partial<Annotations>) => void;
  /** Left out for a role that can change nothing. */
  onAction?: (action: OpenAction) => void;
}

export const CellContext = createContext<CellSurroundings>(null as never);

export interface CellProps {
  row: LedgerRow;
}

const SECOND_LINE = "truncate text-xs text-faint xl:leading-5";

/** Who asks and for what. In the table, each line of the brief stands beside a line of the names. */
export function BriefCell({ row }: CellProps): ReactNode {
  const { passQuery } = use(CellContext);
  const declared = !row.verified && row.origin !== "uploaded" && (row.advertiser ?? row.operator) !== null;
  return (
    <Link href={`/exchanges/${row.id}${passQuery}`} prefetch={false} className="flex flex-wrap outline-none">
      <span
        title={row.advertiser ?? undefined}
        className={clsx(
          "w-full truncate pr-32 max-lg:text-base lg:pr-2 lg:max-xl:w-auto lg:max-xl:max-w-1/2 xl:order-1 xl:w-44 xl:pr-3",
          row.advertiser ? "font-medium" : "text-faint",
        )}
      >
        <bdi>{row.advertiser ?? v.NO_ADVERTISER}</bdi>
      </span>{" "}
      <span className="flex w-full min-w-0 flex-wrap gap-x-1 text-xs leading-5 whitespace-nowrap text-faint lg:max-xl:w-1/2 xl:order-3 xl:w-44 xl:pr-3">
        <span title={row.operator ?? undefined} className="truncate">
          <bdi>{row.operator ?? v.NO_OPERATOR}</bdi>
        </span>
        {declared && (
          <span className="text-caution lg:w-full">
            <span className="lg:sr-only"> · </span>declared, not verified
          </span>
        )}
      </span>{" "}
      <span
        title={row.brief ?? undefined}
        className={clsx(
          "w-full wrap-anywhere max-lg:mt-1 max-lg:line-clamp-2 lg:truncate xl:order-2 xl:w-[calc(100%-11rem)]",
          !row.brief && "text-faint",
        )}
      >
        <bdi>{v.briefOrWhyNot(row)}</bdi>
      </span>{" "}
      <Tags row={row} />
    </Link>
  );
}

function Tags({ row }: CellProps): ReactNode {
  const { toApprove } = use(CellContext);
  const sector = row.category && sectorLabel(row.category);
  return (
    <span className="flex w-full min-w-0 flex-wrap items-center gap-x-1 text-xs leading-5 text-faint xl:order-4 xl:flex-1 xl:self-start">
      {sector && (
        <>
          <span title={sector} className="max-w-fit flex-1 basis-8 truncate">
            {sector}
          </span>
          {" · "}
        </>
      )}
      {row.origin === "inbound" ? (
        <span>{v.ORIGIN_LABELS.inbound}</span>
      ) : (
        <Badge title={row.enteredBy ? `Entered by ${row.enteredBy}` : undefined}>
          {v.ORIGIN_LABELS[row.origin]}
        </Badge>
      )}
      {row.purpose !== "live" && <Badge tone="caution">{v.PURPOSE_LABELS[row.purpose]}</Badge>}
      {toApprove?.includes(row.id) && <Badge tone="caution">{VIEW_LABELS.approval}</Badge>}
      {row.duplicateOf && <Badge tone="caution">Duplicate</Badge>}
      {row.sandbox && <Badge tone="caution">Sandbox</Badge>}
      {row.endorsed && <Badge tone="accent">Endorsed</Badge>}
      {row.owner && (
        // The table has a column for it.
        <Badge data-owner title={`Owner: ${row.owner}`} className="max-w-32 xl:hidden">
          <bdi className="truncate">{row.owner}</bdi>
        </Badge>
      )}
      {row.commentCount > 0 && (
        <span
          role="img"
          aria-label={countOf(row.commentCount, "comment")}
          className="ml-1 flex items-center gap-0.5 tabular-nums"
        >
          <MessageSquare aria-hidden className="size-3" />
          {row.commentCount}
        </span>
      )}
    </span>
  );
}

/** The budget as stated and, under it, what was won. Neither is ever filled in from the other. */
export function MoneyCell({ row }: CellProps): ReactNode {
  return (
    <div className="tabular-nums wrap-anywhere xl:min-h-10">
      <p>{row.budget ? <Budget range={row.budget} /> : <Absent label="No budget stated" />}</p>
      {row.wonValue.length > 0 && (
        <p className={clsx("text-xs leading-5", row.counted ? "text-positive" : "text-faint")}>
          <span className="sr-only">Won: </span>
          <span className="font-medium whitespace-pre-line">
            {row.wonValue.map((value) => formatMoney(value)).join("\n")}
          </span>{" "}
          {row.counted ? row.wonBasis.join(" and ") : "not counted"}
        </p>
      )}
    </div>
  );
}

function Budget({ range }: { range: BudgetRange }): ReactNode {
  const [before, after] = formatBudget(range).split(range.currency);
  return (
    <>
      <span className="text-faint">
        {before}
        {range.currency}
      </span>
      {after}
    </>
  );
}

export function ReceivedCell({ row }: CellProps): ReactNode {
  const { today, timeZone } = use(CellContext);
  return (
    <time dateTime={row.receivedAt} className="whitespace-nowrap max-lg:text-xs max-lg:text-faint">
      <span className="xl:block">{formatDate(row.receivedAt, timeZone, today)}</span>{" "}
      <span className={`${SECOND_LINE} tabular-nums xl:block`}>{formatTime(row.receivedAt, timeZone)}</span>
    </time>
  );
}

/** Two lines whatever the brief allowed, so that its row is as tall as the others. */
export function ResponseCell({ row }: CellProps): ReactNode {
  const { today, timeZone } = use(CellContext);
  const refined = row.turnCount > 1;
  const respondedAt = refined ? row.lastActivityAt : row.respondedAt;
  const sameDay = respondedAt && dayOf(respondedAt, timeZone) === dayOf(row.receivedAt, timeZone);
  const timing = describeTiming(row, today, timeZone);
  return (
    <div className="max-xl:text-xs max-lg:text-right">
      <p className={row.responseKind === "none" ? "text-faint" : "max-xl:text-faint"}>
        {row.responseState === "historical" ? "Not answered here" : v.RESPONSE_KIND_LABELS[row.responseKind]}
        {refined && (
          <>
            {" "}
            · <span className="whitespace-nowrap">pass {row.turnCount}</span>
          </>
        )}
      </p>
      <p className={`${SECOND_LINE} tabular-nums`}>
        {respondedAt && (
          <time
            dateTime={respondedAt}
            title={`${row.origin === "inbound" ? "Went out" : "Composed"} ${formatDateTime(respondedAt, timeZone)}`}
          >
            {sameDay ? formatTime(respondedAt, timeZone) : formatDate(respondedAt, timeZone, today)}
          </time>
        )}
        {respondedAt && timing && " · "}
        {timing && (
          <span title={timing.inFull} className={stressOf(timing)}>
            {timing.words}
          </span>
        )}
      </p>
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
        <p className="max-w-full text-xs leading-5 text-faint lg:truncate">
          <span className="sr-only"> · </span>
          {detail}
        </p>
      )}
    </div>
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
  const { buyerFeedback } = row;
  return (
    <>
      {buyerFeedback && <BuyerFeedbackMark feedback={buyerFeedback} />}
      <FeedbackEditor compact {...useEditorProps(row)} />
    </>
  );
}
