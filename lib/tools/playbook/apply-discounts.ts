import { z } from "zod";
import { clearableText } from "@/lib/tools/fields";
import type { Context } from "@/lib/tools/use-case";
import { partyDomain } from "../buyers/party-domain";
import { type Pair, percentInput, TERMS_NOTES_MAX, upsertTerms } from "../buyers/terms";

const RULES_MAX = 500;
const SCOPES = ["brand", "operator"] as const;
type HouseScope = (typeof SCOPES)[number];

const rule = z.strictObject({
  houseDomain: partyDomain,
  scope: z.enum(SCOPES),
  discountPercent: percentInput,
  notes: clearableText(TERMS_NOTES_MAX).optional(),
});

/** A rule as it was saved, or less of it. A domain alone stands for both of its scopes. */
const removal = z.preprocess(
  (given) => (typeof given === "string" ? { houseDomain: given } : given),
  rule.partial().required({ houseDomain: true }),
);

export const discountsInput = z.strictObject({
  rules: z
    .array(rule)
    .max(RULES_MAX)
    .refine(
      (rules) =>
        new Set(rules.map(({ houseDomain, scope }) => `${scope} ${houseDomain}`)).size === rules.length,
      "Give one rule for each domain and scope.",
    )
    .optional(),
  remove: z.array(removal).max(RULES_MAX).optional(),
});

export const discountsOutput = z.object({ saved: z.int(), removed: z.int() });

function pairOf(houseDomain: string, scope: HouseScope): Pair {
  return { brand: "", operator: "", [scope]: houseDomain };
}

/** A discount rule is the terms of one brand or one operator. Removals come first. Needs `lockCatalog`. */
export async function applyDiscounts(
  context: Context,
  { rules = [], remove = [] }: z.output<typeof discountsInput>,
): Promise<z.output<typeof discountsOutput>> {
  const pairs = remove.flatMap(({ houseDomain, scope }) =>
    (scope ? [scope] : SCOPES).map((each) => pairOf(houseDomain, each)),
  );
  const gone =
    pairs.length > 0 ? await context.scope.db.buyerTerms.deleteMany({ where: { OR: pairs } }) : null;
  for (const { houseDomain, scope, ...changes } of rules) {
    await upsertTerms(context, pairOf(houseDomain, scope), changes);
  }
  return { saved: rules.length, removed: gone?.count ?? 0 };
}
