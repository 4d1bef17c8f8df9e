import { percentNeeded } from "@/lib/compose/basket";
import { LEFT_OUT_LABELS } from "@/lib/compose/reasons";
import type { Composition, LineOverride } from "@/lib/compose/types";
import { Refusal } from "@/lib/core/errors";
import { listOf } from "@/lib/core/list";
import { formatMoney, formatUnitPrice } from "@/lib/money/format";
import { exact, money } from "@/lib/money/money";
import type { TermsRefusal } from "./refusals";
import type { Occasion } from "./terms";

interface LineProblem {
  productId: string;
  message: string;
}
export type RefusedTerms = Refusal & { lines: LineProblem[] };

type Check = (
  composition: Composition,
  occasion: Occasion,
  lines: readonly LineOverride[],
) => (string | LineProblem)[];

const at = (productId: string, message: string): LineProblem => ({ productId, message });

/** Each gives a sentence for every line that breaks its rule. They are tried in this order. */
const CHECKS: Record<TermsRefusal, Check> = {
  below_floor: ({ considered }) =>
    (considered.heldAtFloor ?? []).map(({ bundleId, name, asked, floor }) =>
      at(
        bundleId,
        `${name} would be ${formatUnitPrice(asked)}, under its hard floor of ${formatUnitPrice(floor)}.`,
      ),
    ),

  line_unavailable: ({ considered, disposition }) =>
    (disposition === "declined" ? [] : (considered.requiredLeftOut ?? [])).map(({ bundleId, name, reason }) =>
      at(bundleId, `${name} cannot be offered: ${LEFT_OUT_LABELS[reason]?.toLowerCase()}.`),
    ),

  nothing_to_offer: ({ lines, considered }) =>
    lines.length > 0 ? [] : [considered.declinedBecause ?? "This leaves no paid line to offer."],

  invalid_shares: ({ plans }, _, lines) => {
    const asked = lines.filter((line) => line.sharePercent !== undefined);
    const isMet = ({ productId, sharePercent }: LineOverride): boolean =>
      plans[0]?.allocations.find((share) => share.productId === productId)?.percent === sharePercent;
    if (asked.every(isMet)) return [];
    const total = asked.reduce((sum, line) => sum + (line.sharePercent ?? 0), 0);
    return [
      `The shares that you set add up to ${total}%. A plan’s must total 100%, with at least 1% for each paid line.`,
    ];
  },

  below_minimum_spend: ({ lines, plans }, { base }) => {
    const { budget } = base.pass.facts;
    const most = budget?.max ? money(budget.max, budget.currency) : null;
    return lines.flatMap(({ product, price }) => {
      const shares = plans.flatMap(({ allocations }) =>
        allocations.flatMap((share) => (share.productId === product.product_id ? share.percent : [])),
      );
      const needed = percentNeeded(price, most);
      if (!most || price.minSpend === null || needed <= Math.min(100, ...shares)) return [];
      const minimum = formatMoney(money(price.minSpend, price.currency));
      return at(
        product.product_id,
        `${product.name} needs ${needed}% of the ${formatMoney(most)} budget to meet its minimum spend of ${minimum}.`,
      );
    });
  },

  // Otherwise a price of nothing would give a line away without a second person.
  unpriced_line: ({ lines }, { base }) =>
    lines.flatMap(({ product, price }) => {
      const before = base.basePass.lines.find((line) => line.productId === product.product_id)?.price;
      const wasSo = before?.amount === price.amount && !before.addedValue;
      if (price.addedValue || wasSo || !exact(price.amount).isZero()) return [];
      return at(
        product.product_id,
        `${product.name} would cost nothing. To give it free, mark it as added value.`,
      );
    }),

  rate_hold_expired: ({ rateHolds }, { now }) => {
    const lapsed = rateHolds.filter(({ expiresAt }) => Date.parse(expiresAt) <= now.getTime());
    const pairs = listOf(lapsed.map((hold) => `${hold.fromCurrency} to ${hold.toCurrency}`));
    return pairs
      ? [
          `The ${pairs} rate behind these prices has lapsed. The buyer’s next refine gets today’s rate, and you can adjust that.`,
        ]
      : [];
  },
};

const SENTENCES_MAX = 6;

/** Why this adjustment cannot be offered, naming its lines. Its message holds floors, so no buyer may get it. */
export function checkTerms(
  composition: Composition,
  occasion: Occasion,
  lines: readonly LineOverride[] = [],
): RefusedTerms | null {
  for (const [reason, check] of Object.entries(CHECKS)) {
    const found = check(composition, occasion, lines);
    const problems = found.map((each) => (typeof each === "string" ? each : each.message));
    if (problems.length === 0) continue;
    const more =
      problems.length > SENTENCES_MAX ? [`The same goes for ${problems.length - SENTENCES_MAX} more.`] : [];
    const refusal = new Refusal("CONFLICT", [...problems.slice(0, SENTENCES_MAX), ...more].join(" "), {
      reason,
    });
    return Object.assign(refusal, { lines: found.filter((each) => typeof each !== "string") });
  }
  return null;
}
