import { formatDateTime } from "@/lib/core/format-time";
import type { PassSummary } from "@/lib/ledger/shapes";
import type { AdjustableExchange } from "@/lib/revisions/shapes";

const LANES: Record<string, string> = {
  reply: "in the reply to their request",
  refine: "in the answer to their refine",
  hold: "as the answer to their held brief",
};

export function laneWords({ delivery: { lane } }: PassSummary): string {
  return (lane && LANES[lane]) ?? "by a share link";
}

export interface Statement {
  reached: boolean;
  headline: string;
  detail: string;
}

function whyNot(
  turn: PassSummary,
  { turns, hold, baseTurnId, origin }: AdjustableExchange,
): Omit<Statement, "reached"> {
  const name = `Pass ${turn.turnNumber}`;
  if (turn.responseState === "failed") {
    return { headline: `${name} failed.`, detail: "No offer reached the buyer." };
  }
  if (turn.shared) return { headline: `${name} has a share link.`, detail: "Nobody outside has opened it." };
  if (origin === "uploaded") {
    const detail = "Share a link to it, or send it yourself and mark it as sent.";
    return turns.some(({ delivery, shared }) => delivery.at ?? shared)
      ? { headline: `${name} has not gone to the client.`, detail }
      : { headline: "Nothing has gone to the client.", detail };
  }
  if (turn.origin === "seller_adjusted") {
    const headline = `${name} is sent, not delivered.`;
    if (turn.id !== baseTurnId) return { headline, detail: "A later pass has taken its place." };
    const refinable = turns.some(({ proposalId, delivery }) => proposalId && delivery.status === "delivered");
    const detail = refinable
      ? "The buyer is not notified. They get it with their next refine, so tell them if it cannot wait."
      : "The buyer is not notified, and has no proposal to refine, so tell them yourself.";
    return { headline, detail };
  }
  if (hold && turn.author === null) {
    return hold.state === "waiting"
      ? { headline: "Nothing has reached the buyer yet.", detail: "Their agent is waiting for the answer." }
      : { headline: `${name} never reached the buyer.`, detail: "An adjustment went in its place." };
  }
  return { headline: `${name} has not reached a buyer.`, detail: "" };
}

/** What has and has not reached the buyer: their latest pass, all since, the latest adjustment, and the pass shown. */
export function describeDelivery(
  exchange: AdjustableExchange,
  shownId: string,
  timeZone: string,
): Statement[] {
  const { turns, openRevision } = exchange;
  const theirs = turns.findLastIndex(({ delivery }) => delivery.status === "delivered");
  const adjusted = turns.findLast(({ origin }) => origin === "seller_adjusted");
  const passes = turns
    .filter((turn, index) => index >= theirs || turn === adjusted || turn.id === shownId)
    .map((turn): Statement => {
      const { status, at, by } = turn.delivery;
      if (!at || turn.responseState === "failed") return { reached: false, ...whyNot(turn, exchange) };
      const when = formatDateTime(at, timeZone);
      const name = `${turn.origin === "seller_adjusted" ? "Adjusted pass" : "Pass"} ${turn.turnNumber}`;
      if (by) return { reached: true, headline: `${name} was marked as sent`, detail: `by ${by}, ${when}.` };
      return status === "link_opened"
        ? {
            reached: false,
            headline: `${name}: link opened.`,
            detail: `${when}. Who opened it is not known.`,
          }
        : { reached: true, headline: `${name} reached the buyer`, detail: `${laneWords(turn)}, ${when}.` };
    });
  // Several passes can come to the same words.
  const said = passes.filter(({ headline }, at) => headline !== passes[at - 1]?.headline);
  if (!openRevision) return said;
  const detail = openRevision.state === "draft" ? "It is a draft." : "It is waiting for approval.";
  return [...said, { reached: false, headline: "The open revision has not reached the buyer.", detail }];
}

/** Changes with each step that someone on the page may be waiting for. */
export function progressOf({
  turns,
  turnCount,
  hold,
  openRevision,
  mediaBuys,
  marks,
}: AdjustableExchange): string {
  const revision = openRevision && [openRevision.id, openRevision.state, openRevision.submissionGeneration];
  return JSON.stringify([
    turnCount,
    turns.map(({ delivery }) => delivery.status),
    hold?.state,
    marks.length,
    revision,
    mediaBuys.map(({ status }) => status),
  ]);
}
