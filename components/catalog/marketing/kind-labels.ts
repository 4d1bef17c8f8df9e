import type { MarketingKind } from "@/lib/catalog/marketing";

export const KIND_LABELS: Record<MarketingKind, string> = {
  selling_point: "Selling point",
  case_study: "Case study",
};
