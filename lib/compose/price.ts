import type { Audience, Bundle, BuyerTerms, Catalog, RateCardEntry } from "@/lib/catalog/catalog";
import { compare, discounted, exact, type Money } from "@/lib/money/money";
import { audienceFor, askedAudiences } from "./audiences";
import { marketsOf } from "./eligible";
import { inventoryOf, perCatalog, type Item } from "./inventory/inventory";
import { rateCardOf, runsWithin, seasonMonth } from "./rate-card";
import type { Request } from "./request";
import type { BasePass, BuyerIdentity, Chip, Price } from "./types";

/** Step 3: a bundle with its price, and the ingredients that were read to reach it. */
export interface Quoted {
  item: Item;
  price: Price;
  /** Where it will run. Empty for worldwide. */
  countries: readonly string[];
  audience: Audience | undefined;
  entries: RateCardEntry[];
  /** The terms whose discount lowered it. */
  discount: BuyerTerms | undefined;
  /** The price is the one that an earlier pass quoted. */
  held: boolean;
}

export type EarlierLine = BasePass["lines"][number];

export interface Pricer {
  /** In `currency` if one is given, otherwise in the best that the buyer accepts. Null when it has no price there. */
  quote(item: Item, currency?: string): Quoted | null;
  hold(item: Item, price: Price): Quoted;
  /** Whether the line is still the thing that was quoted. What the seller has done to the rate card since does not count. */
  isUnchanged(item: Item, line: EarlierLine): boolean;
  accepts(currency: string): boolean;
  /** The terms that match this buyer. */
  terms: readonly BuyerTerms[];
}

/** The largest discount first. */
const termsOf = perCatalog(({ terms }) =>
  terms.toSorted((a, b) => exact(b.discountPercent ?? 0).comparedTo(a.discountPercent ?? 0)),
);

function termsFor(catalog: Catalog, { verified, brand, operator }: BuyerIdentity): BuyerTerms[] {
  if (!verified) return [];
  return termsOf(catalog).filter(
    (terms) => (terms.brand ?? brand) === brand && (terms.operator ?? operator) === operator,
  );
}

const higher = (a: Money, b: Money | null): Money => (b && compare(b, a) > 0 ? b : a);

/** A hard entry with one figure means that figure as its floor. */
function floorOf(entry: RateCardEntry): Money | null {
  return entry.floor ?? (entry.strength === "hard_floor" ? entry.target : null);
}

/** An entry with only a floor keeps the list price, so that the floor is not given away as the quote. */
function askingPrice(entry: RateCardEntry | undefined, list: Money | null): Money | null {
  if (!entry) return list;
  if (entry.target || !list) return entry.target ?? entry.floor;
  return entry.ceiling && compare(list, entry.ceiling) > 0 ? entry.ceiling : list;
}

function minimumSpend(bundle: Bundle, entry: RateCardEntry | undefined, price: Money): Money | null {
  const stated = (bundle.currency === price.currency ? bundle.minSpend : null) ?? entry?.minSpend ?? null;
  // Nobody can buy part of a flat fee or of a period.
  return bundle.pricingModel === "flat_rate" || bundle.pricingModel === "time"
    ? higher(price, stated)
    : stated;
}

/** The entries that can set a price: the most specific, and every hard floor. */
function binding(matching: readonly RateCardEntry[]): RateCardEntry[] {
  return matching.filter((entry, index) => index === 0 || entry.strength === "hard_floor");
}

function sameIds(records: readonly { id: string }[], ids: readonly string[]): boolean {
  return records.length === ids.length && records.every(({ id }) => ids.includes(id));
}

function countriesFor({ countries: own }: Bundle, markets: readonly string[]): readonly string[] {
  const shared = own.length === 0 ? markets : own.filter((code) => markets.includes(code));
  return shared.length > 0 ? shared : own;
}

