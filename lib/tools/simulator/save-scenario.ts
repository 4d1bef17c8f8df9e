import { z } from "zod";
import type { Catalog } from "@/lib/catalog/catalog";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { inventoryOf, prepareInventory } from "@/lib/compose/inventory/inventory";
import { notFound } from "@/lib/core/errors";
import type { ScenarioRevision } from "@/lib/db/generated/client";
import { addRevision, createScenario } from "@/lib/simulator/saved/add-revision";
import { addVariant, BASELINE, type Declared } from "@/lib/simulator/saved/add-variant";
import type { Change } from "@/lib/simulator/saved/change";
import { execute } from "@/lib/simulator/saved/execute";
import {
  findRevision,
  type OpenRevision,
  openRevision,
  requireRunnable,
} from "@/lib/simulator/saved/open-revision";
import { sweepPinnedCatalogs } from "@/lib/simulator/saved/pinned-catalog";
import { sourceInput } from "@/lib/simulator/saved/pinned-input";
import { readExecution } from "@/lib/simulator/saved/read-scenarios";
import { executionShape } from "@/lib/simulator/saved/shapes";
import { RUNNABLE_DAYS, TITLE_MAX } from "@/lib/simulator/saved/vocabulary";
import { currentCatalog } from "../current-catalog";
import { idInput } from "../fields";
import { type Context, defineDispatcher, defineUseCase, type UseCase, type Work } from "../use-case";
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
type Added = z.input<typeof added>;
const write = { audit: (_: unknown, { scenarioId }: { scenarioId: string }) => ({ subjectId: scenarioId }) };

/** A large catalog takes seconds to index, so that is done before its lock is taken. */
async function index(catalog: Catalog): Promise<void> {
  await prepareInventory(catalog);
  inventoryOf(catalog);
}

/** A write that pins a new revision to today's catalog. */
async function pinning(
  outer: Context,
  { variants, execute: runs }: { variants: Declared[]; execute: boolean },
  pin: (change: Change) => Promise<ScenarioRevision>,
): Promise<Work<Added>> {
  await index(await currentCatalog(outer));
  return async (context) => {
    await lockCatalog(context.scope);
    const change = { ...context, catalog: await currentCatalog(context) };
    return addVariants(change, await openRevision(change, await pin(change)), [BASELINE, ...variants], runs);
  };
}

/** A write to a saved revision, whose copy of the catalog is read before the transaction opens. */
async function reopening<Result>(
  outer: Context,
  { scenarioId, revisionId }: Record<keyof typeof ofRevision, string>,
  work: (change: Change, open: OpenRevision) => Promise<Result>,
): Promise<Work<Result>> {
  const revision = await findRevision(outer.scope, scenarioId, revisionId);
  const open = await openRevision({ ...outer, catalog: await currentCatalog(outer) }, revision);
  await index(open.catalog);
  return async (context) => {
    const { scope, now } = context;
    await lockCatalog(scope);
    // An erasure or a deletion may have come between.
    await requireRunnable(scope, await findRevision(scope, scenarioId, revisionId), now);
    return work({ ...context, catalog: open.catalog }, open);
  };
}

async function addVariants(
  change: Change,
  open: OpenRevision,
  variants: Declared[],
  runs: boolean,
): Promise<Added> {
  const variantIds = [];
  for (const declared of variants) {
    const variant = await addVariant(change, open, declared);
    if (runs) await execute(change, open, variant);
    variantIds.push(variant.id);
  }
  return { scenarioId: open.revision.scenarioId, revisionId: open.revision.id, variantIds };
}

/** Each action is a write in two parts, of which `prepare` is the first. */
function inTwoParts<Input extends z.ZodType, Output extends z.ZodType>({
  prepare,
  secrecy,
  ...useCase
}: Pick<UseCase<Input, Output>, "description" | "input" | "output"> & {
  prepare: (
    context: Context,
    input: z.output<Input>,
  ) => Promise<Work<z.input<Output> & { scenarioId: string }>>;
  secrecy?: Pick<NonNullable<UseCase<Input, Output>["write"]>, "secrets" | "replay">;
}): UseCase<Input, Output> {
  return {
    ...useCase,
    permission: "sell",
    write: {
      audit: (input, output) => write.audit(input, output as { scenarioId: string }),
      ...secrecy,
      prepare,
      preparesOnce: true,
    },
    run: async (context, input) => (await prepare(context, input))(context),
  };
}

export const saveScenario = defineDispatcher({
  description: "Saves a simulation and runs it. Nothing here reaches a buyer, counts or changes a setting.",
  by: "action",
  cases: {
    create: inTwoParts({
      description: `Pins a brief to today's catalog as revision 1, with a baseline. It can run for ${RUNNABLE_DAYS} days.`,
      input: z.strictObject({ action: z.literal("create"), title, source: sourceInput, ...revisionFields }),
      output: added,
      prepare: (context, input) => pinning(context, input, (change) => createScenario(change, input)),
    }),
    add_revision: inTwoParts({
      description:
        "Pins a scenario again, to today's catalog. A title, source or sourceId that is left out is the latest revision's.",
      input: z.strictObject({
        action: z.literal("add_revision"),
        scenarioId: idInput,
        title: title.optional(),
        source: sourceInput.optional(),
        ...revisionFields,
      }),
      output: added,
      prepare: (context, input) =>
        pinning(context, input, (change) => addRevision(change, input.scenarioId, input)),
    }),
    add_variant: inTwoParts({
      description:
        "Adds one of a revision's three variants, or supersedes one. The superseded variant stays.",
      input: variantInput.extend({
        action: z.literal("add_variant"),
        ...ofRevision,
        supersedesVariantId: idInput.optional(),
        execute: runAtOnce,
      }),
      output: added,
      prepare: (context, input) =>
        reopening(context, input, (change, open) => addVariants(change, open, [input], input.execute)),
    }),
    execute: inTwoParts({
      description: "Runs a variant on its revision's pinned brief and catalog, and records what was decided.",
      input: z.strictObject({ action: z.literal("execute"), ...ofRevision, variantId: idInput }),
      output: z.object({
        scenarioId: z.string(),
        executionId: z.string(),
        execution: executionShape.nullable(),
      }),
      secrecy: {
        // A record can quote its brief, so no copy of it may outlive the scenario.
        secrets: ["execution"],
        replay: async ({ scope }, stored) => ({
          ...stored,
          execution: await readExecution(scope, stored.executionId),
        }),
      },
      prepare: (context, { variantId, ...ids }) =>
        reopening(context, ids, async (change, open) => {
          const { scope } = change;
          const where = { revisionId: ids.revisionId, id: variantId };
          const variant = await scope.db.scenarioVariant.findFirst({ where });
          if (!variant) throw notFound("variant");
          const { id } = await execute(change, open, variant);
          return { scenarioId: ids.scenarioId, executionId: id, execution: await readExecution(scope, id) };
        }),
    }),
  },
});

export const deleteScenario = defineUseCase({
  description: "Deletes a saved scenario, with its revisions, variants and executions.",
  permission: "sell",
  input: z.strictObject({ scenarioId: idInput }),
  output: z.object({ scenarioId: z.string() }),
  write,
  async run({ scope, now }, { scenarioId }) {
    await lockCatalog(scope);
    const { count } = await scope.db.scenario.deleteMany({ where: { id: scenarioId } });
    if (count === 0) throw notFound("scenario");
    await sweepPinnedCatalogs(scope, now);
    return { scenarioId };
  },
});
