import { isFinalize, type Brief, type Filters, type Refinement } from "@/lib/brief/brief";
import { confirmedIn } from "@/lib/brief/entered-brief";
import type { ExchangeRate } from "@/lib/catalog/catalog";
import { dayOf } from "@/lib/core/format-time";
import { merged } from "@/lib/core/merged";
import { money, type Money } from "@/lib/money/money";
import { readBriefAsk } from "./entered-ask";
import type { Posture } from "./postures";
import { QUOTE_MS, ratesFor } from "./rate-holds";
import type { BasePass, ComposeInput } from "./types";
import { combineAsks, readAsk, type Ask } from "./words/read-ask";
import { spokenBudget, type Budget } from "./words/spoken-budget";
import { tokenize } from "./words/tokens";

const REREAD_ASKS_MAX = 8;
const REREAD_LENGTH_MAX = 4_000;

export type { Budget };

/** What the buyer is asking for now: this brief, over whatever the exchange's earlier ones said. */
export interface Request {
  mode: Brief["buying_mode"];
  filters: Filters;
  policies: readonly string[];
  preferredDelivery: readonly string[];
  /** From the filter, or else from the first brief's words. */
  budget: Budget | null;
  ask: Ask;
  /** Products that the buyer has dropped, and not asked for since. */
  omitted: ReadonlySet<string>;
  /** Every brand and sector that the buyer has gone by. */
  brands: string[];
  sectors: string[];
  posture: Posture;
  /** The seller's rates into the currencies that the buyer wants. A draft and a wholesale feed have none. */
  rates: ExchangeRate[];
  /** Bundles that a person has ruled out. */
  withheld: readonly string[];
  /** For an adjustment: the products that have a price already, in the pass being adjusted. */
  priced: readonly string[];
  /** Its held prices come from an adjustment, and not from the last answer that the buyer had. */
  revised: boolean;
  /** The calendar day in the storefront's time zone. */
  today: string;
  /** For a refine: the request as it stood when the last answer was quoted. */
  before?: Request;
}

/** Whether a refine entry's ask is about the whole answer, rather than one product or a plan that is not ours. */
export function steersAnswer(entry: Refinement, proposalIds: readonly string[]): boolean {
  if (isFinalize(entry)) return false;
  return entry.scope === "request" || (entry.scope === "proposal" && proposalIds.includes(entry.proposal_id));
}

/** What one brief says about the whole answer. */
export function askIn(brief: Brief, proposalIds: readonly string[]): Ask {
  if (!brief.refine) return readBriefAsk(brief);
  const asks = brief.refine.flatMap((entry) => (steersAnswer(entry, proposalIds) && entry.ask) || []);
  return readAsk(asks.join("\n"), { editing: true });
}

function mergeFilters(earlier: Filters, later: Filters = {}): Filters {
  const both = merged(earlier, later);
  if (both.start_date && both.end_date && both.start_date > both.end_date) {
    both[later.start_date ? "end_date" : "start_date"] = undefined;
  }
  return both;
}

/** A filter replaces what earlier prose said on the same matter. */
function supersede(ask: Ask, { channels, countries }: Filters = {}): Ask {
  const wishes = ask.wishes.filter(
    ({ kind }) => !(kind === "channel" && channels) && !(kind === "market" && countries),
  );
  return { ...ask, wishes };
}

function budgetOf({ budget_range: range }: Filters): Budget | null {
  if (!range) return null;
  const bound = (amount?: number): Money | null =>
    amount === undefined ? null : money(amount, range.currency);
  return { currency: range.currency, min: bound(range.min), max: bound(range.max) };
}

/** A person has already said what a confirmed brief's budget is, or that it has none. */
export function budgetInWords(brief: Brief, ownCurrency: string): Budget | null {
  return spokenBudget((!confirmedIn(brief) && brief.brief) || "", ownCurrency);
}

