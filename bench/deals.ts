import { randomUUID } from "node:crypto";
import { demoAccess, startServer, type DemoAccess } from "@/e2e/support/server";
import { TASKS } from "@/lib/adcp/tasks";
import { FORMAT_AGENT_URL } from "@/lib/catalog/formats";
import { DAY_MS } from "@/lib/core/days";
import { firstIdAt } from "@/lib/core/ids";
import type { ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";
import { asBearer, send } from "./support/client";
import type { BenchDatabase } from "./support/databases";
import { median, printTable, ratio, timed } from "./support/figures";
import { signIn } from "./support/sign-in";
import { sized, SMALL_LEDGER } from "./support/sizes";

const [WARM_UPS, SAMPLES] = [sized(3, 1), sized(9, 1)];

const LOOK_UPS = [
  "get_adcp_capabilities",
  "list_accounts",
  "list_creative_formats",
  "list_creatives",
  "list_tasks",
  "get_media_buys",
  "get_media_buy_delivery",
];
const BANNER = {
  name: "Invented banner",
  format_id: { agent_url: FORMAT_AGENT_URL, id: "display_300x250_image" },
  assets: {
    banner_image: { asset_type: "image", url: "https://cdn.example/banner.png", width: 300, height: 250 },
  },
};

type Person = DemoAccess["people"][number];
type Times = Map<string, number[]>;

const called = new Set<string>();

interface Reply {
  status: string;
  proposals?: { proposal_id: string }[];
  task_id?: string;
  result?: { media_buy_id: string };
}

/** Each step from a brief to a won row, the pages on the way and every task of a buyer's, at two sizes of ledger in turn. */
export async function benchDeals(databases: BenchDatabase[]): Promise<void> {
  for (const database of databases) {
    const [small, large] = [
      await openShop(database, SMALL_LEDGER),
      await openShop(database, database.largeLedger),
    ];
    try {
      for (let sample = 0; sample < WARM_UPS + SAMPLES; sample += 1) {
        await small.closeDeal(sample);
        await large.closeDeal(sample);
      }
      const usual = (times: Times, step: string): number => median(times.get(step)?.slice(WARM_UPS) ?? []);
      const rows = [...small.times.keys()].map((step) => ({
        Step: step,
        [SMALL_LEDGER.toLocaleString("en")]: usual(small.times, step).toFixed(1),
        [database.largeLedger.toLocaleString("en")]: usual(large.times, step).toFixed(1),
        Ratio: ratio(usual(large.times, step), usual(small.times, step)),
      }));
      printTable(`From brief to booking, ${database.name} (median ms)`, rows);
      const untimed = [...TASKS].filter(([name, { sandboxOnly }]) => !sandboxOnly && !called.has(name));
      if (untimed.length > 0)
        throw new Error(`No benchmark covers ${untimed.map(([name]) => name).join(", ")}.`);
    } finally {
      await small.stop();
      await large.stop();
    }
  }
}

interface Shop {
  times: Times;
  closeDeal(sample: number): Promise<void>;
  stop(): Promise<void>;
}

async function openShop(database: BenchDatabase, size: number): Promise<Shop> {
  const server = await startServer({ location: await database.grown(size) });
  const { people, buyers } = demoAccess(server.dataDir);
  const [[admin, seller], [buyer]] = [people, buyers];
  if (!admin || !seller || !buyer) throw new Error("The sample lacks a person or a buyer.");
  const session = await signIn(server.url, admin);
  const times: Times = new Map();

  async function step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    let result!: Result;
    const ms = await timed(async () => (result = await work()));
    times.set(name, [...(times.get(name) ?? []), ms]);
    return result;
  }
  async function use<Name extends ToolName, const Input extends ToolInput<Name>>(
    { apiKey }: Person,
    name: Name,
    input: Input,
  ): Promise<ToolOutput<Name, Input>> {
    const body = JSON.stringify({ ...input, clientRequestId: randomUUID() });
    const answer = await send(`${server.url}/api/v3/tools/${name}`, asBearer(apiKey), body);
    return (JSON.parse(answer) as { data: ToolOutput<Name, Input> }).data;
  }
  const task = async (name: string, args: object): Promise<Reply> => {
    called.add(name);
    const params = { name, arguments: { account: { account_id: buyer.accountId }, ...args } };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
    const answer = await send(`${server.url}/api/adcp/sample`, asBearer(buyer.token), body);
    const reply = (JSON.parse(answer) as { result: { structuredContent: Reply } }).result.structuredContent;
    if (reply.status === "failed") throw new Error(answer.slice(0, 500));
    return reply;
  };
  const page = (path: string): Promise<string> =>
    step(`Page ${path}`, () => send(server.url + path, session));

  const closeDeal = async (sample: number): Promise<void> => {
    const begun = new Date();
    const filters = {
      channels: ["display"],
      countries: ["US"],
      budget_range: { max: 12_000, currency: "USD" },
    };
    const brief = { buying_mode: "brief", brief: "Display beside sports news", filters };
    const first = await step("Brief", () => task("get_products", brief));
    const rfpId = (await use(seller, "search", { kind: "rfp", limit: 1 })).objects.results[0]?.id ?? "";
    const change = { rfpId, overrides: { pricing: { priceAdjustmentBasisPoints: -100 - sample } } };
    await step("Preview", () => use(seller, "preview_revision", change));
    const draft = await step("Draft", () => use(seller, "save_rfp", { action: "draft_revision", ...change }));
    const seen = {
      revisionId: draft.revision.id,
      expectedSubmissionGeneration: draft.revision.submissionGeneration,
    };
    await step("Send", () => use(seller, "save_rfp", { action: "submit_revision", rfpId, ...seen }));
    await page("/approvals");
    const approve = async (name: string): Promise<void> => {
      const { items } = await use(admin, "list_approvals", { cursor: firstIdAt("approval", begun) });
      const approvalId = items.find((item) => item.rfpId === rfpId)?.id ?? "";
      await step(name, () => use(admin, "decide_approval", { approvalId, decision: "approve" }));
    };
    await approve("Approve the adjustment");

    const refine = [{ scope: "proposal", proposal_id: first.proposals?.[0]?.proposal_id }];
    const second = await step("Refine", () => task("get_products", { buying_mode: "refine", refine }));
    // Each deal has a flight of its own, so that none is refused for capacity.
    const start = Date.now() + (sample + 3) * 60 * DAY_MS;
    const order = {
      idempotency_key: randomUUID(),
      brand: { domain: buyer.brand },
      proposal_id: second.proposals?.[0]?.proposal_id,
      total_budget: { amount: 12_000, currency: "USD" },
      start_time: new Date(start).toISOString(),
      end_time: new Date(start + 59 * DAY_MS).toISOString(),
    };
    const { task_id } = await step("Book", () => task("create_media_buy", order));
    await approve("Approve the buy");

    const ask = (name: string, args = {}): Promise<Reply> => step(name, () => task(name, args));
    const tell = (name: string, args: object): Promise<Reply> =>
      ask(name, { idempotency_key: randomUUID(), ...args });
    const { result } = await ask("get_task_status", { task_id, include_result: true });
    const buy = { media_buy_id: result?.media_buy_id };
    await tell("update_media_buy", { ...buy, paused: true });
    const measurement_period = { start: order.start_time, end: order.end_time };
    await tell("provide_performance_feedback", { ...buy, measurement_period, performance_index: 1.1 });
    await tell("sync_creatives", { creatives: [{ ...BANNER, creative_id: randomUUID() }] });
    await tell("sync_accounts", {
      accounts: [{ brand: order.brand, operator: buyer.operator, billing: "operator" }],
    });
    for (const name of LOOK_UPS) await ask(name);
    await page("/media-buys");
    await page("/settings/audit");
  };

  return { times, closeDeal, stop: async () => void (await server.stop()) };
}
