import { listHeldBriefs, releaseHeldBrief } from "./held-briefs";
import { deleteHoldRule, listHoldRules, saveHoldRule } from "./rules";

export const holdTools = {
  list_hold_rules: listHoldRules,
  save_hold_rule: saveHoldRule,
  delete_hold_rule: deleteHoldRule,
  list_held_briefs: listHeldBriefs,
  release_hold: releaseHeldBrief,
};
