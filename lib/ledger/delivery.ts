import type { Scope } from "@/lib/db/scope";

/** The ways that a pass reaches a buyer after it was made. One that went out as it was made has the lane "reply". */
export type Lane = "refine" | "hold";

interface Deliverable {
  id: string;
  deliveryLane: string | null;
  /** Set where the delivery came later than the pass. */
  deliveredAt?: Date;
}

/** Call it inside `extendExchange`, which reads the record into the row. A repeat changes nothing. */
export async function recordDelivery(
  scope: Scope,
  pass: { id: string; rfpId: string },
  lane: Lane,
  now: Date,
): Promise<void> {
  await scope.db.passDelivery.createMany({
    data: { storefrontId: scope.storefrontId, turnId: pass.id, rfpId: pass.rfpId, lane, at: now },
    skipDuplicates: true,
  });
}

/** These passes, each with the first delivery on record for it. */
export async function withDeliveries<Pass extends Deliverable>(
  scope: Scope,
  passes: Pass[],
): Promise<Pass[]> {
  const unsent = passes.filter((pass) => pass.deliveryLane === null).map((pass) => pass.id);
  if (unsent.length === 0) return passes;
  const records = await scope.db.passDelivery.findMany({
    where: { turnId: { in: unsent } },
    orderBy: { at: "asc" },
  });
  return passes.map((pass) => {
    const first = records.find(({ turnId }) => turnId === pass.id);
    return first ? { ...pass, deliveryLane: first.lane, deliveredAt: first.at } : pass;
  });
}

/** Which of these passes have reached their buyer. No other pass's quotes or proposals may be used. */
export async function deliveredAmong(scope: Scope, turnIds: string[]): Promise<Set<string>> {
  const turns = await scope.db.rfpTurn.findMany({
    where: { id: { in: turnIds } },
    select: { id: true, deliveryLane: true },
  });
  const passes = await withDeliveries(scope, turns);
  return new Set(passes.filter((pass) => pass.deliveryLane !== null).map((pass) => pass.id));
}
