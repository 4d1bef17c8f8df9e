import { z } from "zod";

export const include = z
  .array(z.string().max(100))
  .max(20)
  .optional()
  .describe("Fields that you need. The object always comes whole, and the result names any that it lacks");

export const unavailableIncludes = z
  .array(z.object({ include: z.string(), reason: z.enum(["unknown_field", "no_value"]) }))
  .optional()
  .describe("`no_value` is a field that is null: never recorded, or erased");

/** An object, and whichever of the fields that were asked for it cannot give. */
export function including<Found extends object>(
  object: Found,
  asked: readonly string[] = [],
): { object: Found; unavailableIncludes?: z.infer<typeof unavailableIncludes> } {
  const fields = new Map<string, unknown>(Object.entries(object));
  const lacking = [...new Set(asked)]
    .filter((name) => (fields.get(name) ?? null) === null)
    .map((name) => ({
      include: name,
      reason: fields.has(name) ? ("no_value" as const) : ("unknown_field" as const),
    }));
  return { object, ...(lacking.length > 0 && { unavailableIncludes: lacking }) };
}
