import { type Overrides, toDeclaration } from "@/lib/compose/declaration";
import { canonicalJson } from "@/lib/core/canonical";
import { conflict } from "@/lib/core/errors";
import { logError } from "@/lib/core/log";
import type { ScenarioExecution, ScenarioVariant } from "@/lib/db/generated/client";
import { answerOf } from "../answer";
import { asDraft, runScenario } from "../scenario";
import { unmetParts } from "../simulate";
import { type Change, stamp } from "./change";
import { digestOfText } from "./digest";
import type { OpenRevision } from "./open-revision";
import { type DecisionRecord, decisionRecordShape } from "./shapes";
import { ATTEMPTS_MAX } from "./vocabulary";

/** Runs a variant on its revision's pinned input, and records the attempt even if the engine fails. */
export async function execute(
  change: Change,
  open: OpenRevision,
  variant: ScenarioVariant,
): Promise<ScenarioExecution> {
  const { db } = change.scope;
  const attempts = await db.scenarioExecution.count({ where: { variantId: variant.id } });
  if (attempts >= ATTEMPTS_MAX) {
    throw conflict("attempt_limit_reached", `A variant runs at most ${ATTEMPTS_MAX} times.`);
  }
  let record: DecisionRecord | null = null;
  try {
    record = decide(open, variant.overrides as Overrides);
  } catch (error) {
    logError("simulation_failed", error, { variantId: variant.id });
  }
  const decisionRecord = record && canonicalJson(record);
  return db.scenarioExecution.create({
    data: {
      ...stamp(change, "execution"),
      variantId: variant.id,
      attemptNumber: attempts + 1,
      resultCode: record?.answer.disposition ?? "failed",
      decisionRecord,
      outputDigest: decisionRecord && digestOfText(decisionRecord),
    },
  });
}

function decide({ scenario: asked, catalog }: OpenRevision, overrides: Overrides): DecisionRecord {
  const declaration = toDeclaration(overrides);
  const { scenario, unconverted } = asDraft(asked, catalog);
  const composition = runScenario(scenario, catalog, declaration);
  const { lines, fedBy, bidDecision, considered } = composition;
  // Parsed, so that the digest is of exactly what a caller reads.
  return decisionRecordShape.parse({
    answer: answerOf(composition, scenario.budget),
    unconverted,
    unmet: unmetParts(declaration, composition),
    bidDecision,
    fedBy: [
      ...lines.flatMap((line) => line.fedBy.map((chip) => ({ ...chip, productId: line.product.product_id }))),
      ...fedBy.map((chip) => ({ ...chip, productId: null })),
    ],
    considered,
  } satisfies DecisionRecord);
}
