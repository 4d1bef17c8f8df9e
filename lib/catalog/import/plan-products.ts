import { pacer } from "@/lib/core/pace";
import { exact } from "@/lib/money/money";
import { bundleInput } from "../edit/bundle-input";
import type { BundleRecord } from "../edit/bundle-row";
import { FIRST_SOURCE_NAME } from "../edit/default-source";
import type { EntryRecord } from "../edit/entry-row";
import { amountOrNull, overlay, quoted } from "../edit/fields";
import { newRecordId } from "../edit/ids";
import { LIMITS } from "../edit/limits";
import { attempt, RowProblem, type Choices, type Problem } from "./choices";
import { inferredFields, statedFields } from "./describe-product";
import type { Holdings } from "./holdings";
import { nameProducts, type Product } from "./name-products";
import { groupBy, nameKey, outcomeOf, type Outcome, type Outcomes } from "./outcomes";
import { entryOutcome } from "./plan-entries";
import { modelOf, timeUnitOf } from "./pricing-words";
import { checked, dateOrderOf, minSpendIn, textIn } from "./read-details";
import type { Line } from "./read-lines";
import { statedTerms, type Price } from "./read-prices";

const ownKey = (bundleId: unknown, currency: string, model: string): string =>
  `${bundleId} ${currency} ${model}`;
const namesOneBundle = ({ hints }: EntryRecord): boolean =>
  Object.keys(hints).length === 1 && hints.bundleIds?.length === 1;

/** Whether a general entry could price this bundle. Hints that depend on the brief, such as a season, are meant to. */
function mayCover({ hints, currency, pricingModel }: EntryRecord, bundle: BundleRecord): boolean {
  if (currency !== bundle.currency || pricingModel !== bundle.pricingModel) return false;
  if (hints.seasonality ?? hints.advertiserVerticals ?? hints.signalTags) return false;
  const meets = (wanted: string[] | undefined, own: string[]): boolean =>
    !wanted || own.some((each) => wanted.includes(each));
  return (
    meets(hints.bundleIds, [bundle.id]) &&
    meets(hints.channels, bundle.channels) &&
    meets(hints.publisherDomains, [bundle.publisherDomain])
  );
}

