import { wordsOf } from "@/lib/core/words";
import type { Prisma } from "@/lib/db/generated/client";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";

export type NewMaterial = Omit<Prisma.MaterialCreateManyInput, "storefrontId"> & { text: string };

/** PostgreSQL refuses a tsvector of 1 MiB. */
const INDEXED_BYTES_MAX = 900_000;

function indexedWords(name: string, text: string): string {
  let bytes = 0;
  return wordsOf(`${name} ${text}`)
    .filter((word) => (bytes += Buffer.byteLength(word) + 1) <= INDEXED_BYTES_MAX)
    .join(" ");
}

export async function addMaterials(scope: Scope, materials: readonly NewMaterial[]): Promise<void> {
  if (materials.length === 0) return;
  const bodies: object[] = [];
  const data = materials.map(({ text, ...material }) => {
    bodies.push({ id: material.id, text, words: indexedWords(material.displayName, text) });
    return { ...material, storefrontId: scope.storefrontId };
  });
  await scope.db.material.createMany({ data });
  await scope.query(sql`
    INSERT INTO material_text (storefront_id, material_id, text, words)
    SELECT ${STOREFRONT}, id, text, words::tsvector
    FROM json_to_recordset(${JSON.stringify(bodies)}::json) AS body (id text, text text, words text)`);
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
