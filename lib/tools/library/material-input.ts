import { z } from "zod";
import { channelsInput, marketInput } from "@/lib/brief/entered-brief";
import { party } from "@/lib/brief/party";
import * as v from "@/lib/library/vocabulary";

export const name = z.string().trim().min(1, "Give it a name").max(v.NAME_MAX);

const day = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], "Expected a date as YYYY-MM-DD")
  .transform((text) => text.slice(0, 10))
  .nullable();

const metadata = z
  .strictObject({
    displayName: name,
    documentPurpose: z.enum(v.DOCUMENT_PURPOSES).nullable(),
    documentType: z.enum(v.DOCUMENT_TYPES).nullable(),
    visibility: z
      .enum(v.VISIBILITIES)
      .describe("`seller_private` by default. No visibility by itself shows it to a buyer"),
    advertiser: party.describe(
      "Whose it is, when confidential. By default, the advertiser of its first brief",
    ),
    verticals: z.array(z.string().trim().min(1).max(255)).max(50),
    markets: z.array(marketInput).max(250),
    channels: channelsInput,
    effectiveFrom: day.describe("Its pairs teach from this day"),
    expiresAt: day.describe("Its pairs teach through this day"),
  })
  .partial();
export type Metadata = z.output<typeof metadata>;

/** Each field may stand beside the other arguments, or within `metadata`. */
export const metadataFields = { ...metadata.shape, metadata: metadata.optional() };
