import { runInWorker, type RunOptions } from "@/lib/jobs/run-in-worker";
import type { ProposalDocument } from "../document/document";
import type { Format } from "../document/vocabulary";
import { renderHtml } from "./render-html";
import { renderJson } from "./render-json";

export interface Rendered {
  bytes: Buffer;
  mediaType: string;
  fileName: string;
}

const OFFICE = "application/vnd.openxmlformats-officedocument";
const JSON_TYPE = "application/json; charset=utf-8";
const FILES: Record<Format, [mediaType: string, ending: string]> = {
  seller_response_json: [JSON_TYPE, "-response.json"],
  buyer_proposal_json: [JSON_TYPE, ".json"],
  semantic_document_json: [JSON_TYPE, "-document.json"],
  html: ["text/html; charset=utf-8", ".html"],
  pdf: ["application/pdf", ".pdf"],
  pptx: [`${OFFICE}.presentationml.presentation`, ".pptx"],
  xlsx: [`${OFFICE}.spreadsheetml.sheet`, ".xlsx"],
};
const NAME_PART_MAX = 50;

function nameOf({ seller, title, proposal, mark }: ProposalDocument): string {
  const plain = (text: string): string =>
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replaceAll("ß", "ss")
      .replace(/[^A-Za-z0-9]+/g, "-")
      .slice(0, NAME_PART_MAX)
      .replace(/^-|-$/g, "");
  return [mark && "INTERNAL", plain(seller.name), plain(title), proposal.date].filter(Boolean).join("-");
}

async function draw(document: ProposalDocument, format: Format, options: RunOptions): Promise<Buffer> {
  if (format === "html") return Buffer.from(renderHtml(document));
  if (format === "pdf" || format === "pptx" || format === "xlsx")
    return Buffer.from(await runInWorker("render", { document, format }, options));
  return Buffer.from(renderJson(document, format));
}

/** The document as a file. Text that a PDF cannot draw is a `Refusal` with the reason `missing_glyphs`. */
export async function renderRepresentation(
  document: ProposalDocument,
  format: Format,
  options: RunOptions = {},
): Promise<Rendered> {
  const [mediaType, ending] = FILES[format];
  return { bytes: await draw(document, format, options), mediaType, fileName: nameOf(document) + ending };
}
