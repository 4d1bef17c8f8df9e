import { budget } from "@/lib/testing/storefront";

/** Ways to make passes in a storefront that sells sports, and to export them. */
export function exporting(shop) {
  const address = ({ rfpId, turnId }) => ({ rfpId, turnId });
  const request = { brief: "Sports video and display", budget: { amount: 60_000, currency: "USD" } };
  const ask = (pass, representation = {}, role = "seller") =>
    shop.call(role, "save_rfp", {
      action: "request_representation",
      ...pass,
      representation: { format: "buyer_proposal_json", ...representation },
    });
  const release = (pass, role = "seller") => shop.call(role, "save_rfp", { action: "release_turn", ...pass });

  return {
    ask,
    release,
    async enter(more = {}) {
      const origin = { kind: "uploaded", advertiser: "Harbour Cycles" };
      return address(
        await shop.use("save_rfp", { action: "create", origin, purpose: "live", request, ...more }),
      );
    },
    async append({ rfpId, turnId: parentTurnId }, more = {}) {
      return address(
        await shop.use("save_rfp", { action: "append_turn", rfpId, parentTurnId, request, ...more }),
      );
    },
    async receive(buyer?) {
      const reply = await shop.getProducts({ brief: request.brief, filters: budget(60_000) }, buyer);
      const [{ id: rfpId, latestTurnId: turnId }] = await shop.rows();
      return { pass: { rfpId, turnId }, reply };
    },
    /** Why a buyer's copy and a link are refused. */
    async refusals(pass) {
      const replies = [await ask(pass), await shop.call("seller", "create_share_link", pass)];
      return replies.map(({ error }) => error && (error.details?.reason ?? error.code));
    },
  };
}
