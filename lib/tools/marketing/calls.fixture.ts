const words = {
  kind: "selling_point",
  title: "private-client",
  statement: "We are read.",
  source: "A survey",
};

export async function furnish({ call }) {
  const { data } = await call("admin", "save_marketing_item", words);
  return { marketingId: data.item.id };
}

export const calls = {
  list_marketing: ["viewer", () => ({})],
  get_marketing_item: ["viewer", ({ marketingId }) => ({ id: marketingId })],
  save_marketing_item: [
    "admin",
    ({ marketingId }) => ({ id: marketingId, expectedRevision: 1, title: "Readers" }),
  ],
  confirm_marketing_item: ["admin", ({ marketingId }) => ({ id: marketingId, expectedRevision: 1 })],
  delete_marketing_item: ["admin", ({ marketingId }) => ({ id: marketingId })],
};
