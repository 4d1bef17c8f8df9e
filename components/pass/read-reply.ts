import {
  describeFormats,
  describeSignal,
  describeStandard,
  describeVendorMetric,
} from "@/lib/brief/document-requirements";
import {
  entriesOf,
  type Fact,
  factsFrom,
  type Fields,
  fieldsOf,
  leadingTerm,
  moneyOf,
  numberOf,
  present,
  term,
  textOf,
  textsOf,
  wordsFor,
} from "@/lib/brief/document-values";
import { channelLabel, countOf, humanize } from "@/lib/brief/labels";
import { FORMAT_LABELS, PLACEMENT_FIELDS } from "@/lib/catalog/formats";
import { formatDuration } from "@/lib/core/format-time";
import { listOf } from "@/lib/core/list";
import type { Pass } from "@/lib/ledger/shapes";
import { formatMoney } from "@/lib/money/format";
import type { Money } from "@/lib/money/money";

/** What a pass's response artifact says. Everything is empty when the artifact cannot be read. */
export interface Reply {
  plan: { name: string | null; argument: string[]; guidance: string | null } | null;
  products: ReadonlyMap<string, ProductDetail>;
  /** The answer to each entry of a refine, in order. */
  answers: { status: string | null; notes: string | null }[];
  errors: string[];
  /** What the buyer sent and the reply says it did not apply. */
  ignored: string[];
}

export interface ProductDetail {
  description: string | null;
  why: string;
  options: PriceOption[];
  runs: Fact[];
  reaches: Fact[];
  reports: Fact[];
}

export interface PriceOption {
  id: string | null;
  model: string | null;
  auction: boolean;
  /** What the price buys, where the model alone does not say: `per purchase`. */
  unit: string | null;
  timeUnit: string | null;
  price: Money | null;
  minSpend: Money | null;
  /** What winning bids have been, lowest percentile first. */
  guidance: { label: string; value: Money }[];
}

const PERCENTILES = { p25: "25th percentile", p50: "median", p75: "75th percentile", p90: "90th percentile" };
const EXCLUSIVITY = { category: "Only advertiser in the category", exclusive: "Only advertiser" };

function unitOf(option: Fields): string | null {
  const parameters = fieldsOf(option.parameters);
  const viewSeconds = numberOf(fieldsOf(parameters.view_threshold).duration_seconds);
  const demographic = textOf(parameters.demographic);
  const event = textOf(option.event_type);
  if (viewSeconds !== null) return `per view of ${countOf(viewSeconds, "second")}`;
  return demographic ? `per rating point in ${demographic}` : event && `per ${term(event)}`;
}

function optionOf(option: Fields): PriceOption {
  const fixed = moneyOf(option.fixed_price, option.currency);
  return {
    id: textOf(option.pricing_option_id),
    model: textOf(option.pricing_model),
    auction: fixed === null,
    unit: unitOf(option),
    timeUnit: textOf(fieldsOf(option.parameters).time_unit),
    price: fixed ?? moneyOf(option.floor_price, option.currency),
    minSpend: moneyOf(option.min_spend_per_package, option.currency),
    guidance: Object.entries(PERCENTILES).flatMap(([key, label]) => {
      const value = moneyOf(fieldsOf(option.price_guidance)[key], option.currency);
      return value ? [{ label, value }] : [];
    }),
  };
}

function whereItRuns(product: Fields): Fact[] {
  const delivery = textOf(product.delivery_type);
  const placements = [
    ...entriesOf(product.placements).map(({ name }) => name),
    ...PLACEMENT_FIELDS.flatMap((field) => textsOf(product[field]).map(term)),
  ];
  return factsFrom({
    Properties: listOf(
      textsOf(entriesOf(product.publisher_properties).map((entry) => entry.publisher_domain)),
    ),
    Channels: listOf(textsOf(product.channels).map(channelLabel)),
    Placements: humanize(listOf(textsOf(placements))),
    Formats: listOf(describeFormats(product.format_ids, FORMAT_LABELS)),
    Delivery: delivery && leadingTerm(delivery),
    Exclusivity: wordsFor(EXCLUSIVITY, product.exclusivity),
    Policies: listOf(textsOf(product.enforced_policies)),
  });
}

