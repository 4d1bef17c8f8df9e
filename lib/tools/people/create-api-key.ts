import { z } from "zod";
import { issueApiKey } from "@/lib/auth/api-keys";
import { nameInput } from "@/lib/auth/fields";
import { API_KEYS_PER_PERSON_MAX } from "@/lib/auth/limits";
import { Refusal } from "@/lib/core/errors";
import { defineUseCase } from "@/lib/tools/use-case";
import { lockPeople } from "./memberships";

export const createApiKey = defineUseCase({
  description: "Makes an API key that acts as you in this storefront. The key is shown once.",
  permission: "own_account",
  input: z.strictObject({ name: nameInput }),
  output: z.object({ keyId: z.string(), key: z.string().nullable() }),
  write: { audit: ({ name }, { keyId }) => ({ subjectId: keyId, details: { name } }), secrets: ["key"] },
  async run(context, { name }) {
    const { scope, actor, now } = context;
    await lockPeople(context, "own_account");
    if ((await scope.db.apiKey.count({ where: { personId: actor.personId } })) >= API_KEYS_PER_PERSON_MAX) {
      throw new Refusal("CONFLICT", `You have ${API_KEYS_PER_PERSON_MAX} keys. Revoke one first.`, {
        reason: "too_many_keys",
      });
    }
    const { id, key } = await issueApiKey(scope, actor.personId, name, now);
    return { keyId: id, key };
  },
});
