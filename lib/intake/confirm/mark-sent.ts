import { Refusal } from "@/lib/core/errors";
import { requireClearance } from "@/lib/exports/clearance";
import { recordMarkedSent } from "@/lib/ledger/delivery";
import { extendExchange, passOf } from "@/lib/ledger/history";
import type { Marking } from "./mark-exchange";

/** False where somebody had marked it already, whose name then stays. */
export function markSent(
  { scope: outer, actor, now }: Marking,
  rfpId: string,
  turnId: string,
): Promise<boolean> {
  return extendExchange(outer, rfpId, async (scope, history) => {
    const pass = passOf(history, turnId);
    await requireClearance(scope, history.exchange, pass);
    // An adjustment that read as delivered would no longer ride on the agent's next refine.
    if (history.exchange.origin === "inbound") {
      const message =
        "This buyer’s agent gets its answers over AdCP, where delivery is recorded as it happens.";
      throw new Refusal("CONFLICT", message, { reason: "delivered_by_protocol" });
    }
    return { added: {}, result: await recordMarkedSent(scope, pass, actor.name, now) };
  });
}
