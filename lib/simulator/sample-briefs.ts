import { z } from "zod";
import { budgetRange } from "@/lib/brief/entered-brief";
import { channelLabel } from "@/lib/brief/labels";
import type { Bundle, Catalog } from "@/lib/catalog/catalog";
import { moneyOutput } from "@/lib/money/schema";
import { runScenario } from "./scenario";

export const sampleShape = z.object({ title: z.string(), brief: z.string(), budget: moneyOutput });
type Sample = z.infer<typeof sampleShape>;

const SAMPLES_MAX = 4;
/** What a usual budget is depends on the currency and the seller, so each of these is tried. */
const BUDGETS = ["50000", "500000", "5000", "5000000"];
const ANYONE = { brand: null, operator: null, verified: false, sector: null };

function commonestFirst<Value extends string>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** A brief for each of the channels that the storefront sells most of. Every one of them gets an offer. */
export function sampleBriefs(catalog: Catalog, now: Date): Sample[] {
  const onSale = catalog.bundles.filter((bundle) => bundle.active);
  const used = new Set<string>();
  const samples: Sample[] = [];
  for (const channel of commonestFirst(onSale.flatMap((bundle) => bundle.channels))) {
    const bundles = onSale.filter((bundle) => bundle.channels.includes(channel));
    const tag = commonestFirst(bundles.flatMap((bundle) => bundle.tags)).find((each) => !used.has(each));
    const topic = tag?.replaceAll("_", " ");
    const about = topic ? `with a focus on ${topic}` : `with something like ${bundles[0]?.name}`;
    const brief = `We are planning a campaign ${about}. ${channelLabel(channel)} matters most. Please send a plan.`;
    const budget = fullestBudget(catalog, bundles, brief, now);
    if (!budget) continue;
    if (tag) used.add(tag);
    samples.push({ title: [channelLabel(channel), topic ?? []].flat().join(": "), brief, budget });
    if (samples.length === SAMPLES_MAX) break;
  }
  return samples;
}

/** The first budget that draws the most products. Null when none draws any. */
function fullestBudget(catalog: Catalog, bundles: Bundle[], text: string, at: Date): Sample["budget"] | null {
  const [currency = catalog.storefront.currency] = commonestFirst(bundles.map((bundle) => bundle.currency));
  const sizes = BUDGETS.map((amount) => {
    const filters = { budget_range: budgetRange(amount, amount, currency) };
    const step = { brief: { buying_mode: "brief" as const, brief: text, filters }, at, proposalIds: [] };
    return runScenario({ steps: [step], buyer: ANYONE, budget: null }, catalog).lines.length;
  });
  const most = Math.max(...sizes);
  const amount = BUDGETS[sizes.indexOf(most)];
  return most > 0 && amount ? { amount, currency } : null;
}
