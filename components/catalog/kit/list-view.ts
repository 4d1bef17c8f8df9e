import { createLoader, parseAsInteger, parseAsString, type SearchParams } from "nuqs/server";

export const PAGE_SIZE = 50;
export const QUERY_MAX = 200;
const PAGE_MAX = 10_000;

export const LIST_VIEW = { q: parseAsString.withDefault(""), page: parseAsInteger.withDefault(1) };

export interface ListPageProps {
  searchParams: Promise<SearchParams>;
}

/** On the server: the arguments of a list tool, from the page's address. */
export function readListView(searchParams: SearchParams): { query: string; offset: number; limit: number } {
  const { q, page } = createLoader(LIST_VIEW)(searchParams);
  return {
    query: q
      .replace(/\p{Cc}/gu, " ")
      .slice(0, QUERY_MAX)
      .toWellFormed(),
    offset: (Math.min(Math.max(page, 1), PAGE_MAX) - 1) * PAGE_SIZE,
    limit: PAGE_SIZE,
  };
}
