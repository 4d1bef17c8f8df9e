import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";
import { purgeStorefront } from "@/lib/db/purge-storefront";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const deleteStorefront = defineUseCase({
  description:
    "Deletes the caller's storefront with all its history, for good. Only this call's audit entry remains.",
  permission: "administer",
  input: z.strictObject({
    storefrontId: idInput,
    name: z.string().trim().max(500).describe("The storefront's name, typed as a confirmation"),
  }),
  output: z.object({ storefrontId: z.string() }),
  write: {
    timeLimitMs: 3_600_000,
    deletes: ({ storefrontId }) => storefrontId,
    audit: ({ storefrontId }) => ({ subjectId: storefrontId }),
  },
  async run({ scope }, { storefrontId, name }) {
    const storefront = await scope.db.storefront.findFirst({ where: { id: storefrontId } });
    if (!storefront) throw notFound("storefront");
    if (name !== storefront.name) {
      const message = "name: Type the storefront’s name exactly as it is shown";
      throw new Refusal("VALIDATION_ERROR", message, { field: "name" });
    }
    await purgeStorefront(scope);
    return { storefrontId };
  },
});
