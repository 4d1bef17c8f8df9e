import { z } from "zod";
import { enteredBrief } from "@/lib/brief/entered-brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { notFound } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { readPastBrief } from "../read-past-brief";
import { sampleBriefs } from "../sample-briefs";
import type { Scenario } from "../scenario";
import type { Simulation } from "../shapes";
import { type Typed, typedParties, typedScenario } from "../typed-brief";
import { SAVED_BRIEF_MAX } from "./vocabulary";

const sourceRef = z.string().trim().min(1).max(255);

export const sourceInput = z.discriminatedUnion("sourceKind", [
  z.strictObject({
    sourceKind: z.literal("sample"),
    sourceRef: sourceRef.describe("A title from `list_sample_briefs`"),
  }),
  z.strictObject({ sourceKind: z.literal("live_observed"), sourceRef: sourceRef.describe("A pass's id") }),
  z.strictObject({
    sourceKind: z.literal("seller_provided"),
    sourceRef: sourceRef.optional().describe("Your own reference"),
    ...enteredBrief.shape,
    brief: enteredBrief.shape.brief.max(SAVED_BRIEF_MAX, "A saved brief has at most 10,000 characters"),
    ...typedParties,
  }),
]);
export type Source = z.output<typeof sourceInput>;

/** Where a brief comes from, in a form that a later revision can take again. A sample may be gone by then. */
export type Origin = { turnId: string } | Typed;

/** Everything that decides a revision's answers, but for a variant's declaration. */
export interface PinnedInput {
  origin: Origin;
  scenario: Scenario;
  original: Simulation["original"];
  sourceId: string | null;
  catalogDigest: string;
  catalogVersion: number;
}

export function originOf(source: Source, catalog: Catalog, now: Date): Origin {
  if (source.sourceKind === "live_observed") return { turnId: source.sourceRef };
  if (source.sourceKind === "seller_provided") {
    const { sourceKind, sourceRef, advertiser, buyer, category, ...request } = source;
    return { request, advertiser, buyer, category };
  }
  const sample = sampleBriefs(catalog, now).find(({ title }) => title === source.sourceRef);
  if (!sample) throw notFound("sample brief");
  const { brief, budget } = sample;
  return { request: { brief, budget }, advertiser: null, buyer: null, category: null };
}

export async function readOrigin(
  scope: Scope,
  catalog: Catalog,
  origin: Origin,
  now: Date,
): Promise<Pick<PinnedInput, "scenario" | "original">> {
  if ("turnId" in origin) return readPastBrief(scope, catalog, origin.turnId);
  return { scenario: typedScenario(origin, catalog, now), original: null };
}

export function parseInput(text: string): PinnedInput {
  const input = JSON.parse(text) as PinnedInput;
  for (const step of input.scenario.steps) step.at = new Date(step.at);
  return input;
}
