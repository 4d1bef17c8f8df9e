import type { Catalog } from "@/lib/catalog/catalog";
import { conflict, notFound } from "@/lib/core/errors";
import type { ScenarioRevision } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { Scenario } from "../scenario";
import type { Change } from "./change";
import { onlyFrom, readPinnedCatalog } from "./pinned-catalog";
import { parseInput } from "./pinned-input";
import { NOT_RUNNABLE, type NotRunnable } from "./vocabulary";

type Pin = Pick<ScenarioRevision, "catalogDigest" | "runnableUntil">;

/** Says why each of these revisions cannot run, or null. */
export async function runnability(
  { db }: Scope,
  revisions: Pin[],
  now: Date,
): Promise<(revision: Pin) => NotRunnable | null> {
  const kept = await db.pinnedCatalog.findMany({
    where: { digest: { in: revisions.map(({ catalogDigest }) => catalogDigest) } },
    select: { digest: true },
  });
  return ({ catalogDigest, runnableUntil }) => {
    if (runnableUntil <= now) return "revision_expired";
    return kept.some(({ digest }) => digest === catalogDigest) ? null : "catalog_erased";
  };
}

export async function findRevision({ db }: Scope, scenarioId: string, id: string): Promise<ScenarioRevision> {
  const revision = await db.scenarioRevision.findFirst({ where: { scenarioId, id } });
  if (!revision) throw notFound("scenario revision");
  return revision;
}

/** A revision that can run, with what it runs on. */
export interface OpenRevision {
  revision: ScenarioRevision;
  scenario: Scenario;
  catalog: Catalog;
}

export async function requireRunnable(scope: Scope, revision: Pin, now: Date): Promise<void> {
  const reason = (await runnability(scope, [revision], now))(revision);
  if (reason) throw conflict(reason, NOT_RUNNABLE[reason]);
}

export async function openRevision(
  { scope, now, catalog: current }: Omit<Change, "actor">,
  revision: ScenarioRevision,
): Promise<OpenRevision> {
  await requireRunnable(scope, revision, now);
  const catalog = await readPinnedCatalog(scope, revision.catalogDigest, current);
  const { scenario, sourceId } = parseInput(revision.input);
  return { revision, scenario, catalog: onlyFrom(catalog, sourceId) };
}
