import type { MarketingKind } from "@/lib/catalog/marketing";
import { STATEMENT_LENGTH_MAX } from "@/lib/catalog/marketing-input";
import type { Material } from "@/lib/db/generated/client";
import { CANDIDATES_MAX } from "../vocabulary";
import { idOfWords, type Unit } from "./split-units";
import { statesPrice } from "./states-price";

export interface Candidate {
  id: string;
  kind: MarketingKind;
  statement: string;
  unit: Unit;
}

const WORDS_MIN = 5;
const FIGURE =
  /\d ?(%|percent|per cent|x\b|times\b|points\b|[km]\b|bn\b|thousand|million|billion)|\d,\d{3}\b|\b\w+ (in|out of) (three|four|five|ten|10)\b|\b(doubled|tripled|half of|thirds? of)\b/i;
const BOAST =
  /\b(largest|biggest|leading|most[- ](read|trusted|watched)|award|accredited|certified|number one)/i;
const RESULT =
  /\b(lifted|grew|rose|raised|increased|doubled|tripled|drove|achieved|sold|opened|generated)\b/i;
const ADVERTISER =
  /\b(campaign|advertiser|brand|client|sales|awareness|recall|conversions|bookings|sign-ups)\b/i;

/** The sentences that give a figure or claim a distinction, and so could become marketing. */
export function findCandidates(
  { id: materialId, documentPurpose }: Pick<Material, "id" | "documentPurpose">,
  units: readonly Unit[],
): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const unit of units) {
    for (const statement of unit.sentences) {
      const standsAlone =
        statement.length <= STATEMENT_LENGTH_MAX && statement.split(" ").length >= WORDS_MIN;
      if (!standsAlone || !(FIGURE.test(statement) || BOAST.test(statement)) || statesPrice(statement))
        continue;
      const isResult =
        RESULT.test(statement) && (documentPurpose === "case_study" || ADVERTISER.test(statement));
      const id = idOfWords("candidate", `${materialId} ${statement}`);
      if (!found.has(id))
        found.set(id, { id, kind: isResult ? "case_study" : "selling_point", statement, unit });
      if (found.size === CANDIDATES_MAX) return [...found.values()];
    }
  }
  return [...found.values()];
}
