import { countOf } from "@/lib/brief/labels";
import type { Counts } from "./use-import";

/** `3 products and 1 rate-card entry`, or nothing if there are none. */
export function records({ products, entries }: Counts, status: keyof Counts["products"]): string {
  return [
    products[status] > 0 && countOf(products[status], "product"),
    entries[status] > 0 && countOf(entries[status], "rate-card entry", "rate-card entries"),
  ]
    .filter(Boolean)
    .join(" and ");
}
