import pg from "pg";
import type { DayRange } from "@/components/ledger/view/periods";
import { METRICS } from "@/lib/ledger/metrics/definitions";
import { ROWS_MAX } from "@/lib/ledger/metrics/query";
import { exact } from "@/lib/money/money";
import type { ToolOutput } from "@/lib/tools/call-tool";
import type { Ledger } from "../support/served-ledger";
import type { Chart } from "./charts";

export interface Asked {
  storefrontId: string;
  range: DayRange;
  timeZone: string;
}

/** A chart's figures as sorted lines. What is zero or unavailable is left out. */
export type Answer = string[];

type Figure = [key: unknown, name: string, value: string | number | null | undefined];

function linesOf(figures: Figure[]): Answer {
  const totals = new Map<string, ReturnType<typeof exact>>();
  for (const [key = null, name, value] of figures) {
    const of = `${name} of ${JSON.stringify(key)}`;
    totals.set(of, exact(value ?? 0).plus(totals.get(of) ?? 0));
  }
  return [...totals].flatMap(([of, total]) => (total.isZero() ? [] : `${of} is ${total.toFixed()}`));
}

const together = (answers: Answer[]): Answer => [...new Set(answers.flat())].sort();

/** From the server, over HTTP. */
export async function askServer(ledger: Ledger, chart: Chart, { range, timeZone }: Asked): Promise<Answer> {
  const answers = chart.questions.map(async (question) => {
    const reply = await ledger.tool("get_rfp_performance", { ...question, range, timeZone, limit: ROWS_MAX });
    const { rows } = (JSON.parse(reply) as { data: ToolOutput<"get_rfp_performance"> }).data;
    const figures = rows.flatMap(({ dimensions, metrics }) =>
      question.metrics.flatMap((name): Figure[] => {
        const [key, cell] = [dimensions[question.dimensions?.[0] ?? ""], metrics[name]];
        if (cell?.amounts)
          return cell.amounts.map(({ amount, currency }) => [key, `${name} ${currency}`, amount]);
        if (METRICS[name].kind !== "rate") return [[key, name, cell?.value]];
        return [
          [key, name, cell?.numerator],
          [key, `${name}_of`, cell?.population.observed],
        ];
      }),
    );
    return linesOf(figures);
  });
  return together(await Promise.all(answers));
}

/** From the chart's plain SQL, with parallel workers, and memory enough that it sorts and hashes without spilling. */
export async function askDatabase(pool: pg.Pool, chart: Chart, asked: Asked): Promise<Answer> {
  const zone = pg.escapeLiteral(asked.timeZone);
  const values: Record<string, string> = {
    $storefront: pg.escapeLiteral(asked.storefrontId),
    $start: `('${asked.range.startDate}'::timestamp AT TIME ZONE ${zone})`,
    $end: `(('${asked.range.endDate}'::date + 1)::timestamp AT TIME ZONE ${zone})`,
    $zone: zone,
  };
  const statement = chart.plain.replace(/\$\w+/g, (name) => values[name] ?? name);
  const results = await pool.query(
    `SET LOCAL work_mem = '128MB'; SET LOCAL max_parallel_workers_per_gather TO DEFAULT; ${statement}`,
  );
  const [, , { rows }] = results as unknown as [
    unknown,
    unknown,
    pg.QueryResult<Record<string, string | null>>,
  ];

  const metrics = [...new Set(chart.questions.flatMap((question) => question.metrics))];
  const figures = rows.flatMap((row) =>
    metrics.flatMap((name): Figure[] => [
      [row.key, METRICS[name].kind === "money" ? `${name} ${row.currency}` : name, row[name]],
      [row.key, `${name}_of`, row[`${name}_of`]],
    ]),
  );
  return together([linesOf(figures)]);
}

/** Throws unless the server gave each chart the very figures of its plain SQL, and there were some. */
export function requireSame(what: string, served: Answer[], plain: Answer[]): void {
  for (const [place, expected] of plain.entries()) {
    const given = served[place] ?? [];
    if (expected.length === 0) throw new Error(`${what}, chart ${place + 1}: the plain SQL found nothing.`);
    if (given.join() === expected.join()) continue;
    const only = (own: Answer, other: Answer): string =>
      own
        .filter((line) => !other.includes(line))
        .slice(0, 3)
        .join("; ") || "nothing";
    throw new Error(
      `${what}, chart ${place + 1}: the server alone says ${only(given, expected)}. The plain SQL alone says ${only(expected, given)}.`,
    );
  }
}
