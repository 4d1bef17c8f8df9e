export async function furnish({ scope }) {
  await scope.db.storefront.updateMany({ data: { name: "private-client", isSample: true } });
  return { storefrontId: scope.storefrontId };
}

export const calls = {
  get_storefront: ["viewer", () => ({})],
  save_storefront: ["admin", () => ({ expectedRevision: 1, timeZone: "Europe/Paris" })],
  get_checklist: ["admin", () => ({})],
  hide_checklist: ["admin", () => ({})],
  delete_sample: ["admin", ({ storefrontId }) => ({ storefrontId })],
};
