import { newId } from "@/lib/core/ids";
import { logError } from "@/lib/core/log";
import type { Dispatch } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { Enqueue, JobKind } from "@/lib/jobs/queue";
import { explainFailure, isRefusedForGood } from "@/lib/mail/explain-failure";
import type { Mail, Mailer } from "@/lib/mail/mailer";
import type { OutboundPolicy } from "@/lib/outbound/address-rules";

/** The installation's ways out. */
export interface Outlets {
  mailer: Mailer | null;
  outbound: OutboundPolicy;
  publicUrl: string;
  clock(): Date;
}

/** How an attempt ended. `queued` asks for another. */
export type Attempt = Pick<Dispatch, "state" | "detail">;

export type Send = (
  scope: Scope,
  dispatch: Dispatch,
  outlets: Outlets,
  signal: AbortSignal,
) => Promise<Attempt>;

export type DispatchDraft = Pick<Dispatch, "key" | "channel"> &
  Partial<Pick<Dispatch, "noticeId" | "personId">>;

const SENT: Attempt = { state: "sent", detail: null };
export const skipped = (detail: string): Attempt => ({ state: "skipped", detail });

/** Twelve attempts, from ten seconds apart, outlast an outage of about six hours. */
export const RETRIES = { attempts: 12, retrySeconds: 10, timeLimitSeconds: 120 };

/** A receiver that stalls holds up only its own calls, until this many stall at once. */
export const RECEIVERS_AT_ONCE = 16;

export function dispatchJob(name: string, send: Send, outlets: Outlets): JobKind {
  return {
    name,
    ...RETRIES,
    async run(scope, id, signal) {
      const where = { id, state: "queued" } as const;
      const dispatch = await scope.db.dispatch.findFirst({ where });
      if (!dispatch) return;
      const attempt = await send(scope, dispatch, outlets, signal);
      await scope.db.dispatch.updateMany({ where, data: { ...attempt, attempts: { increment: 1 } } });
      if (attempt.state === "queued") throw new Error(attempt.detail ?? "Not sent.");
    },
    async giveUp({ db }, id) {
      await db.dispatch.updateMany({ where: { id, state: "queued" }, data: { state: "failed" } });
    },
  };
}

/** Records and queues those whose key is new, in one transaction. */
export async function queueDispatches(
  outer: Scope,
  enqueue: Enqueue,
  job: JobKind,
  drafts: readonly DispatchDraft[],
  now: Date,
): Promise<void> {
  if (drafts.length === 0) return;
  await outer.transaction(async (scope) => {
    const { db, storefrontId } = scope;
    const added = await db.dispatch.createManyAndReturn({
      data: drafts.map((draft) => ({ ...draft, storefrontId, id: newId("message", now), queuedAt: now })),
      skipDuplicates: true,
    });
    for (const { id } of added) await enqueue(scope, job, id);
  });
}

export async function attemptMail(mailer: Mailer | null, mail: Mail): Promise<Attempt> {
  if (!mailer) return { state: "queued", detail: "Email is not set up on this server." };
  try {
    await mailer.send(mail);
    return SENT;
  } catch (error) {
    logError("mail_failed", error, { messageId: mail.id });
    return { state: isRefusedForGood(error) ? "failed" : "queued", detail: explainFailure(error) };
  }
}
