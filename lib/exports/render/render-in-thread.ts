import type { ProposalDocument } from "../document/document";

const RENDERERS = {
  pdf: async () => (await import("./render-pdf")).renderPdf,
  pptx: async () => (await import("./render-pptx")).renderPptx,
  xlsx: async () => (await import("./render-xlsx")).renderXlsx,
};

/** The worker's `render` job: the formats whose libraries are large and whose layout is slow. */
export async function renderInThread({
  document,
  format,
}: {
  document: ProposalDocument;
  format: keyof typeof RENDERERS;
}): Promise<Uint8Array> {
  return (await RENDERERS[format]())(document);
}
