import { countOf } from "@/lib/brief/labels";
import type { PassSummary } from "@/lib/ledger/shapes";
import { RESPONSE_KIND_LABELS, type ResponseState } from "@/lib/ledger/vocabulary";

const WITHOUT_PRODUCTS: Record<ResponseState, string> = {
  queued: "Waiting to be composed",
  processing: "Being composed",
  ready: "Nothing matched",
  passed: "Declined",
  needs_clarification: "Needs clarification",
  incomplete: "Out of time",
  failed: "Failed to compose",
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
