import { changeRole } from "./change-role";
import { createApiKey } from "./create-api-key";
import { invitePerson } from "./invite-person";
import { listApiKeys } from "./list-api-keys";
import { listPeople } from "./list-people";
import { removePerson } from "./remove-person";
import { revokeApiKey } from "./revoke-api-key";
import { revokeInvitation } from "./revoke-invitation";

export const peopleTools = {
  list_people: listPeople,
  invite_person: invitePerson,
  revoke_invitation: revokeInvitation,
  change_role: changeRole,
  remove_person: removePerson,
  list_api_keys: listApiKeys,
  create_api_key: createApiKey,
  revoke_api_key: revokeApiKey,
};
