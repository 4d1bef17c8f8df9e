import { DAY_MS } from "@/lib/core/days";
import { firstIdAt } from "@/lib/core/ids";
import type { Notice, Storefront } from "@/lib/db/generated/client";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import type { Enqueue, JobKind } from "@/lib/jobs/queue";
import { noticeHolds } from "@/lib/notices/notice-holds";
import { dueDigestDay } from "./digest-day";
import {
  dispatchJob,
  queueDispatches,
  RECEIVERS_AT_ONCE,
  type DispatchDraft,
  type Outlets,
} from "./dispatch";
import { sendApprovalEmail } from "./send-approval-email";
import { sendDigest } from "./send-digest";
import { sendWebhook } from "./send-webhook";
import { findReaders } from "./settings";

const BATCH_SIZE = 100;
const KEPT_MS = 90 * DAY_MS;

type Relayed = Pick<Notice, "id" | "kind">;

/** Turns notices and mornings into jobs. Any number of processes may do so at once. */
export interface PostRoom {
  /** A kind for each way out, so that a slow receiver holds up no email. */
  jobs: JobKind[];
  /** Queues what is to go out for each new notice. A way out that is not set up by then gets nothing. */
  relay(scope: Scope, enqueue: Enqueue): Promise<void>;
  queueDigests(scope: Scope, enqueue: Enqueue): Promise<void>;
}

export function createPostRoom(outlets: Outlets): PostRoom {
  const { mailer, clock } = outlets;
  const emailJob = dispatchJob("send_approval_email", sendApprovalEmail, outlets);
  const digestJob = dispatchJob("send_digest", sendDigest, outlets);
  const webhookJob = { ...dispatchJob("send_webhook", sendWebhook, outlets), linesAtOnce: RECEIVERS_AT_ONCE };

  /** The storefront, if it emails its people. Those of the sample are invented, and their mail would bounce. */
  async function findSender({ db }: Scope): Promise<Storefront | null> {
    return mailer && db.storefront.findFirst({ where: { isSample: false } });
  }

  return {
    jobs: [emailJob, digestJob, webhookJob],
    async relay(outer, enqueue) {
      await noticeHolds(outer);
      let more = (await outer.db.notice.findFirst({ where: { relayed: false } })) !== null;
      while (more) {
        more = await outer.transaction(async (scope) => {
          const notices = await claimNotices(scope);
          if (await findSender(scope))
            await queueDispatches(scope, enqueue, emailJob, await emailsFor(scope, notices), clock());
          await queueDispatches(scope, enqueue, webhookJob, await callsFor(scope, notices), clock());
          return notices.length === BATCH_SIZE;
        });
      }
    },
    async queueDigests(scope, enqueue) {
      const storefront = await findSender(scope);
      if (!storefront) return;
      const now = clock();
      const drafts = (await findReaders(scope)).flatMap(({ personId, settings }): DispatchDraft[] => {
        const day = dueDigestDay(settings, storefront.timeZone, now);
        return day ? [{ channel: "digest", key: `digest:${personId}:${day}`, personId }] : [];
      });
      // In one order, so that two processes cannot deadlock on the keys.
      drafts.sort((a, b) => (a.key < b.key ? -1 : 1));
      await queueDispatches(scope, enqueue, digestJob, drafts, now);
    },
  };
}

export async function sweepNotices({ db }: Scope, now: Date): Promise<void> {
  const before = new Date(now.getTime() - KEPT_MS);
  await db.notice.deleteMany({ where: { id: { lt: firstIdAt("notice", before) } } });
  await db.dispatch.deleteMany({ where: { id: { lt: firstIdAt("message", before) } } });
}

async function claimNotices(scope: Scope): Promise<Relayed[]> {
  return scope.query<Relayed>(sql`
    WITH next AS MATERIALIZED (
      SELECT id FROM notice WHERE storefront_id = ${STOREFRONT} AND NOT relayed
      ORDER BY id LIMIT ${BATCH_SIZE} FOR NO KEY UPDATE SKIP LOCKED
    ), claimed AS (
      UPDATE notice n SET relayed = true FROM next
      WHERE n.storefront_id = ${STOREFRONT} AND n.id = next.id RETURNING n.id, n.kind)
    SELECT id, kind FROM claimed ORDER BY id`);
}

async function emailsFor(scope: Scope, notices: readonly Relayed[]): Promise<DispatchDraft[]> {
  const noticeIds = notices.filter(({ kind }) => kind === "approval_requested").map(({ id }) => id);
  if (noticeIds.length === 0) return [];
  const personIds = (await findReaders(scope))
    .filter(({ settings }) => settings.emailApprovals)
    .map(({ personId }) => personId);
  const recipients = await scope.db.noticeRecipient.findMany({
    where: { noticeId: { in: noticeIds }, personId: { in: personIds } },
  });
  return recipients.map(({ noticeId, personId }) => ({
    channel: "approval_email",
    key: `email:${noticeId}:${personId}`,
    noticeId,
    personId,
  }));
}

async function callsFor({ db }: Scope, notices: readonly Relayed[]): Promise<DispatchDraft[]> {
  const webhook = await db.webhook.findFirst();
  return notices
    .filter(({ kind }) => webhook?.kinds.includes(kind))
    .map(({ id }) => ({ channel: "webhook", key: `webhook:${id}`, noticeId: id }));
}
