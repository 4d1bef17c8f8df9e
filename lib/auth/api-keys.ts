import { newId } from "@/lib/core/ids";
import { newSecret, sha256 } from "@/lib/core/secrets";
import type { PrismaClient } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { Actor } from "./permissions";

/** The key itself is returned this once, and only its hash is kept. */
export async function issueApiKey(
  scope: Scope,
  personId: string,
  name: string,
  now: Date,
): Promise<{ id: string; key: string }> {
  const { storefrontId } = scope;
  const id = newId("key", now);
  const key = newSecret("dik");
  await scope.db.apiKey.create({
    data: { storefrontId, id, personId, name, keyHash: sha256(key), ending: key.slice(-4), createdAt: now },
  });
  return { id, key };
}

export async function actorForApiKey(prisma: PrismaClient, key: string): Promise<Actor | null> {
  const [actor] = await prisma.$queryRaw<Actor[]>`
    SELECT p.id AS "personId", p.name, p.email, m.role::text, m.storefront_id AS "storefrontId"
    FROM api_key k
    JOIN membership m USING (storefront_id, person_id)
    JOIN person p ON p.id = k.person_id
    WHERE k.key_hash = ${sha256(key)}`;
  return actor ?? null;
}
