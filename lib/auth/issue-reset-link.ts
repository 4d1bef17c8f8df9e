import { Refusal } from "@/lib/core/errors";
import type { PrismaClient } from "@/lib/db/generated/client";
import { emailInput } from "./fields";
import { addResetLink, newReset } from "./reset-link";

/** The path of a link that sets a new password. For whoever runs the server, who can read the database anyway. */
export async function issueResetLink(prisma: PrismaClient, address: string, now: Date): Promise<string> {
  const { data: email = "" } = emailInput.safeParse(address);
  if (!(await prisma.person.findUnique({ where: { email } })))
    throw new Refusal("NOT_FOUND", `Nobody has an account with the address ${JSON.stringify(address)}.`);
  const { id } = await prisma.passwordReset.create({ data: newReset(email, now) });
  return addResetLink(prisma, id);
}
