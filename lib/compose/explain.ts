import { countryLabel } from "@/lib/brief/labels";
import { CHANNELS } from "@/lib/brief/vocabulary";
import type { Bundle } from "@/lib/catalog/catalog";
import { capitalised } from "@/lib/core/capitalised";
import { formatDay } from "@/lib/core/format-time";
import { formatMoney } from "@/lib/money/format";
import type { Basket } from "./basket";
import { RELEVANCE_CUT, type Work } from "./choose";
import type { LeftOutReason } from "./reasons";
import type { Considered, Declaration } from "./types";
import { channelName, shortList } from "./wording";

const NEAREST_MISSES = 20;
/** A bundle in another channel or market is a more distant miss than one that only lacks a price. */
const DISTANT = 0.3;

function detailOf(bundle: Bundle, reason: LeftOutReason): string | undefined {
  if (reason === "channel") return capitalised(bundle.channels.map(channelName).join(", "));
  if (reason === "market") return [...bundle.countries.map(countryLabel), ...bundle.regions].join(", ");
  if (reason === "flight") {
    const { availableFrom: from, availableUntil: until } = bundle;
    return `Available${from ? ` from ${formatDay(from)}` : ""}${until ? ` until ${formatDay(until)}` : ""}`;
  }
  if (reason === "no_price") return "No list price, and no rate-card entry matches";
  const aboutMinimum = reason === "min_spend" || reason === "budget_spent";
  return aboutMinimum && bundle.minSpend ? `Minimum spend ${formatMoney(bundle.minSpend)}` : undefined;
}

/** For the seller: one reason for every bundle that was not offered. */
export function account({ inventory, eligibility, ranking: { scores } }: Work, basket: Basket): Considered {
  const leftOut: Record<string, number> = {};
  const count = (reason: LeftOutReason, bundles: number): void => {
    if (bundles > 0) leftOut[reason] = (leftOut[reason] ?? 0) + bundles;
  };
  const missing = inventory.all.without(inventory.of(basket.picks.map((pick) => pick.item.position)));
  for (const reason of basket.refused.values()) count(reason, 1);

  // Even an irrelevant bundle has a score here, so that the nearer ones come first.
  const nearness = scores.slice();
  inventory.all.raise(nearness, 1e-6);
  let rest = missing.without(inventory.of(basket.refused.keys()));
  for (const { reason, passing } of eligibility.rules) {
    const failing = rest.without(passing);
    const failed = failing.count;
    if (failed === 0) continue;
    count(reason, failed);
    if (reason === "channel" || reason === "market") failing.scale(nearness, DISTANT);
    rest = rest.and(passing);
  }
  const best = basket.picks.reduce((most, { item }) => Math.max(most, scores[item.position] ?? 0), 0);
  const bar = Math.max(best * RELEVANCE_CUT, Number.MIN_VALUE);
  const outranked = rest.countFrom(scores, bar);
  count("outranked", outranked);
  count("not_relevant", rest.count - outranked);

  const nearestMisses = missing.top(nearness, NEAREST_MISSES).map(({ position }) => {
    const { bundle } = inventory.at(position);
    const reason =
      basket.refused.get(position) ??
      eligibility.rules.find((rule) => !rule.passing.has(position))?.reason ??
      ((scores[position] ?? 0) >= bar ? "outranked" : "not_relevant");
    const detail = detailOf(bundle, reason);
    return { bundleId: bundle.id, name: bundle.name, reason, ...(detail && { detail }) };
  });
  return { total: inventory.items.length, leftOut, nearestMisses };
}

