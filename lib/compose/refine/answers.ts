import type { Refinement } from "@/lib/brief/brief";
import { refusedAudiences } from "../audiences";
import type { Basket, Pick } from "../basket";
import type { Work } from "../choose";
import { whyNotProduct } from "../explain";
import type { Item } from "../inventory/inventory";
import { steersAnswer } from "../request";
import type { BasePass, Composition } from "../types";
import { shortList } from "../wording";
import { EVERY_AUDIENCE, readAsk, type Ask, type Wish } from "../words/read-ask";
import { filterChanges } from "./filter-changes";
import { newsOf, REVISED } from "./news";
import { actionable, hasWish, shareAsked, type ProductEntry } from "./wishes";

export type Answer = Composition["refinements"][number];

/** A refine's result, beside the pass that it built on. */
export interface Outcome {
  work: Work;
  basket: Basket;
  /** Each pick's share, when there is a plan. */
  percents: readonly number[] | null;
  base: BasePass | undefined;
  similar: ReadonlyMap<Refinement, Pick[]>;
}

export const UNKNOWN_PROPOSAL = "We do not know this proposal.";
export const OTHER_PROPOSAL = "One request refines one proposal. Send this one in a request of its own.";
const DEMANDS = /\b(must|needs?|requires?|should|want|please|make|add|include|change|ensure)\b/i;
const CLAUSE_END = /[.,;!?](?:\s|$)|\n|\band\b/;
const QUOTE_LENGTH_MAX = 80;
const FIGURES =
  "Figures in an ask are not applied: send a budget, dates or performance standards as filters.";

/** How much of the answer passes `test`, before and after: by share in a plan, otherwise by lines. */
function portions(
  { work, basket, percents, base }: Outcome,
  test: (item: Item) => boolean,
): { before: number; after: number; added: boolean } {
  const lines = base?.lines ?? [];
  const passes = (id: string): boolean => [work.inventory.byId(id) ?? []].flat().some(test);
  const matching = basket.picks.filter((pick) => test(pick.item));
  const total = (values: number[]): number => Math.round(values.reduce((sum, value) => sum + value, 0));
  return {
    before: total(lines.map((line) => (passes(line.productId) ? (line.percent ?? 100 / lines.length) : 0))),
    after: total(matching.map((pick) => percents?.[basket.picks.indexOf(pick)] ?? 100 / basket.picks.length)),
    added: matching.some((pick) => !lines.some((line) => line.productId === pick.item.bundle.id)),
  };
}

/** Judged from the lines that came out, not from what was tried. */
function judge(outcome: Outcome, wish: Wish, siblings: readonly Wish[]): { met: boolean; words: string } {
  const { label, stance, kind } = wish;
  const alike =
    stance === "only" ? siblings.filter((other) => other.stance === stance && other.kind === kind) : [wish];
  const { before, after, added } = portions(outcome, (item) => alike.some((each) => hasWish(item, each)));
  if (stance === "refuse") {
    const stays = outcome.basket.picks.some((pick) =>
      kind === "market"
        ? pick.countries.some((code) => wish.keys.includes(`country:${code}`))
        : hasWish(pick.item, wish),
    );
    return { met: !stays, words: `no ${label}` };
  }
  if (stance === "less") return { met: after < before || after === 0, words: `less ${label}` };
  if (stance === "more")
    return {
      met: after > before || added,
      words: before === 0 || label.startsWith("cheap") ? label : `more ${label}`,
    };
  return stance === "only"
    ? { met: after === 100, words: `only ${label}` }
    : { met: after > 0, words: label };
}

function judgeAudiences({ work, basket: { picks } }: Outcome, ask: Ask): { met: boolean; words: string }[] {
  if (ask.stems.includes(EVERY_AUDIENCE))
    return [{ met: picks.every((pick) => !pick.audience), words: "no audience targeting" }];
  return refusedAudiences(work.catalog, ask).map((audience) => ({
    met: picks.every((pick) => pick.audience !== audience),
    words: `no targeting of ${audience.name}`,
  }));
}

/** The first sentence that demands something and in which we recognise nothing. */
function unreadDemand(
  outcome: Outcome,
  text: string,
  isFiltered: (words: string) => boolean,
): string | undefined {
  return text.split(/[.;!?](?:\s|$)|\n/).find((sentence) => {
    if (!DEMANDS.test(sentence) || isFiltered(sentence)) return false;
    const ask = readAsk(sentence, { editing: true });
    const read = [
      ...ask.requests,
      ...actionable(outcome.work.inventory, ask),
      ...judgeAudiences(outcome, ask),
    ];
    return read.length === 0;
  });
}

