import { z } from "zod";
import { findApproval, verdictFields, type ApprovalKind, type Decide } from "@/lib/approvals/approval";
import { refuseIfDecided } from "@/lib/approvals/decide-approval";
import { decideRelease } from "@/lib/exports/release-pass";
import { decideMediaBuy } from "@/lib/media-buys/decide-media-buy";
import { decideRevision } from "@/lib/revisions/decide-revision";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { decideAutoApproval } from "./auto-approval";
import { approvalView, viewApproval } from "./view";

const DECIDERS: Record<ApprovalKind, Decide> = {
  revision: decideRevision,
  media_buy: decideMediaBuy,
  media_buy_change: decideMediaBuy,
  auto_approval: decideAutoApproval,
  release: decideRelease,
};

export const decide = defineUseCase({
  description: "Approves or rejects something that waits. Nobody approves their own work.",
  permission: "sell",
  input: z.strictObject({ approvalId: idInput, ...verdictFields }),
  output: z.object({ approval: approvalView }),
  write: {
    audit: ({ approvalId, decision }, { approval: { kind, subjectId, rfpId, buyerId, mediaBuyId } }) => ({
      subjectId: mediaBuyId ?? rfpId ?? subjectId,
      details: { approvalId, kind, buyerId, decision },
    }),
  },
  async run(context, { approvalId, ...verdict }) {
    const approval = await findApproval(context.scope, approvalId);
    // A revision answers for itself, so that this tool and decide_revision give the same reason.
    if (approval.kind !== "revision") refuseIfDecided(approval);
    await DECIDERS[approval.kind](context, approval, verdict);
    return { approval: await viewApproval(context, await findApproval(context.scope, approvalId)) };
  },
});
