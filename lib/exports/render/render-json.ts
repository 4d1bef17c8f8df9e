import type { ProposalDocument } from "../document/document";
import { RENDER_PROFILE, type Format } from "../document/vocabulary";

export type JsonFormat = Extract<Format, `${string}_json`>;

const BODIES: Record<JsonFormat, (document: ProposalDocument) => object> = {
  seller_response_json: ({ proposal, response, internals }) => ({
    proposal,
    response,
    ...(internals && { internals }),
  }),
  buyer_proposal_json: ({ proposal }) => ({ proposal }),
  semantic_document_json: ({ seller, title, subtitle, facts, sections }) => ({
    seller,
    title,
    subtitle,
    facts,
    sections,
  }),
};

export function renderJson(document: ProposalDocument, format: JsonFormat): string {
  const { audience, mark, locale, reference, seller } = document;
  const head = {
    format,
    renderProfile: RENDER_PROFILE,
    audience,
    ...(mark && { notice: mark }),
    locale,
    ...reference,
  };
  return `${JSON.stringify({ ...head, seller: { name: seller.name }, ...BODIES[format](document) }, null, 2)}\n`;
}
