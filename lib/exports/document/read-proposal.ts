import { entriesOf, fieldsOf, textOf, textsOf, type Fields } from "@/lib/brief/document-values";
import { dayOf } from "@/lib/core/format-time";
import type { ClaimView, LedgerRow, Pass, PlanView } from "@/lib/ledger/shapes";
import { unitsBought } from "@/lib/money/capacity";
import { totals, type Money } from "@/lib/money/money";
import type { Estimate, Plan, Product, Proposal } from "./document";
import type { Unit } from "./terms";

// The allow-list. Nothing reaches a buyer's copy unless this file names it, so it spreads no record.

const PERIODS = ["hour", "day", "week", "month"] as const;

/** What each pricing model buys, and how many of them its price is for. */
const BUYS: Record<string, [Unit, number]> = {
  cpm: ["impressions", 1000],
  vcpm: ["viewable_impressions", 1000],
  cpc: ["clicks", 1],
  cpcv: ["completed_views", 1],
  cpv: ["views", 1],
  cpp: ["rating_points", 1],
  cpa: ["actions", 1],
  flat_rate: ["bookings", 1],
  time: ["periods", 1],
};

function productOf(
  { productId, quoteId, name, pricing, addedValue }: Pass["products"][number],
  sent: Fields,
): Product {
  const { amount, currency, model, minSpend } = pricing;
  const period = fieldsOf(entriesOf(sent.pricing_options)[0]?.parameters).time_unit;
  const auction = pricing.kind === "floor";
  const each = (list: unknown, field: string): string[] =>
    textsOf(entriesOf(list).map((entry) => entry[field]));
  return {
    productId,
    quoteId,
    name,
    description: textOf(sent.description),
    price: {
      amount,
      currency,
      model,
      kind: auction ? "auction" : "fixed",
      per: (model === "time" && PERIODS.find((known) => known === period)) || null,
    },
    minimumSpend: minSpend === null ? null : { amount: minSpend, currency },
    addedValue,
    guaranteed: sent.delivery_type ? sent.delivery_type === "guaranteed" && !auction : null,
    exclusivity:
      sent.exclusivity === "category" || sent.exclusivity === "exclusive" ? sent.exclusivity : null,
    properties: each(sent.publisher_properties, "publisher_domain"),
    channels: textsOf(sent.channels),
    formats: each(sent.format_ids, "id"),
    audiences: each(sent.included_signals, "name"),
    metrics: textsOf(fieldsOf(sent.reporting_capabilities).available_metrics),
  };
}

function estimateOf({ price }: Product, budget: Money | null): Estimate | null {
  const buys = BUYS[price.model];
  if (!buys || budget?.currency !== price.currency) return null;
  const quantity = unitsBought(budget, price, buys[1]);
  if (!quantity) return null;
  const unit = PERIODS.find((period) => period === price.per) ?? buys[0];
  return { quantity: Number(quantity), unit, atMost: price.kind === "auction" };
}

/** Only lines that all count the same thing have a total, and days on two products are not more days. */
function totalOf(estimates: (Estimate | null)[]): Estimate | null {
  const [first] = estimates;
  const alike = estimates.filter((each): each is Estimate => each !== null && each.unit === first?.unit);
  if (!first || alike.length < estimates.length) return null;
  if (first.unit === "periods" || PERIODS.some((period) => period === first.unit)) return null;
  const quantity = alike.reduce((all, each) => all + each.quantity, 0);
  return { quantity, unit: first.unit, atMost: alike.some(({ atMost }) => atMost) };
}

function planOf(plan: PlanView, products: Product[], { bidDecision }: Pass): Plan {
  const scarce = bidDecision?.gaps.flatMap(({ kind, asked }) => (kind === "capacity" ? asked : [])) ?? [];
  const lines = plan.allocations.flatMap(({ productId, percent, value }) => {
    const product = products.find((each) => each.productId === productId);
    if (!product) return [];
    const limitedBySupply = scarce.includes(product.name);
    const estimate = limitedBySupply ? null : estimateOf(product, value);
    return { productId, percent, budget: value, estimate, limitedBySupply };
  });
  return {
    proposalId: plan.proposalId,
    name: plan.name,
    confirmed: plan.committed,
    lines,
    total: {
      percent: lines.reduce((all, { percent }) => all + percent, 0),
      budget: totals(lines.flatMap(({ budget }) => budget ?? []))[0] ?? null,
      estimate: totalOf(lines.filter(({ percent }) => percent > 0).map(({ estimate }) => estimate)),
    },
    leastBudget: plan.leastBudget,
  };
}

function outcomeOf({ plans, products, responseState }: Pass): Proposal["outcome"] {
  if (products.length > 0) return plans.length > 0 ? "proposal" : "product_offer";
  return responseState === "passed" ? "declined" : "no_offer";
}

export function readProposal(
  pass: Pass,
  row: Pick<LedgerRow, "advertiser" | "operator">,
  timeZone: string,
): Proposal {
  const { pitch, briefFacts } = pass;
  const sent = entriesOf(fieldsOf(pass.responseArtifact?.content).products);
  const products = pass.products.map((line) =>
    productOf(line, sent.find((each) => each.product_id === line.productId) ?? {}),
  );
  const [expiry] = pass.products.map(({ expiresAt }) => expiresAt).sort();
  // A claim's sources name rate-card entries and the Playbook, so only its sentence is taken.
  const told = (claims: ClaimView[] = []): string[] => claims.map(({ text }) => text);
  return {
    outcome: outcomeOf(pass),
    reason: pass.responseState === "failed" ? null : pass.reason,
    advertiser: row.advertiser,
    agency: row.operator === row.advertiser ? null : row.operator,
    date: dayOf(pass.respondedAt, timeZone),
    validUntil: expiry ? dayOf(expiry, timeZone) : null,
    brief: {
      budget: briefFacts.budget,
      startDate: briefFacts.startDate,
      endDate: briefFacts.endDate,
      markets: briefFacts.markets,
    },
    pitch: {
      heard: told(pitch?.whatWeHeard),
      why: told(pitch?.thesis),
      roles: pitch?.roles.map(({ claims }) => told(claims).join(" ")).filter(Boolean) ?? [],
      proof: told(pitch?.outcomeLinkage),
      terms: told(pitch?.valueCase),
      caveats: pitch
        ? told(pitch.honestCounter)
        : products.length > 0
          ? (pass.bidDecision?.gaps.map(({ words }) => words) ?? [])
          : [],
      nextStep: told(pitch?.invitation),
    },
    products,
    plans: pass.plans.map((plan) => planOf(plan, products, pass)),
    exchangeRates: pass.rateHolds.map(({ fromCurrency, toCurrency, rate }) => ({
      from: fromCurrency,
      to: toCurrency,
      rate,
    })),
  };
}

/** The offer as it is put to a buyer's agent, without the diagnostics around it. */
export function readResponse({ responseArtifact }: Pass): Record<string, unknown> | null {
  if (!responseArtifact?.content) return null;
  const { products = [], proposals = [], message = null } = fieldsOf(responseArtifact.content);
  return { products, proposals, message };
}
