import type { Material } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { keepersOf } from "../confidentiality";
import type { CandidateView, MaterialView } from "../shapes";
import { DECIDED_STATES, type Decision } from "../vocabulary";
import { findCandidates, type Candidate } from "./find-candidates";
import { splitUnits, type Place, type Unit } from "./split-units";
import { statesPrice } from "./states-price";

export async function readUnits({ db }: Scope, materialId: string): Promise<Unit[]> {
  const body = await db.materialText.findFirst({
    where: { materialId },
    select: { text: true, places: true },
  });
  return body ? splitUnits(body.text, body.places as unknown as Place[]) : [];
}

/** Why no pitch may quote a unit, if none may. */
export function obstacleTo({ documentType }: Material, { text }: Unit): string | null {
  return documentType === "rate_card" || statesPrice(text) ? "Prices stay out of pitches." : null;
}

/** Each as its latest decision left it. One whose marketing item has been deleted is withdrawn. */
export async function describeCandidates({ db }: Scope, candidates: Candidate[]): Promise<CandidateView[]> {
  if (candidates.length === 0) return [];
  const decisions = await db.candidateDecision.findMany({
    where: { candidateId: { in: candidates.map(({ id }) => id) } },
    orderBy: [{ candidateId: "asc" }, { sequence: "desc" }],
  });
  const items = await db.marketingItem.findMany({
    where: { id: { in: decisions.flatMap(({ marketingId }) => marketingId ?? []) } },
  });
  return candidates.map(({ id, kind, statement, unit }) => {
    const latest = decisions.find(({ candidateId }) => candidateId === id);
    const item = items.find((each) => each.id === latest?.marketingId);
    const decision = latest?.marketingId && !item ? "withdraw" : (latest?.decision as Decision | undefined);
    return {
      id,
      kind,
      statement,
      unitId: unit.id,
      label: unit.label,
      state: decision ? DECIDED_STATES[decision] : "pending",
      decidedBy: latest?.personName ?? null,
      decidedAt: latest?.decidedAt.toISOString() ?? null,
      marketing: item
        ? { id: item.id, statement: item.statement, confirmed: item.confirmedAt !== null }
        : null,
    };
  });
}

export async function describeUnits(
  scope: Scope,
  material: Material,
): Promise<Pick<MaterialView, "units" | "candidates" | "confidential">> {
  const units = await readUnits(scope, material.id);
  const cleared = await scope.db.reusableUnit.findMany({
    where: { materialId: material.id },
    select: { unitId: true },
  });
  const confidential = (await keepersOf(scope, [material]))(material.id).length > 0;
  return {
    confidential,
    units: units.map((unit) => ({
      ...unit,
      reusable: cleared.some(({ unitId }) => unitId === unit.id),
      obstacle: obstacleTo(material, unit),
    })),
    candidates: confidential ? [] : await describeCandidates(scope, findCandidates(material, units)),
  };
}
