import type { ReactNode } from "react";
import { Absent } from "@/components/ui/absent";
import type { RegisterRow } from "@/lib/requests/shapes";
import { CRITERIA } from "@/lib/requests/vocabulary";
import { CategoryBadge } from "./parts";
import { CRITERION_WORDS, DECISION_WORDS } from "./words";

interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
}

interface ScoreTableProps<Row> {
  label: string;
  rows: Row[];
  before: Column<Row>[];
  after: Column<Row>[];
}

const NOT_SCORED = <Absent label="Not scored" />;

/** Requests with their scores, in the order given. Nothing sorts by a score, so that nobody is ranked. */
export function ScoreTable<Row extends RegisterRow>({
  label,
  rows,
  before,
  after,
}: ScoreTableProps<Row>): ReactNode {
  const scores: Column<Row>[] = [
    ...CRITERIA.map((criterion) => ({
      header: CRITERION_WORDS[criterion],
      cell: (row: Row) => row.scores?.[criterion] ?? NOT_SCORED,
    })),
    ...[...new Set(rows.flatMap(({ ownScores }) => ownScores.map((own) => own.label)))].map((header) => ({
      header,
      cell: (row: Row) => row.ownScores.find((own) => own.label === header)?.score ?? NOT_SCORED,
    })),
    {
      header: "Total",
      cell: ({ total }) => (total === null ? NOT_SCORED : <b className="font-medium">{total}</b>),
    },
  ];
  const columns: Column<Row>[] = [
    ...before,
    { header: "Category", cell: ({ category }) => <CategoryBadge category={category} /> },
    ...scores,
    {
      header: "Decision",
      cell: ({ decision }) => (decision ? DECISION_WORDS[decision] : <Absent label="No decision" />),
    },
    ...after,
  ];
  const look = (column: Column<Row>): string =>
    scores.includes(column) ? "px-1.5 text-right tabular-nums" : "px-3";
  return (
    <div
      role="group"
      aria-label={`${label}, scrolls sideways`}
      tabIndex={0}
      className="overflow-x-auto rounded-lg"
    >
      <table aria-label={label} className="w-full text-left whitespace-nowrap">
        <thead className="text-xs text-faint">
          <tr className="h-9 *:font-medium">
            {columns.map((column, at) => (
              <th key={at} scope="col" className={look(column)}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} className="h-10 border-t *:py-1">
              {columns.map((column, at) => (
                <td key={at} className={look(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
