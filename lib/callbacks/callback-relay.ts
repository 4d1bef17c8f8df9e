import { DAY_MS } from "@/lib/core/days";
import { firstIdAt } from "@/lib/core/ids";
import type { Scope } from "@/lib/db/scope";
import { RECEIVERS_AT_ONCE, RETRIES } from "@/lib/dispatch/dispatch";
import type { Enqueue, JobKind } from "@/lib/jobs/queue";
import { closeCallback, sendCallback, type CallbackOutlets } from "./send-callback";

const BATCH_SIZE = 100;
const KEPT_MS = 90 * DAY_MS;

/** Turns ended tasks into jobs. Any number of processes may do so at once. */
export interface CallbackRelay {
  jobs: JobKind[];
  relay(scope: Scope, enqueue: Enqueue): Promise<void>;
}

export function createCallbackRelay(outlets: CallbackOutlets): CallbackRelay {
  const lane = (name: string): JobKind => ({
    name,
    ...RETRIES,
    linesAtOnce: RECEIVERS_AT_ONCE,
    run: (scope, id, signal) => sendCallback(scope, id, outlets, signal),
    giveUp: (scope, id) => closeCallback(scope, id, "failed"),
  });
  const real = lane("send_callback");
  const sandbox = lane("send_sandbox_callback");

  return {
    jobs: [real, sandbox],
    async relay(outer, enqueue) {
      const due = await outer.db.callback.findMany({
        where: { state: "due" },
        select: { id: true, task: { select: { buyerId: true, sandbox: true } } },
        orderBy: { id: "asc" },
        take: BATCH_SIZE,
      });
      for (const { id, task } of due) {
        await outer.transaction(async (scope) => {
          const { count } = await scope.db.callback.updateMany({
            where: { id, state: "due" },
            data: { state: "queued" },
          });
          if (count > 0) await enqueue(scope, task.sandbox ? sandbox : real, id, task.buyerId);
        });
      }
    },
  };
}

export async function sweepCallbacks({ db }: Scope, now: Date): Promise<void> {
  const before = new Date(now.getTime() - KEPT_MS);
  await db.callback.deleteMany({
    where: {
      state: { in: ["sent", "failed"] },
      id: { lt: firstIdAt("callback", before) },
      task: { updatedAt: { lt: before } },
    },
  });
}
