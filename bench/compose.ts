import { briefSchema, type Brief } from "@/lib/brief/brief";
import { createCatalogCache } from "@/lib/catalog/cache";
import { currentVersion } from "@/lib/catalog/version";
import type { Catalog } from "@/lib/catalog/catalog";
import { compose } from "@/lib/compose/compose";
import { subjectsOf } from "@/lib/compose/teach";
import { readAsk } from "@/lib/compose/words/read-ask";
import { openDatabase } from "@/lib/db/database";
import { scopeTo, type Scope } from "@/lib/db/scope";
import { variedBriefs } from "./support/briefs";
import type { BenchDatabase } from "./support/databases";
import { median, printTable, ratio, timed } from "./support/figures";
import { growCatalog } from "./support/grow-catalog";

const [SMALL, LARGE] = [100, 10_000];
const RATIO_MAX = 10;
const ROUNDS = 7;
const EDITS = 5;
const PAIRS = 2_000;
const STRANGER = { brand: null, operator: null, verified: false, sector: null };
const BRIEFS = variedBriefs(500).map((call) =>
  briefSchema.parse((JSON.parse(call) as { params: { arguments: unknown } }).params.arguments),
);

function answer(catalog: Catalog, brief: Brief): number {
  return compose({ brief, catalog, buyer: STRANGER, now: new Date() }).lines.length;
}

const CHANGES: Record<string, (scope: Scope, edit: number) => Promise<unknown>> = {
  "a rate-card edit": ({ db }, edit) =>
    db.rateCardEntry.updateMany({ where: { id: "video_usd" }, data: { targetPrice: 22 + edit } }),
  "a bundle edit": ({ db }, edit) =>
    db.bundle.updateMany({ where: { id: "sports_ctv" }, data: { name: `Live Sports CTV ${edit}` } }),
};

interface Shop {
  catalog: Catalog;
  /** Milliseconds to load the catalog and answer one brief, by what came before it. */
  firstBrief: Map<string, number>;
}

async function openShop(scope: Scope, bundles: number): Promise<Shop> {
  await growCatalog(scope, bundles);
  const cache = createCatalogCache();
  const current = async (): Promise<Catalog> => cache.catalog(scope, await currentVersion(scope));
  const first = (): Promise<number> => timed(async () => answer(await current(), BRIEFS[0] as Brief));
  const firstBrief = new Map([["a start", await first()]]);
  for (const [name, change] of Object.entries(CHANGES)) {
    const times: number[] = [];
    for (let edit = 1; edit <= EDITS; edit += 1) {
      await change(scope, edit);
      times.push(await first());
    }
    firstBrief.set(name, median(times));
  }
  return { catalog: await current(), firstBrief };
}

/** The hardest case for teaching: every brief has dozens of endorsed pairs like it. */
function withLessons(catalog: Catalog): Catalog {
  const lessons = Array.from({ length: PAIRS }, (_, id) => ({
    id: `pair_${id}`,
    revision: 1,
    advertiser: null,
    subjects: subjectsOf(readAsk(BRIEFS[id % BRIEFS.length]?.brief ?? "")),
    bundleIds: catalog.bundles.slice(id % 90, (id % 90) + 6).map((bundle) => bundle.id),
    confidential: false,
    from: null,
    until: null,
  }));
  return { ...catalog, lessons };
}

/** The mean time for a brief on each catalog, in alternating rounds after one to warm up. */
async function perBrief(catalogs: Catalog[]): Promise<number[]> {
  const rounds = catalogs.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round += 1) {
    for (const [index, catalog] of catalogs.entries()) {
      let lines = 0;
      const elapsed = await timed(() => BRIEFS.forEach((brief) => (lines += answer(catalog, brief))));
      if (lines < BRIEFS.length) throw new Error("The briefs are getting empty answers.");
      if (round > 0) rounds[index]?.push(elapsed / BRIEFS.length);
    }
  }
  return rounds.map(median);
}

/** How composing, and the first brief after an edit, grow with the catalog. */
export async function benchCompose(databases: BenchDatabase[]): Promise<void> {
  const rows: Record<string, string>[] = [];
  const report = (measure: string, small = NaN, large = NaN): number =>
    rows.push({
      Measure: measure,
      "100 bundles, ms": small.toFixed(2),
      "10,000 bundles, ms": large.toFixed(2),
      Ratio: ratio(large, small),
    });
  let catalogs: Catalog[] = [];
  for (const { name, create } of databases) {
    const location = await create();
    const database = await openDatabase(location);
    try {
      const small = await openShop(scopeTo(database.prisma, "small"), SMALL);
      const large = await openShop(scopeTo(database.prisma, "large"), LARGE);
      for (const [after, elapsed] of small.firstBrief)
        report(`First brief after ${after}, ${name}`, elapsed, large.firstBrief.get(after));
      catalogs = [small.catalog, large.catalog];
    } finally {
      await database.close();
      await location.remove();
    }
  }
  const [small = NaN, large = NaN, ...taught] = await perBrief([...catalogs, ...catalogs.map(withLessons)]);
  report("Composing one brief", small, large);
  report("Composing one brief, with 2,000 endorsed pairs", ...taught);
  printTable("Composing", rows);
  if (large >= small * RATIO_MAX) {
    console.error(
      `Composing over ${LARGE} bundles must take under ${RATIO_MAX} times as long as over ${SMALL}.`,
    );
    process.exitCode = 1;
  }
}
