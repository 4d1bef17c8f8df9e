import { present } from "@/lib/brief/document-values";
import { formatDuration } from "@/lib/core/format-time";
import type { HoldView, PassSummary } from "@/lib/ledger/shapes";
import { formatMoney } from "@/lib/money/format";
import type { AdjustableExchange as Exchange } from "@/lib/revisions/shapes";
import { laneWords } from "./describe-delivery";
import { approvalWords, responseSummary, revisionBehind } from "./describe-pass";

export interface Moment {
  at: string;
  title: string;
  notes: string[];
  /** A person's own words. */
  quote?: string | null | undefined;
  dot?: string;
}

const OUTCOMES = {
  closed_won: { title: "Won", dot: "bg-positive" },
  closed_lost: { title: "Lost", dot: "bg-negative" },
  pending: { title: "Reopened", dot: "bg-caution" },
};

const HOLD_ENDS: Record<Exclude<HoldView["state"], "waiting">, string> = {
  released: "Hold released",
  adjusted: "Hold ended with an adjustment",
  timed_out: "Hold ran out",
};

const MARKS = {
  pursued: "Pursued",
  duplicate: "Marked as a duplicate",
  not_duplicate: "No longer a duplicate",
};

/** A moment that may not have come. */
function moment(at: string | null | undefined, rest: Omit<Moment, "at">): Moment[] {
  return at ? [{ at, ...rest }] : [];
}

function onPass({ turns }: Exchange, turnId: string, words: string | false): string {
  const number = turns.length > 1 && `Pass ${turns.find((turn) => turn.id === turnId)?.turnNumber}`;
  return present([number, words]).join(" · ");
}

function passMoments(exchange: Exchange, turn: PassSummary): Moment[] {
  const { id, author, delivery, respondedAt: at } = turn;
  if (turn.responseState === "historical")
    return [{ at, title: "Brief received", notes: [`Imported later by ${author}`] }];
  const failed = turn.responseState === "failed";
  const summary = onPass(exchange, id, !failed && responseSummary(turn));
  const revision = revisionBehind(exchange, turn);
  if (revision) {
    const uploaded = exchange.origin === "uploaded";
    const notes = present([
      summary,
      `${uploaded ? "Drafted" : "Sent"} by ${author}`,
      approvalWords(revision),
      !delivery.at && "Not delivered",
    ]);
    return [
      {
        at,
        title: uploaded ? "Adjustment approved" : "Adjustment sent",
        notes,
        quote: revision.approval?.notes,
        dot: "bg-accent",
      },
    ];
  }
  const verb = failed ? "Failed after" : author || delivery.lane === "reply" ? "Answered in" : "Composed in";
  const fate = delivery.lane === "reply" ? "Reached the buyer" : !delivery.at && "Not delivered to a buyer";
  return [
    {
      at: turn.receivedAt,
      title: turn.kind !== "refine" ? "Brief received" : author ? "Pass added" : "Refine received",
      notes: present([author ? `Entered by ${author}` : exchange.buyer && `From ${exchange.buyer}`]),
    },
    {
      at,
      title: `${verb} ${formatDuration(turn.elapsedMs)}`,
      notes: present([summary, failed ? "No offer reached the buyer" : fate]),
      dot: failed ? "bg-negative" : "bg-accent",
    },
  ];
}

/** A delivery in the reply is part of the answer's own moment. */
function deliveryMoments(turn: PassSummary): Moment[] {
  const { status, lane, at, by } = turn.delivery;
  if (by)
    return moment(at, {
      title: `Pass ${turn.turnNumber} marked as sent`,
      notes: [`By ${by}`],
      dot: "bg-positive",
    });
  const title = `Pass ${turn.turnNumber}${status === "link_opened" ? ": link opened" : " reached the buyer"}`;
  const notes = [status === "link_opened" ? "Who opened it is not known" : `Delivered ${laneWords(turn)}`];
  return lane === "reply" ? [] : moment(at, { title, notes, dot: "bg-positive" });
}

function revisionMoments({ revisions }: Exchange): Moment[] {
  return revisions.flatMap(
    ({ state, approval, send, amendCount, composedAt, composedBy, closedAt, closedBy }) => [
      ...moment(composedAt, {
        title: amendCount > 0 ? "Adjustment amended" : "Adjustment drafted",
        notes: [`By ${composedBy}`],
      }),
      ...moment(send?.mode === "auto" ? null : approval?.submittedAt, {
        title: "Approval asked for",
        notes: [],
      }),
      ...moment(approval?.gate === "rejected" ? approval.decidedAt : null, {
        title: "Adjustment rejected",
        notes: [`By ${approval?.decidedBy}`],
        quote: approval?.notes,
        dot: "bg-negative",
      }),
      ...moment(state === "discarded" ? closedAt : null, {
        title: "Draft discarded",
        notes: [`By ${closedBy}`],
      }),
    ],
  );
}

function holdMoments({ hold, turns }: Exchange): Moment[] {
  if (!hold) return [];
  const { state, rule, endedAt, endedBy } = hold;
  // It is the composed answer that is held.
  const held = moment(turns[0]?.respondedAt, { title: "Held for review", notes: [rule], dot: "bg-caution" });
  if (state === "waiting") return held;
  return [
    ...held,
    ...moment(endedAt, { title: HOLD_ENDS[state], notes: present([endedBy && `By ${endedBy}`]) }),
  ];
}

function buyMoments(exchange: Exchange): Moment[] {
  return exchange.mediaBuys.flatMap((buy) => {
    const notes = [onPass(exchange, buy.turnId, formatMoney(buy.budget))];
    return [
      ...moment(buy.createdAt, { title: "Media buy received", notes: [...notes, `From ${buy.buyer}`] }),
      ...moment(buy.acceptedAt, { title: "Media buy accepted", notes, dot: "bg-positive" }),
      ...moment(buy.closedAt, {
        title: buy.status === "rejected" ? "Media buy rejected" : "Media buy cancelled",
        notes,
        quote: buy.reason,
        dot: "bg-negative",
      }),
    ];
  });
}

function outcomeMoments(exchange: Exchange): Moment[] {
  const { outcomes, mediaBuys } = exchange;
  return outcomes.map((outcome, index) => {
    const { title, dot } = OUTCOMES[outcome.result];
    const previous = outcomes.slice(0, index).findLast(({ turnId }) => turnId === outcome.turnId);
    const corrects = previous !== undefined && previous.result !== "pending";
    return {
      at: outcome.recordedAt,
      title: outcome.value ? `${title} · ${formatMoney(outcome.value)}` : title,
      notes: present([
        onPass(exchange, outcome.turnId, `${corrects ? "Corrected" : "Recorded"} by ${outcome.recordedBy}`),
        mediaBuys.length > 0 && "A linked media buy has taken over",
      ]),
      quote: outcome.reason,
      dot,
    };
  });
}

/** Everything on record for an exchange, oldest first. Moments of one instant keep the order of this list. */
export function momentsOf(exchange: Exchange): Moment[] {
  return [
    ...revisionMoments(exchange),
    ...exchange.turns.flatMap((turn) => passMoments(exchange, turn)),
    ...holdMoments(exchange),
    ...exchange.turns.flatMap(deliveryMoments),
    ...buyMoments(exchange),
    ...exchange.marks.map(({ kind, by, at }) => ({ at, title: MARKS[kind], notes: [`By ${by}`] })),
    ...outcomeMoments(exchange),
    ...exchange.erasures.map(({ by, at, reason }) => ({
      at,
      title: "Documents erased",
      notes: [`By ${by}`],
      quote: reason,
    })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
