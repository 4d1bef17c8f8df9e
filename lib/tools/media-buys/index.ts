import { cancelMediaBuy } from "./cancel-media-buy";
import { commitDeliveryReport, previewDeliveryReport } from "./delivery-report";
import { exportOrderSheet } from "./export-order-sheet";
import { getMediaBuy } from "./get-media-buy";
import { linkMediaBuy, suggestMediaBuyLinks } from "./link-media-buy";
import { listMediaBuys } from "./list-media-buys";
import { recordDelivery } from "./record-delivery";

export const mediaBuyTools = {
  list_media_buys: listMediaBuys,
  get_media_buy: getMediaBuy,
  suggest_media_buy_links: suggestMediaBuyLinks,
  link_media_buy: linkMediaBuy,
  cancel_media_buy: cancelMediaBuy,
  export_order_sheet: exportOrderSheet,
  record_delivery: recordDelivery,
  preview_delivery_report: previewDeliveryReport,
  commit_delivery_report: commitDeliveryReport,
};
