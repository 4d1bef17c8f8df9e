import { z } from "zod";
import { type Actor, can } from "@/lib/auth/permissions";
import { defineUseCase } from "@/lib/tools/use-case";

/** The keys that a person may see and revoke: their own, or everyone's for an admin. */
export function keysManagedBy(actor: Actor): { personId?: string } {
  return can(actor.role, "administer") ? {} : { personId: actor.personId };
}

export const listApiKeys = defineUseCase({
  description: "Lists your API keys, newest first. An admin sees everyone's.",
  permission: "own_account",
  input: z.strictObject({}),
  output: z.object({
    keys: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        ending: z.string(),
        personId: z.string(),
        personName: z.string(),
        createdAt: z.iso.datetime(),
      }),
    ),
  }),
  async run({ scope, actor }) {
    const keys = await scope.db.apiKey.findMany({
      where: keysManagedBy(actor),
      include: { membership: { select: { person: { select: { name: true } } } } },
      orderBy: { id: "desc" },
    });
    return {
      keys: keys.map(({ id, name, ending, personId, membership, createdAt }) => ({
        id,
        name,
        ending,
        personId,
        personName: membership.person.name,
        createdAt: createdAt.toISOString(),
      })),
    };
  },
});
