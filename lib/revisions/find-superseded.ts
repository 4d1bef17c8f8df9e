import type { Scope } from "@/lib/db/scope";
import { storedPass } from "@/lib/ledger/history";
import { isSuperseded } from "./steps";

/** Which of these revisions are open, and build on an answer that is no longer the buyer's latest. */
export async function findSuperseded({ db }: Scope, revisionIds: string[]): Promise<Set<string>> {
  if (revisionIds.length === 0) return new Set();
  const revisions = await db.revision.findMany({ where: { id: { in: revisionIds } } });
  const turns = await db.rfpTurn.findMany({
    where: { rfpId: { in: revisions.map(({ rfpId }) => rfpId) } },
    orderBy: { turnNumber: "asc" },
  });
  const superseded = revisions.filter((revision) =>
    isSuperseded(revision, { passes: turns.filter(({ rfpId }) => rfpId === revision.rfpId).map(storedPass) }),
  );
  return new Set(superseded.map(({ id }) => id));
}
