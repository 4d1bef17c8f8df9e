import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";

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
