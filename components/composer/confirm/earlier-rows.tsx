import Link from "next/link";
import type { ReactNode } from "react";
import { passHref } from "@/components/pass/addresses";
import { useViewer } from "@/components/shell/viewer-context";
import { Notice } from "@/components/ui/notice";
import { formatDateTime } from "@/lib/core/format-time";
import type { EarlierRow } from "@/lib/intake/confirm/shapes";
import { formatBudget } from "@/lib/money/format";

interface EarlierRowsProps {
  rows: readonly EarlierRow[];
  replaces: string | null;
  onChange: (replaces: string | null) => void;
  onLeave: () => void;
}

/** The rows that this brief repeats or may correct. */
export function EarlierRows({ rows, replaces, onChange, onLeave }: EarlierRowsProps): ReactNode {
  const { timeZone } = useViewer().storefront;
  if (rows.length === 0) return null;
  const repeated = rows.some(({ match }) => match !== "same_advertiser");
  return (
    <Notice tone={repeated ? "caution" : "accent"}>
      <p className="font-medium">
        {repeated ? "This document is already in the ledger." : "Does this correct an earlier brief?"}
      </p>
      {repeated && <p>Confirming it with the same details opens that row. Other details make a new one.</p>}
      <ul className="mt-2 grid gap-2 text-ink">
        {rows.map(({ rfpId, advertiser, budget, receivedAt, enteredBy }) => (
          <li key={rfpId}>
            <Link href={passHref({ rfpId, from: "" })} prefetch={false} onNavigate={onLeave} className="link">
              {[advertiser ?? "Brief", budget && formatBudget(budget)].filter(Boolean).join(", ")}
            </Link>{" "}
            <span className="text-muted">
              added {formatDateTime(receivedAt, timeZone)}
              {enteredBy && ` by ${enteredBy}`}
            </span>
            <label className="flex min-h-6 items-center gap-2">
              <input
                type="checkbox"
                className="shrink-0 accent-accent"
                checked={replaces === rfpId}
                onChange={({ target }) => onChange(target.checked ? rfpId : null)}
              />
              Mark it as a duplicate of this one, so that it no longer counts
            </label>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
