import { z } from "zod";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { marketingFields } from "@/lib/catalog/marketing-input";
import { pacer } from "@/lib/core/pace";
import { judge } from "@/lib/intake/kits/judge";
import { groundsOf, obstacleToWords, sellingPointId } from "@/lib/intake/kits/selling-point";
import { currentCatalog } from "../current-catalog";
import { UPLOAD_LIMIT } from "../import/upload";
import { sourceFields } from "../intake/source";
import { type Context, defineUseCase, type Work } from "../use-case";
import { openKit } from "./open-kit";

const input = z.strictObject({
  ...sourceFields,
  passages: z
    .array(z.strictObject({ at: z.int().min(0), statement: marketingFields.shape.statement }))
    .min(1)
    .max(20),
});

const resultShape = z.object({
  at: z.int(),
  marketingId: z.string().nullable(),
  created: z.boolean(),
  refusal: z.string().nullable().describe("Why it was not confirmed"),
});
const output = z.object({ results: z.array(resultShape) });
type Result = z.input<typeof resultShape>;

async function prepare(
  outer: Context,
  { passages: chosen, ...source }: z.output<typeof input>,
): Promise<Work<z.input<typeof output>>> {
  const kit = await openKit(outer, source, chosen);
  return async (context) => {
    const { scope, actor, now } = context;
    const table = scope.db.marketingItem;
    await lockCatalog(scope);
    const catalog = await currentCatalog(context);
    const pace = pacer();

    async function confirm(at: number, statement: string, index: number): Promise<Result> {
      const refuse = (refusal: string): Result => ({ at, marketingId: null, created: false, refusal });
      const passage = kit.passages.find((each) => each.at === at);
      if (!passage) return refuse("The kit makes no claim there. Check it again.");
      const claims = await judge(passage.clauses, catalog, now, pace);
      const reworded = await judge(kit.reworded[index] ?? [], catalog, now, pace);
      const obstacle = obstacleToWords(statement, claims, reworded);
      if (obstacle) return refuse(obstacle);

      const id = sellingPointId(passage);
      const created = (await table.count({ where: { id } })) === 0;
      if (created) {
        checkRoom("marketing items", (await table.count()) + 1);
        await table.create({
          data: {
            ...groundsOf(passage, claims, catalog),
            storefrontId: scope.storefrontId,
            id,
            kind: "selling_point",
            statement,
            source: `Media kit: ${kit.name}`.slice(0, 300).toWellFormed(),
            confirmedBy: actor.name,
            confirmedAt: now,
          },
        });
      }
      return { at, marketingId: id, created, refusal: null };
    }

    const results: Result[] = [];
    for (const [index, { at, statement }] of chosen.entries())
      results.push(await confirm(at, statement, index));
    return { results };
  };
}

export const confirmKitClaims = defineUseCase({
  description:
    "Checks passages of a media kit again, and adds each that is wholly backed as a confirmed selling point.",
  permission: "administer",
  bodyLimit: UPLOAD_LIMIT,
  input,
  output,
  write: {
    prepare,
    audit: (_, { results }) => ({
      subjectId: "catalog",
      details: { added: results.filter(({ created }) => created).length },
    }),
  },
  run: async (context, given) => (await prepare(context, given))(context),
});
