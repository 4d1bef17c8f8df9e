import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { containing, pageInput, pageOutput, placeIn } from "./page";

const advertiser = z.object({ domain: z.string(), revision: z.int(), sector: z.string().nullable() });

export const listAdvertiserSectors = defineUseCase({
  description: "Lists the advertisers that a person has given a sector.",
  permission: "read",
  input: pageInput,
  output: pageOutput(advertiser),
  async run({ scope }, page) {
    const { query } = page;
    const where = {
      sector: { not: null },
      OR: [{ domain: containing(query) }, { sector: containing(query) }],
    };
    const total = await scope.db.advertiser.count({ where });
    const place = placeIn(total, page);
    return {
      items: await scope.db.advertiser.findMany({
        where,
        orderBy: { domain: "asc" },
        ...place,
      }),
      total,
      offset: place.skip,
    };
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
