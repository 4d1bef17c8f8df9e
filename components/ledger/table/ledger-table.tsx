import "./ledger-table.css";
import { FlexRender, type Row, useTable } from "@tanstack/react-table";
import { clsx } from "clsx";
import { memo, type MouseEvent, type ReactNode, useMemo, useRef } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import type { LedgerRow } from "@/lib/ledger/shapes";
import { serializeView } from "../view/parse-view";
import type { Ledger } from "../view/use-ledger";
import { CellContext } from "./cells";
import { columns, features } from "./columns";
import { HeaderCell } from "./header-cell";
import { ROW } from "./row-focus";

const TableRow = memo(function TableRow({
  row,
  marked,
}: {
  row: Row<typeof features, LedgerRow>;
  marked: boolean;
}): ReactNode {
  return (
    <tr id={row.id} data-row data-marked={marked || undefined}>
      {row.getAllCells().map((cell) => (
        <td key={cell.id} data-column={cell.column.id}>
          <FlexRender cell={cell} />
        </td>
      ))}
    </tr>
  );
});

export function LedgerTable({ ledger, rows }: { ledger: Ledger; rows: LedgerRow[] }): ReactNode {
  const { view, today, changeRow } = ledger;
  const { timeZone } = useViewer().storefront;
  const table = useTable({ features, columns, data: rows, getRowId: (row) => row.id });

  const from = serializeView(view).slice(1);
  const surroundings = useMemo(
    () => ({ today, timeZone, passQuery: from && `?from=${encodeURIComponent(from)}`, onSaved: changeRow }),
    [today, timeZone, from, changeRow],
  );

  const dismissing = useRef(false);

  /** A click anywhere on a row follows its link, unless it is on a control, closes a popover or selects text. */
  function openRow(event: MouseEvent): void {
    const target = event.target as Element;
    const row = target.closest(ROW);
    if (!row) return;
    if (target.closest("button")) return;
    if (event.detail > 0 && dismissing.current) return event.preventDefault();
    if (target.closest("a")) return ledger.leaveByRow(row.id);
    const cellControl = target.closest("td")?.querySelector("button");
    if (getSelection()?.isCollapsed === false) return;
    const link = row.querySelector("a");
    if (event.metaKey || event.ctrlKey) window.open(link?.href);
    else (cellControl ?? link)?.click();
  }

  return (
    <table aria-label="Briefs" aria-busy={ledger.rows.loading} className="ledger-table">
      <thead className="sticky top-12 z-10 max-lg:hidden lg:max-xl:block">
        <tr>
          {table
            .getAllLeafColumns()
            .map(
              ({ id, columnDef }) =>
                columnDef.meta && (
                  <HeaderCell
                    key={id}
                    id={id}
                    look={columnDef.meta}
                    view={view}
                    onChange={ledger.changeView}
                  />
                ),
            )}
        </tr>
      </thead>
      <tbody
        onPointerDownCapture={() => (dismissing.current = document.querySelector("[role=dialog]") !== null)}
        onClickCapture={openRow}
        className={clsx(
          "transition-opacity",
          ledger.rows.outdated && ledger.rows.loading && "opacity-60 delay-200",
        )}
      >
        <CellContext value={surroundings}>
          {table.getRowModel().rows.map((row) => (
            <TableRow key={row.id} row={row} marked={ledger.isMarked(row.id)} />
          ))}
        </CellContext>
      </tbody>
    </table>
  );
}
