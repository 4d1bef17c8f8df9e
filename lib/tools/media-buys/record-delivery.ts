import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";
import { Fault } from "@/lib/media-buys/delivery/choices";
import { spanFitter, spendAtBookedPrice } from "@/lib/media-buys/delivery/figure";
import { COUNT_MAX } from "@/lib/media-buys/delivery/read-measures";
import { supersede } from "@/lib/media-buys/delivery/supersede";
import { recordsByPackage, standingFigures, writeDelivery } from "@/lib/media-buys/delivery/write-delivery";
import { lockBuy, settleBuy } from "@/lib/media-buys/settle-buy";
import { money } from "@/lib/money/money";
import { amountInput, checkMoney, currencyInput, moneyOutput } from "@/lib/money/schema";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

const count = z.int().min(0).max(COUNT_MAX).nullable().default(null);
const day = z.iso.date("Expected a date, such as 2027-03-01");

function orRefuse<Result>(result: Result | Fault, reason: string, field: string): Result {
  if (result instanceof Fault) throw new Refusal("VALIDATION_ERROR", result.message, { reason, field });
  return result;
}

export const recordDelivery = defineUseCase({
  description:
    "Records what a package delivered on a day, or from that day to lastDay. It replaces earlier figures for those days.",
  permission: "sell",
  input: z
    .strictObject({
      packageId: idInput,
      day,
      lastDay: day.optional(),
      /** Left out, it is the count at the package's fixed CPM or CPC. */
      spend: z
        .strictObject({ amount: amountInput, currency: currencyInput })
        .superRefine(checkMoney)
        .optional(),
      impressions: count,
      clicks: count,
    })
    .refine(({ day: first, lastDay = first }) => first <= lastDay, {
      path: ["lastDay"],
      error: "It is before the first day",
    }),
  output: z.object({
    mediaBuyId: z.string(),
    status: z.enum(["added", "replaced", "unchanged"]),
    firstDay: z.string(),
    lastDay: z.string(),
    spend: moneyOutput,
    priced: z.boolean().describe("Worked out from a count, at the booked price"),
  }),
  write: {
    audit: ({ packageId }, { mediaBuyId, ...figure }) => ({
      subjectId: mediaBuyId,
      details: { packageId, ...figure },
    }),
  },
  async run({ scope, actor, now }, { packageId, day: first, lastDay: last = first, spend, ...counts }) {
    const found = await scope.db.mediaBuyPackage.findFirst({ where: { id: packageId } });
    if (!found) throw notFound("package");
    const buy = await lockBuy(scope, found.mediaBuyId);
    const target = { buy, line: buy.packages.find(({ id }) => id === packageId) ?? found };
    if (spend && spend.currency !== buy.currency) {
      throw new Refusal(
        "CURRENCY_MISMATCH",
        `The spend is in ${spend.currency}, and the buy is in ${buy.currency}.`,
        { field: "spend.currency" },
      );
    }
    const { timeZone } = await scope.db.storefront.findFirstOrThrow();
    const figure = {
      ...orRefuse(spanFitter(target, timeZone, now)({ first, last }), "not_running", "day"),
      ...counts,
      spend: spend?.amount ?? orRefuse(spendAtBookedPrice(target, counts), "no_spend", "spend.amount"),
      priced: !spend,
    };
    const records = (await recordsByPackage(scope, [buy.id])).get(packageId) ?? [];
    const effects = supersede(standingFigures(records), [figure], buy.currency);
    const { status = "added" } = orRefuse(effects.get(figure), "overlaps_total", "day") ?? {};
    await writeDelivery(scope, [{ ...target, records, effects }], { actor, now });
    await settleBuy(scope, buy.id);
    return {
      mediaBuyId: buy.id,
      status,
      firstDay: figure.first,
      lastDay: figure.last,
      spend: money(figure.spend, buy.currency),
      priced: figure.priced,
    };
  },
});
