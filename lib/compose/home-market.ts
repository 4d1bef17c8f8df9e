import type { Catalog } from "@/lib/catalog/catalog";
import { inCountries } from "./filters";
import type { Bitset } from "./inventory/bitset";
import { inventoryOf, perCatalog } from "./inventory/inventory";
import type { Request } from "./request";
import { topicTerm } from "./words/lexicon";
import { isFor } from "./words/read-ask";

/** For each currency, the bundles that are sold in it or cover the country where it is most used. */
const homesOf = perCatalog((catalog) => {
  const inventory = inventoryOf(catalog);
  const homes = new Map<string, Bitset>();
  for (const currency of new Set(catalog.bundles.map((bundle) => bundle.currency))) {
    const own = inventory.having([`currency:${currency}`]);
    const countries = new Set(own.positions().flatMap((position) => inventory.at(position).bundle.countries));
    const size = (code: string): number => own.and(inventory.having([`country:${code}`])).count;
    const main = [...countries].sort((a, b) => size(b) - size(a)).slice(0, 1);
    homes.set(currency, own.or(inCountries(inventory, main)));
  }
  return homes;
});

/**
 * For a brief that names no market: the bundles where the buyer's currency says that they are, and
 * any from elsewhere that are the only ones on a subject of the brief.
 */
export function likelyMarket(catalog: Catalog, { ask, budget, filters }: Request): Bitset {
  const inventory = inventoryOf(catalog);
  const homes = homesOf(catalog);
  const currencies = [budget?.currency, filters.pricing_currencies?.[0], catalog.storefront.currency];
  const home = homes.get(currencies.find((code) => code && homes.has(code)) ?? "") ?? inventory.all;
  const onlyAbroad = ask.wishes
    .filter((wish) => wish.kind === "subject" && isFor(wish))
    .flatMap(({ keys, topic }) => (topic ? [...keys, `about:${topicTerm(topic)}`] : keys))
    .filter((key) => inventory.knows(key) && inventory.having([key]).and(home).isEmpty);
  return home.or(inventory.having(onlyAbroad));
}
