import { useState } from "react";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { useSettled } from "@/components/simulator/use-settled";
import { callTool } from "@/components/tools/call-tool";
import type { Failure } from "@/components/ui/form";
import type { SummaryLine } from "@/lib/approvals/summary";
import type { Overrides } from "@/lib/compose/declaration";
import type { RevisionPreview } from "@/lib/revisions/shapes";

interface LivePreview {
  /** The last preview that arrived, whatever has been typed since. */
  latest: RevisionPreview | null;
  /** The same, but only while it answers exactly what is typed. */
  current: RevisionPreview | null;
  error: Failure | null;
  reload: () => void;
}

/** Follows `overrides`, which are null while a field cannot be read. */
export function usePreview(rfpId: string, overrides: Overrides | null): LivePreview {
  const settled = useSettled(overrides);
  const { data, error, loading, outdated, reload } = useLoaded(
    settled,
    // Without overrides there is nothing new to ask, so the last preview stays, as outdated.
    async (asked) => (asked ? callTool("preview_revision", { rfpId, overrides: asked }) : UNREADABLE),
    { key: "", data: null, error: null },
  );
  const answered = overrides !== null && !loading && JSON.stringify(settled) === JSON.stringify(overrides);
  return {
    latest: data,
    current: answered && !outdated && !error ? data : null,
    error: answered ? error : null,
    reload,
  };
}

const UNREADABLE = {
  data: null,
  error: { code: "VALIDATION_ERROR", message: "A field cannot be read." },
} as const;

/**
 * The lines in the order in which they first appeared, so that none moves while it is typed in. One that
 * a preview no longer lists stays for as long as `isTyped` says that it holds something.
 */
export function useSteadyLines(lines: SummaryLine[], isTyped: (productId: string) => boolean): SummaryLine[] {
  const [seen, setSeen] = useState<SummaryLine[]>([]);
  const fresh = lines.filter((line) => !seen.some(({ productId }) => productId === line.productId));
  if (fresh.length > 0) setSeen([...seen, ...fresh]);
  return [...seen, ...fresh].flatMap((first) => {
    const listed = lines.find(({ productId }) => productId === first.productId);
    if (listed) return listed;
    return isTyped(first.productId) ? { ...first, before: first.before ?? first.after, after: null } : [];
  });
}
