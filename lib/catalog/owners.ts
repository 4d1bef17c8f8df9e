import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";

export interface IngredientRef {
  ingredientType: string;
  /** For the Playbook, its version number. */
  ingredientId: string;
  sourceId?: string | undefined;
}

/** Whether each ingredient still exists. The same id on another source is a different ingredient. */
export async function findIngredients(scope: Scope, refs: readonly IngredientRef[]): Promise<boolean[]> {
  if (refs.length === 0) return [];
  const ids = [...new Set(refs.map((ref) => ref.ingredientId))];
  const asked = sql`storefront_id = ${STOREFRONT} AND id = ANY(${ids}::text[])`;
  const found = await scope.query<{ type: string; id: string; source: string | null }>(sql`
    SELECT 'inventory_bundle' AS type, id, source_id AS source FROM bundle WHERE ${asked}
    UNION ALL SELECT 'signal', id, source_id FROM audience WHERE ${asked}
    UNION ALL SELECT 'pricing_fact', id, NULL FROM rate_card_entry WHERE ${asked}
    UNION ALL SELECT 'buyer_instructions', id, NULL FROM buyer_terms WHERE ${asked}
    UNION ALL SELECT 'operating_instructions', version::text, NULL FROM playbook_version
      WHERE storefront_id = ${STOREFRONT} AND version::text = ANY(${ids}::text[])`);
  const sources = new Map(found.map(({ type, id, source }) => [`${type} ${id}`, source]));
  return refs.map(({ ingredientType, ingredientId, sourceId }) => {
    const source = sources.get(`${ingredientType} ${ingredientId}`);
    return source !== undefined && (source === null || sourceId === undefined || source === sourceId);
  });
}
