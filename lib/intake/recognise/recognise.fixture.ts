import { documentOfText } from "@/lib/intake/documents/document";
import { recognise } from "./recognise";

export const read = (text: string) => recognise(documentOfText(text), { today: "2027-01-04" });

/** Reads the text after a title and a request, so that it is a brief whatever else it says. */
export const readInBrief = (text: string) =>
  read(`Request for proposal\n\nBudget: EUR 10,000\n\nPlease send your proposal.\n\n${text}`);
