import { confirmBrief } from "./confirm-brief";
import { getFile } from "./get-file";
import { readDocumentTool } from "./read-document";

export const intakeTools = {
  read_document: readDocumentTool,
  confirm_brief: confirmBrief,
  get_file: getFile,
};
