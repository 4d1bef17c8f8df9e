import { addDays } from "@/lib/core/calendar";
import { writeCursor } from "@/lib/ledger/search/cursor";
import { FACET_FIELDS } from "@/lib/ledger/search/list-facets";
import type { ToolOutput } from "@/lib/tools/call-tool";
import type { BenchDatabase } from "./support/databases";
import { median, printTable, ratio, timeInTurn } from "./support/figures";
import { SEARCHES, type Search } from "./support/ledger-searches";
import { type Ledger, openLedger, today } from "./support/served-ledger";
import { count, sized, SMALL_LEDGER } from "./support/sizes";

const SAMPLES = sized(9, 1);
const RATIO_MAX = 2;

const YEAR = { range: { startDate: addDays(today, -365), endDate: today }, timeZone: "America/New_York" };
const COUNTS = [
  "rfp_count",
  "answered_rate",
  "win_rate",
  "average_grade",
  "agent_led_count",
  "human_led_count",
];
const BOOKED = ["booked_budget", "booked_contracted", "booked_delivered", "booked_reported"];

type Read = (ledger: Ledger, sample: number) => Promise<unknown>;

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

const search =
  (input: Search): Read =>
  (ledger) =>
    ledger.tool("search", { kind: "rfp", ...input });

/** The page that a reader reaches by paging to a row in the middle of the history. */
const deepPage =
  (sort: Search["sort"], keys: string[] | null): Read =>
  (ledger, sample) => {
    const cursor = writeCursor(
      { query: "", filter: {}, sort },
      { id: ledger.rows[0]?.id, keys, back: false },
    );
    return search({ sort, cursor })(ledger, sample);
  };

/** By group, then by name. */
const READS: Record<string, Record<string, Read>> = {
  "Ledger page": mapValues(
    {
      "as it opens": "/",
      "with a year's strip": "/?period=last-year",
      filtered: "/?buyer=kestrel-and-co.example&result=closed_won",
      sorted: "/?sort=budget",
      searched: "/?q=electric",
      "a tile's rows": "/?period=last-year&tile=booked",
    },
    (path): Read =>
      ({ page }) =>
        page(path, "/exchanges/"),
  ),
  "A pass": {
    page: ({ page, rows }, sample) =>
      page(`/exchanges/${rows[sample % rows.length]?.id}`, "Technical details"),
    API: async ({ tool, rows }, sample) => {
      const pass = await tool("get", { kind: "rfp_turn", id: rows[sample % rows.length]?.latestTurnId });
      if (!pass.includes("pricing_options")) throw new Error("The pass came without its response.");
    },
  },
  "The strip": {
    "a year": async ({ tool }) => {
      await tool("get_rfp_performance", { ...YEAR, metrics: COUNTS });
      await tool("get_rfp_performance", { ...YEAR, metrics: BOOKED, dateBasis: "decided" });
    },
    "the views' counts": ({ tool }) => tool("count_needs", {}),
  },
  "A deep page": {
    "by date": deepPage({ field: "receivedAt", direction: "desc" }, []),
    "by budget": deepPage({ field: "budget", direction: "desc" }, ["GBP", "50000"]),
    "among the ungraded": deepPage({ field: "grade", direction: "asc" }, null),
  },
  "A filter's values": Object.fromEntries(
    FACET_FIELDS.map((field): [string, Read] => [field, ({ tool }) => tool("list_rfp_facets", { field })]),
  ),
  ...mapValues(SEARCHES, (group) => mapValues(group, search)),
};

interface Compared {
  group: string;
  name: string;
  /** How many rows a search listed at each size. A fuller page is more work at any size. */
  listed: string;
  small: number;
  large: number;
}

/** The same reads at two sizes of ledger, in turn, over HTTP. */
export async function benchPages(databases: BenchDatabase[]): Promise<void> {
  for (const database of databases) {
    const ledgers = [
      await openLedger(database, SMALL_LEDGER),
      await openLedger(database, database.largeLedger),
    ];
    const found: Compared[] = [];
    try {
      for (const [group, reads] of Object.entries(READS)) {
        for (const [name, read] of Object.entries(reads))
          found.push({ group, name, ...(await compare(read, ledgers)) });
      }
    } finally {
      for (const ledger of ledgers) await ledger.stop();
      report(database, found);
    }
  }
}

async function compare(read: Read, ledgers: Ledger[]): Promise<Omit<Compared, "group" | "name">> {
  const replies: unknown[] = [];
  const [small = NaN, large = NaN] = await timeInTurn(
    ledgers.map((ledger, index) => async (sample) => (replies[index] = await read(ledger, sample))),
    SAMPLES,
  );
  const listed = replies.flatMap((reply) => {
    const { data } = JSON.parse(typeof reply === "string" ? reply : "{}") as {
      data?: Partial<ToolOutput<"search", { kind: "rfp" }>>;
    };
    return data?.objects?.returned ?? [];
  });
  return { listed: listed.join(", "), small, large };
}

function report({ name, largeLedger }: BenchDatabase, found: Compared[]): void {
  const growth = ({ small, large }: Compared): number => large / small;
  const misses = (reads: Compared[]): number => reads.filter((read) => growth(read) > RATIO_MAX).length;
  printTable(
    `Each read of the ledger, ${name} (median ms)`,
    found.map((read) => ({
      Read: `${read.group}, ${read.name}`,
      "Rows listed": read.listed,
      [count(SMALL_LEDGER)]: read.small.toFixed(1),
      [count(largeLedger)]: read.large.toFixed(1),
      Ratio: ratio(read.large, read.small) + (misses([read]) ? " OVER" : ""),
    })),
  );
  const kindOf = ({ group }: Compared): string => group.replace(/^Filter: .*/, "One filter");
  printTable(
    `The ledger, ${name}: ${misses(found)} of ${found.length} reads over ${RATIO_MAX}×`,
    [...new Set(found.map(kindOf))].map((kind) => {
      const reads = found.filter((read) => kindOf(read) === kind);
      return {
        Reads: `${kind} (${reads.length})`,
        [`Median ms, ${count(SMALL_LEDGER)}`]: median(reads.map(({ small }) => small)).toFixed(1),
        [`Median ms, ${count(largeLedger)}`]: median(reads.map(({ large }) => large)).toFixed(1),
        "Median ratio": ratio(median(reads.map(growth)), 1),
        "Worst ratio": ratio(Math.max(...reads.map(growth)), 1),
        [`Over ${RATIO_MAX}×`]: misses(reads),
      };
    }),
  );
}
