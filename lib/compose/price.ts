import type { Audience, Bundle, BuyerTerms, Catalog, RateCardEntry } from "@/lib/catalog/catalog";
import { compare, discounted, exact, type Money } from "@/lib/money/money";
import { audienceFor, askedAudiences } from "./audiences";
import { perCatalog, type Item } from "./inventory/inventory";
import { rateCardOf, runsWithin } from "./rate-card";
import type { Request } from "./request";
import type { BuyerIdentity, Price } from "./types";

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

export interface Pricer {
  /** In `currency` if one is given, otherwise in the best that the buyer accepts. Null when it has no price there. */
  quote(item: Item, currency?: string): Quoted | null;
  hold(item: Item, price: Price): Quoted;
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
  const day = request.filters.start_date ?? request.today;

  function place(item: Item): Pick<Quoted, "item" | "countries" | "audience"> {
    const own = item.bundle.countries;
    const shared = own.length === 0 ? markets : own.filter((code) => markets.includes(code));
    const countries = shared.length > 0 ? shared : own;
    return { item, countries, audience: audienceFor(audiences, item.bundle, countries) };
  }

  function quoteIn(item: Item, currency: string): Quoted | null {
    const { bundle } = item;
    const { countries, audience } = place(item);
    const matching = card.matching(item, currency, { countries, audience, day, sectors: request.sectors });
    const [entry] = matching;
    const asking = askingPrice(entry, bundle.currency === currency ? bundle.listPrice : null);
    if (!asking) return null;

    const offered = terms.find((each) => each.discountPercent && runsWithin(countries, each.countries));
    const entries = entry ? [entry] : [];
    let amount = offered?.discountPercent ? discounted(asking, offered.discountPercent) : asking;
    if (entry) amount = higher(amount, floorOf(entry));
    // A hard floor binds every line that it matches, even one that a more specific entry prices.
    for (const other of matching.slice(1).filter(({ strength }) => strength === "hard_floor")) {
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

  return {
    terms,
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
