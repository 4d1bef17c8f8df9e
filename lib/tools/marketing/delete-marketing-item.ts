import { z } from "zod";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { deleteAtRevision, revisionInput } from "@/lib/catalog/edit/revision";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { WHAT } from "./read-marketing";

export const deleteMarketingItem = defineUseCase({
  description: "Deletes a selling point or a case study. Pitches that used it keep their words.",
  permission: "administer",
  input: z.strictObject({ id: idInput, expectedRevision: revisionInput.optional() }),
  output: z.object({ id: z.string() }),
  write: { audit: ({ id }) => ({ subjectId: id }), deletes: ({ id }) => id },
  async run({ scope }, { id, expectedRevision }) {
    await lockCatalog(scope);
    await deleteAtRevision(scope.db.marketingItem, { what: WHAT, id, expectedRevision });
    return { id };
  },
});
