import type { Exclusivity, PricingModel } from "@/lib/brief/vocabulary";
import type { Prisma } from "@/lib/db/generated/client";
import { KINDS, MARKETS } from "./kinds";

export interface SampleBundle {
  id: string;
  name: string;
  description: string;
  tags: string;
  /** `site` is the publisher domain without `.example`, and `millions` its monthly impressions. */
  runs: { kind: keyof typeof KINDS; market: keyof typeof MARKETS; site: string; millions: number };
  terms: {
    price?: string;
    minSpend?: string;
    model?: PricingModel;
    auction?: boolean;
    premium?: boolean;
    exclusivity?: Exclusivity;
    seasonal?: boolean;
  };
}

/** The ski season, from November to March, that is under way or comes next. */
function seasonAround(now: Date): { availableFrom: Date; availableUntil: Date } {
  const year = now.getUTCFullYear() - (now.getUTCMonth() < 3 ? 1 : 0);
  return { availableFrom: new Date(`${year}-11-01`), availableUntil: new Date(`${year + 1}-03-31`) };
}

export function bundleRow(
  { runs, terms, tags, ...words }: SampleBundle,
  now: Date,
): Omit<Prisma.BundleCreateManyInput, "storefrontId"> {
  const guaranteed = !terms.auction && terms.model !== "cpc";
  return {
    ...words,
    ...KINDS[runs.kind],
    ...MARKETS[runs.market],
    ...(!guaranteed && { performanceStandards: [] }),
    ...(terms.seasonal && seasonAround(now)),
    tags: tags.split(", "),
    publisherDomain: `${runs.site}.example`,
    monthlyImpressions: Math.round(runs.millions * 1e6),
    deliveryType: guaranteed ? "guaranteed" : "non_guaranteed",
    auction: terms.auction ?? false,
    premium: terms.premium ?? false,
    exclusivity: terms.exclusivity ?? "none",
    pricingModel: terms.model ?? "cpm",
    listPrice: terms.price ?? null,
    minSpend: terms.minSpend ?? null,
  };
}
