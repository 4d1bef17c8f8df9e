import { z } from "zod";
import { can } from "@/lib/auth/permissions";
import { overrides } from "@/lib/compose/declaration";
import { checksShape } from "@/lib/conversations/blocks";
import { invalidInput } from "@/lib/core/errors";
import { findCouncil, listCouncils } from "@/lib/councils/councils";
import { readAdjustment, readStoredDraft } from "@/lib/councils/read-draft";
import { runCouncil, type Sitting } from "@/lib/councils/run-council";
import { DRAFT_KINDS } from "@/lib/councils/vocabulary";
import { findModel } from "@/lib/intake/model/connected-model";
import { PASTED_MAX } from "@/lib/library/vocabulary";
import { currentCatalog } from "../current-catalog";
import { idInput } from "../fields";
import { type Context, defineUseCase } from "../use-case";

async function sittingOf(context: Context, asksModel: boolean): Promise<Sitting> {
  const connection = await findModel(context);
  const model = connection && (asksModel ? connection : "The model has not been asked.");
  return {
    catalog: await currentCatalog(context),
    model: model ?? "No model is connected.",
    signal: context.signal,
  };
}

const adjustmentInput = z.object({ input: z.object({ rfpId: idInput, overrides }) });

export const runCouncilTool = defineUseCase({
  description: "Has a council check a draft that is not saved yet. Its findings are never an approval.",
  permission: "sell",
  input: z.strictObject({
    slug: idInput,
    draft: z.strictObject({
      kind: z.enum(DRAFT_KINDS),
      text: z.string().max(PASTED_MAX),
      rfpId: idInput.optional(),
    }),
    input: z
      .record(z.string(), z.unknown())
      .default({})
      .describe("The arguments that would save it: `rfpId` and `overrides`, or marketing's `source`"),
  }),
  output: z.object({ block: checksShape }),
  async run(context, { slug, draft: { kind, text, rfpId }, input }) {
    const council = await findCouncil(context.scope, slug);
    const sitting = await sittingOf(context, true);
    if (kind !== "adjustment") {
      const source = typeof input.source === "string" ? input.source : undefined;
      return { block: await runCouncil(council, { kind, text, source }, sitting) };
    }
    const { data, error } = adjustmentInput.safeParse({ input: { rfpId, ...input } });
    if (error) throw invalidInput(error);
    const draft = await readAdjustment(context, data.input.rfpId, data.input.overrides);
    return { block: await runCouncil(council, draft, sitting) };
  },
});

export const checkDraftTool = defineUseCase({
  description:
    "What each council that handles it finds in a saved adjustment, marketing item or material, by today's rules.",
  permission: "read",
  input: z.strictObject({
    kind: z.enum(DRAFT_KINDS),
    id: idInput.describe("Of the revision, the marketing item or the material"),
    askModel: z
      .boolean()
      .default(false)
      .describe("Also runs the reviewers that are prompts. Not for a viewer"),
  }),
  output: z.object({ checks: z.array(checksShape), canAskModel: z.boolean() }),
  async run(context, { kind, id, askModel }) {
    const read = await readStoredDraft(context, kind, id);
    const councils = (await listCouncils(context.scope)).filter(({ handles }) => handles.includes(kind));
    if (councils.length === 0) return { checks: [], canAskModel: false };
    const canAskModel =
      can(context.actor.role, "sell") &&
      councils.some(({ prompts }) => prompts.length > 0) &&
      (await context.scope.db.modelConnection.count()) > 0;
    const [draft, sitting] = [await read(), await sittingOf(context, askModel && canAskModel)];
    return {
      checks: await Promise.all(councils.map((each) => runCouncil(each, draft, sitting))),
      canAskModel,
    };
  },
});
