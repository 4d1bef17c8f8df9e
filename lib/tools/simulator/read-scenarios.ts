import { z } from "zod";
import { pageOutput, pagingFields } from "@/lib/catalog/edit/paging";
import { listScenarios, readScenario } from "@/lib/simulator/saved/read-scenarios";
import { revisionSummaryShape, scenarioShape } from "@/lib/simulator/saved/shapes";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const listScenariosTool = defineUseCase({
  description: "The simulator's saved scenarios, newest first. Each item is a scenario's latest revision.",
  permission: "read",
  input: z.strictObject({ offset: pagingFields.offset, limit: pagingFields.limit }),
  output: pageOutput(revisionSummaryShape),
  run: ({ scope, now }, paging) => listScenarios(scope, paging, now),
});

export const getScenario = defineUseCase({
  description: "A saved scenario's revisions, and one of them with its variants and their executions.",
  permission: "read",
  input: z.strictObject({
    scenarioId: idInput,
    revisionId: idInput.optional().describe("The latest, if it is left out"),
  }),
  output: z.object({ scenario: scenarioShape }),
  run: async ({ scope, now }, { scenarioId, revisionId }) => ({
    scenario: await readScenario(scope, scenarioId, revisionId, now),
  }),
});
