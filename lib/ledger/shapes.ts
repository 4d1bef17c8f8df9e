import { z } from "zod";
import { briefFacts, budgetOutput } from "@/lib/brief/facts";
import { ROLES, SOURCE_KINDS } from "@/lib/compose/pitch/types";
import { BID_DISPOSITIONS, GAP_KINDS, INGREDIENT_TYPES } from "@/lib/compose/types";
import { fileShape } from "@/lib/db/stored-file";
import { moneyOutput } from "@/lib/money/schema";
import { BUY_STATUSES } from "./buy-status";
import { buyerFeedbackShape } from "./buyer-feedback";
import * as v from "./vocabulary";

// What the ledger's reads return. Times are ISO 8601 instants.

const text = z.string().nullable();

export const rowShape = z.object({
  id: z.string(),
  state: z.enum(v.RFP_STATES),
  origin: z.enum(v.ORIGINS),
  purpose: z.enum(v.PURPOSES),
  sandbox: z.boolean(),
  counted: z.boolean().describe("Whether the metrics count this row"),
  duplicateOf: text.describe("The exchange that a person said this one repeats. It is then counted nowhere"),
  pursued: z.boolean().describe("A person stated that this uploaded brief is a real, open opportunity"),
  original: fileShape.nullable().describe("The document that an uploaded brief was confirmed from"),
  confirmedBuyer: z
    .object({ brand: text, operator: text })
    .nullable()
    .describe("The domains whose terms an uploaded brief gets"),
  brief: text.describe("The buyer's words. A list cuts them at 2,000 characters"),
  erased: z.boolean().describe("An admin has erased its documents"),
  advertiser: text,
  operator: text,
  buyer: text.describe("The agent that called, or the buyer that a person named"),
  accountId: text,
  verified: z.boolean().describe("False when the brand and operator are only declared"),
  enteredBy: text,
  category: text,
  budget: budgetOutput.nullable(),
  markets: z.array(z.string()),
  channels: z.array(z.string()),
  receivedAt: z.string(),
  respondedAt: text,
  elapsedMs: z.number().nullable(),
  respondBy: text.describe("The deadline that a person set, or else the brief's own"),
  deadlineSource: z.enum(["brief", "person"]).nullable(),
  dueAt: text.describe("`respondBy`, for as long as somebody has yet to meet it"),
  lastActivityAt: z.string().describe("When the latest pass was answered"),
  responseState: z.enum(v.RESPONSE_STATES),
  responseKind: z.enum(v.RESPONSE_KINDS),
  result: z.enum(v.RESULTS),
  resultLabel: z.string().describe("The most specific state, as `Headline · detail`"),
  goneQuiet: z.boolean(),
  decidedAt: text,
  decidedBy: text.describe("The person who reported the result"),
  lossReason: text,
  wonValue: z.array(moneyOutput),
  wonBasis: z.array(z.enum(v.WIN_BASES)),
  grade: z.enum(v.GRADES).nullable(),
  feedback: text,
  buyerFeedback: buyerFeedbackShape
    .nullable()
    .describe("The buyer's latest measure of a buy that came of it"),
  ledBy: z.enum(v.LED_BY),
  owner: text.describe("The name of the person whom it was given to"),
  ownerId: text,
  commentCount: z.number(),
  endorsed: z.boolean(),
  turnCount: z.number(),
  latestTurnId: z.string(),
});
export type LedgerRow = z.infer<typeof rowShape>;

const chipShape = z.object({
  ingredientType: z.enum(INGREDIENT_TYPES),
  ingredientId: z.string(),
  label: z.string().describe("Its name when the pass was composed"),
  granularity: z.enum(["product_line", "run", "pitch_claim"]),
  claimRef: z.string().optional().describe("The sentence that it fed"),
  version: z.number().nullable().describe("The Playbook's version"),
  ownerState: z.enum(["available", "ingredient_removed", "no_owner_surface", "owner_unavailable"]),
  ownerToolName: z
    .string()
    .optional()
    .describe("The tool that reads the ingredient. Only when it is available"),
  ownerArguments: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  changedSince: z
    .boolean()
    .nullable()
    .describe("Whether it has been edited, replaced or removed since the pass. Null when that is not known"),
});
export type ChipView = z.infer<typeof chipShape>;

