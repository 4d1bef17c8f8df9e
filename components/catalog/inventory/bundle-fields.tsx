import type { ReactNode } from "react";
import { choicesIn, choicesOf, PRICING_MODEL_CHOICES } from "@/components/catalog/kit/choices";
import {
  AmountField,
  ChannelsField,
  CheckField,
  CountriesField,
  FieldRow,
  LineField,
  ListField,
  MoreFields,
  ProseField,
  SelectField,
} from "@/components/catalog/kit/fields";
import type { Choice } from "@/components/catalog/kit/token-input";
import { humanize } from "@/lib/brief/labels";
import type { PricingModel } from "@/lib/brief/vocabulary";
import { EVENT_TYPES, METRICS, PLACEMENTS, TIME_UNITS, usualFormats } from "@/lib/catalog/edit/choices";
import { FORMAT_LABELS } from "@/lib/catalog/formats";
import type { BundleValues } from "./bundle-values";
import { RowsField } from "./rows-field";

export interface BundleOptions {
  sources: Choice[];
  currencies: Choice[];
  publisherDomains: string[];
}

const ACRONYMS = /\b(ctr|roas|grps|cpm|dooh|fm am)\b/gi;
const inWords = (code: string): string => humanize(code).replace(ACRONYMS, (word) => word.toUpperCase());

const DELIVERY = choicesIn({ guaranteed: "Guaranteed", non_guaranteed: "Not guaranteed" });
const EXCLUSIVITY = choicesIn({ none: "Shared", category: "One per category", exclusive: "Sole advertiser" });
const GUARANTEES = choicesIn({
  "viewability:mrc": "Viewability (MRC)",
  "viewability:groupm": "Viewability (GroupM)",
  completion_rate: "Completion rate",
  brand_safety: "Brand safety",
  attention_score: "Attention",
  ivt: "Invalid traffic, at most",
});

const PARAMETER: Partial<Record<PricingModel, ReactNode>> = {
  cpv: (
    <LineField
      name="pricingParameters.viewSeconds"
      label="Seconds that count as a view"
      inputMode="numeric"
    />
  ),
  cpp: (
    <LineField name="pricingParameters.demographic" label="Points are counted in" hint="Such as P18-49." />
  ),
  cpa: (
    <SelectField
      name="pricingParameters.eventType"
      label="Action that is charged"
      choices={choicesOf(EVENT_TYPES)}
    />
  ),
  time: (
    <SelectField
      name="pricingParameters.timeUnit"
      label="The price buys one"
      choices={choicesOf(TIME_UNITS)}
    />
  ),
};

interface BundleFieldsProps extends BundleOptions {
  values: BundleValues;
  /** Shown under the price. */
  priceNote: ReactNode;
}

export function BundleFields({
  values,
  priceNote,
  sources,
  currencies,
  publisherDomains,
}: BundleFieldsProps): ReactNode {
  const usual = usualFormats(values.channels).map((format) => FORMAT_LABELS[format]);
  const domain = (
    <LineField
      name="publisherDomain"
      label="Site or app domain"
      placeholder="publisher.example"
      list="own-domains"
    />
  );
  return (
    <>
      <LineField name="name" label="Name" placeholder="Homepage takeover" />
      <ProseField
        name="description"
        label="Description"
        hint="Buyers read this, and briefs are matched to its words. Say what it runs beside and who sees it."
      />
      <ChannelsField name="channels" label="Channels" placeholder="Choose a channel" />
      <FieldRow>
        <AmountField name="listPrice" label="List price" />
        <SelectField name="currency" label="Currency" choices={currencies} />
        <SelectField name="pricingModel" label="Pricing model" choices={PRICING_MODEL_CHOICES} />
      </FieldRow>
      {PARAMETER[values.pricingModel]}
      {priceNote}
      <CountriesField name="countries" label="Markets" placeholder="Worldwide" />
      {publisherDomains.length === 0 && domain}
      <CheckField
        name="active"
        label="On sale"
        hint="Switch it off to stop offering it without deleting it."
      />

      <MoreFields summary="Tags, formats and source">
        <ListField
          name="tags"
          label="Tags"
          hint="Subjects that a brief may name, such as sports. Tag broad inventory “run of network”."
        />
        <CheckField
          name="premium"
          label="Premium"
          hint="Offered first when a brief asks for premium inventory."
        />
        <ListField
          name="formats"
          label="Formats"
          choices={choicesIn(FORMAT_LABELS)}
          placeholder="The channel’s usual formats"
          hint={values.formats.length === 0 && usual.join(" · ")}
        />
        <ListField name="placementTypes" label="Placement types" choices={choicesOf(PLACEMENTS, inWords)} />
        <FieldRow>
          {publisherDomains.length > 0 && domain}
          {sources.length > 0 && <SelectField name="sourceId" label="Source" choices={sources} />}
        </FieldRow>
        <datalist id="own-domains">
          {publisherDomains.map((own) => (
            <option key={own} value={own} />
          ))}
        </datalist>
      </MoreFields>
      <MoreFields summary="Terms of sale">
        <FieldRow>
          <AmountField name="minSpend" label={`Minimum spend (${values.currency})`} />
          <SelectField name="deliveryType" label="Delivery" choices={DELIVERY} />
          <SelectField name="exclusivity" label="Exclusivity" choices={EXCLUSIVITY} />
        </FieldRow>
        <CheckField
          name="auction"
          label="Sold by auction"
          hint="Its price is then the least bid that you take."
        />
        <ListField
          name="policies"
          label="Policies that you enforce"
          hint="By the ids that buyers ask for them."
        />
      </MoreFields>
      <MoreFields summary="Dates, size and local reach">
        <FieldRow>
          <LineField name="availableFrom" label="First day" type="date" />
          <LineField name="availableUntil" label="Last day" type="date" />
          <AmountField name="monthlyImpressions" label="Impressions a month" />
        </FieldRow>
        <ListField name="regions" label="Regions" hint="Only for local inventory, such as US-NY." />
        <ListField
          name="metros"
          label="Metro areas"
          hint="Only for local inventory, such as nielsen_dma:501."
        />
      </MoreFields>
      <MoreFields summary="Reporting and guarantees" className="border-t py-3">
        <ListField
          name="metrics"
          label="Metrics that you report"
          choices={choicesOf(METRICS, inWords)}
          hint="Impressions and spend are always reported."
        />
        <RowsField
          name="performanceStandards"
          label="Guarantees"
          noun="guarantee"
          hint="Such as 70% viewability, measured by verifier.example."
          parts={[
            { key: "metric", label: "Metric", choices: GUARANTEES },
            { key: "percent", label: "Percent" },
            { key: "vendor", label: "Vendor’s domain" },
          ]}
        />
        <RowsField
          name="vendorMetrics"
          label="Metrics from vendors"
          noun="vendor metric"
          hint="Such as attention_seconds, from verifier.example."
          parts={[
            { key: "vendor", label: "Vendor’s domain" },
            { key: "metricId", label: "Metric id" },
          ]}
        />
      </MoreFields>
    </>
  );
}
