import { z } from "zod";
import { emailInput } from "@/lib/auth/fields";
import { daysAfter, INVITATION_DAYS } from "@/lib/auth/limits";
import { ROLES } from "@/lib/auth/permissions";
import { Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import { newSecret, sha256 } from "@/lib/core/secrets";
import { defineUseCase } from "@/lib/tools/use-case";
import { lockPeople } from "./memberships";

export const invitePerson = defineUseCase({
  description:
    "Makes a single-use link that lets one person join, and revokes any earlier link for that email. " +
    "The link is shown once. No email is sent.",
  permission: "administer",
  input: z.strictObject({ email: emailInput, role: z.enum(ROLES) }),
  output: z.object({ invitationId: z.string(), expiresAt: z.iso.datetime(), url: z.string().nullable() }),
  write: {
    audit: ({ email, role }, { invitationId }) => ({ subjectId: invitationId, details: { email, role } }),
    secrets: ["url"],
  },
  async run(context, { email, role }) {
    const { scope, actor, now, publicUrl } = context;
    await lockPeople(context, "administer");
    if ((await scope.db.membership.count({ where: { person: { email } } })) > 0) {
      throw new Refusal("CONFLICT", `${email} is already in this storefront.`, {
        field: "email",
        reason: "already_member",
      });
    }
    await scope.db.invitation.updateMany({ where: { email, state: "open" }, data: { state: "revoked" } });
    const token = newSecret("invite");
    const { id, expiresAt } = await scope.db.invitation.create({
      data: {
        storefrontId: scope.storefrontId,
        id: newId("invitation", now),
        tokenHash: sha256(token),
        email,
        role,
        inviterId: actor.personId,
        inviterName: actor.name,
        createdAt: now,
        expiresAt: daysAfter(now, INVITATION_DAYS),
      },
    });
    return {
      invitationId: id,
      expiresAt: expiresAt.toISOString(),
      url: new URL(`/invitations/${token}`, publicUrl).href,
    };
  },
});
