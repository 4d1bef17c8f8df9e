import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { sha256 } from "@/lib/core/secrets";
import type { Prisma } from "@/lib/db/generated/client";
import { scopeTo } from "@/lib/db/scope";
import type { Queue } from "@/lib/jobs/queue";
import { auditEverywhere, type Store } from "./accounts";
import { emailInput, newPasswordInput, parseForm } from "./fields";
import { MAIL_RESET } from "./mail-reset";
import { hashPassword } from "./passwords";
import { newReset } from "./reset-link";
import type { Caller } from "./throttle";

/** A job is queued through a scope, and this one belongs to no storefront. */
const NO_STOREFRONT = "installation";

/** Does the same work for any address, so that neither the answer nor its timing tells who has an account. */
export async function requestReset(
  { prisma, throttle }: Store,
  jobs: Pick<Queue, "open">,
  form: unknown,
  caller: Caller,
  now: Date,
): Promise<null> {
  const { email } = parseForm(z.object({ email: emailInput }), form);
  await throttle.countMail(`reset ${email}`, caller);
  const enqueue = await jobs.open();
  const { id, expiresAt } = newReset(email, now);
  await scopeTo(prisma, NO_STOREFRONT).transaction(async (scope) => {
    await scope.db
      .$executeRaw`INSERT INTO password_reset (id, email, expires_at) VALUES (${id}, ${email}, ${expiresAt})`;
    await enqueue(scope, MAIL_RESET, id);
  });
  return null;
}

/** The email whose password this link can still reset. Looking does not use the link up. */
export async function viewReset(
  db: Prisma.TransactionClient,
  token: string,
  now: Date,
): Promise<string | null> {
  const reset = await db.passwordReset.findFirst({
    where: { mailedHashes: { has: sha256(token) }, expiresAt: { gt: now } },
  });
  return reset?.email ?? null;
}

/** Sets the password, and ends the person's sessions and every reset link that they were sent. */
export async function resetPassword(
  { prisma, throttle }: Store,
  token: string,
  form: unknown,
  now: Date,
): Promise<{ email: string }> {
  const closed = new Refusal("NOT_FOUND", "This link no longer works. Ask for a new one.");
  const email = await viewReset(prisma, token, now);
  if (!email) throw closed;
  const passwordHash = await hashPassword(parseForm(z.object({ password: newPasswordInput }), form).password);

  await prisma.$transaction(async (db) => {
    // The update locks the account, so the second of two simultaneous uses finds its link gone.
    const [person] = await db.person.updateManyAndReturn({ where: { email }, data: { passwordHash } });
    if (!person || !(await viewReset(db, token, now))) throw closed;
    await db.passwordReset.deleteMany({ where: { email } });
    await db.session.deleteMany({ where: { personId: person.id } });
    await auditEverywhere(db, person, "reset_password", now);
  });
  await throttle.forgive(email);
  return { email };
}
