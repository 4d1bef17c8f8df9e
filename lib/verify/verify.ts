import type { PrismaClient } from "@/lib/db/generated/client";
import { scopeTo } from "@/lib/db/scope";
import type { Check } from "./check";
import { checkExchanges } from "./exchanges";
import { checkExports, checkFiles, checkUploads } from "./files";
import { checkMaterials, checkPairs } from "./library";
import { checkMediaBuys } from "./media-buys";
import { checkPasses, checkSnapshots } from "./passes";
import { checkApprovals, checkAuditEntries, checkComments, checkRequests } from "./records";
import { checkRollups } from "./rollups";
import { checkPinnedCatalogs, checkScenarioRevisions } from "./scenarios";
import { checkTallies } from "./tallies";
import { checkTriggers } from "./triggers";

/** Whatever is stored for speed or carries a digest has a check here, under the name of what it counts. */
const CHECKS: Record<string, Check> = {
  exchanges: checkExchanges,
  passes: checkPasses,
  "product snapshots": checkSnapshots,
  "media buys": checkMediaBuys,
  "days of tallies": checkTallies,
  "blocks of sums": checkRollups,
  files: checkFiles,
  uploads: checkUploads,
  exports: checkExports,
  materials: checkMaterials,
  pairs: checkPairs,
  "scenario revisions": checkScenarioRevisions,
  "pinned catalogs": checkPinnedCatalogs,
  "thread entries": checkComments,
  approvals: checkApprovals,
  requests: checkRequests,
  "audit entries": checkAuditEntries,
};

/** Reports each problem as a line, as it is found, and returns how many records of each kind it read. */
export async function verify(
  prisma: PrismaClient,
  report: (line: string) => void,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { id, slug } of await prisma.storefront.findMany({ orderBy: { id: "asc" } })) {
    const scope = scopeTo(prisma, id);
    for (const [kind, check] of Object.entries(CHECKS)) {
      const read = await check(scope, (record, problem) => report(`${slug}: ${record}: ${problem}`));
      counts.set(kind, (counts.get(kind) ?? 0) + read);
    }
  }
  return counts.set(
    "triggers",
    await checkTriggers(prisma, (record, problem) => report(`${record}: ${problem}`)),
  );
}
