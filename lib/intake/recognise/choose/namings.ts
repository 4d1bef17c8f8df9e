import type { Span } from "@/lib/intake/documents/document";
import type { Candidate } from "../names/candidates";
import type { Correspondents } from "../names/correspondents";
import { nameKey, properNames } from "../names/proper-names";
import type { Parties } from "../names/read-parties";
import { possibleNames } from "../names/possible-names";
import { textsOf, type Text } from "./texts";
import { distinct } from "../figures/passages";
import { countWords } from "../wording";

/** Some words of a statement that could be a company's name. */
export interface Naming extends Text {
  name: string;
  key: string;
  /** In the statement's text. */
  at: Span;
  /** How it was found: by the rules, as words that they passed over, or as the start or the end of either. */
  source: string;
  candidate?: Candidate;
}
type Found = Pick<Naming, "at" | "source" | "candidate">;

/** The parties are named early, or else at the very end. */
const STATEMENTS = { first: 120, last: 20 };
const TEXT_MAX = 600;
const NAMES_MAX = 80;
const MENTIONS_MAX = 6;
const WORD = String.raw`[\p{L}\d'’&+-]*`;
const CAPITALS = new RegExp(
  String.raw`(?<![\p{L}\d@.])[\p{Lu}\d]${WORD}(?: (?:(?:[&+]|\p{Ll}{1,3}) ){0,2}(?:[dl]['’])?\p{Lu}${WORD}){1,6}`,
  "gu",
);

/** Each start and each end of a run of capitals: "Agentur Nord" may be called Nord. */
function partsOf(text: string, { at, source }: Found): Found[] {
  const words = [...text.slice(at.start, at.end).matchAll(/\p{Lu}\S*/gu)];
  return words.slice(1).flatMap(({ index }, before) => {
    const { index: from = 0, 0: last = "" } = words[before] ?? {};
    return [
      {
        at: { ...at, end: at.start + from + last.replace(/['’]s$|,$/, "").length },
        source: `${source} head`,
      },
      { at: { ...at, start: at.start + index }, source: `${source} tail` },
    ];
  });
}

function namingsIn(whole: Text, candidates: readonly Candidate[], who: Correspondents): Naming[] {
  const { said } = whole;
  const text = said.text.slice(0, TEXT_MAX);
  const runs: Found[] = [
    ...candidates.map((candidate) => ({
      at: { start: candidate.span.start - said.value.start, end: candidate.span.end - said.value.start },
      source: "rules",
      candidate,
    })),
    ...properNames(text).map((at) => ({ at, source: "run" })),
    ...[...text.matchAll(CAPITALS)].map(({ 0: run, index }) => ({
      at: { start: index, end: index + run.length },
      source: "capitals",
    })),
  ];
  const isAnswer = said.origin !== "prose" && countWords(text) < 6 && !/\d{3}/.test(text);
  const found = [
    ...runs,
    ...possibleNames(text, who).map(({ source, ...at }) => ({ at, source })),
    ...runs.flatMap((run) => partsOf(said.text, run)),
    ...(isAnswer ? [{ at: { start: 0, end: text.length }, source: "answer" }] : []),
  ];
  const namings = found.map((each) => {
    const name = said.text.slice(each.at.start, each.at.end).replace(/\s+/g, " ");
    return { ...whole, ...each, name, key: nameKey(name) };
  });
  return distinct(namings, ({ key }) => key).filter(({ key }) => key !== "");
}

/** The first mentions of each name, by its key. Those that the rules took for companies come first. */
export function readNamings({ statements, candidates, who }: Parties["evidence"]): [string, Naming[]][] {
  const byKey = new Map<string, Naming[]>();
  for (const text of textsOf(statements)) {
    const { place, said } = text;
    if (place >= STATEMENTS.first && place < statements.length - STATEMENTS.last) continue;
    const own = candidates.filter(({ said: { value } }) => value === said.value);
    for (const naming of namingsIn(text, own, who))
      byKey.set(naming.key, [...(byKey.get(naming.key) ?? []), naming].slice(0, MENTIONS_MAX));
  }
  const rank = (namings: Naming[]): number =>
    Math.max(...namings.map(({ source }) => ["run", "domain", "rules"].indexOf(source)));
  return [...byKey].sort(([, a], [, b]) => rank(b) - rank(a)).slice(0, NAMES_MAX);
}
