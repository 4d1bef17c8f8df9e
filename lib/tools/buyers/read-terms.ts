import { z } from "zod";
import { pageOf, pageOutput, pagingFields, searchable } from "@/lib/catalog/edit/paging";
import { notFound } from "@/lib/core/errors";
import { type Scope, sql, STOREFRONT } from "@/lib/db/scope";
import { idInput } from "@/lib/tools/fields";
import { byName } from "@/lib/tools/inventory/shared";
import { defineUseCase } from "@/lib/tools/use-case";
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
  input: z.strictObject(pagingFields),
  output: pageOutput(termsOutput.extend({ hasAccount: z.boolean() })),
  async run({ scope }, paging) {
    const rows = await scope.db.buyerTerms.findMany();
    rows.sort((a, b) => byName(a.brand, b.brand) || byName(a.operator, b.operator));
    const page = pageOf(rows, paging, ({ brand, operator, notes }) =>
      searchable(brand, operator, notes ?? ""),
    );
    const reached = await thoseWithAnAccount(
      scope,
      page.items.map(({ id }) => id),
    );
    return {
      ...page,
      items: page.items.map((row) => ({ ...showTerms(row), hasAccount: reached.has(row.id) })),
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
