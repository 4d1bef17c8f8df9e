import { planImport } from "@/lib/catalog/import/plan-import";
import { catalogAfterImport } from "@/lib/simulator/change-catalog";
import { replay } from "@/lib/simulator/replay";
import { replayShape } from "@/lib/simulator/shapes";
import { UPLOAD_LIMIT, uploadInput } from "../import/upload";
import { currentCatalog } from "../current-catalog";
import { defineUseCase } from "../use-case";

export const replayImport = defineUseCase({
  description: "As replay_briefs, for the rows that a file would import. It saves nothing.",
  permission: "administer",
  bodyLimit: UPLOAD_LIMIT,
  input: uploadInput,
  output: replayShape,
  async run(context, upload) {
    const plan = await planImport(context.scope, upload, context.now);
    const saved = await currentCatalog(context);
    return replay(context.scope, saved, catalogAfterImport(saved, plan));
  },
});
