export async function furnish(shop) {
  const { data } = await shop.call("admin", "save_playbook", {
    content: "private-client",
    notes: "private-client",
  });
  return { version: data.createdVersion };
}

export const calls = {
  get_playbook: ["viewer", ({ version }) => ({ version })],
  list_playbook_versions: ["viewer", () => ({})],
  save_playbook: ["admin", () => ({ content: "Lead with video." })],
  activate_playbook: ["admin", ({ version }) => ({ version })],
};
