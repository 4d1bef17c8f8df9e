export async function furnish(shop) {
  const guest = { email: "guest@private-client.example", role: "seller" };
  const { invitationId } = (await shop.call("admin", "invite_person", guest)).data;
  const { keyId } = await shop.use("create_api_key", { name: "private-client key" });
  return { invitationId, keyId, personId: shop.actors.seller.personId };
}

export const calls = {
  list_people: ["admin", () => ({})],
  invite_person: ["admin", () => ({ email: "new@colleague.example", role: "viewer" })],
  revoke_invitation: ["admin", ({ invitationId }) => ({ invitationId })],
  change_role: ["admin", ({ personId }) => ({ personId, role: "viewer" })],
  remove_person: ["admin", ({ personId }) => ({ personId })],
  list_api_keys: ["viewer", () => ({})],
  create_api_key: ["viewer", () => ({ name: "Another key" })],
  revoke_api_key: ["viewer", ({ keyId }) => ({ keyId })],
};
