import type { Format } from "./document";

const OFFICE = "application/vnd.openxmlformats-officedocument";

/** What an original is downloaded as. HTML goes as bare bytes, so that nothing is tempted to show it. */
export const MEDIA_TYPES: Record<Format, string> = {
  text: "text/plain",
  eml: "message/rfc822",
  msg: "application/vnd.ms-outlook",
  pdf: "application/pdf",
  docx: `${OFFICE}.wordprocessingml.document`,
  xlsx: `${OFFICE}.spreadsheetml.sheet`,
  csv: "text/csv",
  pptx: `${OFFICE}.presentationml.presentation`,
  html: "application/octet-stream",
  image: "application/octet-stream",
};
