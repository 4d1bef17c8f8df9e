// The closed lists of an export. Pages import this file, so it imports nothing.

export const FORMATS = [
  "seller_response_json",
  "buyer_proposal_json",
  "semantic_document_json",
  "html",
  "pdf",
  "pptx",
  "xlsx",
] as const;
export type Format = (typeof FORMATS)[number];

export const AUDIENCES = ["buyer_delivery", "seller_preview"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const RENDER_PROFILE = "seller_proposal_v1";

export const LANGUAGES = ["en", "de", "fr", "es", "nl"] as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_LABELS: Record<Language, string> = {
  en: "English",
  de: "German",
  fr: "French",
  es: "Spanish",
  nl: "Dutch",
};

export const LOGO_BYTES_MAX = 2 * 1024 * 1024;
export const LOGO_SIDE_MAX = 4096;
export const LOGO_TOO_LARGE = "A logo is at most 2 MB.";
