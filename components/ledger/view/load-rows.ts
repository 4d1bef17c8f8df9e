import type { callTool } from "@/components/tools/call-tool";
import type { LedgerRow } from "@/lib/ledger/shapes";
import type { Envelope } from "@/lib/tools/call-tool";
import type { Search } from "./build-search";

/** The server's way to call a tool, or the browser's: the first render and later ones load alike. */
export type Call = typeof callTool;

export interface Count {
  value: number;
  /** False when there are at least this many. */
  exact: boolean;
}

export interface RowPage {
  rows: LedgerRow[];
  total: Count;
  nextCursor: string | null;
  previousCursor: string | null;
  /** The latest row in the whole ledger. Any later one is new; with none, the ledger is empty. */
  newestId: string | null;
  /** The cursor led nowhere, so this is the first page. */
  restarted: boolean;
  /** In the view that mixes several needs, the rows that wait for the reader's approval. */
  toApprove?: string[];
}

const BRIEF_SHOWN = /^.{0,300}/su;

export function countIn(found: { total?: number; totalLowerBound?: number }): Count {
  return { value: found.total ?? found.totalLowerBound ?? 0, exact: found.total !== undefined };
}

export function formatCount({ value, exact }: Count, noun: string): string {
  return `${value.toLocaleString("en-US")}${exact ? "" : "+"} ${noun}${value === 1 ? "" : "s"}`;
}

/** A row shows a line of its brief, so the page need not carry the rest. */
export function withShortBrief(row: LedgerRow): LedgerRow {
  const start = BRIEF_SHOWN.exec(row.brief ?? "")?.[0];
  return row.brief === null || row.brief === start ? row : { ...row, brief: `${start}…` };
}

function startsWithNewest({ query, cursor, filter = {}, sort }: Search): boolean {
  const whole = !query && !cursor && Object.values(filter).every((value) => value === undefined);
  return whole && sort?.field === "receivedAt" && sort.direction === "desc";
}

export async function loadRows(call: Call, search: Search | null): Promise<Envelope<RowPage>> {
  const listing = search && call("search", search);
  const [newest, found] = await Promise.all([
    listing && startsWithNewest(search) ? listing : call("search", { kind: "rfp", limit: 1 }),
    listing,
  ]);
  if (newest.error) return newest;

  const leadsNowhere = found?.error ? found.error.field === "cursor" : found?.data.objects.returned === 0;
  if (search?.cursor && leadsNowhere) {
    const first = await loadRows(call, { ...search, cursor: undefined });
    return first.error ? first : { data: { ...first.data, restarted: true }, error: null };
  }
  if (found?.error) return found;

  const page = found?.data.objects;
  const rows = page?.results.map(withShortBrief) ?? [];
  const mixed = search?.filter?.view === "needs_you" && rows.length > 0;
  const filter = { view: "approval" as const, id: rows.map((row) => row.id) };
  const toApprove = mixed ? await call("search", { kind: "rfp", filter, limit: rows.length }) : null;
  if (toApprove?.error) return toApprove;
  const ids = [...newest.data.objects.results, ...rows].map((row) => row.id);
  return {
    data: {
      rows,
      total: countIn(page ?? { total: 0 }),
      nextCursor: page?.nextCursor ?? null,
      previousCursor: page?.previousCursor ?? null,
      newestId: ids.sort().at(-1) ?? null,
      restarted: false,
      toApprove: toApprove?.data.objects.results.map((row) => row.id),
    },
    error: null,
  };
}
