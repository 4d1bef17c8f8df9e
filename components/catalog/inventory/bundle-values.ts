import {
  FieldProblem,
  isSame,
  readAmount,
  readWholeNumber,
  typedAmount,
} from "@/components/catalog/kit/values";
import type { Stored } from "@/components/catalog/kit/use-record-form";
import type { BundleRecord } from "@/lib/catalog/edit/bundle-row";
import { usualFormats } from "@/lib/catalog/edit/choices";
import type { PerformanceStandard, PricingParameters } from "@/lib/catalog/records";
import { formatAmount } from "@/lib/money/format";
import type { ToolInput } from "@/lib/tools/call-tool";

type Typed = "listPrice" | "minSpend" | "availableFrom" | "availableUntil" | "monthlyImpressions";
type StandardValues = Record<"metric" | "percent" | "vendor", string>;

export type BundleValues = Omit<
  BundleRecord,
  Typed | "id" | "revision" | "pricingParameters" | "performanceStandards"
> &
  Record<Typed | `pricingParameters.${keyof PricingParameters}`, string> & {
    performanceStandards: StandardValues[];
  };

export function newBundle(
  defaults: Pick<BundleValues, "sourceId" | "currency" | "publisherDomain">,
): BundleValues {
  return {
    ...defaults,
    name: "",
    description: "",
    active: true,
    premium: false,
    tags: [],
    channels: ["display"],
    formats: [],
    countries: [],
    regions: [],
    metros: [],
    deliveryType: "guaranteed",
    exclusivity: "none",
    auction: false,
    pricingModel: "cpm",
    "pricingParameters.viewSeconds": "2",
    "pricingParameters.demographic": "P18+",
    "pricingParameters.eventType": "purchase",
    "pricingParameters.timeUnit": "day",
    listPrice: "",
    minSpend: "",
    availableFrom: "",
    availableUntil: "",
    monthlyImpressions: "",
    metrics: [],
    vendorMetrics: [],
    performanceStandards: [],
    placementTypes: [],
    policies: [],
  };
}

/** Moves the decimal point without the noise of binary fractions. */
const scaled = (value: number, factor: number): number => Number((value * factor).toPrecision(12));

export function storedBundle({
  id,
  revision,
  pricingParameters,
  ...bundle
}: BundleRecord): Stored<BundleValues> {
  const values = {
    ...bundle,
    // Left blank, the formats follow a change of channel.
    formats: isSame(bundle.formats, usualFormats(bundle.channels)) ? [] : bundle.formats,
    "pricingParameters.viewSeconds": String(pricingParameters.viewSeconds),
    "pricingParameters.demographic": pricingParameters.demographic,
    "pricingParameters.eventType": pricingParameters.eventType,
    "pricingParameters.timeUnit": pricingParameters.timeUnit,
    listPrice: typedAmount(bundle.listPrice),
    minSpend: typedAmount(bundle.minSpend),
    availableFrom: bundle.availableFrom ?? "",
    availableUntil: bundle.availableUntil ?? "",
    monthlyImpressions:
      bundle.monthlyImpressions === null ? "" : formatAmount(String(bundle.monthlyImpressions)),
    performanceStandards: bundle.performanceStandards.map(({ metric, standard, threshold, vendor }) => ({
      metric: standard ? `${metric}:${standard}` : metric,
      percent: typedAmount(String(scaled(threshold, 100))),
      vendor,
    })),
  };
  return { id, revision, values };
}

function readStandard({ metric: chosen, percent, vendor }: StandardValues): PerformanceStandard {
  const share = Number(readAmount("performanceStandards", percent.replace("%", "")) ?? NaN);
  if (!(share <= 100)) throw new FieldProblem("performanceStandards", "Give a percentage from 0 to 100.");
  const [metric, standard] = chosen.split(":");
  return { metric, standard, vendor, threshold: scaled(share, 0.01) } as PerformanceStandard;
}

export function bundleArguments(values: BundleValues): ToolInput<"save_bundle"> {
  const {
    "pricingParameters.viewSeconds": seconds,
    "pricingParameters.demographic": demographic,
    "pricingParameters.eventType": eventType,
    "pricingParameters.timeUnit": timeUnit,
    ...bundle
  } = values;
  // Only the chosen model's parameter is on show, so only it may be refused.
  const parameters: Record<string, () => Partial<PricingParameters>> = {
    cpv: () => ({ viewSeconds: readWholeNumber("pricingParameters.viewSeconds", seconds) ?? 0 }),
    cpp: () => ({ demographic }),
    cpa: () => ({ eventType }),
    time: () => ({ timeUnit: timeUnit as PricingParameters["timeUnit"] }),
  };
  return {
    ...bundle,
    sourceId: bundle.sourceId || undefined,
    pricingParameters: parameters[bundle.pricingModel]?.(),
    listPrice: readAmount("listPrice", bundle.listPrice),
    minSpend: readAmount("minSpend", bundle.minSpend),
    availableFrom: bundle.availableFrom || null,
    availableUntil: bundle.availableUntil || null,
    monthlyImpressions: readWholeNumber("monthlyImpressions", bundle.monthlyImpressions),
    performanceStandards: bundle.performanceStandards.map(readStandard),
  };
}
