import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { type Scope, sql, STOREFRONT } from "@/lib/db/scope";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { containing, pageInput, pageOutput, placeIn } from "./page";
import { showTerms, termsOutput } from "./terms";

async function thoseWithAnAccount(scope: Scope, ids: string[]): Promise<Set<string>> {
  const rows = await scope.query<{ id: string }>(sql`
    SELECT id FROM buyer_terms t WHERE storefront_id = ${STOREFRONT} AND id = ANY(${ids}::text[]) AND EXISTS (
      SELECT 1 FROM account a WHERE a.storefront_id = t.storefront_id AND a.status = 'approved'
        AND t.brand IN ('', a.brand) AND t.operator IN ('', a.operator))`);
  return new Set(rows.map(({ id }) => id));
}

export const listAdvertiserInstructions = defineUseCase({
  description: "Lists buyer terms, and whether an approved account gets each.",
  permission: "read",
  input: pageInput,
  output: pageOutput(termsOutput.extend({ hasAccount: z.boolean() })),
  async run({ scope }, page) {
    const { query } = page;
    const text = containing(query);
    const where = { OR: [{ brand: text }, { operator: text }, { notes: text }] };
    const total = await scope.db.buyerTerms.count({ where });
    const place = placeIn(total, page);
    const rows = await scope.db.buyerTerms.findMany({
      where,
      orderBy: [{ brand: "asc" }, { operator: "asc" }],
      ...place,
    });
    const reached = await thoseWithAnAccount(
      scope,
      rows.map(({ id }) => id),
    );
    return {
      items: rows.map((row) => ({ ...showTerms(row), hasAccount: reached.has(row.id) })),
      total,
      offset: place.skip,
    };
  },
});

export const getAdvertiserInstructions = defineUseCase({
  description: "Reads one set of terms.",
  permission: "read",
  input: z.strictObject({ id: idInput }),
  output: z.object({ instructions: termsOutput }),
  async run({ scope }, { id }) {
    const row = await scope.db.buyerTerms.findFirst({ where: { id } });
    if (!row) throw notFound("set of terms");
    return { instructions: showTerms(row) };
  },
});
