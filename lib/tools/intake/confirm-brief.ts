import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { digestOfBytes } from "@/lib/db/stored-file";
import { findEarlier } from "@/lib/intake/confirm/find-earlier";
import { recordUpload } from "@/lib/intake/confirm/record-upload";
import { confirmedBuyer, confirmedFields, earlierRowShape } from "@/lib/intake/confirm/shapes";
import { MEDIA_TYPES } from "@/lib/intake/documents/media-types";
import { namingFile } from "@/lib/intake/documents/naming-file";
import { runInWorker } from "@/lib/jobs/run-in-worker";
import { readRows } from "@/lib/ledger/read/read-rows";
import { rowShape } from "@/lib/ledger/shapes";
import { currentCatalog } from "../current-catalog";
import { UPLOAD_LIMIT } from "../import/upload";
import { receipt, receiptShape } from "../rfp/receipt";
import { defineUseCase, type Context, type Work } from "../use-case";
import { openSource, sourceFields } from "./source";

const input = z.strictObject({
  ...sourceFields,
  fields: confirmedFields,
  buyer: confirmedBuyer
    .nullable()
    .default(null)
    .describe("Only a buyer that is confirmed here gets its terms"),
  asNew: z
    .boolean()
    .default(false)
    .describe("Make a row even if this document was confirmed with these fields"),
});

const output = receiptShape.extend({
  ...rowShape.pick({ resultLabel: true, responseKind: true }).shape,
  created: z.boolean().describe("False when this is the row of an earlier, identical confirmation"),
  earlier: z
    .array(earlierRowShape)
    .describe("Other rows that it may replace. `mark_duplicate` sets one aside"),
});

async function prepare(
  context: Context,
  { fields, buyer, asNew, ...source }: z.output<typeof input>,
): Promise<Work<z.input<typeof output>>> {
  const { now, signal, onProgress } = context;
  const { input: reading, bytes } = openSource(source, await currentCatalog(context), now);
  const { format, textDigest, ask } = await runInWorker(
    "read_confirmed",
    { ...reading, fields },
    { signal, onProgress },
  ).catch((error: unknown) => Promise.reject(namingFile(reading.name, error)));
  if (!ask) {
    const message = "Nothing in this document says what is wanted. Write the objective.";
    throw new Refusal("VALIDATION_ERROR", message, { field: "fields.objective" });
  }
  const name = "text" in reading ? reading.name.replace(/(?:\.txt)?$/, ".txt") : reading.name;
  const original = { bytes, name, mediaType: MEDIA_TYPES[format] };
  const fingerprint = { bytesDigest: digestOfBytes(bytes), textDigest };

  return async (open) => {
    const { scope } = open;
    const confirmation = { original, fingerprint, ask, fields, buyer, asNew };
    const { rfpId, turnId, created } = await recordUpload(open, await currentCatalog(open), confirmation);
    const [row] = await readRows(scope, await scope.db.rfp.findMany({ where: { id: rfpId } }), 0, now);
    if (!row) throw new Error("A confirmed brief has a row.");
    return {
      ...receipt(rfpId, turnId),
      resultLabel: row.resultLabel,
      responseKind: row.responseKind,
      created,
      earlier: await findEarlier(scope, { ...fingerprint, advertiser: fields.advertiser, rfpId }, now),
    };
  };
}

export const confirmBrief = defineUseCase({
  description:
    "Records a document as an uploaded brief with the fields that a person confirmed, and answers it. No buyer is contacted.",
  permission: "sell",
  bodyLimit: UPLOAD_LIMIT,
  input,
  output,
  write: { prepare, audit: (_, { rfpId, created }) => ({ subjectId: rfpId, details: { created } }) },
  run: async (context, given) => (await prepare(context, given))(context),
});
