import { z } from "zod";
import { newId } from "@/lib/core/ids";
import type { BuyerTerms } from "@/lib/db/generated/client";
import { exact } from "@/lib/money/money";
import type { Context } from "@/lib/tools/use-case";
import { checkRoom } from "./limits";

const PERCENT_HINT = "Expected a percentage from 0 to 100, with at most four decimals, such as 12.5";

export const percentInput = z
  .union([z.number().transform((value) => exact(value).toFixed()), z.string().trim()], PERCENT_HINT)
  .pipe(z.string().regex(/^\d{1,3}(\.\d{1,4})?$/, { error: PERCENT_HINT, abort: true }))
  .refine((value) => exact(value).lessThanOrEqualTo(100), PERCENT_HINT);

export const TERMS_NOTES_MAX = 2_000;

export const termsOutput = z.object({
  id: z.string(),
  revision: z.int(),
  brandDomain: z.string().nullable(),
  operatorDomain: z.string().nullable(),
  discountPercent: z.number().nullable(),
  notes: z.string().nullable(),
  countries: z.array(z.string()),
});

export function showTerms(row: BuyerTerms): z.infer<typeof termsOutput> {
  return {
    ...row,
    brandDomain: row.brand || null,
    operatorDomain: row.operator || null,
    discountPercent: row.discountPercent?.toNumber() ?? null,
  };
}

/** An empty domain matches any. */
export type Pair = Pick<BuyerTerms, "brand" | "operator">;

/** A missing field keeps its value. */
interface Changes {
  discountPercent?: string | null | undefined;
  notes?: string | null | undefined;
  countries?: string[] | undefined;
}

/** Needs the storefront's lock. Terms that would not change keep their revision, and so their chips. */
export async function upsertTerms(
  { scope, now }: Context,
  pair: Pair,
  changes: Changes,
): Promise<BuyerTerms> {
  const { db, storefrontId } = scope;
  const before = await db.buyerTerms.findFirst({ where: pair });
  if (!before) {
    checkRoom("sets of terms", (await db.buyerTerms.count()) + 1);
    const data = { ...pair, ...changes, countries: changes.countries ?? [] };
    return db.buyerTerms.create({ data: { ...data, storefrontId, id: newId("terms", now) } });
  }
  const { discountPercent, notes = before.notes, countries = before.countries } = changes;
  const sameDiscount =
    discountPercent === undefined ||
    (discountPercent === null
      ? before.discountPercent === null
      : before.discountPercent?.equals(discountPercent));
  if (sameDiscount && notes === before.notes && countries.join() === before.countries.join()) return before;
  return db.buyerTerms.update({
    where: { storefrontId_id: { storefrontId, id: before.id } },
    data: { ...changes, revision: { increment: 1 } },
  });
}
