import { z } from "zod";

export const REASON_MAX = 500;

const named = z.object({ id: z.string(), name: z.string() });

/** What an erasure reaches. */
export const extentShape = z.object({
  rfpId: z.string(),
  passes: z.number().describe("Whose request, response and pitch are kept"),
  comments: z.number(),
  files: z.number().describe("The uploaded original, and rendered exports"),
  shareLinks: z.number().describe("That are not yet revoked"),
  requests: z.number().describe("On the requests desk, which became this exchange"),
  materials: z.array(named).describe("In the Library, and used by this exchange alone"),
  sharedMaterials: z.array(named).describe("Another exchange uses these, so they stay"),
  sameDocumentIn: z
    .array(z.string())
    .describe("Other exchanges with their own copy of the upload, which stays"),
});
export type Extent = z.infer<typeof extentShape>;

/** What it takes from the assistant and the simulator. */
export const copiesShape = z.object({
  chats: z.number().describe("That show the exchange or quote its documents. Only those messages go"),
  notes: z.number().describe("That quote its documents"),
  reminders: z.number(),
  scenarioRevisions: z
    .number()
    .describe("Saved in the simulator, from one of its passes or quoting its documents"),
});
export type Copies = z.infer<typeof copiesShape>;

/** Whether the exchange has any document left. */
export function hasDocuments({ passes, comments, files, shareLinks, requests, materials }: Extent): boolean {
  return passes + comments + files + shareLinks + requests + materials.length > 0;
}
