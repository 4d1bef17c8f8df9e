import type { Phrase } from "./lexicon";
import { CONTENT, describesPeople, isPeople, JOINING, LINKING, peopleAfter, peopleFrom } from "./people";
import type { Cue, Stance } from "./vocabulary";

const TURNING = new Set(["to", "into", "toward", "towards", "with", "for"]);
const UNWANTED = new Set(["needed", "wanted", "required", "relevant", "suitable", "scope", "option"]);
const AUXILIARY = /^(is|are|be|must|should|will|would|needs?|has|have|to|also|all|strictly)$/;
const NEGATION = /^(not|never|isnt|arent|cannot|cant|shouldnt|mustnt)$/;
/** Said of something, these refuse it: "sports must be excluded". The second kind do once negated. */
const BARRED = /^(excluded|avoided|blocked|banned|prohibited|forbidden|unsuitable|unwanted|removed|dropped)$/;
const WELCOME = /^(suitable|appropriate|acceptable|allowed|permitted|wanted|targeted|included|relevant)$/;
/** How far to look along a sentence, so that reading stays linear. */
const WINDOW = 12;

function isNamed(phrase: Phrase | undefined): boolean {
  const kind = phrase?.sense.kind;
  return kind === "channel" || kind === "place" || kind === "feature" || kind === "subject";
}

function restOfSentence(all: Phrase[], from: number): Phrase[] {
  const ahead = all.slice(from, from + WINDOW);
  const end = ahead.findIndex((phrase, index) => index > 0 && phrase.pause === "sentence");
  return end === -1 ? ahead : ahead.slice(0, end);
}

/** Whether a comma continues a list ("no news, politics or crime") or starts afresh ("no news, CTV only"). */
function listContinues(all: Phrase[], at: number, cue: Cue, last: Phrase): boolean {
  const rest = restOfSentence(all, at);
  if (rest.some(({ sense }) => sense.kind === "cue")) return false;
  if (rest.find(({ text }) => !JOINING.has(text))?.sense.kind !== last.sense.kind) return false;
  return cue.wide === true || rest.some(({ text }) => text === "or" || text === "nor");
}

/** The things named from `start` on that a cue governs. */
function governed(all: Phrase[], start: number, cue: Cue): { named: number[]; end: number } {
  const named: number[] = [];
  let last: Phrase | undefined;
  let at = start;
  for (let phrase = all[at]; phrase && phrase.pause !== "sentence"; phrase = all[++at]) {
    const { sense, text, pause } = phrase;
    if (pause === "comma" && (last ? !listContinues(all, at, cue, last) : !cue.wide)) break;
    if (cue.turns && TURNING.has(text)) break;
    if (!isNamed(phrase) || (!last && LINKING.has(text))) {
      const links =
        LINKING.has(text) ||
        (text === "reach" && all[at - 1]?.text === "to") ||
        (cue.stance !== "refuse" && sense.kind === "trade");
      const passes = last
        ? JOINING.has(text) || sense.kind === "trade" || (cue.stance === "refuse" && isPeople(phrase))
        : links || (cue.wide && sense.kind !== "cue");
      if (!passes) break;
      continue;
    }
    const qualified = cue.stance === "refuse" && last === all[at - 1] && pause !== "comma" ? last : undefined;
    // "No-fee savings" refuses only fees, and "avoid political podcasts" only politics.
    if (qualified?.sense.kind === "subject" && !cue.wide && qualified.sense.topic === null) break;
    if (qualified?.sense.kind === "subject" && sense.kind === "channel") continue;
    named.push(at);
    last = phrase;
  }
  return { named, end: at };
}

/** The things named just before `end`, as in "CTV and podcasts only". */
function preceding(all: Phrase[], end: number): number[] {
  const named: number[] = [];
  let kind: string | undefined;
  for (let at = end - 1; at >= Math.max(0, end - WINDOW); at -= 1) {
    const [phrase, after] = [all[at], all[at + 1]];
    if (!phrase || after?.pause === "sentence" || after?.pause === "comma") break;
    if (isNamed(phrase) && phrase.sense.kind === (kind ??= phrase.sense.kind)) named.push(at);
    else if (!JOINING.has(phrase.text) && phrase.sense.kind !== "trade" && !/^(is|are)$/.test(phrase.text))
      break;
  }
  return named;
}

