import type { z } from "zod";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { overlay } from "@/lib/catalog/edit/fields";
import { marketingFields, marketingInput } from "@/lib/catalog/marketing-input";
import { conflict, invalidInput, notFound, Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Material } from "@/lib/db/generated/client";
import type { Change } from "../change-pair";
import { requireNoSecret } from "../confidentiality";
import { findMaterial, requireOnShelf } from "../read-materials";
import type { CandidateView } from "../shapes";
import type { Decision } from "../vocabulary";
import { findCandidates, type Candidate } from "./find-candidates";
import { describeCandidates, readUnits } from "./read-units";
import { statesPrice } from "./states-price";

export const correctionInput = marketingFields
  .pick({
    kind: true,
    title: true,
    statement: true,
    sectors: true,
    subjects: true,
    channels: true,
    countries: true,
  })
  .partial();

export interface Ruling {
  materialId: string;
  candidateId: string;
  decision: Decision;
  correction?: z.output<typeof correctionInput> | undefined;
  /** To reconcile it: the item that already says this. */
  marketingId?: string;
}

const cut = (text: string, length: number): string => text.slice(0, length).toWellFormed();

async function addToMarketing(
  { scope, actor, now }: Change,
  material: Material,
  { kind, statement, unit }: Candidate,
  correction: Ruling["correction"] = {},
): Promise<string> {
  const found = {
    kind,
    statement,
    title: cut(correction.statement ?? statement, 120),
    source: cut(`Library: ${material.displayName}, ${unit.label}`, 300),
    evidence: unit.text,
    sectors: material.verticals,
    channels: material.channels,
    countries: material.markets,
  };
  const { data, error } = marketingInput.safeParse(overlay(found, correction));
  if (error) throw invalidInput(error);
  if (statesPrice(data.statement)) {
    const options = { field: "statement", reason: "states_price" };
    throw new Refusal("VALIDATION_ERROR", "statement: Prices stay out of pitches.", options);
  }
  const { db, storefrontId } = scope;
  checkRoom("marketing items", (await db.marketingItem.count()) + 1);
  const id = newId("marketing", now);
  await db.marketingItem.create({
    data: { ...data, storefrontId, id, materialId: material.id, confirmedBy: actor.name, confirmedAt: now },
  });
  return id;
}

/** A decision stands until it is withdrawn. Withdrawing deletes the item that it made, and never one that it only named. */
export async function decideCandidate(change: Change, ruling: Ruling): Promise<CandidateView> {
  const { scope, actor, now } = change;
  const { db, storefrontId } = scope;
  const { materialId, candidateId, decision } = ruling;
  await lockCatalog(scope);
  const material = await findMaterial(scope, materialId);
  const candidates = findCandidates(material, await readUnits(scope, materialId));
  const candidate = candidates.find(({ id }) => id === candidateId);
  const [before] = await describeCandidates(scope, candidate ? [candidate] : []);
  if (!candidate || !before) throw notFound("candidate in this material");

  const stands = before.state !== "pending" && before.state !== "withdrawn";
  let marketingId = ruling.marketingId ?? null;
  if (decision === "withdraw") {
    if (!stands) throw conflict("not_decided", "There is no decision to withdraw.");
    if (before.marketing && before.state !== "reconciled")
      await db.marketingItem.deleteMany({ where: { id: before.marketing.id } });
  } else {
    if (stands) throw conflict("already_decided", `${before.decidedBy} has already ${before.state} it.`);
    requireOnShelf(material);
    await requireNoSecret(scope, material);
    if (marketingId && (await db.marketingItem.count({ where: { id: marketingId } })) === 0)
      throw notFound("marketing item");
    if (decision === "accept" || decision === "correct")
      marketingId = await addToMarketing(change, material, candidate, ruling.correction);
  }

  const sequence = (await db.candidateDecision.count({ where: { candidateId } })) + 1;
  const by = { personId: actor.personId, personName: actor.name, decidedAt: now };
  await db.candidateDecision.create({
    data: { storefrontId, candidateId, sequence, materialId, decision, marketingId, ...by },
  });
  const [after = before] = await describeCandidates(scope, [candidate]);
  return after;
}
