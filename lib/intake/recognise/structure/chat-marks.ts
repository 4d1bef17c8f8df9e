import { labelKind } from "./label-kind";
import type { Line } from "./lines";
import { headerOf } from "./mail-marks";

// What a chat, or someone who pastes a thread by hand, writes over each message.

const TIME = String.raw`\d{1,2}[:.h]\d\d(?::\d\d)?(?: ?[AaPp][Mm]| Uhr)?`;
const IS_TIMED = /\d[:.h]\d\d(?![./\d])/;
const MONTH = String.raw`(?:[JjFfMmAaSsOoNnDdEe]\p{L}{2,9})\.?`;
const NAMED_DAY = String.raw`(?:\d\d?(?:\.|st|nd|rd|th|er)? (?:de )?${MONTH}|${MONTH} \d\d?(?:st|nd|rd|th)?)`;
const WEEKDAY = String.raw`(?:\p{L}{2,10}\.?,? )?`;
const DAY = String.raw`${WEEKDAY}(?:[\d./-]{6,10}|${NAMED_DAY}(?:,? (?:de )?20\d\d)?)`;
const STAMP = String.raw`${DAY}(?:,? (?:at |um |à |om )?${TIME})?`;
const NAME = String.raw`\p{Lu}[\p{L}'’.-]*(?: [\p{Lu}&][\p{L}'’.-]*){0,3}`;
/** Beside a time, a name may be a handle or an address. */
const HANDLE = String.raw`(?:${NAME}|\p{Ll}[\p{L}.@_-]{1,40}(?: \p{Ll}{2,12})?)`;
/** As in "--- Message 2 of 3 ---". */
const NUMBERING = String.raw`[-=#[( ]{0,8}(?:(?:(?:Message|E?[Mm]ail|Nachricht) )?\d+(?: (?:of|von) \d+|/\d+)?[-=\]):. ]{1,8})?`;
const WHOSE = String.raw`(?:, (?:\p{Ll}+ )?${HANDLE}| at ${NAME}| \([^)]{2,40}\))?(?: to ${HANDLE})?`;
const SPEAKER = String.raw`(?<from>[\p{L}~+@][^:\t]{0,50}?)`;
const THEN = "(?:,| [-–—|·]) ";
export const IS_DAY = new RegExp(String.raw`^[-–— ]{0,8}${STAMP}[-–— ]{0,8}$`, "u");

/** `[date time] Name: text`, `date, time - Name: text`, `Name [time]: text`, and `Name time` or `[time] Name` over the text. */
const STAMPED = [
  String.raw`^\[(?<when>[^\]]{0,24}${TIME}[^\]]{0,14})\] ?${SPEAKER}:`,
  String.raw`^\[(?<when>[^\]]{0,24}${TIME}[^\]]{0,14})\] ?(?<from>\p{Lu}[\p{L}'’.-]+(?: [\p{Lu}(&|][\p{L}'’.,)-]*){0,6})$`,
  String.raw`^(?<when>${DAY},? ${TIME}),? (?:[-–] )?(?:from )?${SPEAKER}(?: wrote)?:`,
  String.raw`^(?<when>${DAY},? ${TIME}),? (?:[-–] )?(?<from>${HANDLE}${WHOSE})$`,
  String.raw`^${SPEAKER} ?[[(](?<when>[^\])]{0,24}${TIME})[\])]:?`,
  String.raw`^(?<from>\p{Lu}[\p{L}'’-]+(?: [\p{Lu}(][\p{L}'’.)-]+){0,4})[\s,·]+(?<when>(?:[\w,/ ]{0,24} )?${TIME})$`,
  String.raw`^(?<when>${TIME}) From (?<from>[^:]{3,70}?) to [^:]{3,40}:`,
  String.raw`^(?<from>${HANDLE}${WHOSE})${THEN}(?<when>${DAY},? ${TIME}):?$`,
  // A thread that was pasted by hand gives days and no times.
  String.raw`^${NUMBERING}(?<from>${NAME})${WHOSE}(?:${THEN}| on )(?<when>${STAMP})[ :=-]*$`,
  String.raw`^${NUMBERING}(?<when>${STAMP})${THEN}(?:from )?(?<from>${NAME})${WHOSE}(?: wrote)?[ :=-]*$`,
  String.raw`^(?<when>${STAMP})${THEN}(?<from>${HANDLE}):$`,
].map((pattern) => new RegExp(pattern, "u"));

