import { requestApproval } from "@/lib/approvals/request-approval";
import type { LineTerms, SummaryLine } from "@/lib/approvals/summary";
import type { BriefFacts } from "@/lib/brief/facts";
import type { Chip } from "@/lib/compose/types";
import { percentChange } from "@/lib/money/change";
import { compare, isZero, money } from "@/lib/money/money";
import { fieldsOf, type Booking } from "./booking";
import { shrinksUnderMinimum } from "./check-terms";
import { describeChange } from "./describe-change";
import { overpays, rateOf, reworked, targetedCountries, totalOf, type Package } from "./draft-package";
import { catalogTerms } from "./list-terms";
import type { StoredBuy } from "./settle-buy";

/** A buyer's own terms of measurement bind the seller once accepted, so no setting accepts them. */
const PROPOSED_TERMS = ["measurement_terms", "performance_standards", "committed_metrics"];

/** Asks for the approval of a new buy, or of a change to one. Answers whether it cleared at once. */
export async function askApproval(
  booking: Booking,
  subjectId: string,
  before: StoredBuy | null,
  after: StoredBuy,
): Promise<boolean> {
  const { scope, catalog, now } = booking;
  const turns = await scope.db.rfpTurn.findMany({
    where: { id: { in: after.packages.flatMap(({ turnId }) => turnId ?? []) } },
    select: { id: true, facts: true },
  });
  const quotes = await scope.db.quote.findMany({
    where: { id: { in: after.packages.flatMap(({ quoteId }) => quoteId ?? []) } },
    select: { id: true, fedBy: true },
  });
  const lineOf = (line: Package): SummaryLine => {
    const facts = turns.find(({ id }) => id === line.turnId)?.facts as BriefFacts | undefined;
    const markets = targetedCountries(line) ?? facts?.markets ?? [];
    const fedBy = quotes.find(({ id }) => id === line.quoteId)?.fedBy as Chip[] | undefined;
    const audienceId = fedBy?.find((chip) => chip.ingredientType === "signal")?.ingredientId;
    return summariseLine(booking, after, before?.packages[line.position], line, { markets, audienceId });
  };
  const cautions = reworked(before, after).flatMap((line) => {
    const { floor, addedValue } = lineOf(line);
    const underFloor = floor && !addedValue && compare(rateOf(line, after.currency), floor) < 0;
    const proposes = PROPOSED_TERMS.some((field) => field in fieldsOf(line.details));
    return [
      ...(underFloor
        ? [`${line.productName}: Its quoted price is under the hard floor that applies to this flight.`]
        : []),
      ...(overpays(line, after.currency, catalog)
        ? [`${line.productName}: Its budget pays for more periods than its flight has.`]
        : []),
      ...(proposes ? [`${line.productName}: Approving accepts the buyer’s own terms of measurement.`] : []),
    ];
  });
  if (shrinksUnderMinimum(booking, before, after))
    cautions.push("It is under the Playbook’s minimum budget.");

  const { clearedBy } = await requestApproval(
    scope,
    {
      kind: before ? "media_buy_change" : "media_buy",
      subjectId,
      generation: 1,
      rfpId: after.packages.find(({ rfpId }) => rfpId !== null)?.rfpId,
      buyerId: after.buyerId,
      askedBy: after.buyer,
      barredIds: [],
      sandbox: after.sandbox,
      needsSecondPerson: cautions.length > 0 && !after.sandbox,
      summary: {
        title: `${before ? "Change to a media buy" : "Media buy"} for ${after.advertiser}`,
        advertiser: after.advertiser,
        lines: after.packages.filter((line) => !before?.packages[line.position]?.canceledAt).map(lineOf),
        changes: [...cautions, ...describeChange(before, after, catalog.storefront.timeZone)],
        money: { before: before ? [totalOf(before)] : [], after: [totalOf(after)] },
      },
    },
    now,
  );
  return clearedBy !== null;
}

function summariseLine(
  booking: Booking,
  buy: StoredBuy,
  was: Package | undefined,
  line: Package,
  aim: { markets: readonly string[]; audienceId: string | undefined },
): SummaryLine {
  const { currency } = buy;
  const { productId, startAt, endAt } = line;
  const listed = catalogTerms(
    booking,
    { ...buy, startAt, endAt },
    { productId, currency, ...aim },
    { withTerms: false },
  );
  const listPrice = listed && money(listed.price.amount, currency);
  const change = listPrice && percentChange(listPrice, rateOf(line, currency));
  const terms = (state: Package): LineTerms => ({
    price: rateOf(state, currency),
    sharePercent: null,
    budget: money(state.budget, currency),
  });
  return {
    productId,
    name: line.productName,
    pricingModel: line.model,
    before: was ? terms(was) : null,
    after: line.canceledAt ? null : terms(line),
    listPrice,
    discountPercent: change === null ? null : 0 - change,
    floor: listed?.floor ?? null,
    addedValue: isZero(line.price),
  };
}
