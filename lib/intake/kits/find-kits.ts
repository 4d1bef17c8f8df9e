import { type Document, documentOfText, type Part } from "../documents/document";
import { recognise } from "../recognise/recognise";

/** The attachments that are media kits. */
export function attachedKits({ parts, text }: Document, today: string): Part[] {
  return parts.filter(
    ({ kind, start, end }) =>
      kind === "attachment" &&
      recognise(documentOfText(text.slice(start, end)), { today }).kind === "media_kit",
  );
}
