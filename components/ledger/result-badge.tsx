import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CircleX,
  Clock,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import type { LedgerRow } from "@/lib/ledger/shapes";

type ResultFacts = Pick<
  LedgerRow,
  "result" | "resultLabel" | "goneQuiet" | "responseState" | "responseKind" | "counted" | "duplicateOf"
>;

function lookOf(row: ResultFacts): [Tone, LucideIcon] {
  if (row.duplicateOf && !row.counted) return ["neutral", CircleMinus];
  if (row.result === "closed_won") return ["positive", CircleCheck];
  if (row.result === "closed_lost") return ["negative", CircleX];
  if (row.responseState === "failed") return ["negative", CircleAlert];
  if (row.responseState === "queued") return ["caution", CirclePause];
  if (row.goneQuiet) return ["caution", Clock];
  if (row.counted && row.responseKind !== "none") return ["accent", CircleDashed];
  return ["neutral", CircleMinus];
}

/** The two halves of a label such as `Proposal sent · awaiting advertiser decision`. */
export function splitResultLabel(label: string): { headline: string; detail: string } {
  const [headline = "", ...rest] = label.split(" · ");
  return { headline, detail: rest.join(" · ") };
}

/** The headline of a row's result. Its detail, from `splitResultLabel`, goes beside or under it. */
export function ResultBadge({ row }: { row: ResultFacts }): ReactNode {
  const [tone, Icon] = lookOf(row);
  return (
    <Badge tone={tone} className="max-w-full">
      <Icon aria-hidden />
      <span className="truncate">{splitResultLabel(row.resultLabel).headline}</span>
    </Badge>
  );
}
