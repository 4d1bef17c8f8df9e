import type { Span } from "@/lib/intake/documents/document";
import * as words from "../vocabulary/stances";
import { anywhere, choice, countWords, exactly, matches, WORD_END, WORD_START } from "../wording";

export type Stance = "want" | "refuse" | "aside";

const BREAK = new RegExp(
  `[;()]|: (?=(?:we|i|wir|nous|wij) )| [-–] |—|${WORD_START}${choice(words.TURNS)}${WORD_END}`,
  "g",
);
const NOT_REFUSING = anywhere(words.NOT_REFUSING, "g");
const CUES = [
  { pattern: anywhere(words.REFUSING_NEXT, "g"), reach: 3, list: false },
  { pattern: anywhere(words.REFUSING_REST, "g"), reach: 8, list: false },
  { pattern: anywhere(words.REFUSING_LIST, "g"), reach: 5, list: true },
  { pattern: anywhere(words.SWAPPING, "g"), reach: 2, list: false },
];
const VERDICT = anywhere(words.VERDICTS);
const ASIDE = anywhere(words.ASIDES);
const DECLINED = exactly(words.DECLINED);
const JOINS = /\b(?:or|nor|and|oder|und|noch|ou|et|ni|o|y|of|en)\b|[/&]/;
/** Between two things, these end a refusal of the first: "drop radio in favour of podcasts". */
const TURNS_TO =
  /(?<![\w-])(?:for|with|into|to|favou?r|just|only|keep|add|plus|use|want|prefer|focus|rest|durch|par|por|door|nur|solo|alleen|wel)(?![\w-])/;
const REMARK =
  /^(?:\(| [-–] |—|;(?= [a-z]+ (?:passed|declined|said no))|(?:;|but)(?=.*\b(?:it|them|that)\b))(.*)/;
const TURNS_IT_DOWN = anywhere(words.TURNING_IT_DOWN);
const REMARKS = new RegExp(`^[^a-z_]*(?:[a-z']+ ){0,3}_(?: [a-z]+)? ${choice(words.REMARKING)}${WORD_END}`);
const REMARKS_ANYWHERE = anywhere(words.REMARKING_ANYWHERE);
const APPROVES = anywhere(words.APPROVING);
const UNTICKED = /(?:☐|\[ ?\]|❌|✗|✘) ?$/;
const MARKED_NO = /^ ?(?:(?:[:=→]|[-=]>) ?no\b|[:=] ?n(?=$|[\s,;])|_+no?(?:_|$))/;
/** "Radio is dear this year and is not wanted". */
const SAME_SUBJECT = /^ (?:is|are|was|were|has|have) .* and $/;
/** A sentence that names more is a list. The bound keeps the work linear. */
const REMARKED_MAX = 8;
const LIST_GAP_WORDS = 4;

export function clausesOf(plain: string): Span[] {
  const starts = [0, ...matches(BREAK, plain).map(({ index }) => index)];
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? plain.length }));
}

/** Whether words ask for a thing, welcome it or add it. */
export function favours(plain: string, asking: RegExp): boolean {
  return asking.test(plain) || APPROVES.test(plain);
}

