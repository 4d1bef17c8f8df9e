import { z } from "zod";
import { type EnteredBrief, toBrief } from "@/lib/brief/entered-brief";
import { statedBudget } from "@/lib/brief/facts";
import { party } from "@/lib/brief/party";
import type { Catalog } from "@/lib/catalog/catalog";
import { buyerOf } from "./read-past-brief";
import type { Scenario } from "./scenario";

export const typedParties = {
  advertiser: party.default(null),
  buyer: party.default(null),
  category: z
    .string()
    .trim()
    .max(255)
    .nullable()
    .transform((text) => text || null)
    .default(null),
};

export type Typed = { request: EnteredBrief } & Record<keyof typeof typedParties, string | null>;

export function typedScenario(typed: Typed, catalog: Catalog, now: Date): Scenario {
  const { request, advertiser, buyer, category } = typed;
  const brief = toBrief(request, {});
  // A person who names the buyer vouches for it, as when they enter a brief.
  const verified = (buyer ?? advertiser) !== null;
  return {
    steps: [{ brief, at: now, proposalIds: [] }],
    buyer: buyerOf({ advertiser, operator: buyer, verified, statedCategory: category }, catalog),
    budget: statedBudget(brief),
  };
}
