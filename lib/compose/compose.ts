import { isFinalize } from "@/lib/brief/brief";
import { Basket } from "./basket";
import { chooseClosest, LINES_BY_DEFAULT, settleCurrency, type Work } from "./choose";
import { findDecline, type Decline } from "./decline";
import { filterEffects, findEligible } from "./eligible";
import { account, whyNothing } from "./explain";
import { inventoryOf } from "./inventory/inventory";
import { lineOf, playbookChips, termsChips } from "./lines";
import { makePlan, splitBudget } from "./plan";
import { createPricer } from "./price";
import { rank } from "./rank";
import { answerAll, type Answer } from "./refine/answers";
import { finalize } from "./refine/finalize";
import { rework } from "./refine/rework";
import { QUOTE_MS, readRequest, type Request } from "./request";
import type { ComposeInput, Composition } from "./types";
import { relevanceOf } from "./wording";

/** A refine may grow an answer past its usual size, by this many lines over what it had or names. */
const LINES_ADDED_MAX = 4;

interface Draft {
  basket: Basket;
  /** Each pick's share, when there is a plan. */
  percents: number[] | null;
  answers: Answer[];
}

/** Answers a brief from a catalog. The same input always gives the same answer. */
export function compose(input: ComposeInput): Composition {
  const { brief, buyer, catalog, basePass } = input;
  const request = readRequest(input);
  const decline = findDecline(input, request);
  if (decline) return declined(input, decline);

  const eligibility = findEligible(catalog, request);
  const work: Work = {
    catalog,
    inventory: inventoryOf(catalog),
    request,
    eligibility,
    ranking: rank(catalog, request, eligibility),
    pricer: createPricer(catalog, buyer, request, eligibility.markets),
  };
  const { basket, percents, answers } = DRAFTS[brief.buying_mode](work, input);
  const { picks } = basket;
  const committed = brief.refine?.some(isFinalize) ?? false;
  const held = picks.some((pick) => pick.held);
  return {
    ...common(input),
    disposition: picks.length > 0 ? "offer" : "no_match",
    reason: picks.length > 0 ? null : emptyReason(work, basket, answers, input),
    lines: picks.map((pick) =>
      lineOf(pick, brief.buying_mode === "wholesale" ? null : relevanceOf(work, pick), basePass),
    ),
    plans: percents ? [makePlan(work, picks, percents, committed)] : [],
    fedBy: [...playbookChips(catalog), ...termsChips(work.pricer.terms, picks, basePass)],
    considered: account(work, basket),
    bidDecision: { disposition: picks.length > 0 ? "pitch" : "pass", gaps: [] },
    refinements: answers,
    // A held price may carry a discount or an adjustment from its own pass.
    accountPriced: held || picks.some((pick) => pick.discount),
    filterEffects: filterEffects(catalog, request, eligibility.rules),
    // Otherwise a buyer could keep an old price alive for ever by refining.
    ...(held && basePass && { expiresAt: basePass.expiresAt }),
  };
}

function common({
  catalog,
  now,
}: ComposeInput): Pick<Composition, "posture" | "playbookVersion" | "expiresAt" | "rateHolds"> {
  return {
    rateHolds: [],
    posture: catalog.playbook?.rules.defaultPosture ?? "direct_fit",
    playbookVersion: catalog.playbook?.version ?? null,
    expiresAt: new Date(now.getTime() + QUOTE_MS),
  };
}

function declined(input: ComposeInput, { reason, because }: Decline): Composition {
  const total = input.catalog.bundles.length;
  return {
    ...common(input),
    disposition: "declined",
    bidDecision: { disposition: "pass", gaps: [] },
    reason,
    lines: [],
    plans: [],
    fedBy: input.declaration?.passReason === undefined ? playbookChips(input.catalog) : [],
    considered: {
      total,
      leftOut: total > 0 ? { declined: total } : {},
      nearestMisses: [],
      declinedBecause: because,
    },
    refinements: (input.brief.refine ?? []).map(() => ({ status: "unable", notes: reason })),
    accountPriced: false,
  };
}

function emptyReason(
  work: Work,
  basket: Basket,
  answers: Answer[],
  { brief, basePass }: ComposeInput,
): string {
  const entries = brief.refine ?? [];
  const nothingToBuildOn = !basePass && entries.every((entry) => entry.scope !== "request");
  const failure =
    entries.some(isFinalize) || nothingToBuildOn ? answers.find(({ notes }) => notes)?.notes : undefined;
  return failure ?? whyNothing(work, basket);
}

function capped({ brief, declaration }: ComposeInput, lines: number): number {
  return Math.min(lines, declaration?.maxProducts ?? lines, brief.pagination?.max_results ?? lines);
}

function wantsPlan({ budget, ask }: Request): boolean {
  return budget !== null || ask.requests.has("plan");
}

function sharesOf(basket: Basket, { budget }: Request): number[] | null {
  return basket.forPlan && basket.picks.length > 0 ? splitBudget(basket, budget) : null;
}

function draftBrief(work: Work, input: ComposeInput): Draft {
  const { pricer, request } = work;
  const basket = new Basket(pricer, request.budget, wantsPlan(request), capped(input, LINES_BY_DEFAULT));
  settleCurrency(work, basket);
  chooseClosest(work, basket);
  basket.picks.sort((a, b) => b.weight - a.weight);
  return { basket, percents: sharesOf(basket, request), answers: [] };
}

/** The caller pages a wholesale answer, so `pagination` does not cap it. */
function draftWholesale(
  { pricer, request, eligibility, inventory }: Work,
  { declaration }: ComposeInput,
): Draft {
  const basket = new Basket(pricer, request.budget, false, declaration?.maxProducts ?? Infinity);
  for (const position of eligibility.allowed.positions()) basket.add(inventory.at(position), 1);
  return { basket, percents: null, answers: [] };
}

function draftRefine(work: Work, input: ComposeInput): Draft {
  const { brief, basePass: base, now } = input;
  const { pricer, request } = work;
  const entries = brief.refine ?? [];
  const ours = entries.filter(
    (entry) => entry.scope === "proposal" && base?.proposalIds.includes(entry.proposal_id),
  );
  const dropsPlan = ours.length > 0 && ours.every((entry) => entry.action === "omit");
  const forPlan = !dropsPlan && (wantsPlan(request) || ours.length > 0 || base?.hasPlan === true);
  const named = entries.filter((entry) => entry.scope === "product").length;
  const room = Math.max(LINES_BY_DEFAULT, base?.lines.length ?? 0) + named + LINES_ADDED_MAX;
  const basket = new Basket(pricer, request.budget, forPlan, capped(input, Math.min(room, 100)));
  if (entries.some(isFinalize)) return { basket, ...finalize(work, basket, entries, base, now) };

  const similar = rework(work, basket, brief, base, now);
  const percents = sharesOf(basket, request);
  return {
    basket,
    percents,
    answers: answerAll({ work, basket, percents, base, similar }, entries),
  };
}

const DRAFTS = { brief: draftBrief, wholesale: draftWholesale, refine: draftRefine };
