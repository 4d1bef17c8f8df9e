"use client";

import { clsx } from "clsx";
import { SearchX } from "lucide-react";
import { debounce, useQueryStates } from "nuqs";
import { type MouseEvent, type ReactNode, useTransition } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageButtons } from "@/components/ui/page-buttons";
import { SearchInput } from "@/components/ui/search-input";
import { countOf } from "@/lib/brief/labels";
import { LIST_VIEW, PAGE_SIZE, QUERY_MAX } from "./list-view";
import { useOpen } from "./use-open";

const SEARCH_AFTER_MS = 200;

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For the header and the cells, such as `text-right` or `max-md:hidden`. */
  className?: string;
}

interface RecordListProps<Row> {
  /** Singular and plural, in lower case. */
  noun: [string, string];
  /** One page, from the server. `total` counts the matches, and `offset` those before this page. */
  page: { items: Row[]; total: number; offset: number };
  /** What `page` was searched for. */
  query: string;
  /** The first column, whose title opens the record. */
  name: { header: string; title: (row: Row) => string; detail?: (row: Row) => ReactNode };
  columns: Column<Row>[];
  /** Shown in place of everything while there are no records at all. */
  empty: ReactNode;
  /** Controls beside the search box, with a way to clear them while any is in use. */
  filters?: { controls: ReactNode; clear: (() => void) | null };
}

/** A page of records. Its search and its page are in the address, which the server reads with `readListView`. */
export function RecordList<Row extends { id: string }>(props: RecordListProps<Row>): ReactNode {
  const { noun, page, query, filters } = props;
  const [loading, startTransition] = useTransition();
  const [{ q }, setView] = useQueryStates(LIST_VIEW, { shallow: false, startTransition });
  if (page.total === 0 && !query && !q && !filters?.clear) return <div className="card">{props.empty}</div>;

  function clear(): void {
    filters?.clear?.();
    void setView(null);
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <div role="search" className="w-full sm:w-64">
          <SearchInput
            aria-label={`Search ${noun[1]}`}
            placeholder={`Search ${noun[1]}`}
            maxLength={QUERY_MAX}
            value={q}
            onChange={({ target }) =>
              void setView({ q: target.value, page: null }, { limitUrlUpdates: debounce(SEARCH_AFTER_MS) })
            }
          />
        </div>
        {filters?.controls}
      </div>
      <div aria-busy={loading} className="card">
        {page.total === 0 ? (
          <EmptyState
            as="h3"
            icon={SearchX}
            title={`No ${noun[1]} match`}
            action={<Button onClick={clear}>Show all {noun[1]}</Button>}
          >
            Try fewer words, or another spelling.
          </EmptyState>
        ) : (
          <>
            <Rows {...props} />
            <Pager {...props} turnTo={(number) => void setView({ page: number }, { scroll: true })} />
          </>
        )}
      </div>
    </div>
  );
}

function Rows<Row extends { id: string }>({ noun, page, name, columns }: RecordListProps<Row>): ReactNode {
  const opened = useOpen();

  function open(event: MouseEvent<HTMLElement>, id: string): void {
    const control = (event.target as Element).closest("a, button");
    const link = event.currentTarget.querySelector("a");
    if (event.metaKey || event.ctrlKey || event.shiftKey || (control && control !== link)) return;
    event.preventDefault();
    // The sheet gives the focus back to where it was.
    link?.focus();
    opened.open(id);
  }

  return (
    <table aria-label={noun[1]} className="w-full text-left">
      <thead className="text-xs whitespace-nowrap text-faint">
        <tr className="h-9 *:px-3 *:font-medium *:first:pl-4 *:last:pr-4">
          <th scope="col">{name.header}</th>
          {columns.map(({ header, className }) => (
            <th key={header} scope="col" className={className}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {page.items.map((row) => (
          <tr
            key={row.id}
            onClick={(event) => open(event, row.id)}
            className={clsx(
              "h-11 cursor-pointer border-t transition-colors *:px-3 *:py-1.5 *:first:pl-4 *:last:pr-4",
              row.id === opened.id ? "bg-accent-soft" : "hover:bg-subtle",
            )}
          >
            <th scope="row" className="font-normal wrap-anywhere">
              <a href={`?open=${encodeURIComponent(row.id)}`} className="rounded-xs font-medium">
                {name.title(row)}
              </a>
              {name.detail && <div className="line-clamp-2 text-xs text-faint">{name.detail(row)}</div>}
            </th>
            {columns.map(({ header, cell, className }) => (
              <td key={header} className={className}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type PagerProps = Pick<RecordListProps<unknown>, "noun" | "page"> & { turnTo: (page: number) => void };

export function Pager({ noun, page: { items, total, offset }, turnTo }: PagerProps): ReactNode {
  const number = Math.floor(offset / PAGE_SIZE) + 1;
  const last = offset + items.length;
  const paged = items.length < total;
  return (
    <div className="flex h-11 items-center gap-2 border-t pr-2 pl-4 text-xs text-faint">
      <p role="status" className="mr-auto tabular-nums">
        {paged && `${[offset + 1, last].map((place) => place.toLocaleString("en-US")).join("–")} of `}
        {countOf(total, ...noun)}
      </p>
      {paged && (
        <PageButtons
          previous={number > 1 ? () => turnTo(number - 1) : null}
          next={last < total ? () => turnTo(number + 1) : null}
        />
      )}
    </div>
  );
}
