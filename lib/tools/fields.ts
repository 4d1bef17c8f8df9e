import { z } from "zod";

/** An id or a key that a caller supplies. */
export const idInput = z
  .string()
  .trim()
  .min(1)
  .max(255)
  .regex(/^\P{Cc}*$/u, "An id holds no control characters");

/** Typed text that may be cleared: blank is the same as null. */
export function clearableText(lengthMax: number): z.ZodType<string | null, string | null> {
  return z
    .string()
    .trim()
    .max(lengthMax)
    .nullable()
    .transform((text) => text || null);
}
