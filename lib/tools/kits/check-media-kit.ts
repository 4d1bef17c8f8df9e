import { z } from "zod";
import { pacer } from "@/lib/core/pace";
import { claimShape, RECORDS_SHOWN } from "@/lib/intake/kits/claim";
import { judge } from "@/lib/intake/kits/judge";
import { obstacleTo, sellingPointId, suggestStatement } from "@/lib/intake/kits/selling-point";
import { currentCatalog } from "../current-catalog";
import { UPLOAD_LIMIT } from "../import/upload";
import { sourceFields } from "../intake/source";
import { defineUseCase } from "../use-case";
import { openKit } from "./open-kit";

const passageShape = z.object({
  at: z.int().describe("Where it starts in the document's text, which names it to `confirm_kit_claims`"),
  quote: z.string(),
  claims: z.array(claimShape.extend({ moreRecords: z.int() })),
  statement: z.string().nullable().describe("Words for a selling point, if it can become one"),
  obstacle: z.string().nullable().describe("Why it cannot"),
  marketingId: z.string().nullable().describe("The item that it has already become"),
});

export const checkMediaKit = defineUseCase({
  description:
    "Says which claims of a media kit the catalog backs, contradicts or cannot check. It stores nothing.",
  permission: "sell",
  bodyLimit: UPLOAD_LIMIT,
  input: z.strictObject(sourceFields),
  output: z.object({
    name: z.string(),
    ocr: z.boolean(),
    truncated: z.boolean().describe("Some of the kit was not checked"),
    passages: z.array(passageShape).describe("Its sentences and rows that claim something"),
  }),
  async run(context, source) {
    const kit = await openKit(context, source);
    const catalog = await currentCatalog(context);
    const ids = kit.passages.map(sellingPointId);
    const stored = await context.scope.db.marketingItem.findMany({
      where: { id: { in: ids } },
      select: { id: true },
    });
    const pace = pacer();
    const passages: z.input<typeof passageShape>[] = [];
    for (const [index, passage] of kit.passages.entries()) {
      const claims = await judge(passage.clauses, catalog, context.now, pace);
      const obstacle = obstacleTo(claims);
      passages.push({
        at: passage.at,
        quote: passage.quote,
        claims: claims.map(({ records, ...claim }) => ({
          ...claim,
          records: records.slice(0, RECORDS_SHOWN),
          moreRecords: Math.max(0, records.length - RECORDS_SHOWN),
        })),
        statement: obstacle ? null : suggestStatement(passage, claims),
        obstacle,
        marketingId: stored.find(({ id }) => id === ids[index])?.id ?? null,
      });
    }
    return { ...kit, passages };
  },
});
