import { callTool } from "@/components/tools/call-tool";
import { type RowPage, withShortBrief } from "./load-rows";
import type { Loaded } from "./use-loaded";
import { useWhileVisible } from "./use-while-visible";

const REFRESH_EVERY_MS = 30_000;

/** Keeps the rows on show up to date where they stand: none is added, dropped or moved. */
export function useFreshRows(rows: Loaded<RowPage>, onRefreshed: () => void): void {
  async function refresh(): Promise<void> {
    if (!rows.data || rows.loading) return;
    const shown = rows.data.rows;
    if (shown.length === 0) return onRefreshed();
    const filter = { id: shown.map((row) => row.id) };
    const { data } = await callTool("search", { kind: "rfp", filter, limit: shown.length });
    // The watch for new briefs already says when the server is out of reach.
    if (!data) return;
    const fresh = new Map(data.objects.results.map((row) => [row.id, withShortBrief(row)]));
    rows.update((page) => ({
      ...page,
      // A row that was edited or loaded again meanwhile is newer than this answer.
      rows: page.rows.map((row) => (shown.includes(row) ? (fresh.get(row.id) ?? row) : row)),
    }));
    onRefreshed();
  }
  useWhileVisible(() => void refresh(), REFRESH_EVERY_MS);
}
