import { clsx } from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { View } from "../view/parse-view";
import { opposite, SORTS } from "../view/sorts";
import type { ChangeView } from "../view/use-ledger";
import type { ColumnLook } from "./columns";

interface HeaderCellProps {
  look: ColumnLook;
  view: View;
  onChange: ChangeView;
}

export function HeaderCell({ look, view, onChange }: HeaderCellProps): ReactNode {
  const sorted = look.headings.some(({ sort }) => sort === view.sort);
  const Arrow = view.dir === "asc" ? ArrowUp : ArrowDown;
  return (
    <th
      scope="col"
      aria-sort={sorted ? `${view.dir}ending` : undefined}
      className={clsx(
        "h-9 border-b bg-surface px-2 text-xs font-medium text-faint first:pl-4 last:pr-4",
        look.width,
      )}
    >
      <div
        className={clsx(
          "flex items-center gap-2 text-left whitespace-nowrap",
          look.numeric && "justify-end pr-2",
        )}
      >
        {look.headings.map(({ label, sort, className }) => {
          if (!sort) return <span key={label}>{label}</span>;
          const active = sort === view.sort;
          const dir = active ? opposite(view.dir) : SORTS[sort].first;
          return (
            <span key={label} className={className}>
              <button
                type="button"
                title={`Sort by ${SORTS[sort].name.toLowerCase()}, ${SORTS[sort][dir]}`}
                onClick={() => onChange({ sort, dir })}
                className={clsx(
                  "flex h-6 items-center gap-0.5 rounded hover:text-ink",
                  look.numeric && "flex-row-reverse",
                  active && "text-ink",
                )}
              >
                {label}
                {active && <Arrow aria-hidden className="size-3 shrink-0" />}
              </button>
            </span>
          );
        })}
      </div>
    </th>
  );
}
