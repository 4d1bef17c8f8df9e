import { z } from "zod";
import { conflict, notFound } from "@/lib/core/errors";
import { wordsOf } from "@/lib/core/words";
import type { Material } from "@/lib/db/generated/client";
import { empty, join, sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { describeFiles } from "@/lib/db/stored-file";
import { readCursor, writeCursor } from "@/lib/ledger/search/cursor";
import { anyOf } from "@/lib/ledger/metrics/filters";
import { among } from "@/lib/ledger/search/conditions";
import type { Page } from "@/lib/ledger/search/page";
import { matchesWords } from "@/lib/ledger/search/words-query";
import { readMaterialText } from "./add-materials";
import { readPairRows, type Reader } from "./read-pairs";
import type { MaterialRow, MaterialView } from "./shapes";
import type { ReadSource } from "./sources/read-source";
import { describeUnits } from "./units/read-units";
import * as v from "./vocabulary";

const [EXCERPT_LENGTH, EXCERPT_LEAD] = [240, 60];
const PAIRS_SHOWN = 50;

export const materialFilter = z.strictObject({
  materialKind: anyOf(z.enum(v.MATERIAL_KINDS)),
  documentPurpose: anyOf(z.enum(v.DOCUMENT_PURPOSES)),
  visibility: anyOf(z.enum(v.VISIBILITIES)),
  paired: z.boolean().optional().describe("False, for responses, gives the standalone examples"),
  archived: z.boolean().default(false),
});

export interface MaterialSearch {
  query?: string | undefined;
  filter: z.output<typeof materialFilter>;
  limit: number;
  offset: number;
  cursor?: string | undefined;
}

const ITS_PAIRS = sql`FROM pair p WHERE p.storefront_id = m.storefront_id AND p.material_id = m.id`;
const KIND = sql`CASE WHEN m.document_purpose = 'response' OR EXISTS (SELECT 1 ${ITS_PAIRS}) THEN 'response' ELSE 'document' END`;

export async function findMaterial(scope: Scope, id: string): Promise<Material> {
  const material = await scope.db.material.findFirst({ where: { id } });
  if (!material) throw notFound("material");
  return material;
}

export function requireOnShelf({ archivedAt }: Material): void {
  if (archivedAt) throw conflict("material_archived", "That material is archived.");
}

export function sourceOf(
  material: Material,
): Pick<MaterialRow, "sourceKind" | "sourceUrl" | "processingState"> {
  const fetched = material.fetched as ReadSource["fetched"] | null;
  return {
    sourceKind: fetched?.kind ?? (material.sourceRfpId ? "history" : material.fileId ? "upload" : "inline"),
    sourceUrl: fetched?.address ?? null,
    processingState: fetched?.partial ? "partial" : "ready",
  };
}

type Derived = Pick<MaterialRow, "id" | "materialKind" | "excerpt" | "pairCount" | "endorsed">;

/** An excerpt starts a little before the first word of `query`, where the text has it. */
async function describe(scope: Scope, materials: Material[], query = ""): Promise<MaterialRow[]> {
  const derived = await scope.query<Derived>(sql`
    SELECT m.id, ${KIND} AS "materialKind",
      (SELECT count(*)::int ${ITS_PAIRS}) AS "pairCount", EXISTS (SELECT 1 ${ITS_PAIRS} AND p.endorsed) AS endorsed,
      coalesce(CASE WHEN start > 1 THEN '…' ELSE '' END || substr(x.text, start, ${EXCERPT_LENGTH}::int), '') AS excerpt
    FROM material m LEFT JOIN material_text x ON x.storefront_id = m.storefront_id AND x.material_id = m.id,
      greatest(1, strpos(lower(left(x.text, ${v.TEXT_SHOWN_MAX}::int)), ${wordsOf(query)[0] ?? ""}::text) - ${EXCERPT_LEAD}::int) AS start
    WHERE m.storefront_id = ${STOREFRONT} AND m.id = ANY(${materials.map(({ id }) => id)}::text[])`);
  const byId = new Map(derived.map((row) => [row.id, row]));
  return materials.map(
    (material) =>
      ({
        ...material,
        ...byId.get(material.id),
        ...sourceOf(material),
        archived: material.archivedAt !== null,
        createdAt: material.createdAt.toISOString(),
      }) as MaterialRow,
  );
}

function conditions({ query, filter }: MaterialSearch): Sql {
  const matching = (words: string): Sql =>
    sql`m.id IN (SELECT material_id FROM material_text x WHERE storefront_id = ${STOREFRONT} AND ${matchesWords(words)})`;
  return join(
    [
      sql`m.storefront_id = ${STOREFRONT} AND (m.archived_at IS NOT NULL) = ${filter.archived}`,
      ...(query?.trim() ? [matching(query)] : []),
      ...among(KIND, filter.materialKind),
      ...among(sql`m.document_purpose`, filter.documentPurpose),
      ...among(sql`m.visibility`, filter.visibility),
      ...(filter.paired === undefined ? [] : [sql`EXISTS (SELECT 1 ${ITS_PAIRS}) = ${filter.paired}`]),
    ],
    " AND ",
  );
}

/** Newest first. */
export async function searchMaterials(scope: Scope, search: MaterialSearch): Promise<Page<MaterialRow>> {
  const { query, filter, limit, offset, cursor } = search;
  const asked = ["material", query ?? "", filter];
  const where = conditions(search);
  const after = cursor ? sql`AND m.id < ${readCursor(asked, cursor, z.string().regex(/^\w+$/))}` : empty;
  const [counted] = await scope.query<{ total: number }>(
    sql`SELECT count(*)::int AS total FROM material m WHERE ${where}`,
  );
  const found = await scope.query<{ id: string }>(sql`
    SELECT m.id FROM material m WHERE ${where} ${after} ORDER BY m.id DESC LIMIT ${limit + 1} OFFSET ${cursor ? 0 : offset}`);
  const ids = found.slice(0, limit).map(({ id }) => id);
  const materials = await scope.db.material.findMany({ where: { id: { in: ids } }, orderBy: { id: "desc" } });
  const hasMore = found.length > limit;
  return {
    results: await describe(scope, materials, query),
    returned: ids.length,
    total: counted?.total ?? 0,
    hasMore,
    ...(hasMore && { nextCursor: writeCursor(asked, ids.at(-1)) }),
  };
}

export async function readMaterial(reader: Reader, id: string): Promise<MaterialView> {
  const { scope } = reader;
  const material = await findMaterial(scope, id);
  const [row] = await describe(scope, [material]);
  if (!row) throw notFound("material");
  const text = await readMaterialText(scope, id);
  const files = await describeFiles(scope, material.fileId ? [material.fileId] : []);
  const pairs = await scope.db.pair.findMany({
    where: { materialId: id },
    orderBy: { changedAt: "desc" },
    take: PAIRS_SHOWN,
  });
  return {
    ...row,
    ...(await describeUnits(scope, material)),
    text: text.slice(0, v.TEXT_SHOWN_MAX).toWellFormed(),
    textTruncated: text.length > v.TEXT_SHOWN_MAX,
    file: files.get(material.fileId ?? "") ?? null,
    pairs: await readPairRows(reader, pairs),
  };
}
