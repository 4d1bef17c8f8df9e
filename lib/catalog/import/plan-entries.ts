import { pacer } from "@/lib/core/pace";
import { channelIn } from "../edit/channel-names";
import { entryInput } from "../edit/entry-input";
import type { EntryRecord } from "../edit/entry-row";
import { amountOrNull, overlay, quoted } from "../edit/fields";
import { newRecordId } from "../edit/ids";
import { attempt, RowProblem, type Problem } from "./choices";
import type { Holdings } from "./holdings";
import { groupBy, nameKey, outcomeOf, type Outcome, type Outcomes } from "./outcomes";
import { modelOf } from "./pricing-words";
import { checked, choiceIn, listIn, minSpendIn, textIn } from "./read-details";
import type { Line } from "./read-lines";
import { countriesNamed } from "./read-places";
import type { Price } from "./read-prices";

/** `given` over the stored entry, checked as the editor would check it. */
export function entryOutcome(
  row: number,
  stored: EntryRecord | undefined,
  given: object,
  now: Date,
): Outcome<EntryRecord> {
  const { id = newRecordId("entry", now), revision = 1, ...kept } = stored ?? {};
  const entry = checked(entryInput, overlay(kept, given));
  const currency = entry.currency ?? "";
  const amounts = (["targetPrice", "floorPrice", "ceilingPrice", "minSpend"] as const).map((field) => [
    field,
    amountOrNull(entry[field], currency),
  ]);
  return outcomeOf(row, stored, { ...entry, ...Object.fromEntries(amounts), id, revision, currency });
}

const entryKey = (label: string, currency: string, model: string): string =>
  `${nameKey(label)} ${currency} ${model}`;

/** Turns each row into rate-card entries, which price the products that their hints match. */
export async function planEntries(
  lines: Line[],
  held: Holdings,
  problems: Problem[],
  now: Date,
): Promise<Outcomes> {
  const byId = new Map(held.entries.map((entry) => [entry.id, entry]));
  const byKey = groupBy(held.entries, (entry) => entryKey(entry.label, entry.currency, entry.pricingModel));
  const bundleIds = new Set(held.bundles.map(({ id }) => id));
  const bundlesByName = groupBy(held.bundles, ({ name }) => nameKey(name));
  const claimed = new Map<string, number>();

  function bundleId(text: string): string {
    if (bundleIds.has(text)) return text;
    const [bundle, another] = bundlesByName.get(nameKey(text)) ?? [];
    if (bundle && !another) return bundle.id;
    throw new RowProblem(
      `${another ? "Several products are named" : "There is no product"} ${quoted(text)}.`,
    );
  }

  /** A name that we do not know is passed on as it is, to be refused. Dropping it would widen the entry. */
  function hintsIn(line: Line): object {
    const sizes = listIn(line, "formats")?.filter((term) => /\d\s*[x×]\s*\d/i.test(term));
    const terms = listIn(line, "formats")?.filter((term) => !sizes?.includes(term));
    return {
      bundleIds: listIn(line, "bundleIds")?.map(bundleId),
      channels: listIn(line, "channels")?.map((name) => channelIn(name) ?? name),
      countries: listIn(line, "countries")?.flatMap((name) => countriesNamed(name) ?? name),
      publisherDomains: listIn(line, "publisherDomain"),
      creativeTerms: listIn(line, "creativeTerms") ?? terms,
      formatDimensions: sizes,
      placementTags: listIn(line, "placementTags") ?? listIn(line, "tags") ?? listIn(line, "section"),
      advertiserVerticals: listIn(line, "advertiserVerticals"),
      seasonality: listIn(line, "seasonality"),
      signalTags: listIn(line, "signalTags"),
    };
  }

  function planEntry(line: Line, price: Price): Outcome<EntryRecord> {
    const [pricingModel, id] = [
      modelOf(price.basis),
      line.prices.length === 1 ? textIn(line, "id") : undefined,
    ];
    const label = price.variant ? `${line.name} (${price.variant})` : line.name;
    const key = entryKey(label, price.currency, pricingModel);
    const [stored, another] = [byId.get(id ?? "") ?? byKey.get(key) ?? []].flat();
    if (another)
      throw new RowProblem(
        `Several of your entries are named ${quoted(label)}. Rename one, or edit an export, which has their IDs.`,
      );
    const earlier = claimed.get(stored?.id ?? key);
    if (earlier)
      throw new RowProblem(
        `Row ${earlier} is already about this entry. Give this row its own name, and no ID.`,
      );
    const given = {
      label,
      pricingModel,
      currency: price.currency,
      targetPrice: price.price ?? undefined,
      floorPrice: price.floor ?? undefined,
      ceilingPrice: price.ceiling ?? undefined,
      minSpend: minSpendIn(line, price.currency),
      strength: choiceIn(line, "strength"),
      appliesWhen: textIn(line, "appliesWhen") ?? textIn(line, "description"),
      provenance: textIn(line, "provenance"),
      notes: textIn(line, "notes"),
      hints: overlay(stored?.hints ?? {}, hintsIn(line)),
    };
    const outcome = entryOutcome(line.row.number, stored, given, now);
    if (Object.keys(outcome.record.hints).length === 0)
      outcome.notes.push("Nothing narrows it, so it prices every product that is sold this way.");
    claimed.set(stored?.id ?? key, line.row.number);
    return outcome;
  }

  const entries: Outcomes["entries"] = [];
  const pace = pacer();
  for (const line of lines) {
    attempt(line.row.number, problems, () => {
      if (line.prices.length === 0) throw new RowProblem(`${quoted(line.name)} has no price.`);
      entries.push(...line.prices.map((price) => planEntry(line, price)));
    });
    await pace();
  }
  return { bundles: [], entries, sources: [] };
}
