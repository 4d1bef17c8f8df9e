import type { Page, Paging } from "@/lib/catalog/edit/paging";
import { currentVersion } from "@/lib/catalog/version";
import { notFound } from "@/lib/core/errors";
import type { ScenarioExecution, ScenarioRevision, ScenarioVariant } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { compareAnswers } from "../compare-answers";
import type { Answer } from "../shapes";
import { describeBrief } from "../simulate";
import { findRevision, runnability } from "./open-revision";
import { parseInput } from "./pinned-input";
import type { DecisionRecord, Execution, RevisionSummary, SavedScenario, SavedVariant } from "./shapes";
import type { NotRunnable, SourceKind } from "./vocabulary";

const WITHOUT_INPUT = { omit: { input: true } } as const;

function summaryOf(row: Omit<ScenarioRevision, "input">, reason: NotRunnable | null): RevisionSummary {
  return {
    ...row,
    sourceKind: row.sourceKind as SourceKind,
    runnableUntil: row.runnableUntil.toISOString(),
    createdAt: row.createdAt.toISOString(),
    isRunnable: reason === null,
    notRunnableReason: reason,
  };
}

/** Each scenario by its latest revision, the newest scenario first. */
export async function listScenarios(
  scope: Scope,
  { offset, limit }: Omit<Paging, "query">,
  now: Date,
): Promise<Page<RevisionSummary>> {
  const scenarios = await scope.db.scenario.findMany({
    orderBy: { id: "desc" },
    skip: offset,
    take: limit,
    include: { revisions: { ...WITHOUT_INPUT, orderBy: { revisionNumber: "desc" }, take: 1 } },
  });
  const latest = scenarios.flatMap(({ revisions }) => revisions);
  const reasonOf = await runnability(scope, latest, now);
  const items = latest.map((row) => summaryOf(row, reasonOf(row)));
  return { items, total: await scope.db.scenario.count(), offset };
}

/** A scenario with one of its revisions in full: the latest, unless another is named. */
export async function readScenario(
  scope: Scope,
  scenarioId: string,
  revisionId: string | undefined,
  now: Date,
): Promise<SavedScenario> {
  const rows = await scope.db.scenarioRevision.findMany({
    ...WITHOUT_INPUT,
    where: { scenarioId },
    orderBy: { revisionNumber: "asc" },
  });
  const latest = rows.at(-1);
  if (!latest) throw notFound("scenario");
  const revision = await findRevision(scope, scenarioId, revisionId ?? latest.id);
  const reasonOf = await runnability(scope, rows, now);
  const { scenario, original, catalogVersion } = parseInput(revision.input);
  return {
    id: scenarioId,
    revisions: rows.map((row) => summaryOf(row, reasonOf(row))),
    revision: {
      ...summaryOf(revision, reasonOf(revision)),
      brief: describeBrief(scenario),
      original,
      catalogChanged: catalogVersion !== (await currentVersion(scope)),
      variants: await readVariants(scope, revision),
    },
  };
}

async function readVariants({ db }: Scope, revision: ScenarioRevision): Promise<SavedVariant[]> {
  const rows = await db.scenarioVariant.findMany({
    where: { revisionId: revision.id },
    orderBy: [{ slotIndex: "asc" }, { generation: "asc" }],
    include: { executions: { orderBy: { attemptNumber: "asc" } } },
  });
  const variants = rows.map((row) => ({
    ...row,
    isBaseline: row.slotIndex === 0,
    isSuperseded: rows.some(({ supersedesVariantId }) => supersedesVariantId === row.id),
    overrides: row.overrides as SavedVariant["overrides"],
    bundleNames: row.bundleNames as SavedVariant["bundleNames"],
    executions: row.executions.map((execution) => executionOf(revision, row, execution)),
    createdAt: row.createdAt.toISOString(),
  }));
  const answerOf = (variant?: { executions: Execution[] }): Answer | undefined =>
    variant?.executions.at(-1)?.decisionRecord?.answer;
  const baseline = answerOf(variants[0]);
  return variants.map((variant) => {
    const answer = variant.isBaseline ? undefined : answerOf(variant);
    return { ...variant, difference: baseline && answer ? compareAnswers(baseline, answer) : null };
  });
}

function executionOf(
  revision: ScenarioRevision,
  variant: ScenarioVariant,
  row: ScenarioExecution,
): Execution {
  return {
    ...row,
    revisionId: revision.id,
    status: row.decisionRecord === null ? "failed" : "succeeded",
    resultCode: row.resultCode as Execution["resultCode"],
    inputDigest: revision.inputDigest,
    overrideDigest: variant.overrideDigest,
    decisionRecord: JSON.parse(row.decisionRecord ?? "null") as DecisionRecord | null,
    createdAt: row.createdAt.toISOString(),
  };
}

export async function readExecution({ db }: Scope, id: string): Promise<Execution> {
  const row = await db.scenarioExecution.findFirst({
    where: { id },
    include: { variant: { include: { revision: true } } },
  });
  if (!row) throw notFound("execution");
  return executionOf(row.variant.revision, row.variant, row);
}
