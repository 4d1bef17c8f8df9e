import { z } from "zod";
import { lineInput, listInput, oneOf, quoted } from "@/lib/catalog/edit/fields";
import { POSTURES } from "@/lib/catalog/postures";
import { doctrine } from "@/lib/catalog/records";
import { money, type Money } from "@/lib/money/money";
import { amountInput, checkMoney, currencyInput } from "@/lib/money/schema";
import { partyDomain } from "../buyers/party-domain";

const category = lineInput(120).regex(/\p{L}/u, {
  error: ({ input }) => `${quoted(input)} names no category.`,
});

const limit = z
  .strictObject({ amount: amountInput, currency: currencyInput })
  .superRefine(checkMoney)
  .transform(({ amount, currency }) => money(amount, currency));

const perCurrency = (what: string): z.ZodType<Money[]> =>
  listInput(limit).refine(
    (limits) => new Set(limits.map(({ currency }) => currency)).size === limits.length,
    `Give one ${what} for each currency.`,
  );

/** Each rule that is given replaces that rule. The others stay. */
export const rulesInput = z
  .strictObject({
    blockedCategories: listInput(category, 200),
    blockedAdvertisers: listInput(partyDomain, 1_000),
    minimumBudgets: perCurrency("minimum"),
    buyCeilings: perCurrency("ceiling"),
    priorities: listInput(lineInput(120), 200),
    defaultPosture: oneOf(POSTURES, `a posture: ${POSTURES.join(", ")}`),
    doctrine: doctrine.nullable(),
  })
  .partial();
