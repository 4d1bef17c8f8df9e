import { z } from "zod";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { revisionInput, updateAtRevision } from "@/lib/catalog/edit/revision";
import { requireNoSecret } from "@/lib/library/confidentiality";
import { findMaterial } from "@/lib/library/read-materials";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { oneItem, readItem, WHAT } from "./read-marketing";

export const confirmMarketingItem = defineUseCase({
  description:
    "Vouches for the revision that you read, so that pitches may use it. `confirmed: false` withdraws it.",
  permission: "administer",
  input: z.strictObject({
    id: idInput,
    expectedRevision: revisionInput,
    confirmed: z.boolean().default(true),
  }),
  output: oneItem,
  write: {
    audit: ({ id, confirmed, expectedRevision }) => ({
      subjectId: id,
      details: { confirmed, expectedRevision },
    }),
  },
  async run({ scope, actor, now }, { confirmed, ...expected }) {
    await lockCatalog(scope);
    const { materialId } = (await scope.db.marketingItem.findFirst({ where: { id: expected.id } })) ?? {};
    if (confirmed && materialId) await requireNoSecret(scope, await findMaterial(scope, materialId));
    await updateAtRevision(
      scope.db.marketingItem,
      { what: WHAT, ...expected },
      { confirmedBy: confirmed ? actor.name : null, confirmedAt: confirmed ? now : null },
    );
    return readItem(scope, expected.id);
  },
});
