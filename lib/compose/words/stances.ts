import type { Phrase } from "./lexicon";
import { phrases } from "./tokens";
import { LINKING_WORDS, type Cue, type Stance } from "./vocabulary";

const LINKING = new Set(phrases(LINKING_WORDS));
const JOINING = new Set(["and", "or", "nor"]);
const TURNING = new Set(["to", "into", "toward", "towards", "with", "for"]);
const UNWANTED = new Set(["needed", "wanted", "required", "relevant", "suitable", "scope", "option"]);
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
      const links = LINKING.has(text) || (cue.stance !== "refuse" && sense.kind === "trade");
      const passes = last
        ? JOINING.has(text) || sense.kind === "trade"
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

/** What the writer wants of each phrase: "more video, no news" wants more of one and refuses the other. */
export function readStances(all: Phrase[], editing: boolean): Stance[] {
  const stances = all.map((): Stance => "want");
  const mark = (named: number[], stance: Stance): void => named.forEach((at) => (stances[at] = stance));
  for (let at = 0; at < all.length; at += 1) {
    const sense = all[at]?.sense;
    if (sense?.kind !== "cue" || (sense.cue.editing && !editing)) continue;
    const { cue } = sense;
    const { named, end } = governed(all, at + 1, cue);
    const dismissed = (): boolean =>
      restOfSentence(all, at)
        .slice(0, 4)
        .some(({ text }) => UNWANTED.has(text));
    const looksBack =
      named.length === 0 && (cue.stance === "only" || (cue.stance === "refuse" && dismissed()));
    mark(looksBack ? preceding(all, at) : named, cue.stance);
    if (cue.turns && TURNING.has(all[end]?.text ?? ""))
      mark(governed(all, end + 1, { stance: "more" }).named, "more");
    at = end - 1;
  }
  return stances;
}
