import { z } from "zod";
import { sectorCode } from "@/lib/brief/sectors";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { clearableText } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { partyDomain } from "./party-domain";
import { checkRevision, upsertRevisionInput } from "./revision";

export const setAdvertiserSector = defineUseCase({
  description:
    "Sets or clears an advertiser's sector, for its next briefs and for its ledger rows whose brief stated none.",
  permission: "administer",
  input: z.strictObject({
    domain: partyDomain,
    sector: clearableText(120)
      .refine((text) => !/\p{Cc}/u.test(text ?? ""), "Use one line of plain text")
      .transform((typed) => typed && sectorCode(typed)),
    expectedRevision: upsertRevisionInput,
  }),
  output: z.object({
    domain: z.string(),
    sector: z.string().nullable(),
    revision: z.int(),
    rowsUpdated: z.int(),
  }),
  write: { audit: (_, { domain, ...details }) => ({ subjectId: domain, details }) },
  async run({ scope }, { domain, sector, expectedRevision }) {
    const { db, storefrontId } = scope;
    await lockCatalog(scope);
    const before = await db.advertiser.findFirst({ where: { domain } });
    // A cleared sector is listed nowhere, so whoever sets it again knows of no record.
    if (before?.sector || expectedRevision !== 0) checkRevision("sector", before, expectedRevision);
    const { revision } = await db.advertiser.upsert({
      where: { storefrontId_domain: { storefrontId, domain } },
      create: { storefrontId, domain, sector },
      update: { sector, revision: { increment: 1 } },
    });
    const { count } = await db.rfp.updateMany({
      where: { OR: [{ advertiser: domain }, { confirmedBrand: domain }], statedCategory: null },
      data: { category: sector },
    });
    return { domain, sector, revision, rowsUpdated: count };
  },
});
