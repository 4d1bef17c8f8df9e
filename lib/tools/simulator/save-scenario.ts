import { z } from "zod";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { notFound } from "@/lib/core/errors";
import type { ScenarioRevision } from "@/lib/db/generated/client";
import { addRevision, createScenario } from "@/lib/simulator/saved/add-revision";
import { addVariant, BASELINE, type Declared } from "@/lib/simulator/saved/add-variant";
import type { Change } from "@/lib/simulator/saved/change";
import { execute } from "@/lib/simulator/saved/execute";
import { findRevision, openRevision } from "@/lib/simulator/saved/open-revision";
import { sourceInput } from "@/lib/simulator/saved/pinned-input";
import { readExecution } from "@/lib/simulator/saved/read-scenarios";
import { executionShape } from "@/lib/simulator/saved/shapes";
import { RUNNABLE_DAYS, TITLE_MAX } from "@/lib/simulator/saved/vocabulary";
import { currentCatalog } from "../current-catalog";
import { idInput } from "../fields";
import { type Context, defineDispatcher, defineUseCase } from "../use-case";
import { variantInput, variantsInput } from "./variant-input";

const title = z.string().trim().min(1, "Give it a title").max(TITLE_MAX);
const runAtOnce = z.boolean().default(false).describe("Also run each variant that this call adds");
const revisionFields = {
  sourceId: idInput.nullish().describe("Offer only this inventory source's bundles and audiences"),
  variants: variantsInput,
  execute: runAtOnce,
};
const ofRevision = { scenarioId: idInput, revisionId: idInput };

const added = z.object({
  scenarioId: z.string(),
  revisionId: z.string(),
  variantIds: z
    .array(z.string())
    .describe("Those that this call added. A new revision's first is its baseline"),
});
const write = { audit: (_: unknown, { scenarioId }: { scenarioId: string }) => ({ subjectId: scenarioId }) };

async function locked(context: Context): Promise<Change> {
  await lockCatalog(context.scope);
  return { ...context, catalog: await currentCatalog(context) };
}

async function addVariants(
  change: Change,
  revision: ScenarioRevision,
  variants: Declared[],
  runs: boolean,
): Promise<z.input<typeof added>> {
  const open = await openRevision(change, revision);
  const variantIds = [];
  for (const declared of variants) {
    const variant = await addVariant(change, open, declared);
    if (runs) await execute(change, open, variant);
    variantIds.push(variant.id);
  }
  return { scenarioId: revision.scenarioId, revisionId: revision.id, variantIds };
}

export const saveScenario = defineDispatcher({
  description: "Saves a simulation and runs it. Nothing here reaches a buyer, counts or changes a setting.",
  by: "action",
  cases: {
    create: defineUseCase({
      description: `Pins a brief to today's catalog as revision 1, with a baseline. It can run for ${RUNNABLE_DAYS} days.`,
      permission: "sell",
      input: z.strictObject({ action: z.literal("create"), title, source: sourceInput, ...revisionFields }),
      output: added,
      write,
      async run(context, { variants, execute: runs, ...asked }) {
        const change = await locked(context);
        return addVariants(change, await createScenario(change, asked), [BASELINE, ...variants], runs);
      },
    }),
    add_revision: defineUseCase({
      description:
        "Pins a scenario again, to today's catalog. A title, source or sourceId that is left out is the latest revision's.",
      permission: "sell",
      input: z.strictObject({
        action: z.literal("add_revision"),
        scenarioId: idInput,
        title: title.optional(),
        source: sourceInput.optional(),
        ...revisionFields,
      }),
      output: added,
      write,
      async run(context, { scenarioId, variants, execute: runs, ...asked }) {
        const change = await locked(context);
        return addVariants(
          change,
          await addRevision(change, scenarioId, asked),
          [BASELINE, ...variants],
          runs,
        );
      },
    }),
    add_variant: defineUseCase({
      description:
        "Adds one of a revision's three variants, or supersedes one. The superseded variant stays.",
      permission: "sell",
      input: variantInput.extend({
        action: z.literal("add_variant"),
        ...ofRevision,
        supersedesVariantId: idInput.optional(),
        execute: runAtOnce,
      }),
      output: added,
      write,
      async run(context, { scenarioId, revisionId, execute: runs, ...declared }) {
        const change = await locked(context);
        return addVariants(
          change,
          await findRevision(change.scope, scenarioId, revisionId),
          [declared],
          runs,
        );
      },
    }),
    execute: defineUseCase({
      description: "Runs a variant on its revision's pinned brief and catalog, and records what was decided.",
      permission: "sell",
      input: z.strictObject({ action: z.literal("execute"), ...ofRevision, variantId: idInput }),
      output: z.object({
        scenarioId: z.string(),
        executionId: z.string(),
        execution: executionShape.nullable(),
      }),
      write: {
        ...write,
        // A record can quote its brief, so no copy of it may outlive the scenario.
        secrets: ["execution"],
        replay: async ({ scope }, stored) => ({
          ...stored,
          execution: await readExecution(scope, stored.executionId),
        }),
      },
      async run(context, { scenarioId, revisionId, variantId }) {
        const change = await locked(context);
        const { scope } = change;
        const revision = await findRevision(scope, scenarioId, revisionId);
        const variant = await scope.db.scenarioVariant.findFirst({ where: { revisionId, id: variantId } });
        if (!variant) throw notFound("variant");
        const { id } = await execute(change, await openRevision(change, revision), variant);
        return { scenarioId, executionId: id, execution: await readExecution(scope, id) };
      },
    }),
  },
});

export const deleteScenario = defineUseCase({
  description: "Deletes a saved scenario, with its revisions, variants and executions.",
  permission: "sell",
  input: z.strictObject({ scenarioId: idInput }),
  output: z.object({ scenarioId: z.string() }),
  write,
  async run({ scope }, { scenarioId }) {
    await lockCatalog(scope);
    const { count } = await scope.db.scenario.deleteMany({ where: { id: scenarioId } });
    if (count === 0) throw notFound("scenario");
    return { scenarioId };
  },
});
