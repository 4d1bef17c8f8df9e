import type { Approval } from "@/lib/approvals/approval";
import { Refusal } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { heldExchange } from "@/lib/holds/release-hold";
import { identityOf } from "@/lib/ledger/buyer-identity";
import type { StoredHistory, StoredPass } from "@/lib/ledger/history";
import { isAdjustment } from "@/lib/ledger/read/read-base-pass";
import { quotesASecret } from "@/lib/library/confidentiality";
import { WITHHELD, type Withheld } from "./refusals";

export interface Clearance {
  /** Null when the pass is fit to go out. */
  withheld: Withheld | null;
  /** Each time that a steered pass was put up for release, oldest first. */
  approvals: Approval[];
}

/** The one rule for what a buyer may be given, by any export or link. */
export async function readClearance(
  scope: Scope,
  exchange: StoredHistory["exchange"],
  pass: StoredPass,
): Promise<Clearance> {
  const { origin, purpose, sandbox } = exchange;
  // An adjustment has a pass only once it is approved.
  const needsApproval = pass.steered && !isAdjustment(pass);
  const approvals = needsApproval
    ? await scope.db.approval.findMany({
        where: { kind: "release", subjectId: pass.id },
        orderBy: { generation: "asc" },
        include: { decision: true },
      })
    : [];
  const state = approvals.at(-1)?.state;

  const applies: Record<Withheld, boolean> = {
    not_live_demand: purpose !== "live" || sandbox || origin === "imported",
    pass_failed: pass.responseState === "failed" || pass.responseState === "incomplete",
    // Every pass of the exchange, or running the same brief again would get round the hold.
    held_for_review: (await heldExchange(scope, pass.rfpId)) !== null,
    pass_replaced: origin === "inbound" && pass.author === null && pass.deliveryLane === null,
    quotes_confidential: await quotesASecret(scope, pass, identityOf(exchange)),
    awaiting_approval: state === "waiting",
    approval_required: needsApproval && state !== "approved",
  };
  const withheld = (Object.keys(WITHHELD) as Withheld[]).find((reason) => applies[reason]) ?? null;
  return { withheld, approvals };
}

export function withheldRefusal(reason: Withheld): Refusal {
  return new Refusal("CONFLICT", WITHHELD[reason], { reason });
}

export async function requireClearance(...about: Parameters<typeof readClearance>): Promise<void> {
  const { withheld } = await readClearance(...about);
  if (withheld) throw withheldRefusal(withheld);
}
