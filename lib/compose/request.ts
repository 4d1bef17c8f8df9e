import type { Brief, Filters, Refinement } from "@/lib/brief/brief";
import { money, type Money } from "@/lib/money/money";
import { perCatalog } from "./inventory/inventory";
import type { ComposeInput } from "./types";
import { combineAsks, readAsk, type Ask } from "./words/read-ask";

export interface Budget {
  currency: string;
  min: Money | null;
  max: Money | null;
}

/** What the buyer is asking for now: this brief, over whatever the exchange's earlier ones said. */
export interface Request {
  mode: Brief["buying_mode"];
  filters: Filters;
  policies: readonly string[];
  preferredDelivery: readonly string[];
  budget: Budget | null;
  ask: Ask;
  /** Products that the buyer has dropped, and not asked for since. */
  omitted: ReadonlySet<string>;
  /** Every brand and sector that the buyer has gone by. */
  brands: string[];
  sectors: string[];
  /** The calendar day in the storefront's time zone. */
  today: string;
}

const calendarOf = perCatalog(({ storefront: { timeZone } }) => {
  // Swedish writes a date as ISO 8601 does.
  return new Intl.DateTimeFormat("sv-SE", { timeZone });
});

/** Whether a refine entry's ask is about the whole answer, rather than one product or a plan that is not ours. */
export function steersAnswer(entry: Refinement, proposalIds: readonly string[]): boolean {
  return entry.scope === "request" || (entry.scope === "proposal" && proposalIds.includes(entry.proposal_id));
}

/** What one brief says about the whole answer. */
export function askIn(brief: Brief, proposalIds: readonly string[]): Ask {
  if (!brief.refine) return readAsk(brief.brief ?? "");
  const asks = brief.refine.flatMap((entry) => (steersAnswer(entry, proposalIds) && entry.ask) || []);
  return readAsk(asks.join("\n"), { editing: true });
}

function mergeFilters(earlier: Filters, later: Filters = {}): Filters {
  const merged = { ...earlier, ...later };
  if (merged.start_date && merged.end_date && merged.start_date > merged.end_date) {
    merged[later.start_date ? "end_date" : "start_date"] = undefined;
  }
  return merged;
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

export function readRequest({ brief, basePass, buyer, catalog, now }: ComposeInput): Request {
  const briefs = [...(brief.refine ? (basePass?.briefs ?? []) : []), brief];
  const proposalIds = basePass?.proposalIds ?? [];
  const omitted = new Set<string>();
  let filters: Filters = {};
  let ask: Ask | undefined;
  for (const each of briefs) {
    filters = mergeFilters(filters, each.filters);
    const said = askIn(each, proposalIds);
    ask = ask ? combineAsks(supersede(ask, each.filters), said) : said;
    for (const entry of each.refine ?? []) {
      if (entry.scope === "product") omitted[entry.action === "omit" ? "add" : "delete"](entry.product_id);
    }
  }
  const brands = briefs.flatMap((each) => [each.brand ?? [], each.account?.brand ?? []].flat());
  return {
    mode: brief.buying_mode,
    filters,
    policies: briefs.findLast((each) => each.required_policies)?.required_policies ?? [],
    preferredDelivery:
      briefs.findLast((each) => each.preferred_delivery_types)?.preferred_delivery_types ?? [],
    budget: budgetOf(filters),
    ask: ask ?? readAsk(""),
    omitted,
    brands: [buyer.brand ?? [], brands.map((brand) => brand.domain)].flat(),
    sectors: [buyer.sector ?? [], brands.flatMap((brand) => brand.industries ?? [])].flat(),
    today: calendarOf(catalog).format(now),
  };
}
