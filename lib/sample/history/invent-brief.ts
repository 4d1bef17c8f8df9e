import type { Brief, Filters } from "@/lib/brief/brief";
import { addDays } from "@/lib/core/calendar";
import { dayOf } from "@/lib/core/format-time";
import type { SampleAdvertiser } from "./advertisers";
import type { Dice } from "./dice";

export const CURRENCY_OF = { US: "USD", GB: "GBP", DE: "EUR" } as const;

const CLOSINGS = [
  "",
  " The goal is awareness first, then site visits.",
  " We judge on completed views and cost per visit.",
  " This is a repeat of last year's test, at larger scale.",
  " Creative is ready now.",
  " Please keep it to your best few lines.",
];

export function operatorOf(advertiser: SampleAdvertiser): string {
  return advertiser.direct ? advertiser.brand : advertiser.agency;
}

export function inventBrief(
  advertiser: SampleAdvertiser,
  at: Date,
  dice: Dice,
): Brief & { brief: string; filters: Filters } {
  const [text, channels] = dice.pick(advertiser.asks);
  const start = addDays(dayOf(at.toISOString(), "UTC"), dice.pick([14, 21, 30, 45]));
  const budget = Math.round(advertiser.size * (0.5 + dice.roll())) * 1000;
  const range = dice.pick([
    { min: budget, max: budget },
    { min: budget, max: budget },
    { min: budget, max: budget * 1.5 },
    { max: budget },
    null,
  ]);
  const { brand: domain, market, sector } = advertiser;
  return {
    buying_mode: "brief",
    brief: text + dice.pick(CLOSINGS),
    brand: { domain, ...(sector && dice.chance(0.5) && { industries: [sector] }) },
    account: { brand: { domain }, operator: operatorOf(advertiser) },
    filters: {
      countries: [market],
      start_date: start,
      end_date: addDays(start, dice.pick([27, 41, 55, 90])),
      ...(channels.length > 0 && { channels }),
      ...(range && { budget_range: { ...range, currency: CURRENCY_OF[market] } }),
      ...(dice.chance(0.2) && { required_metrics: ["impressions", "spend"] }),
      ...(dice.chance(0.15) && { delivery_type: "guaranteed" as const }),
    },
    ...(dice.chance(0.4) && { time_budget: { interval: dice.pick([10, 30, 60]), unit: "seconds" as const } }),
  };
}
