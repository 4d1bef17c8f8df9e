import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { present } from "@/lib/brief/document-values";
import { formatDuration } from "@/lib/core/format-time";
import type { Exchange, PassSummary } from "@/lib/ledger/shapes";
import { formatMoney } from "@/lib/money/format";
import { responseSummary } from "./describe-pass";
import { FoldedText } from "./folded-text";
import { Sheet } from "./sheet";

interface Moment {
  at: string;
  title: string;
  notes: string[];
  /** A person's own words. */
  quote?: string | null;
  dot?: string;
}

const DELIVERY: Record<PassSummary["delivery"]["status"], string> = {
  delivered: "Reached the buyer",
  not_delivered: "Not delivered to a buyer",
  link_opened: "Link opened",
};

const OUTCOMES = {
  closed_won: { title: "Won", dot: "bg-positive" },
  closed_lost: { title: "Lost", dot: "bg-negative" },
  pending: { title: "Reopened", dot: "bg-caution" },
};

function momentsOf({ turns, outcomes, buyer }: Exchange): Moment[] {
  const onPass = (turnId: string): string | false =>
    turns.length > 1 && `Pass ${turns.find((turn) => turn.id === turnId)?.turnNumber}`;

  const passes = turns.flatMap((turn): Moment[] => {
    const failed = turn.responseState === "failed";
    return [
      {
        at: turn.receivedAt,
        title: turn.kind === "refine" ? "Refine received" : "Brief received",
        notes: present([turn.author ? `Entered by ${turn.author}` : buyer && `From ${buyer}`]),
      },
      {
        at: turn.respondedAt,
        title: `${failed ? "Failed after" : "Answered in"} ${formatDuration(turn.elapsedMs)}`,
        notes: present([
          present([onPass(turn.id), !failed && responseSummary(turn)]).join(" · "),
          failed ? "No offer reached the buyer" : DELIVERY[turn.delivery.status],
        ]),
        dot: failed ? "bg-negative" : "bg-accent",
      },
    ];
  });

  const results = outcomes.map((outcome, index): Moment => {
    const { title, dot } = OUTCOMES[outcome.result];
    const previous = outcomes.slice(0, index).findLast(({ turnId }) => turnId === outcome.turnId);
    const corrects = previous !== undefined && previous.result !== "pending";
    return {
      at: outcome.recordedAt,
      title: outcome.value ? `${title} · ${formatMoney(outcome.value)}` : title,
      notes: [
        present([
          onPass(outcome.turnId),
          `${corrects ? "Corrected" : "Recorded"} by ${outcome.recordedBy}`,
        ]).join(" · "),
      ],
      quote: outcome.reason,
      dot,
    };
  });

  return [...passes, ...results].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export function Timeline({ exchange, timeZone }: { exchange: Exchange; timeZone: string }): ReactNode {
  return (
    <Sheet compact title="Timeline" aside={timeZone.replaceAll("_", " ")}>
      <ol className="ml-1">
        {momentsOf(exchange).map(({ at, title, notes, quote, dot = "bg-line-strong" }, index) => (
          <li key={index} className="group relative pb-4 pl-4 last:pb-0">
            <span aria-hidden className="absolute top-2 left-0 h-full w-px bg-line group-last:hidden" />
            <span aria-hidden className={clsx("absolute top-1.5 -left-[3.5px] size-2 rounded-full", dot)} />
            <p className="font-medium">{title}</p>
            {notes.map((note) => (
              <p key={note} className="text-muted">
                {note}
              </p>
            ))}
            {quote && <FoldedText quoted text={quote} className="text-muted" />}
            <p className="mt-0.5 text-xs text-faint">
              <Time at={at} timeZone={timeZone} />
            </p>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
