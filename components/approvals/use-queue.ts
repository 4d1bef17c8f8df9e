import { useEffect, useState } from "react";
import { callTool } from "@/components/tools/call-tool";
import type { ApprovalView } from "@/lib/tools/approvals/view";
import type { ToolInput, ToolOutput } from "@/lib/tools/call-tool";
import { PAGE_SIZES } from "./kinds";
import { announceQueueChange, usePolling } from "./use-polling";

export type ApprovalPage = ToolOutput<"list_approvals">;
type List = keyof typeof PAGE_SIZES;

const IDS_MAX = 100;

interface QueueState {
  /** All that has waited since the page opened. What is decided keeps its place, so nothing moves under a thumb. */
  waiting: ApprovalPage;
  decided: ApprovalPage;
  failure: string | null;
  showMore: (list: List) => Promise<void>;
  settle: (approval: ApprovalView) => void;
}

export function useQueue(first: Record<List, ApprovalPage>): QueueState {
  const [waiting, setWaiting] = useState(first.waiting);
  const [decided, setDecided] = useState(first.decided);
  const [failure, setFailure] = useState<string | null>(null);

  async function read(state: List, more: ToolInput<"list_approvals"> = {}): Promise<ApprovalPage | null> {
    const { data, error } = await callTool("list_approvals", { state, limit: PAGE_SIZES[state], ...more });
    setFailure(error?.message ?? null);
    return data;
  }

  function settle(...ended: ApprovalView[]): void {
    setWaiting((shown) => ({
      ...shown,
      items: shown.items.map((item) => ended.find(({ id }) => id === item.id) ?? item),
    }));
  }

  async function showMore(list: List): Promise<void> {
    const [{ items }, set] = list === "waiting" ? [waiting, setWaiting] : [decided, setDecided];
    const page = await read(list, { cursor: items.at(-1)?.id });
    if (page) set((shown) => ({ ...page, items: [...shown.items, ...unseen(page, shown)] }));
  }

  async function lookForDecisions(): Promise<void> {
    const latest = await read("decided");
    if (!latest) return;
    setDecided((shown) => {
      const fresh = unseen(latest, shown);
      // With no item in common there may be a gap between the two, so the list starts again.
      return fresh.length === latest.items.length ? latest : { ...shown, items: [...fresh, ...shown.items] };
    });
    const ids = waiting.items.filter(({ state }) => state === "waiting").map(({ id }) => id);
    if (ids.length === 0) return;
    settle(...((await read("decided", { ids: ids.slice(0, IDS_MAX), limit: IDS_MAX }))?.items ?? []));
  }

  usePolling(() => Promise.all([lookForDecisions(), waiting.nextCursor ?? showMore("waiting")]));
  // Going back to this page shows it as it was first served.
  useEffect(announceQueueChange, []);

  return { waiting, decided, failure, showMore, settle };
}

function unseen(page: ApprovalPage, shown: ApprovalPage): ApprovalView[] {
  const ids = new Set(shown.items.map(({ id }) => id));
  return page.items.filter(({ id }) => !ids.has(id));
}
