import { CHANNELS } from "@/lib/brief/vocabulary";
import type { Bundle, Catalog } from "@/lib/catalog/catalog";
import { pacer } from "@/lib/core/pace";
import { compare, type Money } from "@/lib/money/money";
import type { ProductSnapshot } from "../types";
import { Bitset, type Scored } from "./bitset";
import { keysOf, plainTag } from "./keys";
import { ladder, type Ladder } from "./ladder";
import { createSearch, termsIn, termsOf, type BundleTerms } from "./search";
import { snapshotOf } from "./snapshot";

/** A bundle with what the engine has worked out about it. */
export interface Item {
  position: number;
  bundle: Bundle;
  product: ProductSnapshot;
  keys: ReadonlySet<string>;
  /** Every search term that it has, its description's included. */
  terms: ReadonlySet<string>;
}

/** Builds something from a catalog the first time that it is needed, and keeps it for as long as the catalog. */
export function perCatalog<T>(build: (catalog: Catalog) => T): (catalog: Catalog) => T {
  const built = new WeakMap<Catalog, T>();
  return (catalog) => {
    if (!built.has(catalog)) built.set(catalog, build(catalog));
    return built.get(catalog) as T;
  };
}

interface Analysis {
  timeZone: string;
  document: BundleTerms;
  item: Omit<Item, "position">;
}

const analysed = new WeakMap<Bundle, Analysis>();

/** A bundle that an edit did not touch is the same object in the next catalog, so its words are read once. */
function analysisOf(bundle: Bundle, timeZone: string): Analysis {
  const known = analysed.get(bundle);
  if (known?.timeZone === timeZone) return known;
  const document = termsOf(bundle);
  const terms = new Set(Object.values(document).flat());
  const item = { bundle, product: snapshotOf(bundle, timeZone), keys: keysOf(bundle, document), terms };
  const analysis = { timeZone, document, item };
  analysed.set(bundle, analysis);
  return analysis;
}

/** A key with this many bundles keeps its set; a rarer one is quicker to rebuild than to store. */
const COMMON = 8;
const order = <T>(a: T, b: T): number => Number(a > b) - Number(a < b);

/** A catalog's bundles, indexed so that a filter costs a few set operations. */
export class Inventory {
  readonly items: readonly Item[];
  readonly all: Bitset;
  readonly none: Bitset;
  /** Bundles that say they have broad reach, or whose name is only a format, such as "Leaderboard". */
  readonly broad: Bitset;
  /** What suits any advertiser: those and, in a channel with none, bundles with no subject that we know. */
  readonly general: Bitset;
  /** The subjects in the storefront's own name, which all of its bundles may be taken to share. */
  readonly houseTerms: ReadonlySet<string>;
  readonly search: (term: string) => Scored[] | undefined;
  readonly startingAfter: Ladder<string>;
  readonly endingBefore: Ladder<string>;
  readonly largerThan: Ladder<number>;
  private readonly postings = new Map<string, number[]>();
  private readonly sets = new Map<string, Bitset>();
  private readonly minimums = new Map<string, Ladder<Money>>();

  constructor({ bundles, storefront }: Catalog) {
    const analyses = bundles.map((bundle) => analysisOf(bundle, storefront.timeZone));
    this.items = analyses.map(({ item }, position) => {
      for (const key of item.keys) {
        if (!this.postings.get(key)?.push(position)) this.postings.set(key, [position]);
      }
      return { position, ...item };
    });
    this.all = this.of(bundles.keys());
    this.none = this.of([]);
    this.houseTerms = new Set(termsIn(storefront.name));
    const documents = analyses.map(({ document }) => document);
    this.search = createSearch(documents);

    const unscoped = this.having(["no-subject"]).without(this.having(["exclusivity:exclusive"]));
    const onlyAFormat = unscoped
      .positions()
      .filter((position) => documents[position]?.name.every((term) => this.houseTerms.has(term)));
    this.broad = this.having(["feature:broad"]).or(this.of(onlyAFormat));
    const unserved = CHANNELS.map((channel) => `channel:${channel}`).filter(
      (key) => this.having([key]).and(this.broad).isEmpty,
    );
    this.general = this.broad.or(unscoped.and(this.having(unserved)));

    const column = <T>(read: (bundle: Bundle) => T): T[] => bundles.map(read);
    this.startingAfter = ladder<string>(
      column((bundle) => bundle.availableFrom),
      order,
    );
    this.endingBefore = ladder<string>(
      column((bundle) => bundle.availableUntil),
      (a, b) => order(b, a),
    );
    this.largerThan = ladder<number>(
      column((bundle) => bundle.monthlyImpressions),
      order,
    );
    for (const currency of new Set(column((bundle) => bundle.currency))) {
      const minimums = column((bundle) => (bundle.currency === currency ? bundle.minSpend : null));
      this.minimums.set(currency, ladder(minimums, compare));
    }
  }

  of(positions: Iterable<number>): Bitset {
    return Bitset.of(this.items.length, positions);
  }

  at(position: number): Item {
    const item = this.items[position];
    if (!item) throw new RangeError(`The catalog has no bundle at ${position}.`);
    return item;
  }

  byId(id: string): Item | undefined {
    return this.items[this.postings.get(`id:${id}`)?.[0] ?? -1];
  }

  knows(key: string): boolean {
    return this.postings.has(key);
  }

  /** The bundles that have any of the keys. */
  having(keys: Iterable<string>): Bitset {
    let found: Bitset | undefined;
    const rare: number[] = [];
    for (const key of keys) {
      const positions = this.postings.get(key);
      if (!positions) continue;
      if (positions.length < COMMON) rare.push(...positions);
      else {
        const set = this.sets.get(key) ?? this.of(positions);
        this.sets.set(key, set);
        found = found ? found.or(set) : set;
      }
    }
    if (rare.length === 0) return found ?? this.none;
    return found ? found.or(this.of(rare)) : this.of(rare);
  }

  /** The bundles that have every one of the keys. */
  havingAll(keys: readonly string[]): Bitset {
    return keys.reduce((found, key) => found.and(this.having([key])), this.all);
  }

  /** The bundles that a seller means by these ids, tags or channels. */
  named(names: readonly string[]): Bitset {
    return this.having(names.flatMap((name) => [`id:${name}`, `channel:${name}`, `tag:${plainTag(name)}`]));
  }

  /** The bundles whose minimum spend, in the budget's own currency, is above it. */
  needingMoreThan(budget: Money): Bitset {
    return this.minimums.get(budget.currency)?.(budget) ?? this.none;
  }
}

const indexed = new WeakMap<readonly Bundle[], { storefront: Catalog["storefront"]; inventory: Inventory }>();

/** Catalogs with the same list of bundles share an index, so an edit to a price or a term rebuilds none of it. */
export const inventoryOf = perCatalog((catalog) => {
  const { bundles, storefront } = catalog;
  const known = indexed.get(bundles);
  if (known?.storefront.name === storefront.name && known.storefront.timeZone === storefront.timeZone)
    return known.inventory;
  const inventory = new Inventory(catalog);
  indexed.set(bundles, { storefront, inventory });
  return inventory;
});

/** Reads a new catalog's words, the slow part of indexing it, in steps that let timers and other requests run. */
export async function prepareInventory({ bundles, storefront }: Catalog): Promise<void> {
  if (indexed.has(bundles)) return;
  const pace = pacer();
  for (const bundle of bundles) {
    analysisOf(bundle, storefront.timeZone);
    await pace();
  }
}
