import { z } from "zod";
import { entryInput } from "@/lib/catalog/edit/entry-input";
import { entryRow, toEntryRecord, type EntryRow } from "@/lib/catalog/edit/entry-row";
import { amountOrNull, checkMinSpend, quoted } from "@/lib/catalog/edit/fields";
import { checkHintedBundles } from "@/lib/catalog/edit/hinted-bundles";
import { newRecordId } from "@/lib/catalog/edit/ids";
import { canonicalJson } from "@/lib/core/canonical";
import { currencyInput } from "@/lib/money/schema";
import { invalidInput } from "@/lib/core/errors";
import type { Context } from "@/lib/tools/use-case";

const FACTS_MAX = 500;

export const pricingInput = z.strictObject({
  currency: currencyInput.optional(),
  facts: z
    .array(entryInput)
    .max(FACTS_MAX, `Send at most ${FACTS_MAX} facts.`)
    .superRefine((facts, context) => {
      const ids = facts.map(({ id }) => id);
      const repeat = ids.findIndex((id, index) => id !== undefined && ids.indexOf(id) < index);
      if (repeat < 0) return;
      context.addIssue({
        code: "custom",
        path: [repeat, "id"],
        message: `${quoted(ids[repeat])} is used twice.`,
      });
    })
    .optional(),
});
type Pricing = z.output<typeof pricingInput>;

export const pricingOutput = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  removed: z.int(),
});

/** The check that a fact could not make before it had its default currency. */
const inTheirCurrency = z.object({
  pricing: z.object({ facts: z.array(z.custom<EntryRow>().superRefine(checkMinSpend)) }),
});

/** The same text for the same entry, however its amounts were written. */
function fingerprint(row: EntryRow): string {
  const amounts = (["targetPrice", "floorPrice", "ceilingPrice", "minSpend"] as const).map((field) => [
    field,
    amountOrNull(row[field], row.currency),
  ]);
  return canonicalJson({ ...row, ...Object.fromEntries(amounts) });
}

/** Makes these facts the whole rate card. Needs `lockCatalog`. */
export async function replaceRateCard(
  { scope, now }: Context,
  facts: NonNullable<Pricing["facts"]>,
  currency: Pricing["currency"],
): Promise<z.output<typeof pricingOutput>> {
  const { db, storefrontId } = scope;
  const storefront = await db.storefront.findFirstOrThrow();
  const wanted = facts.map((fact) => ({
    id: fact.id ?? newRecordId("entry", now),
    row: entryRow(fact, currency ?? storefront.currency),
  }));
  const { error } = inTheirCurrency.safeParse({ pricing: { facts: wanted.map(({ row }) => row) } });
  if (error) throw invalidInput(error);
  await checkHintedBundles(scope, facts, (index) => `pricing.facts[${index}]`);

  const stored = await db.rateCardEntry.findMany({ where: { id: { in: wanted.map(({ id }) => id) } } });
  const before = new Map(
    stored.map(toEntryRecord).map(({ id, revision, ...row }) => [id, { revision, print: fingerprint(row) }]),
  );
  const written = wanted.filter(({ id, row }) => before.get(id)?.print !== fingerprint(row));
  const kept = wanted.filter((fact) => !written.includes(fact));

  const { count: deleted } = await db.rateCardEntry.deleteMany({
    where: { id: { notIn: kept.map(({ id }) => id) } },
  });
  // The catalog's version rises with every write to an entry, so it is above every revision that a deleted
  // entry ever had. A fact that takes such an id starts there, and no old pass can take it for what it read.
  const revisionOf = (id: string): number => (before.get(id)?.revision ?? storefront.catalogVersion) + 1;
  await db.rateCardEntry.createMany({
    data: written.map(({ id, row }) => ({ ...row, storefrontId, id, revision: revisionOf(id) })),
  });

  const changed = before.size - kept.length;
  return { added: written.length - changed, changed, unchanged: kept.length, removed: deleted - changed };
}
