const source = { kind: "inline", name: "What we sent", content: "Touchline Sports Display" };
const RATE_CARD = "Name,Channel,CPM,Currency\nHomepage banner,display,12.50,USD";

export async function furnish(shop) {
  await shop.getProducts({ brief: "Sports video", brand: { domain: "private-client.example" } });
  const [{ id: rfpId, latestTurnId: turnId }] = await shop.rows();
  const secret = { ...source, name: "For private-client", content: RATE_CARD };
  const { materialId } = await shop.use("save_material", { action: "create", source: secret });
  const { pairId } = await shop.use("save_rfp", { action: "endorse", rfpId });
  const open = { action: "open", gap: "A case study for private-client" };
  const { id: wantedId } = await shop.use("save_library_request", open);
  const deck = { ...source, content: "Our newsletters reach 2 million readers every week." };
  const { materialId: deckId } = await shop.use("save_material", { action: "create", source: deck });
  const { candidates } = (await shop.use("get", { kind: "material", id: deckId })).object;
  const [{ id: candidateId, unitId }] = candidates;
  const point = { kind: "selling_point", title: "Reach", statement: deck.content, source: "A survey" };
  const marketingId = (await shop.call("admin", "save_marketing_item", point)).data.item.id;
  return { rfpId, turnId, materialId, pairId, wantedId, deckId, candidateId, unitId, marketingId };
}

const file = Buffer.from("Date,Advertiser,Brief\n2020-03-01,Acme,Sports video").toString("base64");

export const calls = {
  "search.material": ["viewer", () => ({})],
  "get.material": ["viewer", ({ materialId }) => ({ id: materialId })],
  "save_material.create": ["seller", () => ({ source })],
  "save_material.update_metadata": ["seller", ({ materialId }) => ({ materialId, displayName: "Renamed" })],
  "save_material.archive": ["seller", ({ materialId }) => ({ materialId })],
  "save_material.restore": ["seller", ({ materialId }) => ({ materialId })],
  "save_material.replace_source": ["seller", ({ materialId }) => ({ materialId, source })],
  "save_material.reprocess": ["seller", ({ materialId }) => ({ materialId })],
  "save_material.preview_rate_card": ["admin", ({ materialId }) => ({ materialId })],
  "save_material.commit_rate_card": ["admin", ({ materialId }) => ({ materialId })],
  "save_material.mark_reusable": ["admin", ({ deckId, unitId }) => ({ materialId: deckId, unitId })],
  "save_material.decide_candidate": [
    "admin",
    ({ deckId, candidateId }) => ({ materialId: deckId, candidateId, decision: "accept" }),
  ],
  "save_material.reconcile_candidate": [
    "admin",
    ({ deckId, candidateId, marketingId }) => ({ materialId: deckId, candidateId, marketingId }),
  ],
  list_reusable_units: ["viewer", ({ rfpId }) => ({ rfpId })],
  "save_library_request.open": ["seller", ({ turnId }) => ({ gap: "A case study", originRfpTurnId: turnId })],
  "save_library_request.close": [
    "seller",
    ({ wantedId, materialId }) => ({ id: wantedId, closedBy: "dictation", materialId }),
  ],
  "save_library_request.withdraw": ["seller", ({ wantedId }) => ({ id: wantedId })],
  list_library_requests: ["viewer", () => ({})],
  "save_rfp.attach_response": ["seller", ({ rfpId, materialId }) => ({ rfpId, materialId })],
  "save_rfp.endorse": ["seller", ({ rfpId }) => ({ rfpId })],
  "save_rfp.unendorse": ["seller", ({ rfpId }) => ({ rfpId })],
  list_pairs: ["viewer", () => ({})],
  get_pair: ["viewer", ({ pairId }) => ({ id: pairId })],
  import_brief: ["seller", () => ({ receivedOn: "2020-03-01", brief: "Sports video" })],
  preview_rfp_import: ["seller", () => ({ file })],
  commit_rfp_import: ["seller", () => ({ file })],
};
