import { utcDay } from "@/lib/core/days";
import { Refusal } from "@/lib/core/errors";
import type { Material } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { storeFile } from "@/lib/db/stored-file";
import { MEDIA_TYPES } from "@/lib/intake/documents/media-types";
import { readInWorker } from "@/lib/intake/documents/read-in-worker";
import { insertRows } from "@/lib/ledger/insert-rows";
import { textRow } from "./add-materials";

export interface ReadSource {
  text: string;
  /** What could not be read from the file. */
  notices: string[];
  file: { bytes: Uint8Array; name: string; mediaType: string } | null;
}

/** Slow, so it is called before a transaction opens. */
export async function readUpload(bytes: Uint8Array, name: string, now: Date): Promise<ReadSource> {
  const { document } = await readInWorker({ bytes, name, today: utcDay(now) });
  const { text, notices, format } = document;
  return { text, notices, file: { bytes, name, mediaType: MEDIA_TYPES[format] } };
}

export async function storeSource(scope: Scope, { file }: ReadSource, now: Date): Promise<string | null> {
  return file && (await storeFile(scope, file, now)).id;
}

export async function rewriteText(scope: Scope, material: Material, text: string): Promise<void> {
  await scope.db.materialText.deleteMany({ where: { materialId: material.id } });
  await insertRows(scope, [{ material_text: [textRow(material, text)] }]);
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
): Promise<number> {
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
  const data = { fileId: await storeSource(scope, source, now), sourceRevision: material.sourceRevision + 1 };
  await scope.db.material.updateMany({ where: { id }, data });
  if (oldFileId) await scope.db.storedFile.deleteMany({ where: { id: oldFileId } });
  await rewriteText(scope, material, source.text);
  return data.sourceRevision;
}
