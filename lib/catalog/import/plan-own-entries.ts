import { exact } from "@/lib/money/money";
import type { BundleRecord } from "../edit/bundle-row";
import type { EntryRecord } from "../edit/entry-row";
import { quoted } from "../edit/fields";
import { RowProblem } from "./choices";
import { groupBy, type Outcome } from "./outcomes";
import { entryOutcome } from "./plan-entries";
import { minSpendIn } from "./read-details";
import type { Line } from "./read-lines";
import type { Price } from "./read-prices";

const NAMES_MAX = 5;
const CERTAIN_HINTS = ["bundleIds", "channels", "publisherDomains"];

const ownKey = (bundleId: unknown, currency: string, model: string): string =>
  `${bundleId} ${currency} ${model}`;
const namesOneBundle = ({ hints }: EntryRecord): boolean =>
  Object.keys(hints).length === 1 && hints.bundleIds?.length === 1;
/** Such an entry is meant to replace a price, for some briefs. */
const dependsOnBrief = ({ hints }: EntryRecord): boolean =>
  !!(hints.seasonality ?? hints.advertiserVerticals ?? hints.signalTags);
/** `mayCover` has checked every one of its hints. */
const isCertain = ({ hints }: EntryRecord): boolean =>
  Object.keys(hints).every((hint) => CERTAIN_HINTS.includes(hint));
/** Naming the product and something more beats naming the product alone. */
const outranksOwn = ({ hints }: EntryRecord): boolean => !!hints.bundleIds && Object.keys(hints).length > 1;

function mayCover(
  { hints, currency, pricingModel }: EntryRecord,
  bundle: BundleRecord,
  wanted: string,
): boolean {
  if (currency !== wanted || pricingModel !== bundle.pricingModel) return false;
  const meets = (hinted: string[] | undefined, own: string[]): boolean =>
    !hinted || own.some((each) => hinted.includes(each));
  return (
    meets(hints.bundleIds, [bundle.id]) &&
    meets(hints.channels, bundle.channels) &&
    meets(hints.publisherDomains, [bundle.publisherDomain])
  );
}

/** Whether the entry, if it priced the product, would quote something other than this list price. */
function replaces({ targetPrice, floorPrice, ceilingPrice }: EntryRecord, price: string): boolean {
  if (targetPrice) return !exact(targetPrice).eq(price);
  return exact(floorPrice ?? 0).gt(price) || exact(ceilingPrice ?? price).lt(price);
}

const raises = (entry: EntryRecord, price: string): boolean =>
  entry.strength === "hard_floor" && exact(entry.floorPrice ?? entry.targetPrice ?? 0).gt(price);

function named(entries: EntryRecord[]): string {
  const names = entries.slice(0, NAMES_MAX).map(({ label }) => quoted(label));
  return names.join(", ") + (entries.length > NAMES_MAX ? ` and ${entries.length - NAMES_MAX} more` : "");
}

/** Refuses a price that buyers would never be quoted, and notes one that some would not be. */
function checkQuotable(price: string, covering: EntryRecord[], notes: string[]): void {
  const winners = covering.filter(
    (entry) => raises(entry, price) || (outranksOwn(entry) && replaces(entry, price)),
  );
  const certain = winners.filter(isCertain);
  if (certain.length > 0) {
    throw new RowProblem(
      `Buyers would not be quoted ${price}, because of ${named(certain)} in your rate card. Change the price or the rate card.`,
    );
  }
  if (winners.length > 0)
    notes.push(`Your rate card replaces this price where these apply: ${named(winners)}.`);
}

/** What a product's own entry takes the place of. */
function sideEffects(covering: EntryRecord[]): string[] {
  const outranked = covering.filter((entry) => !outranksOwn(entry));
  const floors = outranked.filter(({ floorPrice, strength }) => floorPrice && strength !== "hard_floor");
  return [
    ...(outranked.length > 0
      ? [`For this product it outranks ${named(outranked)}, whatever the season, sector or audience.`]
      : []),
    ...(floors.length > 0 ? [`It hides the floor of ${named(floors)}. Only a hard floor still binds.`] : []),
  ];
}

export interface OwnEntries {
  /** `untouched` is for a row of an export whose price nobody has edited, which must change no quote. */
  plan(line: Line, price: Price, bundle: Outcome<BundleRecord>, untouched: boolean): Outcome<EntryRecord>[];
  /** The entries that are added only so that a general one does not replace a list price. */
  guards: Set<Outcome<EntryRecord>>;
}

/** Plans the entries that name one product, so that buyers are quoted the sheet's price. */
export function ownEntries(entries: EntryRecord[], now: Date): OwnEntries {
  const own = groupBy(entries.filter(namesOneBundle), (entry) =>
    ownKey(entry.hints.bundleIds, entry.currency, entry.pricingModel),
  );
  const general = entries.filter((entry) => !namesOneBundle(entry));
  const guards: OwnEntries["guards"] = new Set();

  const plan: OwnEntries["plan"] = (
    line,
    { price, floor, ceiling, currency },
    { record: bundle, notes },
    untouched,
  ) => {
    const held = own.get(ownKey(bundle.id, currency, bundle.pricingModel)) ?? [];
    const listed = currency === bundle.currency;
    const covering = general.filter((entry) => mayCover(entry, bundle, currency));
    const deciding = held.length > 0 ? held : covering.filter((entry) => !dependsOnBrief(entry));
    const replacing = deciding.filter((entry) => price && replaces(entry, price));
    const bare = listed && !floor && !ceiling;
    if (listed && !bundle.listPrice && held.length === 0)
      notes.push("It has no price, so buyers are quoted its floor.");
    if (bare && untouched) {
      if (replacing.length > 0)
        notes.push(`This is its list price. Quotes may come from ${named(replacing)} instead.`);
      return [];
    }
    if (price) checkQuotable(price, covering, notes);
    if (bare && replacing.length === 0) return [];

    return (held.length > 0 ? held : [undefined]).map((stored) => {
      if (price && !floor && exact(stored?.floorPrice ?? 0).gt(price)) {
        throw new RowProblem(
          `The price is under this product’s floor, ${stored?.floorPrice}. Add a Floor price column, or change the rate card.`,
        );
      }
      if (price && exact(ceiling ?? stored?.ceilingPrice ?? price).lt(price)) {
        throw new RowProblem(
          `The price is over this product’s ceiling, ${ceiling ?? stored?.ceilingPrice}. Raise the ceiling, here or in the rate card.`,
        );
      }
      // Without a target, an entry leaves the list price in charge, so the price has one home.
      const needsTarget = !listed || stored?.targetPrice || !exact(floor ?? stored?.floorPrice ?? 0).gt(0);
      const given = {
        targetPrice: (needsTarget && price) || undefined,
        floorPrice: floor ?? undefined,
        ceilingPrice: ceiling ?? undefined,
        minSpend: listed ? undefined : minSpendIn(line, currency),
        strength: floor && !stored?.floorPrice ? "hard_floor" : undefined,
      };
      const label = `${bundle.name.slice(0, 150).toWellFormed()}, ${currency}`;
      const fresh = { label, currency, pricingModel: bundle.pricingModel, hints: { bundleIds: [bundle.id] } };
      const outcome = entryOutcome(line.row.number, stored, stored ? given : { ...fresh, ...given }, now);
      if (bare && !stored) {
        outcome.notes.push("It keeps this price ahead of your general rate-card entries.");
        guards.add(outcome);
      }
      outcome.notes.push(...sideEffects(covering));
      return outcome;
    });
  };
  return { plan, guards };
}
