import type { Prisma, SandboxFixture } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { Json } from "../envelope";
import type { Visit } from "../visit";
import { ControllerError } from "./scenario";

export const FIXTURES_MAX = 200;
const FIXTURE_BYTES_MAX = 16_384;

/** Keeps or replaces one of the caller's fixtures. Past the limit for its kind, the oldest goes. */
export async function keepFixture(
  { scope, caller, arrival }: Visit,
  kind: string,
  id: string,
  fixture: Json,
): Promise<void> {
  if (Buffer.byteLength(JSON.stringify(fixture)) > FIXTURE_BYTES_MAX)
    throw new ControllerError("INVALID_PARAMS", `A fixture may take ${FIXTURE_BYTES_MAX} bytes.`);
  const { storefrontId, db } = scope;
  const own = { buyerId: caller.id, kind };
  await db.sandboxFixture.deleteMany({ where: { ...own, id } });
  await db.sandboxFixture.createMany({
    data: { ...own, storefrontId, id, fixture: fixture as Prisma.JsonObject, seededAt: arrival.at },
    skipDuplicates: true,
  });
  const oldest = await db.sandboxFixture.findMany({
    where: { ...own, id: { not: id } },
    orderBy: { seededAt: "desc" },
    skip: FIXTURES_MAX - 1,
    select: { id: true },
  });
  if (oldest.length > 0)
    await db.sandboxFixture.deleteMany({ where: { ...own, id: { in: oldest.map((each) => each.id) } } });
}

export async function findFixture({ scope, caller }: Visit, kind: string, id: string): Promise<Json | null> {
  const found = await scope.db.sandboxFixture.findFirst({ where: { buyerId: caller.id, kind, id } });
  return found && (found.fixture as Json);
}

/** Removes a fixture and returns it. Of two calls at once, one gets it. */
export async function takeFixture(visit: Visit, kind: string, id: string): Promise<Json | null> {
  const fixture = await findFixture(visit, kind, id);
  const where = { buyerId: visit.caller.id, kind, id };
  return (await visit.scope.db.sandboxFixture.deleteMany({ where })).count > 0 ? fixture : null;
}

/** One buyer's fixtures of a kind, newest first. */
export function listFixtures(scope: Scope, buyerId: string, kind: string): Promise<SandboxFixture[]> {
  return scope.db.sandboxFixture.findMany({
    where: { buyerId, kind },
    orderBy: [{ seededAt: "desc" }, { id: "asc" }],
  });
}
