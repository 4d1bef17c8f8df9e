import type { Filters } from "@/lib/brief/brief";
import type { Audience, RateCardEntry } from "@/lib/catalog/catalog";
import type { RateHints } from "@/lib/catalog/records";
import { DAY_MS } from "@/lib/core/days";
import { inCategory } from "./decline";
import type { Bitset } from "./inventory/bitset";
import { inventoryOf, perCatalog, type Inventory, type Item } from "./inventory/inventory";
import { plainTag } from "./inventory/keys";
import { monthsIn } from "./words/months";

/** What an entry's hints can ask of a line, beyond its bundle. */
export interface Occasion {
  /** Where the line will run. Empty for worldwide. */
  countries: readonly string[];
  sectors: readonly string[];
  /** The month, from 1 to 12, that sets the flight's season. */
  month: number;
  audience: Audience | undefined;
}

export interface RateCard {
  /** The entries that match the line, the most specific first. */
  matching(item: Item, currency: string, occasion: Occasion): RateCardEntry[];
  /** The bundles that can have a price in the currency. */
  pricedIn(currency: string): Bitset;
  pricedInOwnCurrency: Bitset;
  pricedAtAll: Bitset;
}

/** Naming the bundle outweighs every other hint together. */
const NAMED_BUNDLE = 100;

export function bundlesFor(
  { hints, pricingModel }: Pick<RateCardEntry, "hints" | "pricingModel">,
  inventory: Inventory,
): Bitset {
  const tests = [
    hints.bundleIds?.map((id) => `id:${id}`),
    hints.channels?.map((channel) => `channel:${channel}`),
    hints.creativeTerms?.map((term) => `creative:${plainTag(term)}`),
    hints.formatDimensions?.map((size) => `creative:${size}`),
    hints.publisherDomains?.map((domain) => `domain:${domain}`),
    hints.placementTags?.map((tag) => `tag:${plainTag(tag)}`),
    hints.countries?.flatMap((code) => [`country:${code}`, "country:*"]),
  ];
  const priced = inventory.having([`model:${pricingModel}`]);
  return tests.reduce(
    (found, keys) => (keys?.length ? found.and(inventory.having(keys)) : found),
    // A product that was seeded in the sandbox keeps the price that it was given.
    hints.bundleIds?.length ? priced : priced.without(inventory.having(["seeded"])),
  );
}

/** Whether a line runs only inside these countries. No countries means anywhere. */
export function runsWithin(line: readonly string[], countries: readonly string[] = []): boolean {
  return countries.length === 0 || (line.length > 0 && line.every((code) => countries.includes(code)));
}

const OPEN_FLIGHT_MS = 29 * DAY_MS;

/**
 * The month of the flight's middle day: a season that holds most of a flight always holds that day.
 * A flight with no end is taken to last 30 days.
 */
export function seasonMonth({ start_date: start, end_date: end }: Filters, today: string): number {
  const first = Date.parse(start ?? today);
  const last = end ? Date.parse(end) : first + (start ? OPEN_FLIGHT_MS : 0);
  return new Date((first + last) / 2).getUTCMonth() + 1;
}

function inSeason(month: number, season: string): boolean {
  return monthsIn(season.trim().toLowerCase()).includes(month);
}

function suits(hints: RateHints, { countries, sectors, month, audience }: Occasion): boolean {
  const any = (values: string[] | undefined, test: (value: string) => boolean): boolean =>
    !values?.length || values.some(test);
  return (
    runsWithin(countries, hints.countries) &&
    any(hints.advertiserVerticals, (vertical) => inCategory(sectors, vertical)) &&
    any(hints.seasonality, (season) => inSeason(month, season)) &&
    any(
      hints.signalTags,
      (tag) => !!audience && [audience.id, ...audience.tags].map(plainTag).includes(plainTag(tag)),
    )
  );
}

export const rateCardOf = perCatalog((catalog): RateCard => {
  const inventory = inventoryOf(catalog);
  const ranked = catalog.rateCard
    .map((entry) => {
      const hints = Object.values(entry.hints).filter((values) => values?.length).length;
      const bundles = bundlesFor(entry, inventory);
      return {
        entry,
        bundles,
        hints: hints + (entry.hints.bundleIds?.length ? NAMED_BUNDLE : 0),
        size: bundles.count,
      };
    })
    // Between entries with as many hints, the one that covers fewer bundles is the more specific.
    .sort((a, b) => b.hints - a.hints || a.size - b.size);

  const priced = new Map<string, Bitset>();
  for (const currency of new Set(catalog.bundles.map((bundle) => bundle.currency))) {
    priced.set(currency, inventory.havingAll(["list-price", `currency:${currency}`]));
  }
  for (const { entry, bundles } of ranked)
    priced.set(entry.currency, bundles.or(priced.get(entry.currency) ?? bundles));
  const union = (sets: Bitset[]): Bitset => sets.reduce((all, set) => all.or(set), inventory.none);

  const entriesFor: RateCardEntry[][] = [];
  return {
    matching: ({ position }, currency, occasion) => {
      entriesFor[position] ??= ranked
        .filter(({ bundles }) => bundles.has(position))
        .map(({ entry }) => entry);
      return entriesFor[position].filter(
        (entry) => entry.currency === currency && suits(entry.hints, occasion),
      );
    },
    pricedIn: (currency) => priced.get(currency) ?? inventory.none,
    pricedInOwnCurrency: union(
      [...priced].map(([code, set]) => set.and(inventory.having([`currency:${code}`]))),
    ),
    pricedAtAll: union([...priced.values()]),
  };
});
