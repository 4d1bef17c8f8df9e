import { parseAsString, parseAsStringLiteral } from "nuqs/server";

export const STATUS_LABELS = {
  on_sale: "On sale",
  no_price: "No price",
  ended: "Ended",
  off_sale: "Off sale",
};
export type Status = keyof typeof STATUS_LABELS;

export const INVENTORY_FILTERS = {
  source: parseAsString,
  status: parseAsStringLiteral(Object.keys(STATUS_LABELS) as Status[]),
};
