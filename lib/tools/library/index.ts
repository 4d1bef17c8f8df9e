import { commitRfpImport, importBrief, previewRfpImport } from "./import-history";
import { getPairTool, listPairsTool } from "./read-library";
import { saveMaterial } from "./save-material";
import { listReusableUnits } from "./unit-actions";
import { listLibraryRequests, saveLibraryRequest } from "./wanted";

export const libraryTools = {
  save_material: saveMaterial,
  save_library_request: saveLibraryRequest,
  list_library_requests: listLibraryRequests,
  list_reusable_units: listReusableUnits,
  list_pairs: listPairsTool,
  get_pair: getPairTool,
  import_brief: importBrief,
  preview_rfp_import: previewRfpImport,
  commit_rfp_import: commitRfpImport,
};
