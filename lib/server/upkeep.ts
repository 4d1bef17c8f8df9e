import { sweepCalls } from "@/lib/adcp/connection-log/store-calls";
import { issueDueReports } from "@/lib/adcp/media-buys/issue-reports";
import { sweepCallbacks } from "@/lib/callbacks/callback-relay";
import { DAY_MS } from "@/lib/core/days";
import { logError } from "@/lib/core/log";
import type { PrismaClient } from "@/lib/db/generated/client";
import { sweepPurged } from "@/lib/db/purge-storefront";
import type { Scope } from "@/lib/db/scope";
import { sweepNotices } from "@/lib/dispatch/post-room";
import { releaseDueHolds } from "@/lib/holds/release-agent-answer";
import { every } from "@/lib/jobs/every";
import { halfPace } from "@/lib/jobs/half-pace";
import { storeRollups } from "@/lib/ledger/metrics/store-rollups";
import { foldTallies } from "@/lib/ledger/metrics/tallies";
import { sortNewWords } from "@/lib/ledger/search/text-match";
import { pruneMemory } from "@/lib/memory/prune";
import { fireDueReminders } from "@/lib/reminders/reminders";
import { sweepPinnedCatalogs } from "@/lib/simulator/saved/pinned-catalog";
import type { Services } from "./services";

const FOLD_MS = 5_000;
const ROLL_UP_MS = 10_000;
const RELEASE_MS = 5_000;
const REMIND_MS = 5_000;
const RELAY_MS = 2_000;
const CONNECTION_LOG_MS = 2_000;
const REPORT_MS = 60_000;
const DIGEST_MS = 60_000;
const SORT_WORDS_MS = 60_000;
const SWEEP_MS = 3_600_000;
/** An expired key is remembered this much longer, so that a late retry is told so instead of running again. */
const EXPIRED_KEY_KEPT_MS = 7 * DAY_MS;

/** Housekeeping that any number of processes may run at once, and that no answer depends on. */
export function startUpkeep(
  prisma: PrismaClient,
  { scopes, access, catalogs, jobs: queue, postRoom, callbacks, connections }: Services,
): { stop(): Promise<void> } {
  async function inEachStorefront(work: (scope: Scope) => Promise<unknown>): Promise<void> {
    // One storefront's fault must not keep the others waiting.
    for (const { id } of await prisma.storefront.findMany({ select: { id: true } }))
      await work(scopes(id)).catch((error: unknown) =>
        logError("upkeep_failed", error, { storefrontId: id }),
      );
  }

  const stopping = new AbortController();
  const rollUp = (scope: Scope): Promise<void> =>
    storeRollups(scope, new Date(), { pause: halfPace(stopping.signal) }).catch((error: unknown) => {
      if (!stopping.signal.aborted) throw error;
    });

  const jobs = [
    every(FOLD_MS, "fold_tallies", () => inEachStorefront(foldTallies)),
    every(ROLL_UP_MS, "store_rollups", () => inEachStorefront(rollUp)),
    every(RELEASE_MS, "release_due_holds", () =>
      inEachStorefront((scope) => releaseDueHolds({ scope, catalogs, now: new Date() })),
    ),
    every(REMIND_MS, "fire_reminders", () =>
      inEachStorefront((scope) => fireDueReminders(scope, new Date())),
    ),
    every(RELAY_MS, "relay_notices", () =>
      inEachStorefront(async (scope) => postRoom.relay(scope, await queue.open())),
    ),
    every(RELAY_MS, "relay_callbacks", () =>
      inEachStorefront(async (scope) => callbacks.relay(scope, await queue.open())),
    ),
    every(REPORT_MS, "issue_reports", () => inEachStorefront((scope) => issueDueReports(scope, new Date()))),
    every(CONNECTION_LOG_MS, "write_connection_log", () => connections.flush()),
    every(DIGEST_MS, "queue_digests", () =>
      inEachStorefront(async (scope) => postRoom.queueDigests(scope, await queue.open())),
    ),
    every(SORT_WORDS_MS, "sort_new_words", () => sortNewWords(prisma)),
    every(SWEEP_MS, "sweep", async () => {
      await access.sweep(new Date());
      await sweepPurged(prisma);
      const where = { expiresAt: { lt: new Date(Date.now() - EXPIRED_KEY_KEPT_MS) } };
      await inEachStorefront((scope) => scope.db.idempotencyRecord.deleteMany({ where }));
      await inEachStorefront((scope) => sweepNotices(scope, new Date()));
      await inEachStorefront((scope) => sweepCallbacks(scope, new Date()));
      await inEachStorefront((scope) => sweepCalls(scope, new Date()));
      await inEachStorefront((scope) => sweepPinnedCatalogs(scope, new Date()));
      await inEachStorefront((scope) => pruneMemory(scope, new Date()));
    }),
  ];
  return {
    async stop() {
      stopping.abort();
      await Promise.all(jobs.map((job) => job.stop()));
      await connections.flush().catch((error: unknown) => logError("connection_log_failed", error));
    },
  };
}
