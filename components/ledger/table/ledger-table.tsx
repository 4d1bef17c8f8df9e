import "./ledger-table.css";
import { FlexRender, type Row, useTable } from "@tanstack/react-table";
import { clsx } from "clsx";
import { type CSSProperties, memo, type MouseEvent, type ReactNode, useMemo, useRef } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { LedgerRow } from "@/lib/ledger/shapes";
import type { RowActions } from "../actions/use-row-actions";
import type { Selection } from "../actions/use-selection";
import { serializeView } from "../view/parse-view";
import type { Ledger } from "../view/use-ledger";
import { CellContext } from "./cells";
import { columns, features } from "./columns";
import { HeaderCell } from "./header-cell";
import { ROW } from "./row-focus";
import { SelectBox, SelectPageBox } from "./work-cells";

/** A tall window's worth. The server leaves room for the other rows, and the browser draws them after its first paint. */
const SERVED_ROWS = 14;

interface TableRowProps {
  row: Row<typeof features, LedgerRow>;
  /** The row outlasts a change of columns, so this is what renders it again. */
  shown: readonly object[];
  marked: boolean;
  selected: boolean;
  onToggle?: Selection["toggle"];
}

const TableRow = memo(function TableRow({ row, marked, selected, onToggle }: TableRowProps): ReactNode {
  return (
    <tr id={row.id} data-row data-marked={marked || selected || undefined}>
      {onToggle && (
        <td data-column="select">
          <SelectBox row={row.original} checked={selected} onToggle={onToggle} />
        </td>
      )}
      {row.getAllCells().map((cell) => (
        <td key={cell.id} data-column={cell.column.id}>
          <FlexRender cell={cell} />
        </td>
      ))}
    </tr>
  );
});

interface LedgerTableProps {
  ledger: Ledger;
  rows: LedgerRow[];
  actions: RowActions;
  chosenColumns: string[];
}

export function LedgerTable({ ledger, rows, actions, chosenColumns }: LedgerTableProps): ReactNode {
  const { view, today, changeRow } = ledger;
  const { timeZone } = useViewer().storefront;
  const toApprove = ledger.rows.data?.toApprove;
  const { selection, opened } = actions;
  const onAction = selection ? actions.toggle : undefined;
  const shown = useMemo(
    () => columns.filter(({ id = "" }) => id === "brief" || chosenColumns.includes(id)),
    [chosenColumns],
  );
  const table = useTable({ features, columns: shown, data: rows, getRowId: (row) => row.id });

  const drawn = useHydrated() ? rows.length : SERVED_ROWS;

  const from = serializeView(view).slice(1);
  const surroundings = useMemo(
    () => ({
      today,
      timeZone,
      passQuery: from && `?from=${encodeURIComponent(from)}`,
      onSaved: changeRow,
      toApprove,
      onAction,
    }),
    [today, timeZone, from, changeRow, toApprove, onAction],
  );

  const dismissing = useRef(false);

  /** A click anywhere on a row follows its link, unless it is on a control, closes a popover or selects text. */
  function openRow(event: MouseEvent): void {
    const target = event.target as Element;
    const row = target.closest(ROW);
    if (!row) return;
    if (target.closest("button, [data-column=select]")) return;
    if (event.detail > 0 && dismissing.current) return event.preventDefault();
    if (target.closest("a")) return ledger.leaveByRow(row.id);
    const cellControl = target.closest("td")?.querySelector("button");
    if (getSelection()?.isCollapsed === false) return;
    const link = row.querySelector("a");
    if (event.metaKey || event.ctrlKey) window.open(link?.href);
    else (cellControl ?? link)?.click();
  }

  return (
    <table
      aria-label="Briefs"
      aria-busy={ledger.rows.loading}
      data-hides-owner={!chosenColumns.includes("owner") || undefined}
      className="ledger-table"
    >
      <thead id="ledger-columns" className="sticky top-12 z-10 max-lg:hidden lg:max-xl:block">
        <tr>
          {selection && (
            <th scope="col" data-column="select" className="w-9 bg-surface xl:border-b">
              <SelectPageBox selection={selection} rowIds={rows.map(({ id }) => id)} />
            </th>
          )}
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
          {table
            .getRowModel()
            .rows.slice(0, drawn)
            .map((row) => (
              <TableRow
                key={row.id}
                row={row}
                shown={shown}
                marked={ledger.isMarked(row.id) || !!opened?.rowIds.includes(row.id)}
                selected={selection?.rows.includes(row.original) ?? false}
                onToggle={selection?.toggle}
              />
            ))}
        </CellContext>
        {rows.length > drawn && (
          <tr aria-hidden data-room style={{ "--rows": rows.length - drawn } as CSSProperties}>
            <td />
          </tr>
        )}
      </tbody>
    </table>
  );
}
