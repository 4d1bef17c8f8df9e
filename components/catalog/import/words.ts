import type { Counts } from "./use-import";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

/** `3 products and 1 rate-card entry`, or nothing if there are none. */
export function records({ products, entries }: Counts, status: keyof Counts["products"]): string {
  return [
    products[status] > 0 && counted(products[status], "product"),
    entries[status] > 0 && counted(entries[status], "rate-card entry", "rate-card entries"),
  ]
    .filter(Boolean)
    .join(" and ");
}
