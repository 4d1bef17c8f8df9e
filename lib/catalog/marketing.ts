import type { Scope } from "@/lib/db/scope";

export const MARKETING_KINDS = ["selling_point", "case_study"] as const;
export type MarketingKind = (typeof MARKETING_KINDS)[number];

/** A confirmed item. Its source and evidence stay in the database: the engine cannot leak what it never holds. */
export type MarketingItem = Readonly<{
  id: string;
  revision: number;
  kind: MarketingKind;
  title: string;
  statement: string;
  /** An empty list sets no condition. */
  bundleIds: readonly string[];
  channels: readonly string[];
  countries: readonly string[];
  sectors: readonly string[];
  subjects: readonly string[];
}>;

export function loadConfirmedMarketing({ db }: Scope): Promise<MarketingItem[]> {
  return db.marketingItem.findMany({
    where: { confirmedAt: { not: null } },
    omit: {
      storefrontId: true,
      source: true,
      evidence: true,
      materialId: true,
      confirmedBy: true,
      confirmedAt: true,
    },
  });
}
