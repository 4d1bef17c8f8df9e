import { z } from "zod";
import { marketingRecord, type MarketingRecord } from "@/lib/catalog/marketing-input";
import { notFound } from "@/lib/core/errors";
import type { MarketingItem } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const WHAT = "marketing item";
export const oneItem = z.object({ item: marketingRecord });

function toRecord(row: MarketingItem): MarketingRecord {
  return { ...row, confirmedAt: row.confirmedAt?.toISOString() ?? null };
}

export async function readItem({ db }: Scope, id: string): Promise<z.infer<typeof oneItem>> {
  const row = await db.marketingItem.findFirst({ where: { id } });
  if (!row) throw notFound(WHAT);
  return { item: toRecord(row) };
}

export const getMarketingItem = defineUseCase({
  description: "One selling point or case study, with its source and evidence.",
  permission: "read",
  input: z.strictObject({ id: idInput }),
  output: oneItem,
  run: ({ scope }, { id }) => readItem(scope, id),
});

export const listMarketing = defineUseCase({
  description: "Every selling point and case study, those that wait to be confirmed first.",
  permission: "read",
  input: z.strictObject({}),
  output: z.object({ items: z.array(marketingRecord) }),
  async run({ scope }) {
    const rows = await scope.db.marketingItem.findMany();
    const waiting = (row: MarketingItem): number => Number(row.confirmedAt === null);
    rows.sort((a, b) => waiting(b) - waiting(a) || a.title.localeCompare(b.title, "en"));
    return { items: rows.map(toRecord) };
  },
});