/** These are also how an agenda, a timetable or a form is written, so they need someone who speaks twice. */
const RUN_IN = [
  String.raw`^(?<when>${TIME}) (?:[-–] )?(?<from>${HANDLE}${WHOSE}):`,
  String.raw`^(?<from>${HANDLE}${WHOSE}),? (?<when>\d\d?:\d\d(?: ?[AaPp][Mm])?)(?::| (?=\S)|$)`,
  String.raw`^(?<when>${DAY})${THEN}(?<from>${NAME}${WHOSE}):`,
  String.raw`^(?<from>${NAME}${WHOSE}), (?<when>${DAY}|\p{L}{3,10} \d\d?):`,
  String.raw`^(?<from>${NAME}(?: \([^)]{2,40}\))?):(?= \S)`,
].map((pattern) => new RegExp(pattern, "u"));

const PROMPT = /^(?:.|question|answer|response|frage|antwort|r[eé]ponse|pregunta|respuesta|vraag|antwoord)$/i;

interface Mark {
  from: string;
  when: string;
  /** How much of its line is no part of the message. */
  length: number;
}

function markOf(patterns: RegExp[], text: string): Mark | undefined {
  const match = patterns.map((pattern) => pattern.exec(text.slice(0, 200))).find((each) => each !== null);
  const { from = "", when = "" } = match?.groups ?? {};
  return match && { from, when, length: match[0].length };
}

/** In "Campaign Start - 1 May 2027", a step of a timetable stands where a name would. */
function stampOf({ text }: Line, next = ""): Mark | undefined {
  const mark = markOf(STAMPED, text);
  if (!mark || IS_TIMED.test(mark.when)) return mark;
  const isSaid = /[.?!]/.test(next) && !labelKind(mark.from) && !markOf(STAMPED, next);
  // A line that was typed by hand may name the writer's company too.
  return isSaid && (/20\d\d|\d[./-]\d/.test(mark.when) || text.endsWith(":"))
    ? { ...mark, length: 0 }
    : undefined;
}

/** Whether someone speaks again after another has. */
function takesTurns(marks: Mark[]): boolean {
  const names = marks
    .map(({ from }) => from.split(/[ ,]/)[0])
    .filter((name, at, all) => name !== all[at - 1]);
  return new Set(names).size < names.length;
}

/** The lines that open a message of a chat. A document with fewer than two is no chat. */
export function chatMarks(lines: Line[]): Map<Line, Mark> {
  const stamped = lines.flatMap((line, at) => {
    const mark = stampOf(line, lines[at + 1]?.text);
    return mark ? [[line, mark] as const] : [];
  });
  const runIn = lines.flatMap((line) => {
    const mark = line.cells || line.listed || headerOf(line.text) ? undefined : markOf(RUN_IN, line.text);
    const isField = !mark || (mark.when === "" && (PROMPT.test(mark.from) || labelKind(mark.from)));
    return isField ? [] : [[line, mark] as const];
  });
  const timed = runIn.filter(([, { when }]) => when !== "");
  const isSpoken = (found: typeof runIn): boolean => takesTurns(found.map(([, mark]) => mark));
  const withTimes = new Map([...timed, ...stamped]);
  const inOrder = [...withTimes].sort(([a], [b]) => a.start - b.start);
  if (timed.length > 0 && isSpoken(inOrder)) return withTimes;
  if (stamped.length > 1) return new Map(stamped);
  const speakers = new Set(runIn.map(([, { from }]) => from.split(" ")[0]));
  return new Map(speakers.size < 5 && runIn.length * 2 > lines.length && isSpoken(runIn) ? runIn : []);
}

/** The time of day in a message's heading. */
export function minutesOf(when = ""): number | null {
  const [, hour, minute, half] = /(\d\d?)[:h](\d\d)(?::\d\d)? ?([ap]m)?/i.exec(when) ?? [];
  if (!hour) return null;
  return (half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)) * 60 + Number(minute);
}
