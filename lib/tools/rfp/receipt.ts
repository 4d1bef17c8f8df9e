import { z } from "zod";

/** What every `save_rfp` action returns: where it wrote, and the call that reads it back. */
export const receiptShape = z.object({
  rfpId: z.string(),
  turnId: z.string(),
  next: z.object({
    tool: z.literal("get"),
    arguments: z.object({ kind: z.literal("rfp_turn"), id: z.string() }),
  }),
});

export function receipt(rfpId: string, turnId: string): z.infer<typeof receiptShape> {
  return { rfpId, turnId, next: { tool: "get", arguments: { kind: "rfp_turn", id: turnId } } };
}
