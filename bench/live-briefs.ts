import { demoAccess, startServer } from "@/e2e/support/server";
import { variedBriefs } from "./support/briefs";
import { asBearer, send } from "./support/client";
import type { BenchDatabase } from "./support/databases";
import { startExampleSeller } from "./support/example-seller";
import { median, percentile, printTable, ratio, timed } from "./support/figures";

const WARM_UP_MS = 6_000;
const ROUND_MS = 3_000;
const ROUNDS = 3;
const BRIEFS = variedBriefs(5_000);

interface Seller {
  name: string;
  url: string;
  token: string;
}

interface Round {
  perSecond: number;
  p99: number;
  products: number;
}

/** Answered briefs a second, beside the SDK's example seller: one client, the same briefs, in alternating rounds. */
export async function benchLiveBriefs(databases: BenchDatabase[]): Promise<void> {
  const example = await startExampleSeller();
  const sellers: Seller[] = [{ name: "SDK example", ...example }];
  const stops: (() => unknown)[] = [example.stop];
  try {
    for (const { name, create } of databases) {
      const location = await create();
      const server = await startServer({ demo: true, location, env: { RATE_LIMIT_PER_MINUTE: "100000000" } });
      stops.push(server.stop, location.remove);
      const { adcpUrl, buyers } = demoAccess(server.dataDir);
      sellers.push({ name: `Demand Inbox, ${name}`, url: adcpUrl, token: buyers[0]?.token ?? "" });
    }
    for (const seller of sellers) await load(seller, 16, WARM_UP_MS);
    printTable("Live briefs", [...(await compare(sellers, 1)), ...(await compare(sellers, 16))]);
  } finally {
    for (const stop of stops) await stop();
  }
}

async function compare(sellers: Seller[], connections: number): Promise<Record<string, string | number>[]> {
  const rounds = sellers.map((): Round[] => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, seller] of sellers.entries())
      rounds[index]?.push(await load(seller, connections, ROUND_MS));
  }
  const figure = (index: number, name: keyof Round): number =>
    median(rounds[index]?.map((round) => round[name]) ?? []);
  return sellers.map((seller, index) => ({
    Seller: seller.name,
    Connections: connections,
    "Briefs a second": Math.round(figure(index, "perSecond")),
    Ratio: ratio(figure(index, "perSecond"), figure(0, "perSecond")),
    "p99 ms": figure(index, "p99").toFixed(1),
    "Products a reply": figure(index, "products").toFixed(1),
  }));
}

export async function load({ url, token }: Seller, connections: number, durationMs: number): Promise<Round> {
  const headers = asBearer(token);
  const deadline = performance.now() + durationMs;
  const latencies: number[] = [];
  let [sent, products] = [0, 0];

  async function ask(): Promise<void> {
    const text = await send(url, headers, BRIEFS[sent++ % BRIEFS.length]);
    // The example wraps its JSON in an event stream.
    const reply = JSON.parse(text.slice(text.indexOf("{"))) as {
      result?: { structuredContent?: { products?: unknown[] } };
    };
    const offered = reply.result?.structuredContent?.products;
    if (!offered) throw new Error(`${url} did not answer a brief: ${text.slice(0, 300)}`);
    products += offered.length;
  }
  async function connection(): Promise<void> {
    while (performance.now() < deadline) latencies.push(await timed(ask));
  }

  const elapsedMs = await timed(() => Promise.all(Array.from({ length: connections }, connection)));
  return {
    perSecond: (sent * 1000) / elapsedMs,
    p99: percentile(latencies, 0.99),
    products: products / sent,
  };
}