export function createPricer(
  catalog: Catalog,
  buyer: BuyerIdentity,
  request: Request,
  markets: readonly string[],
): Pricer {
  const card = rateCardOf(catalog);
  const terms = termsFor(catalog, buyer);
  const audiences = askedAudiences(catalog, request.ask);
  const accepted = request.filters.pricing_currencies;
  const accepts = (currency: string): boolean => accepted?.includes(currency) ?? true;
  const fallbacks = [...new Set(accepted ?? [catalog.storefront.currency])];
  const { sectors, filters, before = request } = request;
  const month = seasonMonth(filters, request.today);
  const marketsBefore = request.before ? marketsOf(inventoryOf(catalog), before) : markets;
  const discountIn = (countries: readonly string[]): BuyerTerms | undefined =>
    terms.find((each) => each.discountPercent && runsWithin(countries, each.countries));

  function place(item: Item): Pick<Quoted, "item" | "countries" | "audience"> {
    const countries = countriesFor(item.bundle, markets);
    return { item, countries, audience: audienceFor(audiences, item.bundle, countries) };
  }

  function quoteIn(item: Item, currency: string): Quoted | null {
    const { bundle } = item;
    const { countries, audience } = place(item);
    const matching = card.matching(item, currency, { countries, audience, month, sectors });
    const [entry] = matching;
    const asking = askingPrice(entry, bundle.currency === currency ? bundle.listPrice : null);
    if (!asking) return null;

    const offered = discountIn(countries);
    const entries = entry ? [entry] : [];
    let amount = offered?.discountPercent ? discounted(asking, offered.discountPercent) : asking;
    if (entry) amount = higher(amount, floorOf(entry));
    // A hard floor binds every line that it matches, even one that a more specific entry prices.
    for (const other of binding(matching).slice(1)) {
      const raised = higher(amount, floorOf(other));
      if (raised !== amount) entries.push(other);
      amount = raised;
    }
    const price: Price = {
      amount: amount.amount,
      currency,
      model: bundle.pricingModel,
      kind: item.keys.has("auction") ? "floor" : "fixed",
      minSpend: minimumSpend(bundle, entry, amount)?.amount ?? null,
    };
    const discount = offered && compare(amount, asking) < 0 ? offered : undefined;
    return { item, price, countries, audience, entries, discount, held: false };
  }

  function isUnchanged(item: Item, { price: { currency }, fedBy }: EarlierLine): boolean {
    const fed = (type: Chip["ingredientType"]): string[] =>
      fedBy.flatMap((chip) => (chip.ingredientType === type ? chip.ingredientId : []));
    const { countries, audience } = place(item);
    const countriesBefore = countriesFor(item.bundle, marketsBefore);
    if (audience?.id !== fed("signal")[0] || discountIn(countries) !== discountIn(countriesBefore))
      return false;

    // Both are dated from the day of the quote, because the passing of time is no change by the buyer.
    const [was, is] = [
      {
        countries: countriesBefore,
        sectors: before.sectors,
        month: seasonMonth(before.filters, before.today),
      },
      { countries, sectors, month: seasonMonth(filters, before.today) },
    ].map((occasion) => binding(card.matching(item, currency, { ...occasion, audience })));
    if (
      sameIds(
        is ?? [],
        (was ?? []).map(({ id }) => id),
      )
    )
      return true;
    const fresh = quoteIn(item, currency);
    return fresh !== null && sameIds(fresh.entries, fed("pricing_fact"));
  }

  return {
    terms,
    isUnchanged,
    accepts,
    hold: (item, price) => ({ ...place(item), price, entries: [], discount: undefined, held: true }),
    quote: (item, currency) => {
      if (currency) return quoteIn(item, currency);
      for (const choice of [request.budget?.currency, item.bundle.currency, ...fallbacks]) {
        const quoted = choice && accepts(choice) && quoteIn(item, choice);
        if (quoted) return quoted;
      }
      return null;
    },
  };
}
