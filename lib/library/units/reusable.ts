import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { isInForce } from "@/lib/catalog/lessons";
import type { Quotation } from "@/lib/compose/types";
import { conflict, notFound, Refusal } from "@/lib/core/errors";
import { formatNumber } from "@/lib/core/format-number";
import { dayOf } from "@/lib/core/format-time";
import type { Material, ReusableUnit } from "@/lib/db/generated/client";
import type { Change } from "../change-pair";
import { type Buyer, isKeptFrom, keepersOf } from "../confidentiality";
import { findMaterial, requireOnShelf } from "../read-materials";
import type { Reader } from "../read-pairs";
import type { ReusableRow } from "../shapes";
import { REUSABLE_MAX } from "../vocabulary";
import { obstacleTo, readUnits } from "./read-units";

export interface UnitRef {
  materialId: string;
  unitId: string;
  renditionRevision: number;
}

const STALE = "The material’s text has changed since you read it.";

export async function markReusable(
  { scope, actor, now }: Change,
  given: Omit<UnitRef, "renditionRevision"> & { renditionRevision?: number | undefined; reusable: boolean },
): Promise<Material> {
  const { db, storefrontId } = scope;
  const { materialId, unitId } = given;
  await lockCatalog(scope);
  const material = await findMaterial(scope, materialId);
  if ((given.renditionRevision ?? material.renditionRevision) !== material.renditionRevision)
    throw conflict("stale_rendition", STALE);
  const { count } = await db.reusableUnit.deleteMany({ where: { materialId, unitId } });
  if (count > 0 && !given.reusable) return material;
  const unit = (await readUnits(scope, materialId)).find(({ id }) => id === unitId);
  if (!unit) throw notFound("unit in this material");
  if (!given.reusable) return material;

  requireOnShelf(material);
  const obstacle = obstacleTo(material, unit);
  if (obstacle) throw conflict("states_price", obstacle);
  if ((await db.reusableUnit.count()) >= REUSABLE_MAX)
    throw conflict("limit_reached", `At most ${formatNumber(REUSABLE_MAX)} units are reusable at once.`);
  const { label, text } = unit;
  await db.reusableUnit.create({
    data: { storefrontId, materialId, unitId, label, text, markedBy: actor.name, markedAt: now },
  });
  return material;
}

/** For each material, why this buyer may not be quoted it today. Without a buyer, secrecy is no bar. */
async function barsTo(
  { scope, catalog, now }: Reader,
  materials: Material[],
  buyer: Buyer | null,
): Promise<(material: Material) => [reason: string, message: string] | null> {
  const keepers = await keepersOf(scope, materials);
  const today = dayOf(now.toISOString(), catalog.storefront.timeZone);
  return ({ id, archivedAt, effectiveFrom, expiresAt }) => {
    if (buyer && isKeptFrom(buyer, keepers(id)))
      return ["confidential_to_another_advertiser", "That material is confidential to another advertiser."];
    if (archivedAt) return ["material_archived", "That material is archived."];
    if (isInForce({ from: effectiveFrom, until: expiresAt }, today)) return null;
    return ["material_out_of_date", "That material is not in force today."];
  };
}

function rowOf({ markedAt, ...unit }: ReusableUnit, material: Material): ReusableRow {
  const { displayName: materialName, renditionRevision } = material;
  return { ...unit, materialName, renditionRevision, markedAt: markedAt.toISOString() };
}

/** Those that can be quoted today, the last marked first. */
export async function listReusable(reader: Reader, buyer: Buyer | null): Promise<ReusableRow[]> {
  const { db } = reader.scope;
  const units = await db.reusableUnit.findMany({ orderBy: [{ markedAt: "desc" }, { unitId: "asc" }] });
  const materials = await db.material.findMany({
    where: { id: { in: [...new Set(units.map(({ materialId }) => materialId))] } },
  });
  const barTo = await barsTo(reader, materials, buyer);
  const open = new Map(materials.filter((each) => !barTo(each)).map((each) => [each.id, each]));
  return units.flatMap((unit) => {
    const material = open.get(unit.materialId);
    return material ? rowOf(unit, material) : [];
  });
}

/** What a person requires a pitch to quote, by material. It refuses whatever this buyer may not read. */
export async function requireUnits(
  reader: Reader,
  refs: readonly UnitRef[],
  buyer: Buyer,
): Promise<Quotation[]> {
  const { scope } = reader;
  const refuse = (reason: string, message: string): Refusal =>
    new Refusal("CONFLICT", message, { field: "requiredLibraryUnitIds", reason });
  const quotations: Quotation[] = [];
  for (const materialId of new Set(refs.map((ref) => ref.materialId))) {
    const material = await findMaterial(scope, materialId);
    const bar = (await barsTo(reader, [material], buyer))(material);
    if (bar) throw refuse(...bar);
    const own = refs.filter((ref) => ref.materialId === materialId);
    if (own.some((ref) => ref.renditionRevision !== material.renditionRevision))
      throw refuse("stale_rendition", STALE);
    const units: ReusableUnit[] = [];
    for (const unitId of new Set(own.map((ref) => ref.unitId))) {
      const unit = await scope.db.reusableUnit.findFirst({ where: { materialId, unitId } });
      if (!unit) throw refuse("unit_not_reusable", "An admin has not marked that unit as reusable.");
      units.push(unit);
    }
    quotations.push({
      section: material.documentPurpose === "case_study" ? "outcomeLinkage" : "thesis",
      texts: units.map(({ text }) => text),
      chip: {
        ingredientType: "library_unit",
        ingredientId: materialId,
        label: [...new Set([material.displayName, ...units.map(({ label }) => label)])].join(", "),
        version: material.renditionRevision,
      },
    });
  }
  return quotations;
}
