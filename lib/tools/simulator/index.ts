import { listSampleBriefs } from "./list-sample-briefs";
import { replayBriefs } from "./replay-briefs";
import { replayImport } from "./replay-import";
import { simulateBrief } from "./simulate-brief";

export const simulatorTools = {
  list_sample_briefs: listSampleBriefs,
  simulate_brief: simulateBrief,
  replay_briefs: replayBriefs,
  replay_import: replayImport,
};
