import { isOpenTo, isSameAdvertiser } from "@/lib/catalog/lessons";
import type { BuyerIdentity, Chip } from "@/lib/compose/types";
import { conflict, Refusal } from "@/lib/core/errors";
import type { Material } from "@/lib/db/generated/client";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import type { StoredHistory, StoredPass } from "@/lib/ledger/history";
import { marketingMade } from "./units/marketing-made";

export type Buyer = Pick<BuyerIdentity, "brand" | "verified">;

/**
 * Whose secret a material is, given the advertisers of the briefs that it answers. One that names nobody
 * belongs to the first of them. It refuses a confidential material that would answer anyone else.
 */
export function ownerOf(
  { visibility, advertiser, displayName }: Pick<Material, "visibility" | "advertiser" | "displayName">,
  answered: readonly (string | null)[],
): string | null {
  if (visibility !== "advertiser_confidential") return null;
  const owner = advertiser ?? answered.find((name) => name !== null) ?? null;
  const other = answered.findIndex((name) => owner !== null && !isSameAdvertiser(owner, name));
  if (other < 0) return owner;
  throw new Refusal(
    "CONFLICT",
    `“${displayName}” cannot be confidential to ${owner} and answer a brief from ${answered[other] ?? "an unnamed advertiser"}.`,
    { reason: "confidential_to_another_advertiser" },
  );
}

export async function advertisersAnswered(scope: Scope, materialId: string): Promise<(string | null)[]> {
  const rows = await scope.query<{ advertiser: string | null }>(sql`
    SELECT DISTINCT coalesce(r.confirmed_brand, r.advertiser) AS advertiser
    FROM pair p JOIN rfp r ON r.storefront_id = p.storefront_id AND r.id = p.rfp_id
    WHERE p.storefront_id = ${STOREFRONT} AND p.material_id = ${materialId} ORDER BY 1`);
  return rows.map(({ advertiser }) => advertiser);
}

/** For each material, the advertisers whose secret it is: by its visibility, or by a pair that was made confidential. */
export async function keepersOf(
  scope: Scope,
  materials: readonly Material[],
): Promise<(materialId: string) => (string | null)[]> {
  const paired = await scope.query<{ id: string; advertiser: string | null }>(sql`
    SELECT p.material_id AS id, coalesce(r.confirmed_brand, r.advertiser) AS advertiser
    FROM pair p JOIN rfp r ON r.storefront_id = p.storefront_id AND r.id = p.rfp_id
    WHERE p.storefront_id = ${STOREFRONT} AND p.material_id = ANY(${materials.map(({ id }) => id)}::text[])
      AND p.confidential`);
  const kept = [...materials.filter(({ visibility }) => visibility === "advertiser_confidential"), ...paired];
  return (materialId) => kept.filter(({ id }) => id === materialId).map(({ advertiser }) => advertiser);
}

export function isKeptFrom(buyer: Buyer, keepers: readonly (string | null)[]): boolean {
  return keepers.some((advertiser) => !isOpenTo({ confidential: true, advertiser }, buyer));
}

/** Whether a pass's pitch has words of a material that has since become another advertiser's secret. */
export async function quotesASecret(scope: Scope, { fedBy }: StoredPass, buyer: Buyer): Promise<boolean> {
  const idsOf = (...types: Chip["ingredientType"][]): string[] =>
    (fedBy as unknown as Chip[]).flatMap((chip) =>
      types.includes(chip.ingredientType) ? chip.ingredientId : [],
    );
  const made = await marketingMade(scope, "marketingId", idsOf("selling_point", "case_study"));
  const ids = [...idsOf("library_unit"), ...made.map(({ materialId }) => materialId)];
  if (ids.length === 0) return false;
  const keepers = await keepersOf(scope, await scope.db.material.findMany({ where: { id: { in: ids } } }));
  return isKeptFrom(buyer, ids.flatMap(keepers));
}

/** Marketing can reach any buyer. */
export async function requireNoSecret(scope: Scope, material: Material): Promise<void> {
  if ((await keepersOf(scope, [material]))(material.id).length === 0) return;
  const message = `“${material.displayName}” is confidential to one advertiser, so its words cannot be marketing.`;
  throw conflict("material_confidential", message);
}

/** When whose secret a material is changes, an admin has to clear its words again. */
export async function revokeClearances({ db }: Scope, materialId: string): Promise<void> {
  await db.reusableUnit.deleteMany({ where: { materialId } });
  await db.marketingItem.updateMany({
    where: { materialId, confirmedAt: { not: null } },
    data: { confirmedBy: null, confirmedAt: null, revision: { increment: 1 } },
  });
}

/** Whether a confidential pair shaped one of these passes, whose products would then pass its lesson on. */
export async function learntASecret(scope: Scope, { passes }: StoredHistory): Promise<boolean> {
  const pairIds = passes
    .flatMap((pass) => pass.fedBy as unknown as Chip[])
    .flatMap((chip) => (chip.ingredientType === "taught_guidance" ? chip.ingredientId : []));
  const secrets = await scope.query(sql`
    SELECT 1 FROM pair p LEFT JOIN material m ON m.storefront_id = p.storefront_id AND m.id = p.material_id
    WHERE p.storefront_id = ${STOREFRONT} AND p.id = ANY(${pairIds}::text[])
      AND (p.confidential OR m.visibility = 'advertiser_confidential')`);
  return secrets.length > 0;
}
