import { basename } from "node:path";
import { documentOfText, type Document } from "@/lib/intake/documents/document";
import { asBrief, asMessage, withRequest } from "../cases/letters";
import { readCases } from "../cases/read-cases";
import { factsOf } from "../corpus/read-corpus";
import type { Facts } from "../score/score";

export interface Example {
  document: Document;
  label: Partial<Facts>;
}

/** A passage's answer, in the words of a document's label. Of answers with a slash between, the first is the best. */
const asField = (answer = ""): string =>
  answer
    .replace(/\/.*/, "")
    .replace(/^ask$/, "?")
    .replace(/^none$/, "-")
    .replace(/(?<![\d-])\d\d-\d\d(?![\d-])/g, "2027-$&");

const asListing = (text: string): string => (text.includes(" <<< ") ? asMessage(text) : asBrief(text));

/** What a kind of file teaches, and what its texts are set in. */
const KINDS: Record<string, (text: string, answers: string[]) => [text: string, label: Partial<Facts>]> = {
  kinds: (text, [answer]) => [text, { isBrief: answer === "yes" }],
  parties(text, [answer]) {
    const { advertiser, operator, ask } = factsOf(answer ?? "");
    return [withRequest(text), { advertiser, operator, ask }];
  },
  amounts(text, [answer]) {
    const { budget, ask } = factsOf(`-|-|${asField(answer)}`);
    return [asMessage(text), { budget, ask }];
  },
  dates(text, answers) {
    const { flight, respondBy, ask } = factsOf(`-|-|-|${answers.map(asField).join("|")}`);
    return [asMessage(text), { flight, respondBy, ask }];
  },
  figures(text, answers) {
    const { budget, flight, respondBy, ask } = factsOf(`-|-|${answers.map(asField).join("|")}`);
    return [text, { isBrief: true, budget, flight, respondBy, ask }];
  },
  markets: (text, [answer]) => [asListing(text), { countries: factsOf(`-|-|-|-|-|${answer}`).countries }],
  channels: (text, [answer]) => [asListing(text), { channels: factsOf(`-|-|-|-|-|-|${answer}`).channels }],
};

/** The short texts of a file whose name begins with its kind, such as `amounts.tsv`. */
export function readPassages(path: string, areTests: boolean): Example[] {
  const kind = /^[a-z]+/.exec(basename(path))?.[0] ?? "";
  // A test of a name or a list reads its text as a whole brief.
  const taken = areTests && ["parties", "markets", "channels"].includes(kind) ? { isBrief: true } : {};
  return readCases(path).flatMap(({ text, answers }) => {
    const [whole, label] = KINDS[kind]?.(text, answers) ?? [];
    return whole && label ? { document: documentOfText(whole), label: { ...taken, ...label } } : [];
  });
}
