import { Refusal } from "@/lib/core/errors";
import { Prisma, type Material } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { storeFile } from "@/lib/db/stored-file";
import { insertRows } from "@/lib/ledger/insert-rows";
import { readMaterialText, textRow } from "./add-materials";
import type { ReadSource } from "./sources/read-source";
import { splitUnits } from "./units/split-units";

export async function storeSource(scope: Scope, { file }: ReadSource, now: Date): Promise<string | null> {
  return file && (await storeFile(scope, file, now)).id;
}

/** A unit stays reusable while the new text still has its very words. */
export async function rewriteText(
  scope: Scope,
  material: Material,
  { text, places }: ReadSource,
): Promise<void> {
  const { db } = scope;
  const where = { materialId: material.id };
  if (text !== (await readMaterialText(scope, material.id)))
    await db.material.updateMany({
      where: { id: material.id },
      data: { renditionRevision: { increment: 1 } },
    });
  await db.materialText.deleteMany({ where });
  await insertRows(scope, [{ material_text: [textRow(material, text, places)] }]);
  const labels = new Map(splitUnits(text, places).map(({ id, label }) => [id, label]));
  await db.reusableUnit.deleteMany({ where: { ...where, unitId: { notIn: [...labels.keys()] } } });
  for (const { unitId, label } of await db.reusableUnit.findMany({ where })) {
    if (label !== labels.get(unitId))
      await db.reusableUnit.updateMany({ where: { ...where, unitId }, data: { label: labels.get(unitId) } });
  }
}

export function requireRevision({ sourceRevision }: Material, expected: number | undefined): void {
  if (expected === undefined || expected === sourceRevision) return;
  throw new Refusal("CONFLICT", "Someone else has replaced this material’s source.", {
    reason: "stale_source",
  });
}

/** A material that went with an exchange's documents stays archived and empty. */
export async function requireNotErased({ db }: Scope, { id }: Material): Promise<void> {
  if ((await db.materialText.count({ where: { materialId: id } })) > 0) return;
  throw new Refusal("CONFLICT", "This material was erased. Add a new one.", { reason: "material_erased" });
}

/** The old text and file are deleted. Call it under the catalog's lock, which pairing takes too. */
export async function replaceSource(
  scope: Scope,
  material: Material,
  source: ReadSource,
  now: Date,
): Promise<void> {
  const { id, fileId: oldFileId } = material;
  await requireNotErased(scope, material);
  if (await scope.db.pairChange.findFirst({ where: { materialId: id } })) {
    const message = "It is on record as what was sent for a brief, so it stays as it is. Add a new material.";
    throw new Refusal("CONFLICT", message, { reason: "material_paired" });
  }
  if (await scope.db.rfp.findFirst({ where: { sourceMaterialId: id }, select: { id: true } })) {
    const message = "A brief in the ledger came from it, so it stays as it is. Add a new material.";
    throw new Refusal("CONFLICT", message, { reason: "material_is_source" });
  }
  if (material.sourceRfpId) {
    const message = "It is the record of an answer in the ledger, so it stays as it is. Add a new material.";
    throw new Refusal("CONFLICT", message, { reason: "material_is_history" });
  }
  const data = {
    fileId: await storeSource(scope, source, now),
    sourceRevision: material.sourceRevision + 1,
    fetched: source.fetched ?? Prisma.DbNull,
  };
  await scope.db.material.updateMany({ where: { id }, data });
  if (oldFileId) await scope.db.storedFile.deleteMany({ where: { id: oldFileId } });
  await rewriteText(scope, material, source);
}
