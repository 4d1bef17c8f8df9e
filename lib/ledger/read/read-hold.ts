import type { Hold } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { HoldView } from "../shapes";

/** Null for an exchange that no rule held. */
export async function readHold(scope: Scope, rfpId: string): Promise<HoldView | null> {
  const hold = await scope.db.hold.findFirst({ where: { rfpId } });
  return hold && holdView(hold);
}

export function holdView(hold: Hold): HoldView {
  return {
    state: hold.state as HoldView["state"],
    rule: hold.rule,
    heldAt: hold.heldAt.toISOString(),
    dueAt: hold.dueAt.toISOString(),
    limitedBy: hold.limitedBy as HoldView["limitedBy"],
    endedAt: hold.endedAt?.toISOString() ?? null,
    endedBy: hold.endedBy,
  };
}
