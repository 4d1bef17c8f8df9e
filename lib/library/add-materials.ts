import { wordsOf } from "@/lib/core/words";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import type { NewRows, Row } from "@/lib/ledger/insert-rows";
import type { Place } from "./units/split-units";

type Needed = "id" | "displayName" | "visibility" | "createdBy" | "createdAt";
type NewMaterial = Pick<Row<"material">, Needed> & Partial<Row<"material">>;

const UNSAID: Omit<Row<"material">, Needed> = {
  documentPurpose: null,
  documentType: null,
  advertiser: null,
  verticals: [],
  markets: [],
  channels: [],
  effectiveFrom: null,
  expiresAt: null,
  fileId: null,
  sourceRevision: 1,
  renditionRevision: 1,
  fetched: null,
  sourceRfpId: null,
  archivedAt: null,
};

/** PostgreSQL refuses a tsvector of 1 MiB. */
const INDEXED_BYTES_MAX = 900_000;

export function indexedWords(name: string, text: string): string {
  let bytes = 0;
  return wordsOf(`${name} ${text}`)
    .filter((word) => (bytes += Buffer.byteLength(word) + 1) <= INDEXED_BYTES_MAX)
    .join(" ");
}

export function textRow(
  { id, displayName }: Pick<NewMaterial, "id" | "displayName">,
  text: string,
  places: Place[],
): Row<"material_text"> {
  return { materialId: id, text, places, words: indexedWords(displayName, text) };
}

export function materialRows(material: NewMaterial, text: string, places: Place[] = []): NewRows {
  return {
    material: [{ ...UNSAID, ...material }],
    material_text: [textRow(material, text, places)],
  };
}

export async function readMaterialText(scope: Scope, materialId: string): Promise<string> {
  const body = await scope.db.materialText.findFirst({ where: { materialId }, select: { text: true } });
  return body?.text ?? "";
}

/** Makes search find a material by its new name, and no longer by its old one. */
export async function reindexMaterial(scope: Scope, id: string, name: string): Promise<void> {
  const words = indexedWords(name, await readMaterialText(scope, id));
  await scope.query(sql`
    UPDATE material_text SET words = ${words}::tsvector WHERE storefront_id = ${STOREFRONT} AND material_id = ${id}`);
}
