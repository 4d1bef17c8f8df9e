import type { Scope } from "@/lib/db/scope";

type Made = Record<"materialId" | "marketingId", string>;

/** Which marketing item was made from which material. It knows those that have been deleted too. */
export async function marketingMade({ db }: Scope, by: keyof Made, ids: string[]): Promise<Made[]> {
  if (ids.length === 0) return [];
  const decisions = await db.candidateDecision.findMany({
    where: { [by]: { in: ids }, decision: { in: ["accept", "correct"] } },
  });
  return decisions.flatMap(({ materialId, marketingId }) => (marketingId ? { materialId, marketingId } : []));
}
