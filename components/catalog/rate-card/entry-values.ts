import type { Stored } from "@/components/catalog/kit/use-record-form";
import { readAmount, typedAmount } from "@/components/catalog/kit/values";
import type { Strength } from "@/lib/catalog/edit/choices";
import type { RateHints } from "@/lib/catalog/records";
import type { ToolInput, ToolOutput } from "@/lib/tools/call-tool";

export type Entry = ToolOutput<"get_rate_card_entry">["entry"];
type Hint = keyof RateHints;
type Amount = "targetPrice" | "floorPrice" | "ceilingPrice" | "minSpend";

export type EntryValues = Pick<Entry, "label" | "appliesWhen" | "pricingModel" | "currency" | "strength"> &
  Record<Amount | "provenance" | "notes", string> &
  Record<`hints.${Hint}`, string[]>;

export const HINT_LABELS: Record<Hint, string> = {
  bundleIds: "Bundles",
  channels: "Channels",
  placementTags: "Bundle tags",
  countries: "Markets",
  seasonality: "Seasons",
  advertiserVerticals: "Advertiser sectors",
  signalTags: "Audience tags",
  publisherDomains: "Sites or apps",
  creativeTerms: "Formats",
  formatDimensions: "Sizes",
};
const HINTS = Object.keys(HINT_LABELS) as Hint[];

export const STRENGTH_WORDS: Record<Strength, { label: string; effect: string }> = {
  default: {
    label: "Standard",
    effect:
      "Sets the price unless a more specific rate matches. A discount stops at its floor, unless the Playbook lets floors flex.",
  },
  hard_floor: {
    label: "Hard floor",
    effect:
      "Nothing that it matches is ever quoted under its floor, even when a more specific rate, a discount or a person says so. With no floor, the target is the floor.",
  },
  guidance: {
    label: "Guidance",
    effect: "Prices just as a standard rate does. It tells your team that the figure is open to negotiation.",
  },
};

export function entryValues(entry: Partial<Entry> & { currency: string }): EntryValues {
  const hints = Object.fromEntries(HINTS.map((hint) => [`hints.${hint}`, entry.hints?.[hint] ?? []]));
  return {
    label: entry.label ?? "",
    appliesWhen: entry.appliesWhen ?? "",
    pricingModel: entry.pricingModel ?? "cpm",
    currency: entry.currency,
    strength: entry.strength ?? "default",
    targetPrice: typedAmount(entry.targetPrice ?? null),
    floorPrice: typedAmount(entry.floorPrice ?? null),
    ceilingPrice: typedAmount(entry.ceilingPrice ?? null),
    minSpend: typedAmount(entry.minSpend ?? null),
    provenance: entry.provenance ?? "",
    notes: entry.notes ?? "",
    ...(hints as Record<`hints.${Hint}`, string[]>),
  };
}

export function storedEntry(entry: Entry): Stored<EntryValues> {
  return { id: entry.id, revision: entry.revision, values: entryValues(entry) };
}

export function hintsOf(values: EntryValues): RateHints {
  return Object.fromEntries(HINTS.map((hint) => [hint, values[`hints.${hint}`]]));
}

export function entryArguments(values: EntryValues): ToolInput<"save_rate_card_entry"> & { label: string } {
  const { label, appliesWhen, pricingModel, currency, strength, provenance, notes } = values;
  const amount = (name: Amount): string | null => readAmount(name, values[name]);
  return {
    label,
    appliesWhen,
    pricingModel,
    currency,
    strength,
    provenance,
    notes,
    targetPrice: amount("targetPrice"),
    floorPrice: amount("floorPrice"),
    ceilingPrice: amount("ceilingPrice"),
    minSpend: amount("minSpend"),
    hints: hintsOf(values),
  };
}
