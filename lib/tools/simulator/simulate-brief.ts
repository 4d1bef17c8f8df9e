import { z } from "zod";
import { enteredBrief, toBrief } from "@/lib/brief/entered-brief";
import { statedBudget } from "@/lib/brief/facts";
import { overrides, toDeclaration } from "@/lib/compose/declaration";
import { Refusal } from "@/lib/core/errors";
import { buyerOf, readPastBrief } from "@/lib/simulator/read-past-brief";
import type { Scenario } from "@/lib/simulator/scenario";
import { simulationShape } from "@/lib/simulator/shapes";
import { simulate } from "@/lib/simulator/simulate";
import { clearableText, idInput } from "../fields";
import { party } from "@/lib/brief/party";
import { currentCatalog } from "../current-catalog";
import { defineUseCase } from "../use-case";

const variant = z.strictObject({
  label: z.string().trim().min(1).max(80),
  overrides: overrides.omit({ lines: true }),
});

export const simulateBrief = defineUseCase({
  description:
    "Answers a typed or past brief from today's catalog, as a baseline and up to three variants. It saves nothing.",
  permission: "read",
  input: z.strictObject({
    turnId: idInput.optional().describe("A past pass, in place of `request`"),
    request: enteredBrief.optional(),
    advertiser: party.default(null),
    buyer: party.default(null),
    category: clearableText(255).default(null),
    variants: z.array(variant).max(3, "A simulation has at most three variants").default([]),
  }),
  output: simulationShape,
  async run(context, { turnId, request, advertiser, buyer, category, variants }) {
    const catalog = await currentCatalog(context);
    const declared = variants.map((each) => ({
      label: each.label,
      declaration: toDeclaration(each.overrides),
    }));
    if (turnId && !(request ?? advertiser ?? buyer ?? category)) {
      const { scenario, original } = await readPastBrief(context.scope, catalog, turnId);
      return simulate(scenario, catalog, declared, original);
    }
    if (turnId || !request) {
      const message =
        "request: Give either a request, with its buyer if you like, or only the turnId of a pass";
      throw new Refusal("VALIDATION_ERROR", message, { field: "request" });
    }

    const brief = toBrief(request, {});
    // A person who names the buyer vouches for it, as when they enter a brief.
    const verified = (buyer ?? advertiser) !== null;
    const scenario: Scenario = {
      steps: [{ brief, at: context.now, proposalIds: [] }],
      buyer: buyerOf({ advertiser, operator: buyer, verified, statedCategory: category }, catalog),
      budget: statedBudget(brief),
    };
    return simulate(scenario, catalog, declared, null);
  },
});