/** For a verdict such as "must be excluded" or "is not suitable" that ends at `at`: where it begins, and whether it refuses. */
function verdictAt(all: Phrase[], at: number): { start: number; refuses: boolean } | null {
  const text = all[at]?.text ?? "";
  if (!BARRED.test(text) && !WELCOME.test(text)) return null;
  let [start, negated] = [at, false];
  while (at - start < WINDOW && all[start]?.pause === "none") {
    const before = all[start - 1]?.text ?? "";
    if (NEGATION.test(before)) negated = true;
    else if (!AUXILIARY.test(before)) break;
    start -= 1;
  }
  return start < at ? { start, refuses: BARRED.test(text) !== negated } : null;
}

/** Where the list that ends just before `end` begins, as in "sports, news and political content". */
function listStart(all: Phrase[], end: number): number {
  let [start, joined] = [end, false];
  while (end - start < WINDOW && all[start]?.pause !== "sentence") {
    const phrase = all[start - 1];
    if (!phrase || (all[start]?.pause === "comma" && !joined)) break;
    joined ||= JOINING.has(phrase.text);
    const belongs = JOINING.has(phrase.text) || CONTENT.has(phrase.text) || phrase.sense.kind === "trade";
    if (!belongs && !isNamed(phrase) && !describesPeople(all, start - 1)) break;
    start -= 1;
  }
  // "We sell shoes and sports must be excluded" has two clauses: a list that opens mid-sentence keeps only its last name.
  if (all[start]?.pause === "sentence" || all[start]?.pause === "comma") return start;
  return start + all.slice(start, end).findLastIndex(({ text }) => JOINING.has(text)) + 1;
}

/** The things named in a list that is refused. "Political podcasts" names only politics. */
function namedIn(all: Phrase[], start: number, end: number): number[] {
  return all.slice(start, end).flatMap((phrase, step) => {
    const before = step > 0 && phrase.pause === "none" ? all[start + step - 1]?.sense : undefined;
    const qualified = phrase.sense.kind === "channel" && before?.kind === "subject" && before.topic !== null;
    return isNamed(phrase) && !qualified ? start + step : [];
  });
}

/**
 * What the writer wants of each phrase: "more video, no news" wants more of one and refuses the other.
 * `people` has the refused phrases that name an audience.
 */
export function readStances(all: Phrase[], editing: boolean): { stances: Stance[]; people: Set<number> } {
  const stances = all.map((): Stance => "want");
  const people = new Set<number>();
  const mark = (named: number[], stance: Stance): void => named.forEach((at) => (stances[at] = stance));
  const refusePeople = (named: number[]): void => named.forEach((at) => people.add(at));
  const inVerdict = new Set<number>();
  for (let at = 0; at < all.length; at += 1) {
    const verdict = verdictAt(all, at);
    const start = verdict ? listStart(all, verdict.start) : at;
    if (!verdict || start === verdict.start) continue;
    for (let word = verdict.start; word <= at; word += 1) inVerdict.add(word);
    if (!verdict.refuses) continue;
    mark(namedIn(all, start, verdict.start), "refuse");
    refusePeople(peopleFrom(all, start, true).filter((word) => word < verdict.start));
  }
  for (let at = 0; at < all.length; at += 1) {
    const sense = all[at]?.sense;
    if (sense?.kind !== "cue" || (sense.cue.editing && !editing) || inVerdict.has(at)) continue;
    const { cue } = sense;
    const refuses = cue.stance === "refuse";
    if (refuses) refusePeople(peopleAfter(all, at, cue.wide ?? cue.editing ?? false));
    const { named, end } = governed(all, at + 1, cue);
    const dismissed = (): boolean =>
      restOfSentence(all, at)
        .slice(0, 4)
        .some(({ text }) => UNWANTED.has(text));
    const looksBack = named.length === 0 && (cue.stance === "only" || (refuses && dismissed()));
    mark(looksBack ? preceding(all, at) : named, cue.stance);
    if (cue.turns && TURNING.has(all[end]?.text ?? ""))
      mark(governed(all, end + 1, { stance: "more" }).named, "more");
    at = end - 1;
  }
  mark([...people], "refuse");
  return { stances, people };
}