const claimShape = z.object({
  claimRef: z.string(),
  text: z.string(),
  sources: z.array(z.object({ kind: z.enum(SOURCE_KINDS), ref: z.string(), label: z.string() })).min(1),
  fedBy: z.array(chipShape),
});
export type ClaimView = z.infer<typeof claimShape>;

const claims = z.array(claimShape);
const pitchShape = z.object({
  whatWeHeard: claims,
  thesis: claims,
  roles: z.array(z.object({ productId: z.string(), role: z.enum(ROLES), claims })),
  outcomeLinkage: claims.describe("Proof from a matched case study"),
  valueCase: claims.describe("The terms"),
  honestCounter: claims,
  invitation: claims,
  decline: claims,
  claimsDropped: z.number().describe("Sentences left out for want of a source"),
  composedAt: z.string(),
  composedVia: z.literal("inline"),
});
export type PitchView = z.infer<typeof pitchShape>;

export const artifactRecord = z.object({
  id: z.string(),
  schema: z.string(),
  source: z.string(),
  digest: z.string(),
  bytes: z.number(),
  redactions: z.array(z.string()).describe("The fields whose secrets were replaced"),
  truncation: z
    .object({
      dropped: z.enum(["product_snapshots", "body"]),
      originalBytes: z.number(),
      capBytes: z.number(),
    })
    .nullable(),
});
export type ArtifactRecord = z.infer<typeof artifactRecord>;

const artifactShape = artifactRecord.extend({
  content: z.unknown().describe("Null when the body was dropped"),
});
export type Artifact = z.infer<typeof artifactShape>;

const lineShape = z.object({
  productId: z.string(),
  quoteId: z.string(),
  name: z.string(),
  pricing: moneyOutput.extend({ model: z.string(), kind: z.enum(["fixed", "floor"]), minSpend: text }),
  addedValue: z.boolean().describe("Given free by a person"),
  allocationPercent: z.number().nullable(),
  allocationValue: moneyOutput.nullable().describe("Only against a single exact budget"),
  expiresAt: z.string(),
});

const planShape = z.object({
  proposalId: z.string(),
  name: z.string(),
  committed: z.boolean(),
  allocations: z.array(
    z.object({
      productId: z.string(),
      percent: z.number(),
      value: moneyOutput.nullable().describe("Only against a single exact budget"),
    }),
  ),
  leastBudget: moneyOutput.nullable().describe("The least total at which every line meets its minimum spend"),
});
export type PlanView = z.infer<typeof planShape>;

const rateHoldShape = z.object({
  rateId: z.string(),
  fromCurrency: z.string(),
  toCurrency: z.string(),
  rate: z.string(),
  heldAt: z.string(),
  expiresAt: z.string(),
});

const bidDecisionShape = z.object({
  disposition: z.enum(BID_DISPOSITIONS),
  gaps: z.array(z.object({ kind: z.enum(GAP_KINDS), asked: z.string(), words: z.string() })),
});

const namedBundle = z.object({ bundleId: z.string(), name: z.string() });

const outcomeShape = z.object({
  id: z.string(),
  turnId: z.string(),
  result: z.enum(v.RESULTS),
  finality: z.string(),
  value: moneyOutput.nullable(),
  reason: text,
  recordedBy: z.string(),
  recordedAt: z.string(),
});

/** A pass without its bodies. */
export const passSummaryShape = z.object({
  id: z.string(),
  rfpId: z.string(),
  turnNumber: z.number(),
  parentTurnId: text,
  kind: z.enum(["brief", "refine"]),
  origin: z.enum(["agent", "seller_adjusted"]),
  author: text,
  receivedAt: z.string(),
  respondedAt: z.string(),
  elapsedMs: z.number(),
  responseState: z.enum(v.RESPONSE_STATES),
  responseKind: z.enum(v.RESPONSE_KINDS),
  reason: text.describe("Why there are no products"),
  proposalId: text,
  committed: z.boolean(),
  posture: text,
  playbookVersion: z.number().nullable(),
  briefFacts,
  products: z.array(lineShape).describe("A product's allocation is its share of the first plan"),
  plans: z.array(planShape).describe("A ladder has up to three, from lean to premium"),
  rateHolds: z.array(rateHoldShape),
  bidDecision: bidDecisionShape.nullable(),
  delivery: z.object({
    status: z.enum(["delivered", "not_delivered", "link_opened"]),
    lane: text,
    at: text,
    by: z.string().optional().describe("The person who marked it as sent"),
  }),
  shared: z.literal(true).optional().describe("A share link has been made, and no delivery is on record"),
  result: z.enum(v.RESULTS),
});
export type PassSummary = z.infer<typeof passSummaryShape>;

