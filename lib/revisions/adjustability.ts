import type { Revision } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { StoredHistory } from "@/lib/ledger/history";
import { baseLineage, unadjustable } from "./base";
import { UNADJUSTABLE, type Unadjustable } from "./refusals";

export interface Adjustability {
  /** Oldest first. */
  revisions: Revision[];
  open: Revision | undefined;
  left: number;
  /** Everything that stands in the way of a new draft. The first is the one to name. */
  obstacles: Unadjustable[];
}

export const isOpen = ({ state }: Revision): boolean => state === "draft" || state === "awaiting_approval";

function isLiveDemand(exchange: StoredHistory["exchange"]): boolean {
  const { origin, purpose, sandbox, buyerId, pursuedAt, duplicateOf } = exchange;
  if (origin === "uploaded") return pursuedAt !== null && duplicateOf === null;
  return origin === "inbound" && purpose === "live" && !sandbox && buyerId !== null;
}

export async function readAdjustability(scope: Scope, history: StoredHistory): Promise<Adjustability> {
  const { db } = scope;
  const { exchange } = history;
  const revisions = await db.revision.findMany({ where: { rfpId: exchange.id }, orderBy: { id: "asc" } });
  const { adjustmentLimit, playbookVersion } = await db.storefront.findFirstOrThrow();
  const turnIds = baseLineage(history).map((pass) => pass.id);
  const retained = await db.turnBody.count({ where: { turnId: { in: turnIds }, request: { not: null } } });
  const used = revisions.reduce((total, { amendCount }) => total + 1 + amendCount, 0);
  const open = revisions.find(isOpen);

  const applies: Record<Unadjustable, boolean> = {
    not_live_demand: !isLiveDemand(exchange),
    brief_not_retained: retained < turnIds.length,
    no_operating_instructions: playbookVersion === null,
    adjustment_limit_reached: used >= adjustmentLimit,
    open_revision_exists: open !== undefined,
  };
  const obstacles = (Object.keys(UNADJUSTABLE) as Unadjustable[]).filter((reason) => applies[reason]);
  return { revisions, open, left: Math.max(0, adjustmentLimit - used), obstacles };
}

export async function refuseUnadjustable(
  scope: Scope,
  history: StoredHistory,
  except: readonly Unadjustable[] = [],
): Promise<void> {
  const { obstacles } = await readAdjustability(scope, history);
  const reason = obstacles.find((each) => !except.includes(each));
  if (reason) throw unadjustable(reason);
}
