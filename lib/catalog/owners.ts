import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";

export interface IngredientRef {
  ingredientType: string;
  /** For the Playbook, its version number. */
  ingredientId: string;
  sourceId?: string | undefined;
}

export interface Ingredient {
  /** The record's revision. For a version of the Playbook, the version that is active, if any is. */
  current: number | null;
}

/** Each ingredient as it is now, or null if it is gone. The same id on another source is a different ingredient. */
export async function findIngredients(
  scope: Scope,
  refs: readonly IngredientRef[],
): Promise<(Ingredient | null)[]> {
  if (refs.length === 0) return [];
  const ids = [...new Set(refs.map((ref) => ref.ingredientId))];
  const asked = sql`storefront_id = ${STOREFRONT} AND id = ANY(${ids}::text[])`;
  const found = await scope.query<Ingredient & { type: string; id: string; source: string | null }>(sql`
    SELECT 'inventory_bundle' AS type, id, source_id AS source, revision AS current FROM bundle WHERE ${asked}
    UNION ALL SELECT 'signal', id, source_id, revision FROM audience WHERE ${asked}
    UNION ALL SELECT 'pricing_fact', id, NULL, revision FROM rate_card_entry WHERE ${asked}
    UNION ALL SELECT 'exchange_rate', id, NULL, revision FROM exchange_rate WHERE ${asked}
    UNION ALL SELECT 'buyer_instructions', id, NULL, revision FROM buyer_terms WHERE ${asked}
    UNION ALL SELECT kind::text, id, NULL, revision FROM marketing_item WHERE ${asked}
    UNION ALL SELECT 'taught_guidance', p.id, NULL, CASE WHEN m.archived_at IS NULL THEN p.sequence END
      FROM (SELECT * FROM pair WHERE ${asked}) p
      LEFT JOIN material m ON m.storefront_id = p.storefront_id AND m.id = p.material_id
    UNION ALL SELECT 'library_unit', id, NULL, CASE WHEN archived_at IS NULL THEN rendition_revision END
      FROM material WHERE ${asked}
    UNION ALL SELECT 'operating_instructions', p.version::text, NULL, s.playbook_version
      FROM playbook_version p JOIN storefront s ON s.id = p.storefront_id
      WHERE p.storefront_id = ${STOREFRONT} AND p.version::text = ANY(${ids}::text[])`);
  const rows = new Map(found.map((row) => [`${row.type} ${row.id}`, row]));
  return refs.map(({ ingredientType, ingredientId, sourceId }) => {
    const row = rows.get(`${ingredientType} ${ingredientId}`);
    const same = row && (row.source === null || sourceId === undefined || row.source === sourceId);
    return same ? { current: row.current } : null;
  });
}
