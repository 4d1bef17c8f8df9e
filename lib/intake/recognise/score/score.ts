import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Document } from "@/lib/intake/documents/document";
import { readDocument } from "@/lib/intake/documents/read-document";
import { readCorpus } from "../corpus/read-corpus";
import { nameKey } from "../names/proper-names";
import { recognise } from "../recognise";
import type { Recognition } from "../recognition";

export const SCORED_FIELDS = [
  "isBrief",
  "advertiser",
  "operator",
  "budget",
  "flight",
  "respondBy",
  "countries",
  "channels",
] as const;
export type ScoredField = (typeof SCORED_FIELDS)[number];
export type Facts = Pick<Recognition, ScoredField | "ask">;

/** `asked` is a question where the label has an answer, and `missed` is silence or part of the answer. */
export const VERDICTS = ["right", "asked", "missed", "wrong"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Mark {
  file: string;
  field: ScoredField;
  verdict: Verdict;
  expected: unknown;
  found: unknown;
}

/** Fixed, so that a document with no date of its own scores the same on any day. */
export const TODAY = "2027-01-01";

function comparable(facts: Facts, field: ScoredField): unknown {
  const value = facts[field];
  if (Array.isArray(value)) return value.length > 0 ? value.toSorted() : null;
  return (field === "advertiser" || field === "operator") && typeof value === "string"
    ? nameKey(value)
    : value;
}

/** Whether all that was found is in the label, though some of the label was not found. */
function isPartOf(found: unknown, expected: unknown): boolean {
  if (found === null) return true;
  if (Array.isArray(found)) return Array.isArray(expected) && found.every((item) => expected.includes(item));
  if (typeof found !== "object" || !expected) return false;
  // One end of a budget that has two is another claim: "up to" is not "exactly".
  const labelled = expected as Record<string, unknown>;
  return Object.entries(found).every(
    ([key, part]) => part === labelled[key] || (part === null && key !== "min" && key !== "max"),
  );
}

export function judge(field: ScoredField, expected: Facts, found: Facts): Verdict {
  const asks = ({ ask }: Facts): boolean =>
    ask.some((asked) => asked === field || (asked === "currency" && field === "budget"));
  const [want, got] = [comparable(expected, field), comparable(found, field)];
  if (isDeepStrictEqual(want, got) && asks(expected) === asks(found)) return "right";
  if (!isPartOf(got, want)) return "wrong";
  return asks(found) ? "asked" : "missed";
}

export interface Labelled {
  file: string;
  document: Document;
  expected: Facts;
}

/** The documents that a folder's `expected.json` labels, or those of a corpus file. */
export async function* labelledDocuments(folder: string): AsyncGenerator<Labelled> {
  if (folder.endsWith(".txt")) return yield* readCorpus(folder);
  const labels = JSON.parse(await readFile(join(folder, "expected.json"), "utf8")) as Record<string, Facts>;
  for (const [file, expected] of Object.entries(labels))
    yield { file, document: await readDocument(await readFile(join(folder, file)), file), expected };
}

/** Marks every field of every document in a folder against the folder's `expected.json`. */
export async function scoreFolder(folder: string): Promise<Mark[]> {
  const marks: Mark[] = [];
  for await (const { file, document, expected } of labelledDocuments(folder)) {
    const found = recognise(document, { today: TODAY });
    for (const field of SCORED_FIELDS)
      marks.push({
        file,
        field,
        verdict: judge(field, expected, found),
        expected: expected[field],
        found: found[field],
      });
  }
  return marks;
}

export function shareRight(marks: Mark[]): number {
  return marks.filter(({ verdict }) => verdict === "right").length / marks.length;
}

/** An amount or a date that was given, and is not the label's. */
export function isMisread({ field, verdict }: Mark): boolean {
  return verdict === "wrong" && (field === "budget" || field === "flight" || field === "respondBy");
}
