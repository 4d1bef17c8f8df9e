import { z } from "zod";
import { domainInput } from "@/lib/brief/domain-input";
import { countryLabel } from "@/lib/brief/labels";
import { DELIVERY_TYPES, EXCLUSIVITIES, PERFORMANCE_METRICS } from "@/lib/brief/vocabulary";
import { amountInput, currencyInput } from "@/lib/money/schema";
import { FORMAT_IDS } from "../formats";
import { pricingParameters } from "../records";
import { EVENT_TYPES, METRICS, METRO_SYSTEMS, PLACEMENTS, TIME_UNITS, usualFormats } from "./choices";
import {
  channelsInput,
  checkMinSpend,
  countriesInput,
  lineInput,
  listInput,
  oneOf,
  overlay,
  priceInput,
  pricingModelInput,
  quoted,
  recordIdInput,
  refuseField,
  tagsInput,
  textInput,
} from "./fields";

const DAY_HINT = "Give a day from 2000 to 2099, such as 2027-03-01.";
const day = z.iso.date(DAY_HINT).startsWith("20", DAY_HINT).nullable();

function code(pattern: RegExp, what: string): z.ZodString {
  return z
    .string()
    .trim()
    .regex(pattern, { error: ({ input }) => `${quoted(input)} is not ${what}.` });
}

const region = code(/^[a-z]{2}-[a-z0-9]{1,3}$/i, "a region code, such as US-NY").toUpperCase();
const metro = code(
  new RegExp(`^(${METRO_SYSTEMS.join("|")}):[\\w-]{1,40}$`),
  "a metro area, such as nielsen_dma:501",
);
const vendorMetric = z.strictObject({
  vendor: domainInput,
  metricId: code(/^[a-z][a-z0-9_]{0,63}$/, "a metric’s id in lower case, such as attention_seconds"),
});
const SHARE_HINT = "A threshold is a share from 0% to 100%, written from 0 to 1.";
const standard = z
  .strictObject({
    metric: oneOf(PERFORMANCE_METRICS, "a metric that can be guaranteed"),
    threshold: z.number(SHARE_HINT).min(0, SHARE_HINT).max(1, SHARE_HINT),
    vendor: domainInput,
    standard: z.enum(["mrc", "groupm"]).optional(),
  })
  .refine((given) => given.metric !== "viewability" || given.standard !== undefined, {
    path: ["standard"],
    error: "Viewability needs its standard: mrc or groupm.",
  });
const SECONDS_HINT = "Give whole seconds, from 1 to 3,600.";
const IMPRESSIONS_HINT = "Give a whole number of impressions, up to a trillion.";

/** Every field of a bundle. Extend or pick from it; `bundleInput` adds the defaults and the rules. */
export const bundleFields = z.strictObject({
  sourceId: recordIdInput,
  name: lineInput(200, "Enter a name."),
  description: textInput(2_000),
  active: z.boolean(),
  premium: z.boolean(),
  tags: tagsInput,
  channels: channelsInput.refine((channels) => channels.length > 0, "Choose a channel."),
  /** Empty for the usual ones of its channels. */
  formats: listInput(oneOf(FORMAT_IDS, "one of AdCP’s standard formats")),
  countries: countriesInput,
  regions: listInput(region, 250),
  metros: listInput(metro, 250),
  publisherDomain: domainInput,
  deliveryType: z.enum(DELIVERY_TYPES),
  exclusivity: z.enum(EXCLUSIVITIES),
  auction: z.boolean(),
  pricingModel: pricingModelInput,
  pricingParameters: z
    .strictObject({
      viewSeconds: z.int(SECONDS_HINT).min(1, SECONDS_HINT).max(3_600, SECONDS_HINT),
      demographic: lineInput(40, "Name the demographic, such as P18-49."),
      eventType: oneOf(EVENT_TYPES, "an event that AdCP can charge for"),
      timeUnit: z.enum(TIME_UNITS),
    })
    .partial(),
  currency: currencyInput,
  listPrice: priceInput.nullable(),
  minSpend: amountInput.nullable(),
  availableFrom: day,
  availableUntil: day,
  monthlyImpressions: z.int(IMPRESSIONS_HINT).min(0, IMPRESSIONS_HINT).max(1e12, IMPRESSIONS_HINT).nullable(),
  metrics: listInput(oneOf([...METRICS, "impressions", "spend"], "one of AdCP’s metrics")),
  vendorMetrics: listInput(vendorMetric, 20),
  performanceStandards: listInput(standard, 20),
  placementTypes: listInput(oneOf(PLACEMENTS, "a placement type")),
  policies: listInput(lineInput(120)),
});
type BundleFields = z.output<typeof bundleFields>;

const USUAL: Omit<BundleFields, "name" | "sourceId" | "publisherDomain" | "currency" | "deliveryType"> = {
  description: "",
  active: true,
  premium: false,
  tags: [],
  channels: ["display"],
  formats: [],
  countries: [],
  regions: [],
  metros: [],
  exclusivity: "none",
  auction: false,
  pricingModel: "cpm",
  pricingParameters: {},
  listPrice: null,
  minSpend: null,
  availableFrom: null,
  availableUntil: null,
  monthlyImpressions: null,
  metrics: [],
  vendorMetrics: [],
  performanceStandards: [],
  placementTypes: [],
  policies: [],
};

/** A whole bundle. Only the name is required: `bundleRow` takes the source, domain and currency from the storefront. */
export const bundleInput = bundleFields
  .partial()
  .extend({ name: bundleFields.shape.name })
  .transform((given) => {
    const bundle = overlay(USUAL, given);
    return {
      ...bundle,
      formats: bundle.formats.length > 0 ? bundle.formats : usualFormats(bundle.channels),
      deliveryType: bundle.deliveryType ?? (bundle.auction ? "non_guaranteed" : "guaranteed"),
      pricingParameters: pricingParameters.parse(bundle.pricingParameters),
    };
  })
  .superRefine((bundle, context) => {
    const { availableFrom: from, availableUntil: until, countries } = bundle;
    if (from && until && until < from)
      refuseField(context, "availableUntil", "The last day is before the first.");
    if (bundle.auction && bundle.pricingModel === "cpa") {
      refuseField(context, "auction", "A price per action is always fixed, so it cannot be an auction.");
    }
    const stray = bundle.regions.find((code) => !countries.includes(code.slice(0, 2)));
    if (stray) {
      refuseField(context, "regions", `${stray} needs ${countryLabel(stray.slice(0, 2))} among the markets.`);
    }
    checkMinSpend(bundle, context);
  });
export type BundleInput = z.output<typeof bundleInput>;
