import { action, type Action } from "./actions";

export const SIMULATOR_ACTIONS: Record<string, Action> = {
  "save_scenario.create": action("Saved scenario", "scenario", "saved %"),
  "save_scenario.add_revision": action("Revised scenario", "scenario", "saved a new revision of %"),
  "save_scenario.add_variant": action("Saved variant", "scenario", "saved a variant of %"),
  "save_scenario.execute": action("Ran variant", "scenario", "ran a variant of %"),
  delete_scenario: action("Deleted scenario", "scenario", "deleted %"),
};
