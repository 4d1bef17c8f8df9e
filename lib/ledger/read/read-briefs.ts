import type { Brief } from "@/lib/brief/brief";
import type { Scope } from "@/lib/db/scope";

/** The request that each of these passes answered, where it is still kept. */
export async function readBriefs(scope: Scope, turnIds: string[]): Promise<Map<string, Brief>> {
  const bodies = await scope.db.turnBody.findMany({
    where: { turnId: { in: turnIds } },
    select: { turnId: true, request: true },
  });
  return new Map(
    bodies.flatMap(({ turnId, request }) => (request ? [[turnId, JSON.parse(request) as Brief]] : [])),
  );
}