/** What stands in a bundle's way, as it ends the sentence "Nothing that we sell…" or "This product…". */
const OBSTACLES: Record<LeftOutReason, [nothing: string, product: string]> = {
  declined: ["is on offer for this brief", "is not on offer for this brief"],
  unknown: ["is on offer for this brief", "is not on offer for this brief"],
  withheld: ["is on offer for this brief", "is not on offer for this brief"],
  paused: ["is on sale at the moment", "is not on sale at the moment"],
  unsupported: ["supports the targeting or features required", "lacks the targeting or features required"],
  channel: ["is in the channels that you asked for", "is not in the channels that you asked for"],
  market: ["runs in the markets that you asked for", "does not run in the markets that you asked for"],
  format: ["takes the formats that you asked for", "does not take the formats that you asked for"],
  placement: ["has only the placement types that you asked for", "has other placement types"],
  delivery_type: ["has the delivery type that you asked for", "has another delivery type"],
  price_type: ["is priced the way that you asked, fixed or auction", "is not priced the way that you asked"],
  exclusivity: ["has the exclusivity that you asked for", "does not have the exclusivity that you asked for"],
  flight: ["is available for the whole flight", "is not available for the whole flight"],
  sold_out: ["is still unsold for the whole flight", "is already sold for part of the flight"],
  scale: ["can deliver the exposures that you need", "cannot deliver the exposures that you need"],
  metrics: ["reports every metric that you require", "does not report every metric that you require"],
  standards: ["commits to your performance standards", "does not commit to your performance standards"],
  policies: ["enforces every policy that you require", "does not enforce every policy that you require"],
  excluded: ["is left after your exclusions", "falls under your exclusions"],
  omitted: ["is left after the products that you dropped", "was also dropped in this request"],
  no_price: ["has a price yet", "has no price yet"],
  currency: ["is priced in a currency that works for this request", "has no price in the currency needed"],
  min_spend: ["has a minimum spend within your budget", "has a minimum spend above your budget"],
  budget_spent: ["fits in the budget", "does not fit in the budget beside the other lines"],
  not_relevant: ["is relevant to this brief", "is not relevant to this brief"],
  outranked: [
    "fits within the number of products allowed",
    "does not fit within the number of products allowed",
  ],
};

function obstacleTo({ eligibility }: Work, basket: Basket, position: number): LeftOutReason {
  const broken = eligibility.binding.find((rule) => !rule.passing.has(position));
  return basket.refused.get(position) ?? broken?.reason ?? "outranked";
}

export function whyNotProduct(work: Work, basket: Basket, position: number): string {
  return `This product ${OBSTACLES[obstacleTo(work, basket, position)][1]}.`;
}

/** For the seller: where the answer departs from their declaration. */
export function departures(
  work: Work,
  basket: Basket,
  { requiredBundleIds = [] }: Declaration = {},
): Pick<Considered, "heldAtFloor" | "requiredLeftOut"> {
  const heldAtFloor = basket.picks.flatMap(({ item: { bundle }, asked, price: { amount, currency } }) =>
    asked ? { bundleId: bundle.id, name: bundle.name, asked, floor: { amount, currency } } : [],
  );
  const requiredLeftOut = [...new Set(requiredBundleIds)].flatMap((bundleId) => {
    const item = work.inventory.byId(bundleId);
    if (item && basket.has(item.position)) return [];
    const reason: LeftOutReason = item ? obstacleTo(work, basket, item.position) : "unknown";
    return { bundleId, name: item?.bundle.name ?? bundleId, reason };
  });
  return {
    ...(heldAtFloor.length > 0 && { heldAtFloor }),
    ...(requiredLeftOut.length > 0 && { requiredLeftOut }),
  };
}

/** For the buyer: the test that the last bundles failed. */
export function whyNothing({ inventory, eligibility }: Work, basket: Basket): string {
  const onSale = inventory.having(["active"]);
  if (onSale.isEmpty) return "We have nothing on sale at the moment.";
  let rest = onSale;
  let reason: LeftOutReason = [...basket.refused.values()][0] ?? "not_relevant";
  for (const rule of eligibility.rules) {
    rest = rest.and(rule.passing);
    if (!rest.isEmpty) continue;
    reason = rule.reason;
    break;
  }
  const alone = eligibility.rules.some((rule) => rule.reason === reason && onSale.and(rule.passing).isEmpty);
  const opening = alone || reason === "not_relevant" ? "Nothing that we sell" : "Nothing that otherwise fits";
  const sold = CHANNELS.filter((channel) => !onSale.and(inventory.having([`channel:${channel}`])).isEmpty);
  const offer = (reason === "channel" || reason === "not_relevant") && sold.length > 0;
  return `${opening} ${OBSTACLES[reason][0]}.${offer ? ` We sell ${shortList(sold.map(channelName))}.` : ""}`;
}
