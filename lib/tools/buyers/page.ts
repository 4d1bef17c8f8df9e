import { z } from "zod";

export const pageInput = z.strictObject({
  query: z.string().trim().max(200).default(""),
  offset: z.int32().nonnegative().default(0),
  limit: z.int().min(1).max(100).default(50),
});

/** Prisma hands the text to LIKE as it is, so its wildcards are escaped here. */
export function containing(query: string): { contains: string; mode: "insensitive" } {
  return { contains: query.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" };
}

export function pageOutput<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt; offset: z.ZodInt }> {
  return z.object({ items: z.array(item), total: z.int(), offset: z.int() });
}

/** The page that was asked for, or the last one when deletions have left it past the end. */
export function placeIn(
  total: number,
  { offset, limit }: z.output<typeof pageInput>,
): { skip: number; take: number } {
  return { skip: offset < total ? offset : Math.max(0, Math.ceil(total / limit) - 1) * limit, take: limit };
}
