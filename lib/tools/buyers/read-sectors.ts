import { z } from "zod";
import { sectorLabel } from "@/lib/brief/labels";
import { pageOf, pageOutput, pagingFields, searchable } from "@/lib/catalog/edit/paging";
import { notFound } from "@/lib/core/errors";
import { idInput } from "@/lib/tools/fields";
import { byName } from "@/lib/tools/inventory/shared";
import { defineUseCase } from "@/lib/tools/use-case";

const advertiser = z.object({ domain: z.string(), revision: z.int(), sector: z.string().nullable() });

export const listAdvertiserSectors = defineUseCase({
  description: "Lists the advertisers that a person has given a sector.",
  permission: "read",
  input: z.strictObject(pagingFields),
  output: pageOutput(advertiser),
  async run({ scope }, paging) {
    const rows = await scope.db.advertiser.findMany({ where: { sector: { not: null } } });
    rows.sort((a, b) => byName(a.domain, b.domain));
    return pageOf(rows, paging, ({ domain, sector }) => searchable(domain, sectorLabel(sector ?? "")));
  },
});

export const getAdvertiserSector = defineUseCase({
  description: "Reads the sector that a person set on an advertiser. It is null once cleared.",
  permission: "read",
  input: z.strictObject({ domain: idInput }),
  output: z.object({ advertiser }),
  async run({ scope }, { domain }) {
    const row = await scope.db.advertiser.findFirst({ where: { domain } });
    if (!row) throw notFound("advertiser");
    return { advertiser: row };
  },
});
