import { canonicalJson } from "@/lib/core/canonical";
import { DAY_MS } from "@/lib/core/days";
import { conflict, notFound } from "@/lib/core/errors";
import { formatNumber } from "@/lib/core/format-number";
import { newId } from "@/lib/core/ids";
import type { ScenarioRevision } from "@/lib/db/generated/client";
import { type Change, stamp } from "./change";
import { digestOfText } from "./digest";
import { pinCatalog } from "./pinned-catalog";
import { type Origin, originOf, parseInput, type PinnedInput, readOrigin, type Source } from "./pinned-input";
import { REVISIONS_MAX, RUNNABLE_DAYS, SCENARIOS_MAX } from "./vocabulary";

interface Asked {
  title: string;
  source: Source;
  sourceId?: string | null | undefined;
}

type Draft = Pick<
  ScenarioRevision,
  "scenarioId" | "revisionNumber" | "title" | "sourceKind" | "sourceRef" | "sourceId"
> & { origin: Origin };

export async function createScenario(change: Change, asked: Asked): Promise<ScenarioRevision> {
  const { scope, now } = change;
  const { title, source, sourceId = null } = asked;
  if ((await scope.db.scenario.count()) >= SCENARIOS_MAX) {
    const message = `A storefront holds at most ${formatNumber(SCENARIOS_MAX)} scenarios. Delete some to make room.`;
    throw conflict("limit_reached", message);
  }
  const scenarioId = newId("scenario", now);
  await scope.db.scenario.create({ data: { storefrontId: scope.storefrontId, id: scenarioId } });
  return pin(change, { scenarioId, revisionNumber: 1, title, sourceId, ...fromSource(change, source) });
}

/** What is left out is as in the latest revision. */
export async function addRevision(
  change: Change,
  scenarioId: string,
  asked: Partial<Asked>,
): Promise<ScenarioRevision> {
  const latest = await change.scope.db.scenarioRevision.findFirst({
    where: { scenarioId },
    orderBy: { revisionNumber: "desc" },
  });
  if (!latest) throw notFound("scenario");
  if (latest.revisionNumber >= REVISIONS_MAX) {
    throw conflict("revision_limit_reached", `A scenario has at most ${REVISIONS_MAX} revisions.`);
  }
  const { title = latest.title, source, sourceId = latest.sourceId } = asked;
  const { sourceKind, sourceRef } = latest;
  const from = source
    ? fromSource(change, source)
    : { sourceKind, sourceRef, origin: parseInput(latest.input).origin };
  return pin(change, { scenarioId, revisionNumber: latest.revisionNumber + 1, title, sourceId, ...from });
}

function fromSource(
  { catalog, now }: Change,
  source: Source,
): Pick<Draft, "sourceKind" | "sourceRef" | "origin"> {
  const { sourceKind, sourceRef = null } = source;
  return { sourceKind, sourceRef, origin: originOf(source, catalog, now) };
}

async function pin(change: Change, { origin, ...draft }: Draft): Promise<ScenarioRevision> {
  const { scope, catalog, now } = change;
  const { sourceId } = draft;
  const inventory = sourceId ? await scope.db.source.findFirst({ where: { id: sourceId } }) : undefined;
  if (inventory === null) throw notFound("source");
  const { scenario, original } = await readOrigin(scope, catalog, origin, now);
  const catalogDigest = await pinCatalog(scope, catalog);
  const pinned = { origin, scenario, original, sourceId, catalogDigest, catalogVersion: catalog.version };
  const input = canonicalJson(pinned satisfies PinnedInput);
  return scope.db.scenarioRevision.create({
    data: {
      ...stamp(change, "screv"),
      ...draft,
      rfpId: original?.rfpId ?? null,
      sourceName: inventory?.name ?? null,
      input,
      inputDigest: digestOfText(input),
      catalogDigest,
      runnableUntil: new Date(now.getTime() + RUNNABLE_DAYS * DAY_MS),
    },
  });
}
