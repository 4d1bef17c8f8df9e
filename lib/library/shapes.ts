import { z } from "zod";
import { MARKETING_KINDS } from "@/lib/catalog/marketing";
import { fileShape } from "@/lib/db/stored-file";
import { rowShape } from "@/lib/ledger/shapes";
import * as v from "./vocabulary";

// What the Library's reads return.

const text = z.string().nullable();

export const materialRowShape = z.object({
  id: z.string(),
  materialKind: z.enum(v.MATERIAL_KINDS).describe("A response was filed as one, or is paired with a brief"),
  displayName: z.string(),
  documentPurpose: z.enum(v.DOCUMENT_PURPOSES).nullable(),
  documentType: z.enum(v.DOCUMENT_TYPES).nullable(),
  visibility: z.enum(v.VISIBILITIES),
  advertiser: text.describe("Whose it is, when it is confidential"),
  verticals: z.array(z.string()),
  markets: z.array(z.string()),
  channels: z.array(z.string()),
  effectiveFrom: text,
  expiresAt: text,
  sourceKind: z.enum(v.SOURCE_KINDS),
  sourceUrl: text.describe("Where it was fetched from, without the query"),
  sourceRfpId: text.describe("The exchange whose answer it is"),
  sourceRevision: z.int().describe("Starts at 1, and each new source raises it"),
  renditionRevision: z.int().describe("Rises whenever its text changes"),
  processingState: z.enum(["ready", "partial"]).describe("Partial when some of its web pages were not read"),
  archived: z.boolean(),
  createdBy: z.string(),
  createdAt: z.string(),
  excerpt: z.string(),
  pairCount: z.number().describe("A response with none is a standalone example"),
  endorsed: z.boolean().describe("Whether any of its pairs is"),
});
export type MaterialRow = z.infer<typeof materialRowShape>;

const bundles = z.array(z.object({ id: z.string(), name: text.describe("Null once it is deleted") }));

export const pairRowShape = z.object({
  id: z.string(),
  rfp: rowShape.describe("Its grade and feedback are the pair's commentary"),
  responseKind: z.enum(["turn", "material"]).nullable().describe("Null while the brief has no response"),
  turnId: text,
  material: materialRowShape.pick({ id: true, displayName: true, visibility: true }).nullable(),
  endorsed: z.boolean(),
  advertiser: text.describe("The brand that a person confirmed, or else the row's advertiser"),
  confidential: z.boolean().describe("It teaches only for verified briefs of `advertiser`"),
  teaching: z.enum(v.TEACHING_STATES),
  bundles: bundles.describe("What it teaches, while it is endorsed"),
});
export type PairRow = z.infer<typeof pairRowShape>;

export const pairShape = pairRowShape.extend({
  responseBundles: bundles.describe(
    "What its response offers, names or describes, which `endorse` takes by default",
  ),
  history: z
    .array(z.object({ action: z.enum(v.PAIR_ACTIONS), by: z.string(), at: z.string() }))
    .describe("The latest 20 changes, newest first"),
});
export type PairView = z.infer<typeof pairShape>;

const unitShape = z.object({
  id: z.string(),
  label: z.string().describe("Where it is, such as Slide 3"),
  text: z.string().describe("As a pitch would quote it"),
  reusable: z.boolean(),
  obstacle: text.describe("Why it cannot be made reusable"),
});
export type UnitView = z.infer<typeof unitShape>;

export const reusableShape = unitShape.pick({ label: true, text: true }).extend({
  materialId: z.string(),
  unitId: z.string(),
  renditionRevision: z.int(),
  materialName: z.string(),
  markedBy: z.string(),
  markedAt: z.string(),
});
export type ReusableRow = z.infer<typeof reusableShape>;

export const candidateShape = z.object({
  id: z.string(),
  kind: z.enum(MARKETING_KINDS),
  statement: z.string(),
  unitId: z.string(),
  label: unitShape.shape.label,
  state: z.enum(["pending", ...Object.values(v.DECIDED_STATES)]),
  decidedBy: text,
  decidedAt: text,
  marketing: z
    .object({ id: z.string(), statement: z.string(), confirmed: z.boolean() })
    .nullable()
    .describe("The item that it became, or that already said it"),
});
export type CandidateView = z.infer<typeof candidateShape>;

export const materialShape = materialRowShape.extend({
  confidential: z.boolean().describe("By its visibility, or by a confidential pair"),
  units: z.array(unitShape).describe("The first 500 passages of `text`"),
  candidates: z.array(candidateShape).describe("The first 50 claims that could become marketing"),
  text: z.string(),
  textTruncated: z.boolean().describe("The whole text is still searched, and is in the file"),
  file: fileShape.nullable(),
  pairs: z.array(pairRowShape).describe("The latest 50"),
});
export type MaterialView = z.infer<typeof materialShape>;

export const wantedShape = z.object({
  id: z.string(),
  gap: z.string(),
  originRfpId: text,
  originRfpTurnId: text.describe("The pass that showed the gap"),
  openedBy: z.string(),
  openedAt: z.string(),
  closedBy: z.enum(["upload", "dictation", "withdrawal"]).nullable().describe("Null while it is open"),
  closer: text.describe("The person who closed it"),
  closedAt: text,
  material: materialRowShape.pick({ id: true, displayName: true }).nullable(),
});
export type WantedRow = z.infer<typeof wantedShape>;
