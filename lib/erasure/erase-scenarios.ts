import type { Prisma } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { Documents } from "./find-documents";
import { quoting, type Quotes } from "./quotes";

/** A filter for the simulator's revisions of an exchange's briefs, and those that quote its documents. */
export async function revisionsOf(
  { db }: Scope,
  { rfpId, marketingIds }: Documents,
  quotes: Quotes,
): Promise<Prisma.ScenarioRevisionWhereInput> {
  const pasted = await quoting(quotes, async (page) => {
    const select = { id: true, title: true, sourceRef: true, input: true };
    // An observed brief belongs to its own exchange, however like this one it is.
    const rows = await db.scenarioRevision.findMany({
      ...page,
      where: { ...page.where, rfpId: null },
      select,
    });
    return rows.map((row) => ({ ...row, input: JSON.parse(row.input) as unknown }));
  });
  // A result names the marketing that fed it by its title, which is the material's own words.
  const fed = marketingIds.map((id) => ({
    variants: { some: { executions: { some: { decisionRecord: { contains: id } } } } },
  }));
  return { OR: [{ rfpId }, pasted, ...fed] };
}

export async function eraseScenarios(scope: Scope, documents: Documents, quotes: Quotes): Promise<void> {
  const { rfpId, marketingIds } = documents;
  const { db } = scope;
  await db.scenarioRevision.deleteMany({ where: await revisionsOf(scope, documents, quotes) });
  await db.scenario.deleteMany({ where: { revisions: { none: {} } } });
  const pairs = await db.pair.findMany({ where: { rfpId }, select: { id: true } });
  const hasSome = [...pairs.map(({ id }) => id), ...marketingIds];
  await db.pinnedCatalog.deleteMany({ where: { recordIds: { hasSome } } });
}
