import { countOf } from "@/lib/brief/labels";
import type { Catalog } from "@/lib/catalog/catalog";
import { inventoryOf, type Item } from "@/lib/compose/inventory/inventory";
import type { Claim, Ruling } from "./claim";
import { type Mention, only } from "./mention";

/** One thing that a clause is about, with the products on sale that could be it. */
export interface Offer {
  label: string;
  items: Item[];
}

/** A clause's context, as the catalog has it. */
export interface Setting {
  catalog: Catalog;
  now: Date;
  /** Awaited in a long loop, so that other requests are answered meanwhile. */
  pace: () => Promise<void>;
  today: string;
  context: readonly Mention[];
  /** The named products, titles and subjects in words, or empty. */
  name: string;
  /** The products that those could be, on sale or not. */
  named: Item[];
  onSale: Item[];
  offers: Offer[];
  markets: Mention<"market">[];
  /** The words that match no product, which leave nothing to check against. */
  unknown: string;
}

const LIST = new Intl.ListFormat("en-GB");
export const listOf = (words: readonly string[]): string => LIST.format([...new Set(words)]);

export function ruling(verdict: Claim["verdict"], reason: string, items: readonly Item[] = []): Ruling {
  const records = [...new Set(items)].map(({ bundle: { id, name } }) => ({
    type: "bundle" as const,
    id,
    name,
  }));
  return { verdict, reason, records };
}

/** "Sports Display" or "3 active products". */
export function describe(items: readonly Item[]): string {
  const { size } = new Set(items);
  return items[0] && size === 1 ? items[0].bundle.name : countOf(size, "active product");
}

export const runsIn = ({ bundle }: Item, country: string): boolean =>
  bundle.countries.length === 0 || bundle.countries.includes(country);

export function inAny(items: readonly Item[], markets: readonly Mention<"market">[]): Item[] {
  const countries = markets.flatMap((market) => market.countries);
  return items.filter((item) => countries.length === 0 || countries.some((code) => runsIn(item, code)));
}

export const inChannel = (items: readonly Item[], { channels }: Mention<"channel">): Item[] =>
  items.filter(({ bundle }) => channels.some((channel) => bundle.channels.includes(channel)));

export function settingOf(
  catalog: Catalog,
  context: readonly Mention[],
  today: string,
): Omit<Setting, "now" | "pace"> {
  const inventory = inventoryOf(catalog);
  const products = only(context, "product");
  const names = products.length > 0 ? products : only(context, "title");
  const subjects = products.length > 0 ? [] : only(context, "subject");
  const itemsOf = (ids: string[]): Item[] => ids.flatMap((id) => inventory.byId(id) ?? []);
  const about = ({ keys, bundle }: Item, { key, label }: Mention<"subject">): boolean =>
    key
      ? keys.has(key)
      : `${bundle.name} ${bundle.tags.join(" ")}`.toLowerCase().includes(label.toLowerCase());
  const pool = names.length > 0 ? itemsOf(names.flatMap(({ ids }) => ids)) : inventory.items;
  const named = pool.filter((item) => subjects.every((subject) => about(item, subject)));
  const onSale = named.filter(({ bundle }) => bundle.active && (bundle.availableUntil ?? today) >= today);
  const name = [listOf(names.map(({ label }) => label)), ...subjects.map(({ label }) => label)]
    .join(" ")
    .trim();

  const channels = only(context, "channel");
  const selling = new Set(onSale);
  const offers =
    products.length > 0 || channels.length === 0
      ? names.map(({ label, ids }) => ({ label, items: itemsOf(ids).filter((item) => selling.has(item)) }))
      : channels.map((each) => ({ label: `${name} ${each.label}`.trim(), items: inChannel(onSale, each) }));
  return {
    catalog,
    today,
    context,
    name,
    named,
    onSale,
    offers: offers.length > 0 ? offers : [{ label: name, items: onSale }],
    markets: only(context, "market"),
    unknown: named.length === 0 && subjects.length > 0 ? name : "",
  };
}