function answerAsk(outcome: Outcome, text: string): Answer {
  const ask = readAsk(text, { editing: true });
  const wishes = actionable(outcome.work.inventory, ask);
  const verdicts = [...wishes.map((wish) => judge(outcome, wish, wishes)), ...judgeAudiences(outcome, ask)];
  const changes = filterChanges(outcome.work.request, outcome.basket.picks);
  const isFiltered = (words: string): boolean => changes.some(({ spoken }) => spoken.test(words));
  const figures =
    ask.figures && text.split(CLAUSE_END).some((clause) => /\d/.test(clause) && !isFiltered(clause));
  if (ask.requests.has("plan") && !outcome.base?.hasPlan)
    verdicts.push({ met: outcome.percents !== null, words: "a plan" });
  const unread = unreadDemand(outcome, text, isFiltered)?.trim();
  // A word that a cue points at, and that is no subject of ours, is an instruction that went unmet.
  const placed = new Set(wishes.map((wish) => wish.label));
  for (const { stance, label } of unread ? [] : ask.wishes) {
    if ((stance === "more" || stance === "only") && !placed.has(label) && !isFiltered(label))
      verdicts.push({ met: false, words: `"${label}"` });
  }
  const understood = verdicts.length > 0 || isFiltered(text);
  verdicts.push(...changes);
  const wordsOf = (met: boolean): string[] => [
    ...new Set(verdicts.filter((verdict) => verdict.met === met).map(({ words }) => words)),
  ];
  const [met, unmet] = [wordsOf(true), wordsOf(false)];
  const caveats = [
    unmet.length > 0 && `We could not provide ${shortList(unmet, "or")}.`,
    unread !== undefined &&
      `We could not act on "${unread.length > QUOTE_LENGTH_MAX ? `${unread.slice(0, QUOTE_LENGTH_MAX).toWellFormed()}…` : unread}".`,
    ask.requests.has("discount") && `Our ${outcome.base?.revised ? "revised " : ""}prices stand as quoted.`,
    figures && FIGURES,
  ].filter((caveat) => caveat !== false);
  if (met.length === 0) {
    return {
      status: "unable",
      notes: caveats.join(" ") || "We found nothing in this ask that we can act on.",
    };
  }
  if (!understood && caveats.length === 0)
    caveats.push("We found nothing else in this ask that we can act on.");
  return {
    status: caveats.length > 0 ? "partial" : "applied",
    notes: [`Applied: ${met.slice(0, 10).join("; ")}.`, ...caveats].join(" "),
  };
}

function answerProduct(outcome: Outcome, entry: ProductEntry): Answer {
  const { work, basket, similar, percents } = outcome;
  const item = work.inventory.byId(entry.product_id);
  if (!item) return { status: "unable", notes: "We have no product with this id." };
  const offered = basket.has(item.position);
  if (entry.action === "omit") {
    return offered
      ? { status: "unable", notes: "A later entry asks for this product." }
      : { status: "applied" };
  }
  const obstacle = offered ? "" : whyNotProduct(work, basket, item.position);
  if (entry.action === "more_like_this") {
    const found = (similar.get(entry) ?? []).map((pick) => pick.item.bundle.name);
    const result =
      found.length > 0
        ? `Added ${shortList(found)}.`
        : "We have nothing else like it that fits this request.";
    return {
      status: found.length === 0 ? "unable" : offered ? "applied" : "partial",
      notes: `${result} ${obstacle}`.trim(),
    };
  }
  if (!offered) return { status: "unable", notes: obstacle };
  if (entry.ask === undefined) return { status: "applied" };

  const direction = shareAsked(entry);
  if (!direction)
    return {
      status: "partial",
      notes: "Included as we sell it. We cannot change the product or its price as asked.",
    };
  if (!percents)
    return {
      status: "partial",
      notes: "Included. There are no shares to change until you send a budget or ask for a plan.",
    };
  const { before, after } = portions(outcome, (other) => other === item);
  const moved = direction === "more" ? after > before : after < before;
  if (!moved)
    return { status: "partial", notes: `Included at ${after}%. Its share could not be moved as you asked.` };
  const figures = /\d/.test(entry.ask);
  return {
    status: figures ? "partial" : "applied",
    notes: `Its share is now ${after}%.${figures ? ` ${FIGURES}` : ""}`,
  };
}

function answer(outcome: Outcome, entry: Refinement): Answer {
  if (entry.scope === "request") return answerAsk(outcome, entry.ask);
  if (entry.scope === "product") return answerProduct(outcome, entry);
  if (!outcome.base) return { status: "unable", notes: UNKNOWN_PROPOSAL };
  if (!outcome.base.proposalIds.includes(entry.proposal_id))
    return entry.action === "omit" ? { status: "applied" } : { status: "unable", notes: OTHER_PROPOSAL };
  if (entry.action === "omit") {
    return outcome.percents
      ? { status: "partial", notes: "Replaced by the latest plan." }
      : { status: "applied" };
  }
  if (!outcome.percents) return { status: "unable", notes: "No plan is left under this request." };
  return entry.ask === undefined ? { status: "applied" } : answerAsk(outcome, entry.ask);
}

/** An answer for each entry. The first that speaks for the whole answer also tells of new prices and lost products. */
export function answerAll(outcome: Outcome, entries: readonly Refinement[]): Answer[] {
  const answers = entries.map((entry) => answer(outcome, entry));
  const news = newsOf(outcome.work, outcome.basket.picks, outcome.base);
  const steering = entries.findIndex((entry) => steersAnswer(entry, outcome.base?.proposalIds ?? []));
  const teller = answers[Math.max(0, steering)];
  if (teller && news.length > 0) teller.notes = [teller.notes ?? [], news].flat().join(" ");
  // A person's revision is some answer to an ask that the engine could do nothing with.
  if (teller?.status === "unable" && steering >= 0 && news.includes(REVISED)) teller.status = "partial";
  return answers;
}
