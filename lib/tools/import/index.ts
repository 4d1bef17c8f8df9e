import { commitImport } from "./commit-import";
import { exportCatalog } from "./export-catalog";
import { previewImport } from "./preview-import";

export const importTools = {
  preview_import: previewImport,
  commit_import: commitImport,
  export_catalog: exportCatalog,
};
