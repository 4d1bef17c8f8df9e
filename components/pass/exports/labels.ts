import {
  LANGUAGE_LABELS,
  type Audience,
  type Format,
  type Language,
} from "@/lib/exports/document/vocabulary";

/** In the order in which they are offered. */
export const FORMAT_LABELS: Record<Format, string> = {
  pdf: "PDF",
  pptx: "Slides (PPTX)",
  xlsx: "Media plan (XLSX)",
  html: "Web page (HTML)",
  buyer_proposal_json: "Proposal (JSON)",
  semantic_document_json: "Document (JSON)",
  seller_response_json: "Agent’s response (JSON)",
};

export const AUDIENCE_LABELS: Record<Audience, string> = {
  buyer_delivery: "Buyer’s copy",
  seller_preview: "Seller’s preview",
};

export function languageOf(locale: string): string {
  const { language, region } = new Intl.Locale(locale);
  return (LANGUAGE_LABELS[language as Language] ?? language) + (region ? ` (${region})` : "");
}