/** Whether an answer, such as a table's cell, turns down what it is about. */
export function declines(plain: string): boolean {
  return (
    DECLINED.test(plain.replace(/ ?(?:,(?!\d)|[(–-]).*|\.$/, "")) ||
    (countWords(plain) < 7 && VERDICT.test(plain))
  );
}

/**
 * Whether a clause only remarks on the one thing that it names: "Print has not paid its way". There are more
 * ways to turn a thing down than a list can hold, and few ways to ask for it in this shape.
 */
export function isRemark(plain: string, things: Span[], thing: Span, asking: RegExp): boolean {
  if (things.length > REMARKED_MAX) return false;
  const { start, end } = clausesOf(plain).findLast((clause) => clause.start <= thing.start) ?? thing;
  const clause = `${plain.slice(start, thing.start)}_${plain.slice(thing.end, end)}`;
  const isAlone = things.every(
    (other) => other.start === thing.start || other.start < start || other.start >= end,
  );
  if (!isAlone || APPROVES.test(clause)) return false;
  // In "the radio buy is done", the word after the thing is a noun and asks for nothing.
  const asks = asking.test(clause.replace(/_ (?:buy|plan|mix|campaign|sponsorship) /, "_ "));
  return !asks && (REMARKS.test(clause) || REMARKS_ANYWHERE.test(clause));
}

function cueBefore(lead: string): { list: boolean } | undefined {
  const cue = CUES.find(({ pattern, reach }) => {
    const last = matches(pattern, lead).at(-1);
    const gap = last && lead.slice(last.index + last[0].length);
    // "Lose the leaflets you floated and the radio": the verb governs the second thing as it does the first.
    const isSecond =
      gap !== undefined &&
      /^ (?:the|all|any) .{1,60} (?:and|or) (?:the|all|any) $/.test(gap) &&
      !TURNS_TO.test(gap);
    return gap !== undefined && (countWords(gap) <= reach || isSecond) && !/,| who /.test(gap);
  });
  // A colon opens a list, whatever the words before it.
  return cue && { list: cue.list || lead.endsWith(": ") };
}

function stancesInClause(plain: string, clause: Span, things: Span[], bracket: string): Stance[] {
  const gaps = [...things, { start: clause.end }].map(({ start }, at) =>
    plain.slice(things[at - 1]?.end ?? clause.start, start),
  );
  const isListed = (at: number): boolean =>
    countWords(gaps[at] ?? "") <= LIST_GAP_WORDS && !TURNS_TO.test(gaps[at] ?? "");
  const lastJoin = gaps.slice(0, -1).findLastIndex((gap) => JOINS.test(gap));
  const refused = things.map(() => false);
  let cue: { list: boolean } | undefined;
  for (const [at, gap] of gaps.slice(0, -1).entries()) {
    // "No print, radio or TV" is one list, where "no print, radio is fine" starts afresh.
    const carried =
      cue && isListed(at) && (!gap.includes(",") || cue.list || lastJoin >= at) ? cue : undefined;
    cue = cueBefore(at > 0 ? gap.replace(VERDICT, "") : gap) ?? carried;
    refused[at] = cue !== undefined || UNTICKED.test(gap);
  }
  let [judged, joined] = [false, false];
  for (let at = things.length - 1; at >= 0; at -= 1) {
    const [after = "", last] = [gaps[at + 1], at === things.length - 1];
    // A remark may stand between a thing and its verb: "Radio, which we tried, is out".
    const own =
      after
        .replace(
          /^, [^,]{3,50},(?= (?:is|are|was|has|will|est|sont|ist|sind|wird|queda|no|vervalt)\b)|^,(?= which )/,
          "",
        )
        .split(",")[0] ?? "";
    const verdict = VERDICT.exec(own);
    joined = judged && (joined || JOINS.test(after));
    judged =
      (verdict !== null &&
        (countWords(own.slice(0, verdict.index)) <= 6 || SAME_SUBJECT.test(own.slice(0, verdict.index))) &&
        (last || !/^(?:excluded|no longer)/.test(verdict[0]) || own !== after)) ||
      (last && countWords(after) < 5 && declines(bracket)) ||
      MARKED_NO.test(after) ||
      (judged && isListed(at + 1) && (joined || !after.includes(",")));
    refused[at] ||= judged;
  }
  const aside = ASIDE.test(plain.slice(clause.start, clause.end));
  return refused.map((is) => (is ? "refuse" : aside ? "aside" : "want"));
}

/** What a sentence wants of each thing that it names. The things are in the sentence's order. */
export function readStances(sentence: string, things: Span[]): Stance[] {
  if (things.length === 0) return [];
  const plain = sentence
    .replace(NOT_REFUSING, (found) => "_".repeat(found.length))
    // A form's round box is no bracket that ends a clause.
    .replace(/\(([ x])\)/g, "[$1]");
  const clauses = clausesOf(plain);
  return clauses.flatMap((clause, at) => {
    const own = things.filter(({ start }) => start >= clause.start && start < clause.end);
    if (own.length === 0) return [];
    // A remark that names nothing itself is about the thing before it: "Radio (not this time)".
    const next = clauses[at + 1];
    const isBare = next && !things.some(({ start }) => start >= next.start && start < next.end);
    const remark = isBare ? REMARK.exec(plain.slice(next.start, next.end))?.[1] : undefined;
    const stances = stancesInClause(plain, clause, own, remark?.trim() ?? "");
    // "Radio is with another seller, so leave it out": the pronoun is the last thing named.
    const until = things.find(({ start }) => start >= clause.end) ? next?.end : plain.length;
    const tail = plain.slice(own.at(-1)?.end, isBare ? until : clause.end);
    return TURNS_IT_DOWN.test(tail) ? stances.with(-1, "refuse") : stances;
  });
}
