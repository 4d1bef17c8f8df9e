import { listSampleBriefs } from "./list-sample-briefs";
import { getScenario, listScenariosTool } from "./read-scenarios";
import { replayBriefs } from "./replay-briefs";
import { replayImport } from "./replay-import";
import { deleteScenario, saveScenario } from "./save-scenario";
import { simulateBrief } from "./simulate-brief";

export const simulatorTools = {
  list_sample_briefs: listSampleBriefs,
  simulate_brief: simulateBrief,
  list_scenarios: listScenariosTool,
  get_scenario: getScenario,
  save_scenario: saveScenario,
  delete_scenario: deleteScenario,
  replay_briefs: replayBriefs,
  replay_import: replayImport,
};
