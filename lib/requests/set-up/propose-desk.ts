import { money } from "@/lib/money/money";
import type { Desk } from "../desk";
import { USUAL_VETOES } from "../vocabulary";

/** What a stranger's request becomes is left out: either answer has a cost that only the owner can accept. */
export type ProposedDesk = Omit<Desk, "unknownSenderBecomes">;

/** Starting values for a person to confirm or change. The audience and the goals are theirs to write. */
export function proposeDesk(
  person: { personId: string; name: string },
  storefront: { timeZone: string; currency: string },
): ProposedDesk {
  return {
    ownerId: person.personId,
    signature: person.name,
    timeZone: storefront.timeZone,
    pressContactId: person.personId,
    routes: [],
    interests: [],
    knownSenders: [],
    audience: [],
    goals: [],
    againstGoals: [],
    reachThreshold: 500,
    costLimit: money(1000, storefront.currency),
    weights: { fit: 1, reach: 1, cost: 1, effort: 1, strategy: 1, date: 1 },
    vetoes: [...USUAL_VETOES],
    ownCriteria: [],
    yesFrom: 9,
    maybeFrom: 6,
    slots: [],
    platformNotes: [],
    noteStaleAfterDays: 90,
    ruleReviewAfterDays: 90,
    rulePolicyFrom: 3,
    replyWithinDays: 5,
  };
}
