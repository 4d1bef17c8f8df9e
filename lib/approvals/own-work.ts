import type { Actor } from "@/lib/auth/permissions";
import type { RfpTurn } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";

/**
 * Tells whether this person had a hand in an approval. Someone who is removed and invited again gets a new
 * id, so the ids under which their address was removed count as theirs.
 */
export async function ownWorkOf(
  { db }: Scope,
  { personId, email }: Actor,
): Promise<(approval: { barredIds: readonly string[] }) => boolean> {
  const removals = await db.auditEntry.findMany({
    where: { action: "remove_person", details: { path: ["email"], equals: email } },
    select: { subjectId: true },
  });
  const ids = new Set([personId, ...removals.map(({ subjectId }) => subjectId)]);
  return ({ barredIds }) => barredIds.some((id) => ids.has(id));
}

/** Whoever chose this pass's strategy, if anyone did. A pass keeps only a name, and the audit log the id. */
export async function steerersOf(
  { db }: Scope,
  { id, rfpId, turnNumber, steered }: Pick<RfpTurn, "id" | "rfpId" | "turnNumber" | "steered">,
): Promise<string[]> {
  if (!steered) return [];
  const making =
    turnNumber === 1
      ? { action: "save_rfp.create" }
      : { action: "save_rfp.append_turn", details: { path: ["turnId"], equals: id } };
  const entries = await db.auditEntry.findMany({ where: { subjectId: rfpId, ...making } });
  return entries.flatMap(({ personId }) => personId ?? []);
}
