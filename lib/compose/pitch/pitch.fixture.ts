import type { MarketingItem } from "@/lib/catalog/marketing";

export function anItem(id: string, fields: Partial<MarketingItem> = {}): MarketingItem {
  const lists = { bundleIds: [], channels: [], countries: [], sectors: [], subjects: [] };
  return {
    id,
    revision: 1,
    kind: "selling_point",
    title: `Title ${id}`,
    statement: `Words of ${id}.`,
    ...lists,
    ...fields,
  };
}