/** Turns each row into a bundle, with an entry of its own where a list price alone would not say it all. */
export async function planProducts(
  lines: Line[],
  held: Holdings,
  choices: Choices,
  problems: Problem[],
  now: Date,
): Promise<Outcomes> {
  const byId = new Map(held.bundles.map((bundle) => [bundle.id, bundle]));
  const byName = groupBy(held.bundles, ({ name }) => nameKey(name));
  const own = new Map(
    held.entries
      .filter(namesOneBundle)
      .map((entry) => [ownKey(entry.hints.bundleIds, entry.currency, entry.pricingModel), entry]),
  );
  const general = held.entries.filter((entry) => !namesOneBundle(entry));
  const sources = [...held.sources];
  const order = dateOrderOf(lines) ?? choices.dateOrder;
  /** The entries that are added only so that a general one does not replace a list price. */
  const guards = new Set<Outcome<EntryRecord>>();
  const claimed = new Map<string, number>();

  function findStored({ line, name }: Product): BundleRecord | undefined {
    const [stored, another] = [byId.get(textIn(line, "id") ?? "") ?? byName.get(nameKey(name)) ?? []].flat();
    if (another)
      throw new RowProblem(
        `Several of your products are named ${quoted(name)}. Rename one, or edit an export, which has their IDs.`,
      );
    const earlier = stored && claimed.get(stored.id);
    if (earlier)
      throw new RowProblem(
        `Row ${earlier} is already about this product. Clear this row's ID, and give it its own name.`,
      );
    return stored;
  }

  function sourceId(name: string | undefined, stored: BundleRecord | undefined): string {
    const fitting = sources.filter((source) => name === undefined || nameKey(source.name) === nameKey(name));
    const found = fitting.find(({ id }) => id === stored?.sourceId) ?? fitting[0];
    if (found) return found.id;
    const source = {
      id: newRecordId("source", now),
      name: (name ?? FIRST_SOURCE_NAME).replace(/\s+/g, " ").slice(0, 120).toWellFormed(),
    };
    sources.push(source);
    return source.id;
  }

  function planBundle(
    product: Product,
    stored: BundleRecord | undefined,
    main: Price | undefined,
  ): Outcome<BundleRecord> {
    const { line } = product;
    const notes: string[] = [];
    const stated = statedFields(line, order, notes);
    const { id = newRecordId("bundle", now), revision = 1, ...kept } = stored ?? {};
    const base = stored ? kept : inferredFields(line, stated, notes);
    const { basis, currency = stored?.currency ?? held.currency } = main ?? statedTerms(line);
    if (basis === "time" && stored?.pricingModel !== "time")
      throw new RowProblem("Say which period the price buys, such as per day or per week.");
    const timeUnit = basis && timeUnitOf(basis);
    // Amounts in the old currency would be wrong in the new one.
    const dropped = stored && stored.currency !== currency ? null : undefined;
    const bundle = checked(
      bundleInput,
      overlay(base, {
        ...stated,
        name: byId.has(textIn(line, "id") ?? "") ? line.name : (stored?.name ?? product.name),
        currency,
        pricingModel: basis && modelOf(basis),
        pricingParameters: timeUnit && { ...stored?.pricingParameters, timeUnit },
        listPrice: main?.price ?? dropped,
        minSpend: minSpendIn(line, currency) ?? dropped,
      }),
    );
    const publisherDomain = bundle.publisherDomain ?? choices.publisherDomain ?? held.publisherDomains[0];
    if (!publisherDomain) {
      throw new RowProblem("The product has no publisher domain.", {
        id: "publisherDomain",
        text: "Which site or app do these ads run on?",
        options: [],
      });
    }
    if (bundle.availableUntil && bundle.availableUntil < now.toISOString().slice(0, 10))
      notes.push(`It ended on ${bundle.availableUntil}, so it will not be offered.`);
    const amounts = {
      listPrice: amountOrNull(bundle.listPrice, currency),
      minSpend: amountOrNull(bundle.minSpend, currency),
    };
    const record = {
      ...bundle,
      ...amounts,
      id,
      revision,
      currency,
      publisherDomain,
      sourceId: sourceId(textIn(line, "source"), stored),
    };
    return outcomeOf(line.row.number, stored, record as BundleRecord, notes);
  }

  function planEntry(
    line: Line,
    price: Price,
    { record: bundle, notes }: Outcome<BundleRecord>,
    repriced: boolean,
  ): Outcome<EntryRecord>[] {
    const { currency } = price;
    const stored = own.get(ownKey(bundle.id, currency, bundle.pricingModel));
    const listed = currency === bundle.currency;
    const covering = listed && repriced ? general.filter((entry) => mayCover(entry, bundle)) : [];
    const overruled = covering.length > 0;
    const floor = covering.find(
      (entry) =>
        entry.strength === "hard_floor" &&
        exact(entry.floorPrice ?? entry.targetPrice ?? 0).gt(price.price ?? 0),
    );
    if (floor) notes.push(`Where the hard floor ${quoted(floor.label)} applies, it raises this price.`);
    if (listed && !bundle.listPrice && !stored)
      notes.push("It has no price, so buyers are quoted its floor.");
    if (repriced && !price.floor && stored?.floorPrice && exact(stored.floorPrice).gt(price.price ?? 0)) {
      throw new RowProblem(
        `The price is under this product's floor, ${stored.floorPrice}. Add a Floor price column, or change the rate card.`,
      );
    }
    if (listed && !price.floor && !price.ceiling && !(repriced && (stored ?? overruled))) return [];

    // Without a target, an entry leaves the list price in charge, so the price has one home.
    const needsTarget =
      !listed || stored?.targetPrice || !exact(price.floor ?? stored?.floorPrice ?? 0).gt(0);
    const given = {
      targetPrice: (needsTarget && price.price) || undefined,
      floorPrice: price.floor ?? undefined,
      ceilingPrice: price.ceiling ?? undefined,
      minSpend: listed ? undefined : minSpendIn(line, currency),
      strength: price.floor && !stored?.floorPrice ? "hard_floor" : undefined,
    };
    const label = `${bundle.name.slice(0, 150).toWellFormed()}, ${currency}`;
    const fresh = { label, currency, pricingModel: bundle.pricingModel, hints: { bundleIds: [bundle.id] } };
    const outcome = entryOutcome(line.row.number, stored, stored ? given : { ...fresh, ...given }, now);
    if (listed && !stored && !price.floor && !price.ceiling) {
      outcome.notes.push("It keeps this price ahead of your general rate-card entries.");
      guards.add(outcome);
    }
    return [outcome];
  }

  const bundles: Outcomes["bundles"] = [];
  const entries: Outcomes["entries"] = [];
  const pace = pacer();
  for (const product of nameProducts(lines, problems)) {
    const { line, prices } = product;
    attempt(line.row.number, problems, () => {
      const stored = findStored(product);
      const main = prices.find(({ currency }) => currency === (stored ?? held).currency) ?? prices[0];
      const bundle = planBundle(product, stored, main);
      const repriced = (["listPrice", "currency", "pricingModel"] as const).some(
        (field) => stored?.[field] !== bundle.record[field],
      );
      entries.push(...prices.flatMap((price) => planEntry(line, price, bundle, repriced)));
      bundles.push(bundle);
      claimed.set(bundle.record.id, line.row.number);
    });
    await pace();
  }
  const used = new Set(bundles.map(({ record }) => record.sourceId));
  const made = sources.slice(held.sources.length).filter(({ id }) => used.has(id));
  const total = held.entries.length + entries.filter(({ status }) => status === "added").length;
  if (guards.size === 0 || total <= LIMITS["rate-card entries"]) return { bundles, entries, sources: made };
  const warning = `Your general rate-card entries may replace the prices of ${guards.size.toLocaleString("en-US")} of these products, and the rate card has no room for an entry for each. Narrow or delete the general entries to quote the sheet's prices.`;
  return { bundles, entries: entries.filter((entry) => !guards.has(entry)), sources: made, warning };
}
