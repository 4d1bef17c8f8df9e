import { utcDay } from "@/lib/core/days";
import { formatNumber } from "@/lib/core/format-number";
import { pacer } from "@/lib/core/pace";
import { bundleInput } from "../edit/bundle-input";
import type { BundleRecord } from "../edit/bundle-row";
import { FIRST_SOURCE_NAME } from "../edit/default-source";
import { amountOrNull, overlay, quoted } from "../edit/fields";
import { newRecordId } from "../edit/ids";
import { LIMITS } from "../edit/limits";
import { attempt, RowProblem, type Choices, type Problem } from "./choices";
import { inferredFields, statedFields } from "./describe-product";
import type { Holdings } from "./holdings";
import { nameProducts, type Product } from "./name-products";
import { groupBy, nameKey, outcomeOf, type Outcome, type Outcomes } from "./outcomes";
import { ownEntries } from "./plan-own-entries";
import { modelOf, timeUnitOf } from "./pricing-words";
import { checked, dateOrderOf, minSpendIn, textIn } from "./read-details";
import type { Line } from "./read-lines";
import { statedTerms, type Price } from "./read-prices";
import { isExported } from "./sort-rows";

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
  const { plan: planEntries, guards } = ownEntries(held.entries, now);
  const sources = [...held.sources];
  const order = dateOrderOf(lines) ?? choices.dateOrder;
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
        `Row ${earlier} is already about this product. Clear this row’s ID, and give it its own name.`,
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
    if (bundle.availableUntil && bundle.availableUntil < utcDay(now))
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
      const untouched = isExported(line) && !repriced;
      entries.push(...prices.flatMap((price) => planEntries(line, price, bundle, untouched)));
      bundles.push(bundle);
      claimed.set(bundle.record.id, line.row.number);
    });
    await pace();
  }
  const used = new Set(bundles.map(({ record }) => record.sourceId));
  const made = sources.slice(held.sources.length).filter(({ id }) => used.has(id));
  const total = held.entries.length + entries.filter(({ status }) => status === "added").length;
  if (guards.size === 0 || total <= LIMITS["rate-card entries"]) return { bundles, entries, sources: made };
  const warning = `Your general rate-card entries may replace the prices of ${formatNumber(guards.size)} of these products, and the rate card has no room for an entry for each. Narrow or delete the general entries to quote the sheet’s prices.`;
  return { bundles, entries: entries.filter((entry) => !guards.has(entry)), sources: made, warning };
}
