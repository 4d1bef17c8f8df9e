import { deleteSample } from "./delete-sample";
import { getChecklist, hideChecklist } from "./checklist";
import { getStorefront, saveStorefront } from "./details";

export const storefrontTools = {
  get_storefront: getStorefront,
  save_storefront: saveStorefront,
  get_checklist: getChecklist,
  hide_checklist: hideChecklist,
  delete_sample: deleteSample,
};
