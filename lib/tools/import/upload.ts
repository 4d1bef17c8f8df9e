import { z } from "zod";
import { choicesInput } from "@/lib/catalog/import/choices";
import type { Plan } from "@/lib/catalog/import/plan-import";
import { JSON_BYTES_MAX } from "@/lib/core/http";
import { FILE_BYTES_MAX, FILE_TOO_LARGE } from "@/lib/sheets/sheet";

/** A whole file in base64, and the usual allowance for the other arguments. */
export const UPLOAD_LIMIT = {
  bytesMax: Math.ceil(FILE_BYTES_MAX / 3) * 4 + JSON_BYTES_MAX,
  message: FILE_TOO_LARGE,
};

export const uploadInput = z.strictObject({
  file: z.string().refine((text) => !/[^A-Za-z0-9+/=\s]/.test(text), "Send the file's bytes in base64."),
  choices: choicesInput.default({}),
});

const tally = z.object({ added: z.int(), changed: z.int(), unchanged: z.int() });

export const countsOutput = z.object({ products: tally, entries: tally, refused: z.int() });

export function countsOf({ bundles, entries, refused }: Plan): z.output<typeof countsOutput> {
  const count = (outcomes: { status: keyof z.output<typeof tally> }[]): z.output<typeof tally> => {
    const counts = { added: 0, changed: 0, unchanged: 0 };
    for (const { status } of outcomes) counts[status] += 1;
    return counts;
  };
  return { products: count(bundles), entries: count(entries), refused: refused.length };
}
