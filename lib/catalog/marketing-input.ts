import { z } from "zod";
import { CHANNELS } from "@/lib/brief/vocabulary";
import {
  channelsInput,
  countriesInput,
  lineInput,
  listInput,
  oneOf,
  recordIdInput,
  refuseField,
  textInput,
} from "./edit/fields";
import { MARKETING_KINDS } from "./marketing";

/** A pitch quotes it whole, and is meant to be short. */
export const STATEMENT_LENGTH_MAX = 300;

export const marketingFields = z.strictObject({
  kind: oneOf(MARKETING_KINDS, "selling_point or case_study"),
  title: lineInput(120, "Enter a title."),
  statement: z
    .string("Write what the buyer will read.")
    .transform((text) => text.replace(/\s+/g, " "))
    .pipe(lineInput(STATEMENT_LENGTH_MAX, "Write what the buyer will read.")),
  source: lineInput(300, "Say where this comes from."),
  evidence: textInput(4_000),
  bundleIds: listInput(recordIdInput),
  channels: channelsInput,
  countries: countriesInput,
  sectors: listInput(lineInput(80)),
  subjects: listInput(lineInput(80)),
});

const USUAL = { evidence: "", bundleIds: [], channels: [], countries: [], sectors: [], subjects: [] };

/** A whole item. */
export const marketingInput = z.preprocess(
  (given: object) => ({ ...USUAL, ...given }),
  marketingFields.superRefine(({ kind, sectors, subjects, bundleIds }, context) => {
    if (kind === "case_study" && sectors.length + subjects.length + bundleIds.length === 0) {
      const message = "Name a sector, a subject or a product, so that we know which briefs it is like.";
      refuseField(context, "sectors", message);
    }
  }),
);

const texts = z.array(z.string());

export const marketingRecord = z.object({
  id: z.string(),
  revision: z.int(),
  kind: z.enum(MARKETING_KINDS),
  title: z.string(),
  statement: z.string(),
  source: z.string(),
  evidence: z.string(),
  bundleIds: texts,
  channels: z.array(z.enum(CHANNELS)),
  countries: texts,
  sectors: texts,
  subjects: texts,
  confirmedBy: z.string().nullable(),
  confirmedAt: z.string().nullable().describe("Null until a person confirms it. Only then is it used"),
});
export type MarketingRecord = z.output<typeof marketingRecord>;
