import { z } from "zod";
import { can } from "@/lib/auth/permissions";
import { Refusal } from "@/lib/core/errors";
import { fetchPages } from "@/lib/library/sources/fetch-pages";
import { readUpload, textSource, type ReadSource } from "@/lib/library/sources/read-source";
import { FETCHED_PAGES_MAX, PASTED_MAX } from "@/lib/library/vocabulary";
import { idInput } from "../fields";
import { uploadInput } from "../import/upload";
import type { Context } from "../use-case";
import { name } from "./material-input";

const url = z.url({ protocol: /^https?$/, error: "Give a whole address, starting with https://" }).max(2_000);
const named = { name: name.optional() };

/** The sources that bring their own words, and so can replace others. */
export const documentInput = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("inline"),
    name,
    content: z
      .string()
      .max(PASTED_MAX)
      .refine((text) => text.trim() !== "", "Paste the text"),
  }),
  z.strictObject({ kind: z.literal("upload"), name, file: uploadInput.shape.file }),
  z.strictObject({ kind: z.literal("url"), ...named, url }).describe("One page or file. For admins"),
  z
    .strictObject({
      kind: z.literal("site"),
      ...named,
      url,
      maxPages: z.int().min(1).max(FETCHED_PAGES_MAX).optional(),
    })
    .describe("A page, and the pages under it that links lead to. For admins"),
  z
    .strictObject({
      kind: z.literal("crawl_manifest"),
      ...named,
      urls: z
        .array(url)
        .min(1, "Give an address")
        .max(FETCHED_PAGES_MAX, `Give at most ${FETCHED_PAGES_MAX} addresses`),
    })
    .describe("Exactly these pages. For admins"),
]);

export const sourceInput = z.discriminatedUnion("kind", [
  ...documentInput.options,
  z
    .strictObject({ kind: z.literal("history"), ...named, rfpId: idInput, turnId: idInput.optional() })
    .describe("An answer in the ledger, filed as confidential to its advertiser"),
]);

/** Slow, so it is called before a transaction opens. */
export async function readDocumentSource(
  { actor, outbound, signal }: Context,
  source: z.output<typeof documentInput>,
): Promise<ReadSource> {
  if (source.kind === "inline") return textSource(source.content);
  if (source.kind === "upload") return readUpload(Buffer.from(source.file, "base64"), source.name);
  if (!can(actor.role, "administer"))
    throw new Refusal("FORBIDDEN", "Only an admin can have the server fetch an address.");
  return fetchPages(source, { policy: outbound, signal });
}
