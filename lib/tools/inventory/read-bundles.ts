import { z } from "zod";
import { channelLabel, countryLabel } from "@/lib/brief/labels";
import type { Bundle, Catalog } from "@/lib/catalog/catalog";
import { bundleRecord, toBundleRecord, type BundleRecord } from "@/lib/catalog/edit/bundle-row";
import { recordIdInput } from "@/lib/catalog/edit/fields";
import { entriesNaming } from "@/lib/catalog/edit/hinted-bundles";
import { pageOf, pageOutput, pagingFields, searchable } from "@/lib/catalog/edit/paging";
import { inventoryOf, perCatalog, type Item } from "@/lib/compose/inventory/inventory";
import { figuresIn } from "@/lib/compose/line-price";
import { rateCardOf } from "@/lib/compose/rate-card";
import { dayOf } from "@/lib/core/format-time";
import type { Scope } from "@/lib/db/scope";
import { compare } from "@/lib/money/money";
import { moneyOutput } from "@/lib/money/schema";
import { defineUseCase } from "@/lib/tools/use-case";
import { currentCatalog } from "../current-catalog";
import { byName, found, oneRecord } from "./shared";

const status = z.enum(["on_sale", "no_price", "ended", "off_sale"]);
const usualPrice = moneyOutput.extend({
  entry: z.object({ id: z.string(), label: z.string() }).nullable(),
  raisedFrom: moneyOutput.nullable().describe("The list price, when it is under the floor that is quoted"),
});

const listedBundle = bundleRecord
  .pick({
    id: true,
    sourceId: true,
    name: true,
    channels: true,
    countries: true,
    pricingModel: true,
    pricingParameters: true,
    auction: true,
  })
  .extend({ status, price: usualPrice.nullable() });

const shelfOf = perCatalog((catalog) => {
  const textOf = ({ name, description, publisherDomain, tags, channels, countries }: Bundle): string =>
    searchable(
      name,
      description,
      publisherDomain,
      ...tags,
      ...channels,
      ...channels.map(channelLabel),
      ...countries.map(countryLabel),
    );
  const texts: string[] = [];
  const items = inventoryOf(catalog).items.toSorted((a, b) => byName(a.bundle.name, b.bundle.name));
  const byStatus = new Map<string, { today: string; items: Item[] }>();
  return {
    having: (wanted: z.infer<typeof status> | undefined, today: string): Item[] => {
      if (!wanted) return items;
      const kept = byStatus.get(wanted);
      if (kept?.today === today) return kept.items;
      const matching = items.filter((item) => statusOf(catalog, item, today) === wanted);
      byStatus.set(wanted, { today, items: matching });
      return matching;
    },
    textOf: ({ position, bundle }: Item): string => (texts[position] ??= textOf(bundle)),
  };
});

function statusOf(catalog: Catalog, { bundle, position }: Item, today: string): z.infer<typeof status> {
  if (!bundle.active) return "off_sale";
  if (bundle.availableUntil && bundle.availableUntil < today) return "ended";
  return rateCardOf(catalog).pricedAtAll.has(position) ? "on_sale" : "no_price";
}

const NO_TERMS = { discountPercent: null, atListPrice: false, flexible: false };

/** What a buyer with no terms is asked today, in the bundle's own currency if it has a price there. */
function priceOf(catalog: Catalog, item: Item, today: string): z.infer<typeof usualPrice> | null {
  const { bundle } = item;
  const occasion = {
    countries: bundle.countries,
    sectors: [],
    month: Number(today.slice(5, 7)),
    audience: undefined,
  };
  for (const currency of new Set([bundle.currency, ...catalog.rateCard.map((entry) => entry.currency)])) {
    const figures = figuresIn(
      currency,
      bundle,
      rateCardOf(catalog).matching(item, currency, occasion),
      NO_TERMS,
    );
    if (!figures) continue;
    const entry = figures.entries.at(-1);
    const keepsListPrice = !entry?.target && figures.amount.amount === bundle.listPrice?.amount;
    const list = currency === bundle.currency ? bundle.listPrice : null;
    const isAtFloor = entry?.floor && compare(figures.amount, entry.floor) === 0;
    return {
      ...figures.amount,
      entry: entry && !keepsListPrice ? entry : null,
      raisedFrom: list && isAtFloor && compare(list, figures.amount) < 0 ? list : null,
    };
  }
  return null;
}

export const listBundles = defineUseCase({
  description: "Lists inventory bundles by name, each with the price that it is quoted at today.",
  permission: "read",
  input: z.strictObject({ ...pagingFields, sourceId: recordIdInput.optional(), status: status.optional() }),
  output: pageOutput(listedBundle).extend({ unpriced: z.int() }),
  async run(context, { sourceId, status, ...paging }) {
    const catalog = await currentCatalog(context);
    const today = dayOf(context.now.toISOString(), catalog.storefront.timeZone);
    const { having, textOf } = shelfOf(catalog);
    const listed = having(status, today);
    const shown = sourceId ? listed.filter(({ bundle }) => bundle.sourceId === sourceId) : listed;
    const page = pageOf(shown, paging, textOf, ({ bundle }) => bundle.id);
    return {
      ...page,
      items: page.items.map((item) => ({
        ...item.bundle,
        channels: [...item.bundle.channels],
        countries: [...item.bundle.countries],
        status: statusOf(catalog, item, today),
        price: priceOf(catalog, item, today),
      })),
      unpriced: having("no_price", today).length,
    };
  },
});

export async function readBundle(scope: Scope, id: string): Promise<BundleRecord> {
  return toBundleRecord(found("bundle", await scope.db.bundle.findFirst({ where: { id } })));
}

export const getBundle = defineUseCase({
  description:
    "Reads one bundle, with the price that it is quoted at and the rate-card entries that name it.",
  permission: "read",
  input: oneRecord,
  output: z.object({
    bundle: bundleRecord,
    price: usualPrice.nullable(),
    /** An entry that names it `alone` is deleted with it. */
    namedBy: z.array(z.object({ id: z.string(), label: z.string(), alone: z.boolean() })),
  }),
  async run(context, { id }) {
    const bundle = await readBundle(context.scope, id);
    const naming = await entriesNaming(context.scope, [id]);
    const catalog = await currentCatalog(context);
    const item = inventoryOf(catalog).byId(id);
    return {
      bundle,
      price: item
        ? priceOf(catalog, item, dayOf(context.now.toISOString(), catalog.storefront.timeZone))
        : null,
      namedBy: naming.map(({ rest, ...entry }) => ({ ...entry, alone: rest.length === 0 })),
    };
  },
});
