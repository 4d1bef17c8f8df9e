export async function furnish(shop) {
  const { buyerId } = (await shop.call("admin", "add_buyer", { name: "private-client agent" })).data;
  const { data } = await shop.call("admin", "set_auto_approve", { buyerId, autoApprove: true });
  await shop.getProducts({ brief: "Sports video for a private-client launch" });
  return { approvalId: data.waitingRequestId, rfpId: (await shop.rows())[0].id };
}

export const calls = {
  list_approvals: ["viewer", () => ({})],
  count_approvals: ["viewer", () => ({})],
  // The admin who asked makes this call, and may only reject.
  decide_approval: ["seller", ({ approvalId }) => ({ approvalId, decision: "reject" })],
  get_approval_setting: ["viewer", () => ({})],
  get_clearance: ["viewer", ({ rfpId }) => ({ rfpId })],
  set_approval_mode: ["admin", () => ({ mode: "auto" })],
};
