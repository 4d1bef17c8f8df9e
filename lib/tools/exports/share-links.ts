import { z } from "zod";
import type { ShareLink } from "@/lib/db/generated/client";
import { readAskedLocale } from "@/lib/exports/asked-locale";
import { localeInput } from "@/lib/exports/document/locale";
import { readPriceExpiry, viewLink } from "@/lib/exports/read-exports";
import { LINK_DAYS } from "@/lib/exports/refusals";
import { shareLinkShape, type ShareLinkView } from "@/lib/exports/shapes";
import { createShareLink, revokeShareLink } from "@/lib/exports/share-links";
import { idInput } from "../fields";
import { defineUseCase, type Context } from "../use-case";

async function view({ scope, now }: Context, link: ShareLink): Promise<ShareLinkView> {
  return viewLink(link, await readPriceExpiry(scope, link.turnId), now);
}

function audit(_: unknown, { link }: { link: ShareLinkView }): { subjectId: string; details: object } {
  return {
    subjectId: link.rfpId,
    details: { turnId: link.turnId, linkId: link.id, expiresAt: link.expiresAt },
  };
}

export const createShareLinkTool = defineUseCase({
  description: "Makes a public link to the buyer's copy of a pass. Its address is shown once.",
  permission: "sell",
  input: z.strictObject({
    rfpId: idInput,
    turnId: idInput,
    locale: localeInput.optional(),
    expiresInDays: z.int().min(1).max(LINK_DAYS.most).default(LINK_DAYS.usual),
  }),
  output: z.object({ link: shareLinkShape, url: z.string().nullable().describe("Null in a replay") }),
  write: { audit, secrets: ["url"] },
  async run(context, input) {
    const locale = input.locale ?? (await readAskedLocale(context.scope, input.turnId)).defaultLocale;
    const { link, token } = await createShareLink(context, input, { ...input, locale });
    return { link: await view(context, link), url: `${context.publicUrl}/share/${token}` };
  },
});

export const revokeShareLinkTool = defineUseCase({
  description: "Ends a share link at once. What was already downloaded cannot be taken back.",
  permission: "sell",
  input: z.strictObject({ linkId: idInput }),
  output: z.object({ link: shareLinkShape }),
  write: { audit },
  run: async (context, { linkId }) => ({ link: await view(context, await revokeShareLink(context, linkId)) }),
});
