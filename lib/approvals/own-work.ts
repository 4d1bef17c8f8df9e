import type { Actor } from "@/lib/auth/permissions";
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
