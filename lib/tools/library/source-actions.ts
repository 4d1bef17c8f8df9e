import { z } from "zod";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { readFile } from "@/lib/db/stored-file";
import { replaceSource, requireRevision, rewriteText } from "@/lib/library/material-source";
import { findMaterial } from "@/lib/library/read-materials";
import { readUpload } from "@/lib/library/sources/read-source";
import { idInput } from "../fields";
import { UPLOAD_LIMIT } from "../import/upload";
import { defineUseCase, type Context, type Work } from "../use-case";
import { audit, receipt, receiptShape, type Receipt } from "./material-receipt";
import { documentInput, readDocumentSource } from "./source-input";

const replaceInput = z.strictObject({
  action: z.literal("replace_source"),
  materialId: idInput,
  source: documentInput,
  expectedSourceRevision: z.int().min(1).optional(),
});

async function prepareReplace(outer: Context, input: z.output<typeof replaceInput>): Promise<Work<Receipt>> {
  await findMaterial(outer.scope, input.materialId);
  const source = await readDocumentSource(outer, input.source);
  return async ({ scope, now }) => {
    await lockCatalog(scope);
    const material = await findMaterial(scope, input.materialId);
    requireRevision(material, input.expectedSourceRevision);
    await replaceSource(scope, material, source, now);
    return receipt(await findMaterial(scope, material.id), source.notices);
  };
}

const reprocessInput = z.strictObject({ action: z.literal("reprocess"), materialId: idInput });

async function prepareReprocess(
  outer: Context,
  { materialId }: z.output<typeof reprocessInput>,
): Promise<Work<Receipt>> {
  const found = await findMaterial(outer.scope, materialId);
  const { fileId, sourceRevision } = found;
  if (!fileId) return () => Promise.resolve(receipt(found));
  const { bytes, name } = await readFile(outer.scope, fileId);
  const read = await readUpload(bytes, name);
  return async ({ scope }) => {
    await lockCatalog(scope);
    const material = await findMaterial(scope, materialId);
    requireRevision(material, sourceRevision);
    // An erasure may have taken the file while it was read, and its words must not come back.
    await readFile(scope, fileId);
    await rewriteText(scope, material, read);
    return receipt(await findMaterial(scope, materialId), read.notices);
  };
}

/** The actions of `save_material` that change its text. */
export const sourceActions = {
  replace_source: defineUseCase({
    description:
      "Gives a material a new file, text or address, and deletes the old. One that answered a brief is refused.",
    permission: "sell",
    bodyLimit: UPLOAD_LIMIT,
    input: replaceInput,
    output: receiptShape,
    write: { audit, prepare: prepareReplace, preparesOnce: true },
    run: async (context, input) => (await prepareReplace(context, input))(context),
  }),
  reprocess: defineUseCase({
    description: "Reads a material's file again, as this version reads files. Pasted text stays as it is.",
    permission: "sell",
    input: reprocessInput,
    output: receiptShape,
    write: { audit, prepare: prepareReprocess },
    run: async (context, input) => (await prepareReprocess(context, input))(context),
  }),
};
