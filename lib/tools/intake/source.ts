import { z } from "zod";
import { BRIEF_TEXT_MAX } from "@/lib/brief/brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { Refusal } from "@/lib/core/errors";
import { dayOf } from "@/lib/core/format-time";
import type { ReadInput } from "@/lib/intake/documents/read-and-recognise";
import { uploadInput } from "../import/upload";

/** A document as a tool takes it: a file with its name, or pasted text. */
export const sourceFields = {
  file: uploadInput.shape.file.optional().describe("Its bytes in base64, up to 25 MB"),
  text: z.string().max(BRIEF_TEXT_MAX).optional().describe("Pasted text, in place of a file"),
  name: z.string().trim().min(1).max(255).optional(),
};

type Source = z.output<z.ZodObject<typeof sourceFields>>;

/** What the worker reads, and the bytes that are the original. */
export function openSource(
  { file, text, name }: Source,
  { storefront }: Catalog,
  now: Date,
): { input: ReadInput; bytes: Uint8Array } {
  const today = dayOf(now.toISOString(), storefront.timeZone);
  const refuse = (field: string, message: string): Refusal =>
    new Refusal("VALIDATION_ERROR", message, { field });
  if ((file === undefined) === (text === undefined)) throw refuse("file", "Send either a file or text.");
  if (text === undefined) {
    const bytes = Buffer.from(file ?? "", "base64");
    return { input: { bytes, name: name ?? "document", today }, bytes };
  }
  if (text.trim() === "") throw refuse("text", "There is no text to read.");
  return { input: { text, name: name ?? "Pasted text", today }, bytes: Buffer.from(text) };
}
