import { briefSchema } from "@/lib/brief/brief";
import type { CatalogCache } from "@/lib/catalog/cache";
import { currentVersion } from "@/lib/catalog/version";
import { logError } from "@/lib/core/log";
import { recordAudit, THE_APP } from "@/lib/db/record-audit";
import type { Scope } from "@/lib/db/scope";
import {
  extendExchange,
  nextTurnNumber,
  passOf,
  type StoredHistory,
  type StoredPass,
} from "@/lib/ledger/history";
import { quoteId } from "@/lib/ledger/ids";
import { insertRows } from "@/lib/ledger/insert-rows";
import { arrivalAt, composePass, type MadePass } from "@/lib/ledger/make-pass";
import { withheld } from "./open-hold";
import { endHold, heldExchange } from "./release-hold";

interface Setting {
  scope: Scope;
  catalogs: CatalogCache;
  now: Date;
}

/** A price with less life than this is no use to the buyer. */
const QUOTE_LIFE_MIN_MS = 3_600_000;

/** Sends the agent's answer to a held brief, for a person or else the clock. Returns the pass, or null if nothing is held. */
export function releaseAgentAnswer(
  setting: Setting,
  rfpId: string,
  personName: string | null,
): Promise<string | null> {
  const { now } = setting;
  return extendExchange(setting.scope, rfpId, async (scope, history) => {
    const hold = await heldExchange(scope, rfpId);
    if (!hold) return { added: {}, result: null };
    const held = passOf(history, hold.turnId);
    const renewed = await renewIfLapsed({ ...setting, scope }, history, held);
    const pass = renewed ?? held;
    await endHold(
      scope,
      hold,
      pass,
      { state: personName === null ? "timed_out" : "released", endedBy: personName },
      now,
    );
    // A person's release is audited as the tool that they called.
    if (personName === null) {
      await recordAudit(
        scope,
        { by: THE_APP, action: "release_hold", subjectId: rfpId, details: { turnId: pass.id } },
        now,
      );
    }
    return { added: { passes: renewed ? [renewed] : [] }, result: pass.id };
  });
}

/** Ends the holds that have reached their deadline, or only one exchange's. Any number of processes may run it at once. */
export async function releaseDueHolds(setting: Setting, only: { rfpId?: string } = {}): Promise<void> {
  const due = await setting.scope.db.hold.findMany({
    where: { ...only, state: "waiting", dueAt: { lte: setting.now } },
    select: { rfpId: true },
    orderBy: { dueAt: "asc" },
  });
  for (const { rfpId } of due) {
    // One that fails is tried again on the next run, and must not keep the others waiting.
    await releaseAgentAnswer(setting, rfpId, null).catch((error: unknown) =>
      logError("hold_release_failed", error, { storefrontId: setting.scope.storefrontId, rfpId }),
    );
  }
}

/** A hold ends long before its quotes do, unless the server was down. The agent then answers afresh. */
async function renewIfLapsed(
  { scope, catalogs, now }: Setting,
  history: StoredHistory,
  held: StoredPass,
): Promise<MadePass["turn"] | null> {
  const quote = await scope.db.quote.findFirst({ where: { id: quoteId(held.id, 0) } });
  if (!quote?.buyerId || quote.expiresAt.getTime() - now.getTime() >= QUOTE_LIFE_MIN_MS) return null;
  const body = await scope.db.turnBody.findFirst({ where: { turnId: held.id } });
  if (!body?.request) return null;

  const request = JSON.parse(body.request) as Record<string, unknown>;
  const { id: rfpId, accountId, advertiser: brand, operator, category: sector } = history.exchange;
  const verified =
    accountId !== null &&
    (await scope.db.account.count({ where: { id: accountId, status: "approved" } })) > 0;
  const made = composePass(
    {
      rfpId,
      follows: { parent: held, turnNumber: nextTurnNumber(history) },
      brief: briefSchema.parse(request),
      request,
      by: { buyerId: quote.buyerId, accountId: verified ? accountId : null },
      arrival: arrivalAt(now),
    },
    {
      catalog: await catalogs.catalog(scope, await currentVersion(scope)),
      buyer: { brand, operator, verified, sector },
    },
  );
  const pass = withheld({ ...made, turn: { ...made.turn, kind: held.kind } });
  await insertRows(scope, [pass.rows]);
  return pass.turn;
}
