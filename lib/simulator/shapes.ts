import { z } from "zod";
import { budgetOutput } from "@/lib/brief/facts";
import { moneyOutput } from "@/lib/money/schema";

// What the simulator's tools return.

const priceShape = moneyOutput.extend({
  model: z.string(),
  kind: z.enum(["fixed", "floor"]),
  timeUnit: z.string().optional().describe("The period that a simulated price by time buys"),
});

const lineShape = z.object({
  productId: z.string(),
  name: z.string(),
  pricing: priceShape,
  allocationPercent: z.number().nullable().describe("Its share of the first plan"),
  allocationValue: moneyOutput.nullable().describe("Only against a single exact budget"),
});
export type AnswerLine = z.infer<typeof lineShape>;

export const answerShape = z.object({
  disposition: z.enum(["offer", "no_match", "declined", "failed"]),
  reason: z.string().nullable().describe("Why there are no products"),
  posture: z.string().nullable(),
  products: z.array(lineShape),
  plans: z.array(
    z.object({
      name: z.string(),
      allocations: z.array(z.object({ productId: z.string(), percent: z.number() })),
    }),
  ),
});
export type Answer = z.infer<typeof answerShape>;

export const differenceShape = z.object({
  changed: z.boolean(),
  disposition: z.boolean().describe("Whether an offer, an empty answer or a decline became another of them"),
  added: z.array(lineShape),
  dropped: z.array(lineShape),
  repriced: z.array(
    z.object({
      productId: z.string(),
      name: z.string(),
      before: priceShape,
      after: priceShape,
      percent: z.number().nullable().describe("Null when the two prices cannot be compared"),
    }),
  ),
  reshared: z.array(
    z.object({ productId: z.string(), before: z.number().nullable(), after: z.number().nullable() }),
  ),
  plans: z.boolean().describe("Whether the number of plans, or the shares of any of them, differ"),
});
export type Difference = z.infer<typeof differenceShape>;

export const simulationShape = z.object({
  brief: z.object({
    text: z.string().nullable(),
    refinements: z.array(z.string()).describe("What the buyer asked in each later refine"),
    advertiser: z.string().nullable(),
    budget: budgetOutput.nullable(),
    asOf: z.string().describe("The instant that the engine took for now"),
  }),
  original: z
    .object({ rfpId: z.string(), turnId: z.string(), answer: answerShape })
    .nullable()
    .describe("For a past brief, what its pass answered"),
  unconverted: z
    .boolean()
    .describe("A buyer would be quoted at an exchange rate. These answers keep the rate card's currencies"),
  baseline: z.object({
    answer: answerShape,
    difference: differenceShape
      .nullable()
      .describe("From the original. Null when the answers are unconverted"),
  }),
  variants: z.array(
    z.object({
      label: z.string(),
      answer: answerShape,
      difference: differenceShape.describe("From the baseline"),
      unmet: z.array(z.string()).describe("What the declaration asked for and did not get"),
    }),
  ),
});
export type Simulation = z.infer<typeof simulationShape>;

const effectShape = z.object({
  currency: z.string(),
  repriced: z.string().describe("How much more the same units of the kept products cost. Negative for less"),
  moved: z
    .string()
    .describe("Budget that leaves products whose share falls, in answers that still make an offer"),
  lost: z.string().describe("Budget of briefs that no longer get an offer"),
  gained: z.string().describe("Budget of briefs that newly get an offer"),
});
export type Effect = z.infer<typeof effectShape>;

export const replayShape = z.object({
  replayed: z.number(),
  skipped: z.number().describe("Briefs left out because the replay had read its limit of bytes"),
  converted: z.number().describe("Briefs left out because a buyer would be quoted at an exchange rate"),
  effects: z.array(effectShape).describe("One entry for each currency that a changed brief's budget is in"),
  changes: z.array(
    z.object({
      rfpId: z.string(),
      turnId: z.string(),
      advertiser: z.string().nullable(),
      receivedAt: z.string(),
      budget: budgetOutput.nullable(),
      before: answerShape.shape.disposition,
      after: answerShape.shape.disposition,
      reason: z.string().nullable(),
      difference: differenceShape,
      effect: effectShape.nullable().describe("Null when the brief states no budget"),
    }),
  ),
});
export type Replay = z.infer<typeof replayShape>;
