import { CLEARED_BY } from "@/lib/approvals/sentences";
import { countOf } from "@/lib/brief/labels";
import type { Exchange, PassSummary } from "@/lib/ledger/shapes";
import { RESPONSE_KIND_LABELS, type ResponseState } from "@/lib/ledger/vocabulary";
import type { Adjustments, RevisionView } from "@/lib/revisions/shapes";

const WITHOUT_PRODUCTS: Record<ResponseState, string> = {
  queued: "Waiting to be composed",
  processing: "Being composed",
  ready: "Nothing matched",
  passed: "Declined",
  needs_clarification: "Needs clarification",
  incomplete: "Out of time",
  failed: "Failed to compose",
  historical: "Not answered here",
};

/** `Proposal`, `Product offer`, or why there is neither. */
export function responseLabel({ responseKind, responseState }: PassSummary): string {
  return responseKind === "none" ? WITHOUT_PRODUCTS[responseState] : RESPONSE_KIND_LABELS[responseKind];
}

/** `Proposal · 4 products`. */
export function responseSummary(pass: PassSummary): string {
  const count = pass.products.length;
  return responseLabel(pass) + (count > 0 ? ` · ${countOf(count, "product")}` : "");
}

/** The revision that became this pass, if a person adjusted it. */
export function revisionBehind({ revisions }: Adjustments, pass: PassSummary): RevisionView | undefined {
  return revisions.find(({ sentTurnId }) => sentTurnId === pass.id);
}

/** `Approved by Ana`, or the setting that cleared the send. */
export function approvalWords({ approval, send }: RevisionView): string {
  const reason = send?.autoApproveReason as keyof typeof CLEARED_BY | null | undefined;
  return reason ? CLEARED_BY[reason] : `Approved by ${approval?.decidedBy}`;
}

/** The pass at which this one's request arrived: an adjustment answers an earlier request again. */
export function askedAt({ turns }: Pick<Exchange, "turns">, pass: PassSummary): PassSummary {
  const parent = pass.origin === "seller_adjusted" && turns.find(({ id }) => id === pass.parentTurnId);
  return parent ? askedAt({ turns }, parent) : pass;
}
