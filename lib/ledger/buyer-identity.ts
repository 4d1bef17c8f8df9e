import type { BuyerIdentity } from "@/lib/compose/types";
import type { Rfp } from "@/lib/db/generated/client";

export type Parties = Pick<Rfp, "advertiser" | "operator" | "verified"> &
  Partial<Pick<Rfp, "confirmedBrand" | "confirmedOperator">>;

/** Whom the engine answers. An uploaded row shows the document's names, but terms go by what was confirmed. */
export function identityOf(parties: Parties): Omit<BuyerIdentity, "sector"> {
  const { advertiser, operator, verified, confirmedBrand = null, confirmedOperator = null } = parties;
  return (confirmedBrand ?? confirmedOperator)
    ? { brand: confirmedBrand, operator: confirmedOperator, verified }
    : { brand: advertiser, operator, verified };
}
