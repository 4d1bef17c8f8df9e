const text = "Advertiser: Fernwood\nObjective: awareness among sports fans, with online video in the US.";

export async function furnish(shop) {
  const confirm = (amount) =>
    shop.use("confirm_brief", {
      text: "A private-client launch, with sports video.",
      fields: { advertiser: "private-client", budget: { min: amount, max: amount, currency: "USD" } },
    });
  const [{ rfpId, turnId }, other] = [await confirm(77_777), await confirm(77_778)];
  const { object } = await shop.use("get", { kind: "rfp", id: rfpId });
  return { rfpId, turnId, otherId: other.rfpId, fileId: object.original.id };
}

export const calls = {
  read_document: ["seller", () => ({ text })],
  confirm_brief: ["seller", () => ({ text, fields: { advertiser: "Fernwood" } })],
  get_file: ["viewer", ({ fileId }) => ({ id: fileId })],
  "save_rfp.pursue": ["seller", ({ rfpId }) => ({ rfpId })],
  "save_rfp.mark_sent": ["seller", ({ rfpId, turnId }) => ({ rfpId, turnId })],
  "save_rfp.mark_duplicate": ["seller", ({ rfpId, otherId }) => ({ rfpId, duplicateOf: otherId })],
};