function whoItReaches(product: Fields): Fact[] {
  const audiences = entriesOf(product.included_signals).map((signal) =>
    present([describeSignal(signal), textOf(signal.description)]).join(": "),
  );
  const forecast = entriesOf(fieldsOf(product.forecast).points).flatMap((point) =>
    Object.entries(fieldsOf(point.metrics)).map(([metric, range]) => {
      const expected = numberOf(fieldsOf(range).mid);
      const label = textOf(point.label);
      return (
        expected !== null &&
        `${expected.toLocaleString("en-US")} ${term(metric)}${label ? ` (${label})` : ""}`
      );
    }),
  );
  return factsFrom({
    // A product with no description has lost its snapshot, and then nothing is known either way.
    Audience: present(audiences).join("; ") || ("description" in product && "None named in the response"),
    Forecast: listOf(present(forecast)),
  });
}

function whatItReports(product: Fields): Fact[] {
  const reporting = fieldsOf(product.reporting_capabilities);
  const frequency = listOf(textsOf(reporting.available_reporting_frequencies).map(term), "or");
  const delayMinutes = numberOf(reporting.expected_delay_minutes);
  const standards = entriesOf(product.performance_standards).map((entry) => describeStandard(entry, "of"));
  return factsFrom({
    Metrics: humanize(listOf(textsOf(reporting.available_metrics).map(term))),
    Vendors: humanize(listOf(present(entriesOf(reporting.vendor_metrics).map(describeVendorMetric)))),
    Standards: present(standards).join(" "),
    Schedule: humanize(
      present([
        frequency,
        delayMinutes ? `about ${formatDuration(delayMinutes * 60_000)} behind` : null,
      ]).join(", "),
    ),
  });
}

/** Several texts as one paragraph. A line's rationale and its product's relevance often share a sentence. */
function withoutRepeats(texts: unknown[]): string {
  return textsOf(textsOf(texts).flatMap((text) => text.split(/(?<=\.) /))).join(" ");
}

function budgetGuidance({ min, recommended, max, currency }: Fields): string | null {
  const amounts = Object.entries({ "at least": min, recommended, "at most": max }).map(([label, amount]) => {
    const value = moneyOf(amount, currency);
    return value && `${label} ${formatMoney(value)}`;
  });
  return present(amounts).join(", ") || null;
}

export function readReply({ responseArtifact, proposalId, products }: Pass): Reply {
  const reply = fieldsOf(responseArtifact?.content);
  const proposal = entriesOf(reply.proposals).find((entry) => entry.proposal_id === proposalId);
  const allocations = entriesOf(proposal?.allocations);
  const sent = entriesOf(reply.products);

  const details = new Map<string, ProductDetail>();
  for (const { productId } of products) {
    const product = sent.find((entry) => entry.product_id === productId) ?? {};
    const rationale = allocations.find((entry) => entry.product_id === productId)?.rationale;
    const detail = {
      description: textOf(product.description),
      why: withoutRepeats([rationale, product.brief_relevance]),
      options: entriesOf(product.pricing_options).map(optionOf),
      runs: whereItRuns(product),
      reaches: whoItReaches(product),
      reports: whatItReports(product),
    };
    if (Object.values(detail).some((part) => part?.length)) details.set(productId, detail);
  }

  return {
    plan: proposal
      ? {
          name: textOf(proposal.name),
          argument: textsOf([proposal.description, proposal.brief_alignment]),
          guidance: budgetGuidance(fieldsOf(proposal.total_budget_guidance)),
        }
      : null,
    products: details,
    answers: entriesOf(reply.refinement_applied).map((answer) => ({
      status: textOf(answer.status),
      notes: textOf(answer.notes),
    })),
    ignored: present([
      reply.property_list_applied === false && "property list",
      reply.catalog_applied === false && "catalog",
    ]),
    errors: textsOf(
      entriesOf(reply.errors).map((error) => present([textOf(error.code), textOf(error.message)]).join(": ")),
    ),
  };
}
