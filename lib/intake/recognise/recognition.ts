import { z } from "zod";
import { CHANNELS } from "@/lib/brief/vocabulary";

export const LANGUAGES = ["en", "de", "fr", "es", "nl"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Offsets into the document's `text`, the end excluded. */
export const spanSchema = z.object({ start: z.int().min(0), end: z.int().min(0) });

/** Amounts are decimal text in major units. A null currency comes with `currency` in `ask`. */
export const budgetSchema = z.object({
  min: z.string().nullable(),
  max: z.string().nullable(),
  currency: z.string().nullable(),
});
export type RecognisedBudget = z.infer<typeof budgetSchema>;

export const flightSchema = z.object({ start: z.iso.date().nullable(), end: z.iso.date().nullable() });
export type RecognisedFlight = z.infer<typeof flightSchema>;

export const FACT_FIELDS = [
  "advertiser",
  "operator",
  "budget",
  "flight",
  "respondBy",
  "countries",
  "channels",
  "objective",
  "audience",
  "requirements",
  "category",
] as const;
export type FactField = (typeof FACT_FIELDS)[number];

export const ASK_FIELDS = ["advertiser", "operator", "budget", "currency", "flight", "respondBy"] as const;
export type AskField = (typeof ASK_FIELDS)[number];

/** `value` has the shape of the field that is asked about: a name, a currency, a date, a budget or a flight. */
export const readingSchema = z.object({
  label: z.string(),
  value: z.union([z.string(), budgetSchema, flightSchema]).nullable(),
  quote: z.string(),
  span: spanSchema,
});
export type Reading = z.infer<typeof readingSchema>;

export const questionSchema = z.object({
  field: z.enum(ASK_FIELDS),
  text: z.string(),
  readings: z.array(readingSchema),
});
export type Question = z.infer<typeof questionSchema>;

export const recognitionSchema = z.object({
  isBrief: z.boolean(),
  kind: z.enum(["brief", "media_kit", "other"]),
  language: z.enum(LANGUAGES),
  advertiser: z.string().nullable(),
  operator: z.string().nullable().describe("The agency. Null for an advertiser that buys directly."),
  budget: budgetSchema.nullable(),
  flight: flightSchema.nullable(),
  respondBy: z.iso.date().nullable(),
  countries: z.array(z.string()),
  channels: z.array(z.enum(CHANNELS)),
  objective: z.string().nullable(),
  audience: z.string().nullable(),
  requirements: z.array(z.string()),
  category: z.string().nullable().describe("The advertiser's sector, only when the document states it."),
  ask: z.array(z.enum(ASK_FIELDS)).describe("Fields with more than one plausible reading."),
  questions: z.array(questionSchema),
  suggested: z.array(z.enum(FACT_FIELDS)).optional().describe("Facts that a connected model pointed at."),
  evidence: z.partialRecord(z.enum(FACT_FIELDS), z.string()).describe("A quote for each fact."),
  spans: z
    .partialRecord(z.enum(FACT_FIELDS), z.array(spanSchema))
    .describe("Where each fact is in the text. The first span is the quote in `evidence`."),
});
export type Recognition = z.infer<typeof recognitionSchema>;
