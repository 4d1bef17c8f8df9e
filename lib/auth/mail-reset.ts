import type { PrismaClient } from "@/lib/db/generated/client";
import type { JobKind } from "@/lib/jobs/queue";
import type { MailBlock } from "@/lib/mail/layout";
import { RESET_MINUTES } from "./limits";
import { LINK_MAIL_RETRIES, type LinkMail, sendLink } from "./link-mail";
import type { OidcSettings } from "./oidc";
import { SIGN_IN_PATH } from "./paths";
import { addResetLink } from "./reset-link";

export const MAIL_RESET = { name: "mail_password_reset" };

/** Answers a request for a reset. It is here, out of the asker's sight, that the account is looked for. */
export function mailReset(
  prisma: PrismaClient,
  { mailer, publicUrl, clock }: LinkMail,
  oidc: OidcSettings | undefined,
): JobKind {
  async function forget(id: string): Promise<void> {
    await prisma.passwordReset.deleteMany({ where: { id } });
  }

  async function offerLink(id: string): Promise<MailBlock[]> {
    const url = publicUrl + (await addResetLink(prisma, id));
    return [
      { action: { label: "Choose a new password", url } },
      `The link works once, within ${RESET_MINUTES} minutes of the request.`,
    ];
  }

  return {
    ...MAIL_RESET,
    ...LINK_MAIL_RETRIES,
    async run(_scope, id) {
      const reset = await prisma.passwordReset.findFirst({
        where: { id, sentAt: null, expiresAt: { gt: clock() } },
      });
      if (!reset) return;
      const person = await prisma.person.findUnique({ where: { email: reset.email } });
      if (!person) return forget(id);
      // A password would let someone in after the provider has shut them out.
      const answer =
        oidc && person.passwordHash === null
          ? [
              `Your account has no password: you sign in with ${oidc.name}.`,
              { action: { label: "Sign in", url: publicUrl + SIGN_IN_PATH } },
            ]
          : await offerLink(id);
      const sent = await sendLink(mailer, {
        id,
        to: person.email,
        subject: "Reset your Demand Inbox password",
        blocks: [`Someone asked to reset the password of ${person.email}.`, ...answer],
        footer: "If that was not you, ignore this message. Nothing has changed.",
      });
      if (!sent) return forget(id);
      await prisma.passwordReset.updateMany({ where: { id }, data: { sentAt: clock() } });
    },
    giveUp: (_scope, id) => forget(id),
  };
}
