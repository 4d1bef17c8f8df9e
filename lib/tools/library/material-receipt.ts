import { z } from "zod";
import type { Material } from "@/lib/db/generated/client";
import { sourceOf } from "@/lib/library/read-materials";
import { materialRowShape } from "@/lib/library/shapes";

export const receiptShape = z.object({
  materialId: z.string(),
  sourceRevision: z.int(),
  renditionRevision: z.int(),
  processingState: materialRowShape.shape.processingState,
  notices: z.array(z.string()).describe("What could not be read from its source"),
  next: z.object({
    tool: z.literal("get"),
    arguments: z.object({ kind: z.literal("material"), id: z.string() }),
  }),
});
export type Receipt = z.infer<typeof receiptShape>;

export function receipt(material: Material, notices: string[] = []): Receipt {
  const { id, sourceRevision, renditionRevision } = material;
  const { processingState } = sourceOf(material);
  const next = { tool: "get", arguments: { kind: "material", id } } as const;
  return { materialId: id, sourceRevision, renditionRevision, processingState, notices, next };
}

export const audit = (_: unknown, { materialId }: Receipt): { subjectId: string } => ({
  subjectId: materialId,
});
