import { z } from "zod";
import { storedOverrides } from "@/lib/compose/declaration";
import { INGREDIENT_TYPES } from "@/lib/compose/types";
import { passShape } from "@/lib/ledger/shapes";
import { answerShape, differenceShape, simulationShape } from "../shapes";
import { NOT_RUNNABLE, type NotRunnable, SOURCE_KINDS } from "./vocabulary";

// What the tools for saved scenarios return.

const made = { createdByUserId: z.string(), createdBy: z.string(), createdAt: z.string() };

const ingredient = z.object({
  ingredientType: z.enum(INGREDIENT_TYPES),
  ingredientId: z.string(),
  label: z.string(),
  version: z.number().optional(),
  productId: z.string().nullable().describe("The line that it fed, or null for the whole answer"),
});

export const decisionRecordShape = z.object({
  answer: answerShape,
  unconverted: simulationShape.shape.unconverted,
  unmet: z.array(z.string()).describe("What the declaration asked for and did not get"),
  bidDecision: passShape.shape.bidDecision.unwrap(),
  fedBy: z.array(ingredient),
  considered: passShape.shape.considered.unwrap(),
});
export type DecisionRecord = z.infer<typeof decisionRecordShape>;

export const executionShape = z.object({
  id: z.string(),
  revisionId: z.string(),
  variantId: z.string(),
  attemptNumber: z.int(),
  status: z.enum(["succeeded", "failed"]),
  resultCode: answerShape.shape.disposition,
  inputDigest: z.string(),
  overrideDigest: z.string(),
  outputDigest: z.string().nullable().describe("Of `decisionRecord`"),
  decisionRecord: decisionRecordShape.nullable().describe("Null when it failed"),
  ...made,
});
export type Execution = z.infer<typeof executionShape>;

const variantShape = z.object({
  id: z.string(),
  revisionId: z.string(),
  slotIndex: z.int().describe("0 is the baseline"),
  generation: z.int(),
  label: z.string(),
  isBaseline: z.boolean(),
  isSuperseded: z.boolean(),
  supersedesVariantId: z.string().nullable(),
  overrides: storedOverrides,
  overrideDigest: z.string(),
  bundleNames: z.record(z.string(), z.string()).describe("Of the required and excluded bundles, by id"),
  executions: z.array(executionShape).describe("Oldest first"),
  difference: differenceShape.nullable().describe("Of its latest answer from the baseline's"),
  ...made,
});
export type SavedVariant = z.infer<typeof variantShape>;

export const revisionSummaryShape = z.object({
  id: z.string(),
  scenarioId: z.string(),
  revisionNumber: z.int(),
  title: z.string(),
  sourceKind: z.enum(SOURCE_KINDS),
  sourceRef: z.string().nullable(),
  sourceId: z.string().nullable().describe("The one inventory source on offer, or null for all"),
  sourceName: z.string().nullable(),
  inputDigest: z.string().describe("Of the brief, the buyer, the instant, the source and the catalog"),
  runnableUntil: z.string(),
  isRunnable: z.boolean(),
  notRunnableReason: z.enum(Object.keys(NOT_RUNNABLE) as NotRunnable[]).nullable(),
  ...made,
});
export type RevisionSummary = z.infer<typeof revisionSummaryShape>;

export const scenarioShape = z.object({
  id: z.string(),
  revisions: z.array(revisionSummaryShape).describe("Oldest first"),
  revision: revisionSummaryShape.extend({
    brief: simulationShape.shape.brief,
    original: simulationShape.shape.original,
    catalogChanged: z.boolean().describe("Whether anything in the catalog has been saved since"),
    variants: z.array(variantShape).describe("By slot, then by generation"),
  }),
});
export type SavedScenario = z.infer<typeof scenarioShape>;
