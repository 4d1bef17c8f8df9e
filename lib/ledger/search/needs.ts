import { ownIds } from "@/lib/auth/own-ids";
import { can, type Actor } from "@/lib/auth/permissions";
import { addDays, endOfDay } from "@/lib/core/calendar";
import { DAY_MS } from "@/lib/core/days";
import { dayOf } from "@/lib/core/format-time";
import { sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { firstRfpIdAt } from "../ids";
import { DUE_SOON_DAYS, VISIT_GAP_MINUTES, type Need, type View } from "../views";
import { QUIET_AFTER_MS } from "../vocabulary";
import type { Choice } from "./conditions";

// The views, as conditions on `rfp r`. The rare ones repeat the predicate of a partial index.

export type Reader = Pick<Actor, "personId" | "email" | "role">;

export interface Viewpoint {
  now: Date;
  timeZone: string;
  actor: Reader;
}

export async function viewpointOf(scope: Scope, actor: Reader, now: Date): Promise<Viewpoint> {
  return { now, actor, ...(await scope.db.storefront.findFirstOrThrow({ select: { timeZone: true } })) };
}

const PERSON_ID = /^person_[0-9a-f]{32}$/;
const FIRST_VISIT_MS = DAY_MS;

export const HELD = sql`r.id IN (SELECT rfp_id FROM hold WHERE storefront_id = ${STOREFRONT} AND state = 'waiting')`;
const FAILED = sql`r.result = 'pending' AND r.counted AND r.response_state = 'failed'`;
const UNDELIVERED = sql`r.result = 'pending' AND r.counted AND r.undelivered IS NOT NULL`;

export const DEADLINE = sql`coalesce(r.deadline, r.respond_by)`;
/** As `openDeadline` has it. */
export const HAS_OPEN_DEADLINE = sql`
  r.result = 'pending' AND (r.follow_up OR (r.state = 'open' AND (r.counted OR r.deadline IS NOT NULL)))
  AND ${DEADLINE} IS NOT NULL`;

export const dueBefore = (instant: Date): Sql => sql`${HAS_OPEN_DEADLINE} AND ${DEADLINE} < ${instant}`;

export const OFFERED = sql`r.counted AND r.state = 'released' AND r.response_kind <> 'none'`;

export function goneQuiet(now: Date): Sql {
  const since = new Date(now.getTime() - QUIET_AFTER_MS);
  // Nothing happens to a row before it arrives, so the index can start two weeks back.
  return sql`r.result = 'pending' AND ${OFFERED} AND r.last_activity_at <= ${since} AND r.buy_stage IS NULL
    AND r.id < ${firstRfpIdAt(new Date(since.getTime() + 1))}`;
}

/** Since when a row is new to this person. It stays put during a visit, so that a reload empties nothing. */
export async function readNewSince(scope: Scope, personId: string, now: Date): Promise<Date> {
  const visit = await scope.db.visit.findFirst({ where: { personId } });
  if (!visit) return new Date(now.getTime() - FIRST_VISIT_MS);
  return now.getTime() - visit.seenAt.getTime() > VISIT_GAP_MINUTES * 60_000 ? visit.seenAt : visit.newSince;
}

/** `FROM …` for the waiting approvals that this person may decide, or may not. It calls them `a`. */
export async function approvalsFor(scope: Scope, actor: Reader, { mayDecide = true } = {}): Promise<Sql> {
  const barred = sql`coalesce(a.barred_ids, '{}') && ${await ownIds(scope, actor)}::text[]`;
  return sql`approval a WHERE a.storefront_id = ${STOREFRONT} AND a.state = 'waiting'
    AND (${can(actor.role, "sell")}::boolean AND NOT ${barred}) = ${mayDecide}`;
}

/** The ids of the rows in the view of approvals. Being distinct and newest first lets them lead a join. */
export async function rowsToApprove(scope: Scope, actor: Reader): Promise<Sql> {
  return sql`(SELECT DISTINCT a.rfp_id FROM ${await approvalsFor(scope, actor)} AND a.rfp_id IS NOT NULL ORDER BY 1 DESC)`;
}

/** The parts of `needs_you`. Those that a row answers by itself come first, since later ones must rule them out. */
const CALLS_FOR_ACTION = ["failed", "undelivered", "due", "held", "approval"] as const;

export function inView(scope: Scope, view: View, viewpoint: Viewpoint): Promise<Choice> {
  const needs = view === "needs_you" ? CALLS_FOR_ACTION : [view];
  return Promise.all(needs.map((need) => hasNeed(scope, need, viewpoint)));
}

async function hasNeed(scope: Scope, need: Need, viewpoint: Viewpoint): Promise<Sql> {
  const { now, timeZone, actor } = viewpoint;
  switch (need) {
    case "new":
      return sql`r.counted AND r.id >= ${firstRfpIdAt(await readNewSince(scope, actor.personId, now))}`;
    case "approval":
      return sql`r.id IN ${await rowsToApprove(scope, actor)}`;
    case "held":
      return HELD;
    case "due":
      return dueBefore(endOfDay(addDays(dayOf(now.toISOString(), timeZone), DUE_SOON_DAYS), timeZone));
    case "failed":
      return FAILED;
    case "undelivered":
      return UNDELIVERED;
    case "gone_quiet":
      return goneQuiet(now);
  }
}

/** Rows owned by any of these: a person's id or name, `me`, or null for nobody. */
export function ownedBy(owners: readonly (string | null)[] = [], { personId }: Reader): Choice {
  return owners.map((owner) => {
    if (owner === null) return sql`r.owner IS NULL`;
    if (owner === "me") return sql`r.owner_id = ${personId}`;
    // One column each, so that its index also gives the order.
    return PERSON_ID.test(owner) ? sql`r.owner_id = ${owner}` : sql`r.owner = ${owner}`;
  });
}
