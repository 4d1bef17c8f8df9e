import { z } from "zod";
import { countCopies } from "@/lib/erasure/erase-copies";
import { eraseDocuments } from "@/lib/erasure/erase-documents";
import { extentOf, findDocuments } from "@/lib/erasure/find-documents";
import { readQuotes } from "@/lib/erasure/quotes";
import { copiesShape, extentShape, REASON_MAX } from "@/lib/erasure/shapes";
import { readHistory } from "@/lib/ledger/history";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

const previewErasure = defineUseCase({
  description:
    "What erasing an exchange's documents would reach, and what it would leave. It changes nothing.",
  permission: "administer",
  input: z.strictObject({ rfpId: idInput }),
  output: extentShape.extend(copiesShape.shape),
  async run({ scope }, { rfpId }) {
    const documents = await findDocuments(scope, await readHistory(scope, rfpId));
    const copies = await countCopies(scope, documents, await readQuotes(scope, documents));
    return { ...extentOf(documents), ...copies };
  },
});

const erase = defineUseCase({
  description:
    "Erases an exchange's briefs, responses, files and comments for good. Its row, quotes and money stay.",
  permission: "administer",
  input: z.strictObject({
    rfpId: idInput,
    reason: z.string().trim().min(1, "Say why").max(REASON_MAX).describe("It is kept, so quote nothing"),
  }),
  output: extentShape.omit({ materials: true }).extend({ materialIds: z.array(z.string()) }),
  write: { timeLimitMs: 600_000, audit: ({ rfpId, reason }) => ({ subjectId: rfpId, details: { reason } }) },
  async run(context, { rfpId, reason }) {
    // A result is stored, so it leaves out the names of the materials that have just gone.
    const { materials, ...extent } = extentOf(await eraseDocuments(context, rfpId, reason));
    return { ...extent, materialIds: materials.map(({ id }) => id) };
  },
});

export const erasureTools = { preview_erasure: previewErasure, erase_documents: erase };
