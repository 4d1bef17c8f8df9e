import type { DecisionContext } from "@/lib/approvals/approval";
import type { Overrides } from "@/lib/compose/declaration";
import { heldExchange } from "@/lib/holds/release-hold";
import { readHistory } from "@/lib/ledger/history";
import { refuseUnadjustable } from "./adjustability";
import type { RevisionPreview } from "./shapes";
import { givesAddedValue } from "./terms";
import { readOccasion, workOut } from "./work-out";

/** An open revision or a spent limit does not stop it, because it also serves an amendment, and counts nothing. */
export async function previewRevision(
  context: DecisionContext,
  rfpId: string,
  overrides: Overrides,
): Promise<RevisionPreview> {
  const { scope, now } = context;
  const history = await readHistory(scope, rfpId);
  await refuseUnadjustable(scope, history, ["open_revision_exists", "adjustment_limit_reached"]);
  const occasion = await readOccasion(context, history);
  const { terms, summary, refusal } = workOut(occasion, overrides);
  const hold = await heldExchange(scope, rfpId);
  const refinable = occasion.base.basePass.proposalIds.length > 0;
  return {
    baseTurnId: occasion.base.pass.id,
    summary,
    refusal: refusal && {
      reason: refusal.options.reason ?? refusal.code,
      message: refusal.message,
      lines: refusal.lines,
    },
    needsSecondPerson: givesAddedValue(terms),
    lane:
      hold && hold.dueAt > now
        ? "hold"
        : history.exchange.origin === "uploaded"
          ? "by_hand"
          : refinable
            ? "refine"
            : null,
  };
}