/** The briefs whose words are read again: the first, and the latest few, so that a long exchange stays cheap. */
function worthRereading(briefs: readonly Brief[]): Set<Brief> {
  const chosen = new Set(briefs.slice(0, 1));
  let length = 0;
  for (const brief of briefs.slice(1).reverse()) {
    if (chosen.size > REREAD_ASKS_MAX || length >= REREAD_LENGTH_MAX) break;
    const own = (brief.refine ?? []).reduce((sum, entry) => sum + (entry.ask?.length ?? 0), 0);
    if (own > 0) chosen.add(brief);
    length += own;
  }
  return chosen;
}

/** The audiences on the last answer's lines, which outlast the words that named them. */
function audienceStems(base: BasePass | undefined): string[] {
  const chips = (base?.lines ?? []).flatMap((line) => line.fedBy);
  const names = new Set(chips.flatMap((chip) => (chip.ingredientType === "signal" ? chip.label : [])));
  return [...names].flatMap(tokenize).map((token) => token.stem);
}

export function postureOf({ declaration, catalog, basePass }: ComposeInput): Posture {
  const inherited = declaration?.adjusts && basePass?.posture;
  return declaration?.posture ?? inherited ?? catalog.playbook?.rules.defaultPosture ?? "direct_fit";
}

/** A rate hold can end a quote early, so it says when it began. */
function quotedAt({ rateHolds, expiresAt }: BasePass): Date {
  return new Date(rateHolds?.[0]?.heldAt ?? expiresAt.getTime() - QUOTE_MS);
}

export function readRequest(input: ComposeInput): Request {
  const { brief, basePass, buyer, catalog, now } = input;
  const base = brief.refine ? basePass : undefined;
  const adjusts = input.declaration?.adjusts ?? false;
  const earlier = base?.briefs ?? [];
  const proposalIds = base?.proposalIds ?? [];
  const reread = worthRereading(earlier);
  const first = earlier[0] ?? brief;
  const spoken = budgetInWords(first, catalog.storefront.currency);
  const omitted = new Set<string>();
  let filters: Filters = {};
  let ask: Ask | undefined;
  const take = (each: Brief, said: Ask | undefined): void => {
    filters = mergeFilters(filters, each.filters);
    const standing = ask && supersede(ask, each.filters);
    ask = standing && said ? combineAsks(standing, said) : (said ?? standing);
    for (const entry of each.refine ?? []) {
      if (entry.scope === "product") omitted[entry.action === "omit" ? "add" : "delete"](entry.product_id);
    }
  };
  const requestOf = (briefs: readonly Brief[], at: Date): Request => {
    const brands = briefs.flatMap((each) => [each.brand ?? [], each.account?.brand ?? []].flat());
    return {
      mode: brief.buying_mode,
      filters,
      policies: briefs.findLast((each) => each.required_policies)?.required_policies ?? [],
      preferredDelivery:
        briefs.findLast((each) => each.preferred_delivery_types)?.preferred_delivery_types ?? [],
      budget: budgetOf(filters) ?? spoken,
      ask: ask ?? readAsk(""),
      omitted: new Set(omitted),
      brands: [buyer.brand ?? [], brands.map((brand) => brand.domain)].flat(),
      sectors: [buyer.sector ?? [], brands.flatMap((brand) => brand.industries ?? [])].flat(),
      posture: postureOf(input),
      rates: ratesFor(input, filters),
      withheld: input.declaration?.excludedBundleIds ?? [],
      priced: adjusts ? (base?.lines ?? []).map((line) => line.productId) : [],
      revised: adjusts || base?.revised === true,
      today: dayOf(at, catalog.storefront.timeZone),
    };
  };

  for (const each of earlier) take(each, reread.has(each) ? askIn(each, proposalIds) : undefined);
  if (base) {
    const said = ask ?? readAsk("");
    ask = { ...said, stems: [...said.stems, ...audienceStems(base)] };
  }
  const before = base && requestOf(earlier, quotedAt(base));
  take(brief, askIn(brief, proposalIds));
  return { ...requestOf([...earlier, brief], now), ...(before && { before }) };
}
