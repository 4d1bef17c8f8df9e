import { newId } from "@/lib/core/ids";
import { newSecret, sha256 } from "@/lib/core/secrets";
import type { PrismaClient } from "@/lib/db/generated/client";
import { RESET_MINUTES } from "./limits";
import { RESET_PATH } from "./paths";

export function newReset(email: string, now: Date): { id: string; email: string; expiresAt: Date } {
  return { id: newId("reset", now), email, expiresAt: new Date(now.getTime() + RESET_MINUTES * 60_000) };
}

/** The path of a new link for this reset. Only its token's hash is kept. */
export async function addResetLink(prisma: PrismaClient, id: string): Promise<string> {
  const token = newSecret("reset");
  await prisma.passwordReset.updateMany({ where: { id }, data: { mailedHashes: { push: sha256(token) } } });
  return `${RESET_PATH}/${token}`;
}
