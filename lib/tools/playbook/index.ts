import { activatePlaybook } from "./activate-playbook";
import { getPlaybook, listPlaybookVersions } from "./read-playbook";
import { savePlaybook } from "./save-playbook";

export const playbookTools = {
  get_playbook: getPlaybook,
  list_playbook_versions: listPlaybookVersions,
  save_playbook: savePlaybook,
  activate_playbook: activatePlaybook,
};
