import { fileOf, storeBuy } from "./orders.fixture";

export async function furnish(shop) {
  await shop.getProducts({ brief: "Sports video", brand: { domain: "private-client.example" } });
  const [{ id: rfpId }] = await shop.rows();
  const { mediaBuyId, packageId } = await storeBuy(shop, { advertiser: "private-client.example" });
  return { rfpId, mediaBuyId, packageId };
}

const day = new Date().toISOString().slice(0, 10);
const file = fileOf("Date,Line item,Revenue", `${day},House promotion,12.50`);
const ofBuy = ({ mediaBuyId }) => ({ mediaBuyId });

export const calls = {
  list_media_buys: ["viewer", () => ({})],
  get_media_buy: ["viewer", ofBuy],
  suggest_media_buy_links: ["viewer", ofBuy],
  link_media_buy: ["seller", ({ mediaBuyId, rfpId }) => ({ mediaBuyId, rfpId })],
  cancel_media_buy: ["seller", ({ mediaBuyId }) => ({ mediaBuyId, reason: "The section has closed." })],
  export_order_sheet: ["viewer", ofBuy],
  record_delivery: ["seller", ({ packageId }) => ({ packageId, day, impressions: 1000 })],
  preview_delivery_report: ["seller", () => ({ file })],
  commit_delivery_report: ["seller", () => ({ file })],
};
