import { z } from "zod";
import { marketingRecord, type MarketingRecord } from "@/lib/catalog/marketing-input";
import { notFound } from "@/lib/core/errors";
import type { MarketingItem } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const WHAT = "marketing item";
export const oneItem = z.object({
  item: marketingRecord,
  bundles: z.array(z.object({ id: z.string(), name: z.string() })).describe("The products that it names"),
});

function toRecord(row: MarketingItem): MarketingRecord {
  return marketingRecord.parse({ ...row, confirmedAt: row.confirmedAt?.toISOString() ?? null });
}

export async function readItem({ db }: Scope, id: string): Promise<z.infer<typeof oneItem>> {
  const row = await db.marketingItem.findFirst({ where: { id } });
  if (!row) throw notFound(WHAT);
  const found = await db.bundle.findMany({
    where: { id: { in: row.bundleIds } },
    select: { id: true, name: true },
  });
  const bundles = row.bundleIds.map(
    (each) => found.find((bundle) => bundle.id === each) ?? { id: each, name: "A deleted product" },
  );
  return { item: toRecord(row), bundles };
}

export const getMarketingItem = defineUseCase({
  description: "One selling point or case study, with its source and evidence.",
  permission: "read",
  input: z.strictObject({ id: idInput }),
  output: oneItem,
  run: ({ scope }, { id }) => readItem(scope, id),
});

export const listMarketing = defineUseCase({
  description: "Selling points and case studies, those that wait to be confirmed first.",
  permission: "read",
  input: z.strictObject({
    query: z.string().max(200).default(""),
    offset: z.int().min(0).default(0),
    limit: z.int().min(1).max(100).default(50),
  }),
  output: z.object({ items: z.array(marketingRecord), total: z.int(), offset: z.int() }),
  // A storefront has few enough to search in memory.
  async run({ scope }, { query, offset: asked, limit }) {
    const words = query.toLowerCase().split(/\s+/);
    const waiting = (row: MarketingItem): number => Number(row.confirmedAt === null);
    const rows = (await scope.db.marketingItem.findMany())
      .filter(({ title, statement, source, sectors, subjects }) => {
        const text = [title, statement, source, ...sectors, ...subjects].join(" ").toLowerCase();
        return words.every((word) => text.includes(word));
      })
      .sort(
        (a, b) => waiting(b) - waiting(a) || a.title.localeCompare(b.title, "en") || a.id.localeCompare(b.id),
      );
    const offset = asked < rows.length ? asked : 0;
    return { items: rows.slice(offset, offset + limit).map(toRecord), total: rows.length, offset };
  },
});
