import { type ReactNode, useEffect, useRef } from "react";
import { showShortcuts } from "@/components/palette/keys";
import { useViewer } from "@/components/shell/viewer-context";
import { Kbd } from "@/components/ui/kbd";
import { PageButtons } from "@/components/ui/page-buttons";
import { can } from "@/lib/auth/permissions";
import { PAGE_SIZE } from "../view/build-search";
import { formatCount, type RowPage } from "../view/load-rows";
import type { Ledger } from "../view/use-ledger";
import { focusedRow, focusRow, ROW, scrollToFirstRow } from "./row-focus";

const READING_KEYS = {
  Move: ["J", "K"],
  Open: ["Enter"],
  "Next view": ["V"],
};
const EDITING_KEYS = { Select: ["X"], Assign: ["A"], Grade: ["G"], Close: ["C"] };

/** How many rows come before this page. The two ends of the list need no help from the address. */
function rowsBefore({ rows, total, previousCursor, nextCursor }: RowPage, after: number | null): number {
  if (!previousCursor) return 0;
  return !nextCursor && total.exact ? total.value - rows.length : Math.max(after ?? 0, 1);
}

export function TableFooter({ ledger, page }: { ledger: Ledger; page: RowPage }): ReactNode {
  const { role, storefront } = useViewer();
  const hints = { ...READING_KEYS, ...(can(role, "sell") && EDITING_KEYS) };
  const turning = useRef<{ fromRow: boolean } | null>(null);
  const before = rowsBefore(page, ledger.view.after);
  const span = [before + 1, before + page.rows.length]
    .map((place) => place.toLocaleString("en-US"))
    .join("–");

  function turnTo(cursor: string | null, after: number): void {
    if (!cursor || ledger.rows.outdated) return;
    turning.current = { fromRow: focusedRow() !== null };
    ledger.changeView({ cursor, after: after > 0 ? after : null });
  }

  useEffect(() => {
    if (!turning.current) return;
    if (turning.current.fromRow) focusRow(document.querySelector(ROW));
    else scrollToFirstRow();
    turning.current = null;
  }, [page]);

  return (
    <div className="z-10 -mt-px flex h-11 items-center gap-2 rounded-b-lg border-t bg-surface pr-2 pl-4 text-xs text-faint sm:sticky sm:bottom-0">
      <ul
        aria-label="Keys"
        className="flex flex-1 items-center gap-4 max-xl:hidden [section:has([data-keys-first])_&]:invisible"
      >
        {Object.entries(hints).map(([action, keys]) => (
          <li key={action} className="flex items-center gap-1">
            {keys.map((key) => (
              <Kbd key={key}>{key}</Kbd>
            ))}
            {action}
          </li>
        ))}
        <li>
          <button
            type="button"
            onClick={showShortcuts}
            className="flex h-6 items-center gap-1 rounded hover:text-ink"
          >
            <Kbd>?</Kbd>
            Every key
          </button>
        </li>
      </ul>
      <p className="mr-2 max-sm:hidden">{storefront.timeZone.split("/").at(-1)?.replaceAll("_", " ")} time</p>
      <p role="status" className="mr-auto tabular-nums xl:mr-2">
        {page.rows.length < page.total.value && !ledger.rows.outdated && `${span} of `}
        {formatCount(page.total, "brief")}
      </p>
      <PageButtons
        shortcuts
        previous={page.previousCursor ? () => turnTo(page.previousCursor, before - PAGE_SIZE) : null}
        next={page.nextCursor ? () => turnTo(page.nextCursor, before + page.rows.length) : null}
      />
    </div>
  );
}
