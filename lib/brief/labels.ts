import { capitalised } from "@/lib/core/capitalised";
import { CHANNEL_LABELS, PRICING_MODEL_LABELS } from "./vocabulary";

// Codes as words. A buyer may send a code that no list here knows, so each function accepts any text.

const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

/** `completion_rate` as `Completion rate`. */
export function humanize(code: string): string {
  const words = code.replaceAll("_", " ").trim();
  return capitalised(words);
}

function labelIn(labels: Record<string, string>, code: string): string {
  return (Object.hasOwn(labels, code) && labels[code]) || humanize(code);
}

/** Only pairs of capitals are kept, which bounds it. */
const countryLabels = new Map<string, string>();

export function countryLabel(code: string): string {
  if (!/^[A-Z]{2}$/.test(code)) return code;
  let label = countryLabels.get(code);
  if (!label) countryLabels.set(code, (label = COUNTRIES.of(code) || code));
  return label;
}

export function channelLabel(code: string): string {
  return labelIn(CHANNEL_LABELS, code);
}

/** A price by time reads `per day` when its unit is known. */
export function pricingModelLabel(code: string, timeUnit?: string | null): string {
  return code === "time" && timeUnit ? `per ${timeUnit}` : labelIn(PRICING_MODEL_LABELS, code);
}

/** The AdCP industries whose codes do not read as words. */
const SECTOR_LABELS = {
  beauty_cosmetics: "Beauty & cosmetics",
  cpg: "Packaged goods",
  fashion_apparel: "Fashion & apparel",
  food_beverage: "Food & beverage",
  gambling_betting: "Gambling & betting",
  government_nonprofit: "Government & nonprofit",
  home_garden: "Home & garden",
  media_entertainment: "Media & entertainment",
  recruitment_hr: "Recruitment & HR",
  sports_fitness: "Sports & fitness",
  travel_hospitality: "Travel & hospitality",
};

/** `food_beverage.alcohol` as `Food & beverage: alcohol`. */
export function sectorLabel(code: string): string {
  const [, parent, child] = /^([a-z_]+)\.([a-z_]+)$/.exec(code) ?? [];
  if (!parent || !child) return labelIn(SECTOR_LABELS, code);
  return `${labelIn(SECTOR_LABELS, parent)}: ${child.replaceAll("_", " ")}`;
}

/** `1 brief`, `1,200 briefs`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? singular : plural}`;
}
