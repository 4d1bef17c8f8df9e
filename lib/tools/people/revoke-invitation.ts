import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { defineUseCase } from "@/lib/tools/use-case";
import { idInput } from "./memberships";

export const revokeInvitation = defineUseCase({
  description: "Stops an invitation's link from working.",
  permission: "administer",
  input: z.strictObject({ invitationId: idInput }),
  output: z.object({ invitationId: z.string() }),
  write: { audit: ({ invitationId }) => ({ subjectId: invitationId }) },
  async run({ scope }, { invitationId }) {
    const { count } = await scope.db.invitation.updateMany({
      where: { id: invitationId, state: "open" },
      data: { state: "revoked" },
    });
    if (count === 0) throw notFound("open invitation");
    return { invitationId };
  },
});
