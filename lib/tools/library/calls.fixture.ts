const source = { kind: "inline", name: "What we sent", content: "Touchline Sports Display" };

export async function furnish(shop) {
  await shop.getProducts({ brief: "Sports video", brand: { domain: "private-client.example" } });
  const [{ id: rfpId }] = await shop.rows();
  const secret = { ...source, name: "For private-client" };
  const { materialId } = await shop.use("save_material", { action: "create", source: secret });
  const { pairId } = await shop.use("save_rfp", { action: "endorse", rfpId });
  return { rfpId, materialId, pairId };
}

const file = Buffer.from("Date,Advertiser,Brief\n2020-03-01,Acme,Sports video").toString("base64");

export const calls = {
  "search.material": ["viewer", () => ({})],
  "get.material": ["viewer", ({ materialId }) => ({ id: materialId })],
  "save_material.create": ["seller", () => ({ source })],
  "save_material.update_metadata": ["seller", ({ materialId }) => ({ materialId, displayName: "Renamed" })],
  "save_material.archive": ["seller", ({ materialId }) => ({ materialId })],
  "save_material.restore": ["seller", ({ materialId }) => ({ materialId })],
  "save_rfp.attach_response": ["seller", ({ rfpId, materialId }) => ({ rfpId, materialId })],
  "save_rfp.endorse": ["seller", ({ rfpId }) => ({ rfpId })],
  "save_rfp.unendorse": ["seller", ({ rfpId }) => ({ rfpId })],
  list_pairs: ["viewer", () => ({})],
  get_pair: ["viewer", ({ pairId }) => ({ id: pairId })],
  import_brief: ["seller", () => ({ receivedOn: "2020-03-01", brief: "Sports video" })],
  preview_rfp_import: ["seller", () => ({ file })],
  commit_rfp_import: ["seller", () => ({ file })],
};
