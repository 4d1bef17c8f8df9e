import { z } from "zod";
import { overrides } from "@/lib/compose/declaration";
import { previewRevision } from "@/lib/revisions/preview-revision";
import { previewShape } from "@/lib/revisions/shapes";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const previewRevisionTool = defineUseCase({
  description: "What an adjustment would change, and why a draft of it would be refused. It records nothing.",
  permission: "read",
  input: z.strictObject({ rfpId: idInput, overrides }),
  output: previewShape,
  run: (context, input) => previewRevision(context, input.rfpId, input.overrides),
});
