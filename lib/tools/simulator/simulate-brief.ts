import { z } from "zod";
import { enteredBrief } from "@/lib/brief/entered-brief";
import { toDeclaration } from "@/lib/compose/declaration";
import { Refusal } from "@/lib/core/errors";
import { readPastBrief } from "@/lib/simulator/read-past-brief";
import { simulationShape } from "@/lib/simulator/shapes";
import { simulate } from "@/lib/simulator/simulate";
import { typedParties, typedScenario } from "@/lib/simulator/typed-brief";
import { currentCatalog } from "../current-catalog";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { variantsInput } from "./variant-input";

export const simulateBrief = defineUseCase({
  description:
    "Answers a typed or past brief from today's catalog, as a baseline and up to three variants. It saves nothing.",
  permission: "read",
  input: z.strictObject({
    turnId: idInput.optional().describe("A past pass, in place of `request`"),
    request: enteredBrief.optional(),
    ...typedParties,
    variants: variantsInput,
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
    const scenario = typedScenario({ request, advertiser, buyer, category }, catalog, context.now);
    return simulate(scenario, catalog, declared, null);
  },
});
