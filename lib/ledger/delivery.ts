import type { Scope } from "@/lib/db/scope";

/** The ways that a pass reaches a buyer after it was made. One that went out as it was made has the lane "reply". */
export type Lane = "refine" | "hold" | "marked_sent";

/** A link proves no delivery, so its steps are recorded beside the lanes and never read as one. */
export type LinkStep = "link_made" | "link_opened";

/** When a share link to a pass was first made, and first opened. */
export interface LinkFacts {
  link?: { madeAt: Date; openedAt: Date | null };
}

interface Deliverable extends LinkFacts {
  id: string;
  deliveryLane: string | null;
  /** Set where the delivery came later than the pass. */
  deliveredAt?: Date;
  deliveredBy?: string;
}

/** Call it inside `extendExchange`, which reads the record into the row. A repeat changes nothing. */
export async function recordDelivery(
  scope: Scope,
  pass: { id: string; rfpId: string },
  lane: Lane | LinkStep,
  now: Date,
): Promise<void> {
  await scope.db.passDelivery.createMany({
    data: { storefrontId: scope.storefrontId, turnId: pass.id, rfpId: pass.rfpId, lane, at: now },
    skipDuplicates: true,
  });
}

/** A person's word that they sent the pass themselves. It says whether this is the first. */
export async function recordMarkedSent(
  scope: Scope,
  { id: turnId, rfpId }: { id: string; rfpId: string },
  by: string,
  at: Date,
): Promise<boolean> {
  const data = {
    storefrontId: scope.storefrontId,
    turnId,
    rfpId,
    lane: "marked_sent" satisfies Lane,
    by,
    at,
  };
  return (await scope.db.passDelivery.createMany({ data, skipDuplicates: true })).count > 0;
}

/** These passes, each with the first delivery on record for it. */
export async function withDeliveries<Pass extends Deliverable>(
  scope: Scope,
  passes: Pass[],
): Promise<(Pass & LinkFacts)[]> {
  const unsent = passes.filter((pass) => pass.deliveryLane === null).map((pass) => pass.id);
  if (unsent.length === 0) return passes;
  const records = await scope.db.passDelivery.findMany({
    where: { turnId: { in: unsent } },
    orderBy: { at: "asc" },
  });
  return passes.map((pass) => {
    const own = records.filter(({ turnId }) => turnId === pass.id);
    const [made, opened] = ["link_made", "link_opened"].map((step) => own.find(({ lane }) => lane === step));
    const first = own.find((record) => record !== made && record !== opened);
    if (made && !first) return { ...pass, link: { madeAt: made.at, openedAt: opened?.at ?? null } };
    return first
      ? {
          ...pass,
          deliveryLane: first.lane,
          deliveredAt: first.at,
          ...(first.by && { deliveredBy: first.by }),
          link: undefined,
        }
      : pass;
  });
}

/** Which of these passes have reached their buyer. No other pass's quotes or proposals may be used. */
export async function deliveredAmong(scope: Scope, turnIds: string[]): Promise<Set<string>> {
  const turns: Deliverable[] = await scope.db.rfpTurn.findMany({
    where: { id: { in: turnIds } },
    select: { id: true, deliveryLane: true },
  });
  const passes = await withDeliveries(scope, turns);
  return new Set(
    passes.filter((pass) => pass.deliveryLane !== null || pass.link?.openedAt).map((pass) => pass.id),
  );
}
