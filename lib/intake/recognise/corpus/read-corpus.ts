import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { readDocument } from "@/lib/intake/documents/read-document";
import { recognitionSchema, type AskField } from "../recognition";
import type { Facts, Labelled } from "../score/score";

const ENTRY = /^@@@ (?<type>\w+)\n(?<text>[^]*?)\n@@= (?<label>.*)$/gm;
const ASKED: AskField[] = ["advertiser", "operator", "budget", "flight", "respondBy"];

/** `a..b`, `a..`, `..b`, or one value for both ends. */
function endsOf(written: string): [string | null, string | null] {
  const [first, last = first] = written.split("..");
  return [first || null, last || null];
}

/** The README beside this file describes a label. */
export function factsOf(label: string): Facts {
  const fields = label === "no" ? [] : label.split("|").map((field) => field.trim());
  const [advertiser, operator, budget, flight, respondBy, countries, channels] = fields.map((field) =>
    /^[-?]$/.test(field) ? undefined : field,
  );
  const [amounts = "", currency] = budget?.split(" ") ?? [];
  const [[min, max], [start, end]] = [endsOf(amounts), endsOf(flight ?? "")];
  return {
    isBrief: fields.length > 0,
    advertiser: advertiser ?? null,
    operator: operator ?? null,
    budget: budget ? { min, max, currency: currency === "?" ? null : (currency ?? null) } : null,
    flight: flight ? { start, end } : null,
    respondBy: respondBy ?? null,
    countries: countries?.split(" ") ?? [],
    channels: recognitionSchema.shape.channels.parse(channels?.split(" ") ?? []),
    ask: [...ASKED.filter((_, at) => fields[at] === "?"), ...(currency === "?" ? ["currency" as const] : [])],
  };
}

/** The documents of a file that holds many, each with its label below it. */
export async function* readCorpus(path: string): AsyncGenerator<Labelled> {
  const entries = [...(await readFile(path, "utf8")).matchAll(ENTRY)];
  for (const [at, { groups: { type, text = "", label = "" } = {} }] of entries.entries()) {
    const file = `${basename(path, ".txt")}-${at + 1}.${type}`;
    yield { file, document: await readDocument(Buffer.from(text), file), expected: factsOf(label.trim()) };
  }
}
