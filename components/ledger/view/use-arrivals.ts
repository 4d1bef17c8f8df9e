import { useRef, useState } from "react";
import { callTool } from "@/components/tools/call-tool";
import type { Search } from "./build-search";
import { type Count, countIn, type RowPage } from "./load-rows";
import { useWhileVisible } from "./use-while-visible";

const POLL_EVERY_MS = 4_000;

export interface Arrivals {
  /** Rows that match the view and came in after it was loaded. */
  count: Count | null;
  /** Why the last look for them failed. */
  problem: "signed_out" | "unreachable" | null;
}

/** Counts new rows without fetching them into the page. `onFirst` runs when the page has no rows to disturb. */
export function useArrivals(search: Search | null, page: RowPage | null, onFirst: () => void): Arrivals {
  const filter = { ...search?.filter, newerThan: page?.newestId ?? undefined };
  const request = search && page && ({ kind: "rfp", query: search.query, filter, limit: 1 } as const);
  const key = JSON.stringify(request);
  const [found, setFound] = useState<{ key: string; count: Count } | null>(null);
  const [problem, setProblem] = useState<Arrivals["problem"]>(null);
  const polling = useRef(false);

  async function poll(): Promise<void> {
    if (!request || polling.current) return;
    polling.current = true;
    const { data, error } = await callTool("search", request);
    polling.current = false;
    setProblem(error && (error.code === "UNAUTHORIZED" ? "signed_out" : "unreachable"));
    if (!data) return;
    const count = countIn(data.objects);
    if (count.value > 0 && page.rows.length === 0) onFirst();
    else setFound(count.value > 0 ? { key, count } : null);
  }
  useWhileVisible(() => void poll(), POLL_EVERY_MS);

  return { count: found?.key === key ? found.count : null, problem };
}
