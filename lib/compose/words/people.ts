import type { Phrase } from "./lexicon";
import { phrases } from "./tokens";
import { CONTENT_NOUNS, LINKING_WORDS, PEOPLE_NOUNS, TARGETING_NOUNS } from "./vocabulary";

// A refusal of people ("do not target sports fans") is about an audience, where "no sports" is about content.

export const TARGETING = new Set(phrases(TARGETING_NOUNS));
export const PEOPLE = new Set([...phrases(PEOPLE_NOUNS), ...TARGETING]);
export const CONTENT = new Set(phrases(CONTENT_NOUNS).flatMap((noun) => [noun, `${noun}s`]));
export const JOINING = new Set(["and", "or", "nor"]);
export const LINKING = new Set(phrases(LINKING_WORDS));
/** Words that are no subject, and may open or be part of an audience's name. */
const DESCRIBING = new Set(
  phrases("it, high, low, small, young, affluent, new, market, of, the, aged, ages"),
);
const NAMES_LENGTH_MAX = 16;

export const isPeople = ({ tokens }: Phrase): boolean => PEOPLE.has(tokens.at(-1)?.word ?? "");

/** Whether the phrase can be part of an audience's name, as each of "in-market adults 25 to 54" can. */
export function describesPeople(all: Phrase[], at: number): boolean {
  const [phrase, next] = [all[at], all[at + 1]];
  if (!phrase) return false;
  const { sense, text } = phrase;
  if (text === "in") return next?.text === "market";
  if (text === "to") return all[at - 1]?.sense.kind === "figure" && next?.sense.kind === "figure";
  return sense.kind === "subject" || sense.kind === "figure" || isPeople(phrase) || DESCRIBING.has(text);
}

/** The names listed from `start` on, each as the positions of its phrases. */
function listed(all: Phrase[], start: number, overCommas: boolean): number[][] {
  const names: number[][] = [[]];
  let certain: number | undefined;
  for (let at = start; at < start + NAMES_LENGTH_MAX; at += 1) {
    const phrase = all[at];
    if (!phrase || (at > start && phrase.pause === "sentence")) break;
    if (at > start && phrase.pause === "comma") {
      if (!overCommas) break;
      // What follows a comma is of the list only once an "and" or an "or" closes it.
      certain ??= names.length;
      names.push([]);
    }
    if (JOINING.has(phrase.text)) {
      certain = undefined;
      names.push([]);
    } else if (describesPeople(all, at) || CONTENT.has(phrase.text)) names.at(-1)?.push(at);
    else break;
  }
  return names.slice(0, certain);
}

/** The positions of the phrases that name people, in the list that opens at `start`. */
export function peopleFrom(all: Phrase[], start: number, overCommas: boolean): number[] {
  return listed(all, start, overCommas).flatMap((name) => {
    const words = name.flatMap((at) => all[at] ?? []);
    const last = words.findLastIndex(isPeople);
    if (last === -1 || words.some(({ text }) => CONTENT.has(text))) return [];
    const aged = words.findLastIndex(({ sense }) => sense.kind === "figure");
    return name.slice(0, Math.max(last, aged) + 1);
  });
}

/** The people that the refusal at `cue` is followed by. A `firm` one, such as "avoid", can mean nothing else. */
export function peopleAfter(all: Phrase[], cue: number, firm: boolean): number[] {
  let at = cue + 1;
  let aimed = firm;
  for (let phrase = all[at]; phrase && phrase.pause !== "sentence"; phrase = all[++at]) {
    const { text, sense, pause } = phrase;
    if (pause === "comma" && !firm) return [];
    // "We cannot reach parents" is a complaint, and "we do not want to reach parents" a refusal.
    const reaches = /^reach(ing)?$/.test(text) && (firm || /^(to|in|never)$/.test(all[at - 1]?.text ?? ""));
    if (reaches || text === "target" || (text === "targeting" && describesPeople(all, at + 1))) aimed = true;
    else if (!LINKING.has(text) || (text === "in" && describesPeople(all, at)) || TARGETING.has(text)) {
      // An unknown word here may be a verb: "do not forget parents".
      const unknown = sense.kind === "subject" && !sense.topic && !DESCRIBING.has(text) && !isPeople(phrase);
      return unknown && !aimed ? [] : peopleFrom(all, at, aimed);
    }
  }
  return [];
}
