import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { keysManagedBy } from "./list-api-keys";

export const revokeApiKey = defineUseCase({
  description: "Stops one of your API keys from working, at once. An admin can revoke anyone's.",
  permission: "own_account",
  input: z.strictObject({ keyId: idInput }),
  output: z.object({ keyId: z.string() }),
  write: { audit: ({ keyId }) => ({ subjectId: keyId }), deletes: ({ keyId }) => keyId },
  async run({ scope, actor }, { keyId }) {
    const { count } = await scope.db.apiKey.deleteMany({ where: { id: keyId, ...keysManagedBy(actor) } });
    if (count === 0) throw notFound("API key");
    return { keyId };
  },
});