export const passShape = passSummaryShape.extend({
  products: z.array(lineShape.extend({ fedBy: z.array(chipShape) })),
  fedBy: z.array(chipShape),
  considered: z
    .object({
      total: z.number(),
      leftOut: z.record(z.string(), z.number()),
      nearestMisses: z.array(
        z.object({
          bundleId: z.string(),
          name: z.string(),
          reason: z.string(),
          detail: z.string().optional(),
        }),
      ),
      declinedBecause: z.string().optional(),
      heldAtFloor: z.array(namedBundle.extend({ asked: moneyOutput, floor: moneyOutput })).optional(),
      requiredLeftOut: z.array(namedBundle.extend({ reason: z.string() })).optional(),
    })
    .nullable(),
  pitch: pitchShape.nullable(),
  pitchStatus: z.enum(["ready", "absent", "unavailable"]).describe("Unavailable once the bodies are erased"),
  pitchAbsentReason: z.enum(["nothing_grounded", "composing_failed"]).nullable(),
  captureState: z.enum(["captured", "truncated", "unavailable"]),
  briefArtifact: artifactShape.nullable().describe("Null once the bodies are erased"),
  responseArtifact: artifactShape.nullable(),
});
export type Pass = z.infer<typeof passShape>;

export const holdShape = z.object({
  state: z.enum(["waiting", "released", "adjusted", "timed_out"]),
  rule: z.string().describe("The rule that held it, in words"),
  heldAt: z.string(),
  dueAt: z.string().describe("When the agent's answer goes out if nobody acts"),
  limitedBy: z.enum(["rule", "time_budget", "quote_expiry"]).describe("What set `dueAt`"),
  endedAt: text,
  endedBy: text.describe("The person who released or adjusted it"),
});
export type HoldView = z.infer<typeof holdShape>;

/** The part of a media buy that landed on one pass. */
const linkedBuyShape = z.object({
  id: z.string(),
  turnId: z.string(),
  status: z.enum(BUY_STATUSES),
  buyer: z.string(),
  linkedByHand: z.boolean(),
  budget: moneyOutput,
  delivered: moneyOutput.nullable().describe("Null while no delivery is recorded"),
  wonValue: moneyOutput.nullable(),
  startAt: z.string(),
  endAt: z.string(),
  createdAt: z.string(),
  acceptedAt: text,
  closedAt: text.describe("When it was rejected or cancelled"),
  reason: text,
  packages: z.array(
    z.object({
      id: z.string(),
      productId: z.string(),
      name: z.string(),
      pricing: moneyOutput.extend({ model: z.string() }),
      budget: moneyOutput,
      impressions: z.number().nullable(),
      canceled: z.boolean(),
    }),
  ),
});

/** `get` adds its revisions: see `AdjustableExchange` in lib/revisions/shapes.ts. */
export const exchangeShape = rowShape.extend({
  mediaBuys: z.array(linkedBuyShape).describe("Oldest first. With any, they decide the result"),
  buyerFeedbackHistory: z.array(buyerFeedbackShape).describe("On those buys, newest first"),
  hold: holdShape.nullable().describe("Null unless a rule held the brief for review"),
  turns: z.array(passSummaryShape).describe("Oldest first"),
  outcomes: z.array(outcomeShape).describe("Oldest first. The latest one for a pass stands"),
  marks: z
    .array(z.object({ kind: z.enum(v.MARK_KINDS), duplicateOf: text, by: z.string(), at: z.string() }))
    .describe("Oldest first"),
  erasures: z
    .array(z.object({ by: z.string(), at: z.string(), reason: z.string() }))
    .describe("Each time that an admin erased its documents, oldest first"),
  lostDemand: budgetOutput.nullable(),
});
export type Exchange = z.infer<typeof exchangeShape>;
