import { confirmMarketingItem } from "./confirm-marketing-item";
import { deleteMarketingItem } from "./delete-marketing-item";
import { getMarketingItem, listMarketing } from "./read-marketing";
import { saveMarketingItem } from "./save-marketing-item";

export const marketingTools = {
  list_marketing: listMarketing,
  get_marketing_item: getMarketingItem,
  save_marketing_item: saveMarketingItem,
  confirm_marketing_item: confirmMarketingItem,
  delete_marketing_item: deleteMarketingItem,
};
