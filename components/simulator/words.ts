import { countOf } from "@/lib/brief/labels";
import { formatMoney } from "@/lib/money/format";
import type { Answer, AnswerLine, Difference } from "@/lib/simulator/shapes";

export const DISPOSITION_WORDS: Record<Answer["disposition"], string> = {
  offer: "Offer",
  no_match: "Nothing fits",
  declined: "Declined",
  failed: "Failed",
};

export function priceWords(price: AnswerLine["pricing"]): string {
  return formatMoney(price, { unitPrice: price.model !== "flat_rate" });
}

export function percentWords(percent: number): string {
  if (percent === 0) return "under 0.1%";
  return `${percent > 0 ? "+" : "−"}${Math.abs(percent).toLocaleString("en-US")}%`;
}

/** `2 added · 1 dropped · 3 prices changed`. */
export function differenceWords({ changed, added, dropped, repriced, reshared }: Difference): string {
  const parts = [
    added.length > 0 && `${added.length} added`,
    dropped.length > 0 && `${dropped.length} dropped`,
    repriced.length > 0 && `${countOf(repriced.length, "price")} changed`,
    reshared.length > 0 && `${countOf(reshared.length, "share")} changed`,
  ].filter(Boolean);
  return parts.join(" · ") || (changed ? "A different answer" : "No difference");
}

export const UNCONVERTED =
  "A buyer with this brief is quoted at your exchange rate. A simulation never converts, so its prices are in your rate card’s own currency, and its products and shares may differ from the buyer’s.";
