import { z } from "zod";
import { digestOfBytes } from "@/lib/db/stored-file";
import { digestOfWords } from "@/lib/intake/confirm/digest-of-words";
import { findEarlier } from "@/lib/intake/confirm/find-earlier";
import { earlierRowShape, suggestedBuyerShape } from "@/lib/intake/confirm/shapes";
import { suggestBuyers } from "@/lib/intake/confirm/suggest-buyers";
import { FORMATS } from "@/lib/intake/documents/document";
import { readInWorker } from "@/lib/intake/documents/read-in-worker";
import { findModel } from "@/lib/intake/model/connected-model";
import { fillGaps } from "@/lib/intake/model/fill-gaps";
import { recognitionSchema, spanSchema } from "@/lib/intake/recognise/recognition";
import { currentCatalog } from "../current-catalog";
import { UPLOAD_LIMIT } from "../import/upload";
import { defineUseCase } from "../use-case";
import { openSource, sourceFields } from "./source";

const documentShape = z.object({
  name: z.string(),
  format: z.enum(FORMATS),
  text: z.string().describe("Every span is an offset into this"),
  pages: z.number(),
  ocr: z.boolean().describe("Some of it was read from a picture, so check its digits"),
  notices: z.array(z.string()).describe("What was left out, and why"),
  parts: z.array(
    spanSchema.extend({
      kind: z.enum(["body", "attachment", "sheet", "slide"]),
      name: z.string().optional(),
      headers: z
        .object({ from: z.string(), to: z.string(), subject: z.string(), date: z.string().nullable() })
        .optional(),
    }),
  ),
});

export const readDocumentTool = defineUseCase({
  description: "Reads a file or pasted text, and says what brief it holds. It stores nothing.",
  permission: "sell",
  bodyLimit: UPLOAD_LIMIT,
  input: z.strictObject(sourceFields),
  output: z.object({
    document: documentShape,
    recognition: recognitionSchema,
    attachedKits: z.array(z.string()).describe("The attachments that are media kits, for `check_media_kit`"),
    buyers: z.array(suggestedBuyerShape).describe("Known buyers that it may be from, likeliest first"),
    earlier: z.array(earlierRowShape).describe("Rows with the same document, then those that it may correct"),
  }),
  async run(context, source) {
    const { scope, now, signal, onProgress } = context;
    const catalog = await currentCatalog(context);
    const { input, bytes } = openSource(source, catalog, now);
    const read = await readInWorker(input, { signal, onProgress });
    const model = await findModel(context);
    const { document, recognition } = model
      ? await fillGaps(model, read, { today: input.today, signal })
      : read;
    const { advertiser, operator } = recognition;
    const fingerprint = { bytesDigest: digestOfBytes(bytes), textDigest: digestOfWords(document.text) };
    return {
      document,
      recognition,
      attachedKits: read.attachedKits,
      buyers: await suggestBuyers(scope, catalog, { advertiser, operator, text: document.text }),
      earlier: await findEarlier(scope, { ...fingerprint, advertiser }, now),
    };
  },
});
