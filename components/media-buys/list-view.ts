import { parseAsBoolean, parseAsString, parseAsStringLiteral, type inferParserType } from "nuqs/server";
import { QUERY_MAX } from "@/components/catalog/kit/list-view";
import { BUY_STATUSES } from "@/lib/ledger/buy-status";
import type { BuyFilter } from "@/lib/tools/media-buys/find-buys";

export const BUYS_VIEW = {
  q: parseAsString.withDefault(""),
  status: parseAsStringLiteral(BUY_STATUSES),
  unattributed: parseAsBoolean.withDefault(false),
  cursor: parseAsString,
};

export function filterOf({ q, status, unattributed }: inferParserType<typeof BUYS_VIEW>): BuyFilter {
  const query = q
    .replace(/\p{Cc}/gu, " ")
    .slice(0, QUERY_MAX)
    .toWellFormed()
    .trim();
  return { ...(query && { query }), ...(status && { status }), ...(unattributed && { unattributed }) };
}
