import {
  ArrowLeft,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CirclePlay,
  CircleX,
  Clock,
  type LucideIcon,
} from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { passHref } from "@/components/pass/addresses";
import { Absent } from "@/components/ui/absent";
import { Badge, type Tone } from "@/components/ui/badge";
import { buttonClass } from "@/components/ui/button";
import { Money } from "@/components/ui/money";
import { dayOf, formatDay, formatDayRange } from "@/lib/core/format-time";
import { BUY_STATUS_LABELS, type BuyStatus } from "@/lib/ledger/buy-status";
import type { BuyRow } from "@/lib/tools/media-buys/shapes";

// What the list and a buy's page both show.

export const HEAD_ROW = "h-9 text-xs whitespace-nowrap text-faint *:px-3 *:font-medium";
export const BODY_ROW = "h-11 border-t *:px-3 *:py-1.5";

const LOOKS: Record<BuyStatus, [Tone, LucideIcon]> = {
  awaiting_approval: ["caution", Clock],
  pending_start: ["accent", CircleDashed],
  active: ["positive", CirclePlay],
  paused: ["caution", CirclePause],
  completed: ["neutral", CircleCheck],
  rejected: ["negative", CircleX],
  canceled: ["neutral", CircleMinus],
};

const ON_PACE_WITHIN_PERCENT = 10;

export function StatusBadge({ status }: { status: BuyStatus }): ReactNode {
  const [tone, Icon] = LOOKS[status];
  return (
    <Badge tone={tone}>
      <Icon aria-hidden /> {BUY_STATUS_LABELS[status]}
    </Badge>
  );
}

/** A flight that ends at midnight last runs on the day before. */
export function flightDays({ startAt, endAt }: Pick<BuyRow, "startAt" | "endAt">, timeZone: string): string {
  return formatDayRange(
    dayOf(startAt, timeZone),
    dayOf(new Date(Date.parse(endAt) - 1).toISOString(), timeZone),
  );
}

export function Delivered({ value }: { value: BuyRow["delivered"] }): ReactNode {
  return value ? <Money value={value} /> : <Absent label="No delivery recorded" />;
}

export function Count({ value }: { value: number | null }): ReactNode {
  return value === null ? <Absent label="Not reported" /> : value.toLocaleString("en-US");
}

export function Pacing({ buy: { pacingPercent: percent, deliveredThrough } }: { buy: BuyRow }): ReactNode {
  if (percent === null || deliveredThrough === null) return <Absent label="No pacing" />;
  const onPace = Math.abs(percent - 100) <= ON_PACE_WITHIN_PERCENT;
  return (
    <span
      className="whitespace-nowrap tabular-nums"
      title={`Against even delivery up to ${formatDay(deliveredThrough)}`}
    >
      {percent.toLocaleString("en-US")}%{" "}
      <span className={onPace ? "text-faint" : "text-caution"}>
        {onPace ? "on pace" : percent < 100 ? "behind" : "ahead"}
      </span>
    </span>
  );
}

export function Exchanges({ buy: { exchanges, unattributed } }: { buy: BuyRow }): ReactNode {
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2">
      {exchanges.map(({ rfpId, turnId }, index) => (
        <Link
          key={rfpId}
          href={passHref({ rfpId, from: "" }, turnId)}
          prefetch={false}
          className="link relative whitespace-nowrap"
        >
          {exchanges.length > 1 ? `Exchange ${index + 1}` : "Open exchange"}
        </Link>
      ))}
      {unattributed && (
        <Badge tone="caution">{exchanges.length > 0 ? "Partly unattributed" : "Unattributed"}</Badge>
      )}
    </span>
  );
}

export function BackToBuys(): ReactNode {
  return (
    <Link
      href="/media-buys"
      prefetch={false}
      className={buttonClass({ variant: "ghost", size: "sm", className: "-ml-2 justify-self-start" })}
    >
      <ArrowLeft aria-hidden /> Media buys
    </Link>
  );
}
