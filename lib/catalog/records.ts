import { z } from "zod";
import { CHANNELS, PERFORMANCE_METRICS } from "@/lib/brief/vocabulary";
import { moneyOutput } from "@/lib/money/schema";
import { DOCTRINE_VARIANTS, FLOOR_POSTURES } from "./doctrine";
import { POSTURES } from "./postures";

// The shapes of the catalog's JSON columns.

const names = z.array(z.string());

/** Each pricing model reads its own parameter, and the defaults are the trade's usual ones. */
export const pricingParameters = z.object({
  /** CPV: how long a view lasts before it is charged. */
  viewSeconds: z.int().positive().default(2),
  /** CPP: the demographic that the points are counted in. */
  demographic: z.string().default("P18+"),
  /** CPA: AdCP's name for the event that is charged. */
  eventType: z.string().default("purchase"),
  /** Per period: what one price buys. */
  timeUnit: z.enum(["hour", "day", "week", "month"]).default("day"),
});
export type PricingParameters = z.infer<typeof pricingParameters>;

export const vendorMetrics = z.array(z.object({ vendor: z.string(), metricId: z.string() }));
export type VendorMetric = z.infer<typeof vendorMetrics>[number];

export const performanceStandards = z.array(
  z.object({
    metric: z.enum(PERFORMANCE_METRICS),
    threshold: z.number().min(0).max(1),
    vendor: z.string(),
    standard: z.enum(["mrc", "groupm"]).optional(),
  }),
);
export type PerformanceStandard = z.infer<typeof performanceStandards>[number];

/** An entry matches a line when every hint that it has matches. One value of a hint is enough. */
export const rateHints = z.object({
  bundleIds: names.optional(),
  channels: z.array(z.enum(CHANNELS)).optional(),
  /** Words of a format's label, such as "native" or "300x250". */
  creativeTerms: names.optional(),
  /** The size of one of the bundle's formats, such as "300x250". */
  formatDimensions: names.optional(),
  publisherDomains: names.optional(),
  /** A bundle's tags or placement types, its delivery type, or "premium". */
  placementTags: names.optional(),
  countries: names.optional(),
  advertiserVerticals: names.optional(),
  /** Quarters or months, such as "Q4" or "December", in which the flight starts. */
  seasonality: names.optional(),
  /** The id or a tag of the audience on the line. */
  signalTags: names.optional(),
});
export type RateHints = z.infer<typeof rateHints>;

const fraction = z.number().min(0).max(1);

/** When to pitch, counter or pass (doctrine.ts). */
export const doctrine = z.union([
  z.strictObject({ variant: z.enum(DOCTRINE_VARIANTS) }),
  z.strictObject({
    thresholds: z.strictObject({
      minimumCategoryFit: fraction,
      counterAppetite: fraction,
      floorPosture: z.enum(FLOOR_POSTURES),
    }),
  }),
]);
export type Doctrine = z.infer<typeof doctrine>;

export const playbookRules = z.object({
  blockedCategories: names.default([]),
  /** Domains. Each blocks its subdomains too. */
  blockedAdvertisers: names.default([]),
  /** At most one for each currency. */
  minimumBudgets: z.array(moneyOutput).default([]),
  /** The most that one media buy may be worth. At most one for each currency. */
  buyCeilings: z.array(moneyOutput).default([]),
  /** Bundle ids, tags or channels to favour among equally good matches. */
  priorities: names.default([]),
  defaultPosture: z.enum(POSTURES).default("direct_fit"),
  /** With none, the agent answers whatever it can. */
  doctrine: doctrine.nullable().default(null),
});
export type PlaybookRules = z.infer<typeof playbookRules>;
