import { decide } from "./decide";
import { getClearance } from "./get-clearance";
import { countApprovals, listApprovals } from "./list-approvals";
import { getApprovalSetting, setApprovalMode } from "./setting";

export const approvalTools = {
  list_approvals: listApprovals,
  count_approvals: countApprovals,
  decide_approval: decide,
  get_approval_setting: getApprovalSetting,
  get_clearance: getClearance,
  set_approval_mode: setApprovalMode,
};
