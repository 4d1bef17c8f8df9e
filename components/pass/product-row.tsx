"use client";

import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useId, useState } from "react";

interface ProductRowProps {
  name: string;
  /** Shown under the name on a phone, which has no room for its column. */
  price: ReactNode;
  cells: ReactNode;
  columns: number;
  /** With no detail the row does not expand. */
  children?: ReactNode;
}

export function ProductRow({ name, price, cells, columns, children }: ProductRowProps): ReactNode {
  const [open, setOpen] = useState(false);
  const detailId = useId();
  return (
    <tbody className="border-t">
      <tr className={clsx("relative align-baseline", children && "group/row")}>
        <th scope="row" className="py-3 text-left font-normal">
          {children ? (
            <button
              type="button"
              aria-expanded={open}
              aria-controls={detailId}
              onClick={() => setOpen(!open)}
              className="flex items-baseline gap-1.5 rounded text-left font-medium group-hover/row:text-accent after:absolute after:inset-0"
            >
              <ChevronRight
                aria-hidden
                className={clsx(
                  "size-3.5 shrink-0 translate-y-0.5 text-faint transition-transform",
                  open && "rotate-90",
                )}
              />
              {name}
            </button>
          ) : (
            <span className="font-medium">{name}</span>
          )}
          <div className={clsx("sm:hidden", children && "pl-5")}>{price}</div>
        </th>
        {cells}
      </tr>
      {children && (
        <tr id={detailId} hidden={!open}>
          <td colSpan={columns} className="pb-4">
            {children}
          </td>
        </tr>
      )}
    </tbody>
  );
}
