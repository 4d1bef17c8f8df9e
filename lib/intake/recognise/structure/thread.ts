import type { Document } from "@/lib/intake/documents/document";
import type { Header } from "../vocabulary/letters";
import { anywhere, fold } from "../wording";
import { dayOfLines, type DayReader } from "./day-written";
import { labelKind } from "./label-kind";
import { shorten, type Line } from "./lines";
import { countAttribution, FORWARD, headerOf, isDivider, SENDER_AND_DAY } from "./mail-marks";
import type { Message } from "./statement";

interface Draft extends Message {
  lines: Line[];
  attached: boolean;
  chat: boolean;
}

const REPLACED = anywhere(
  "superseded, obsolete, (?<=\\()(closed|archived|expired), (old|previous) version, veraltet, ersetzt durch, ancienne version, version anterior, vervallen",
);
const TIME = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[AaPp][Mm])?`;
const IS_TIMED = /\d[:.]\d\d(?![./\d])/;
const DAY = String.raw`(?:\p{L}{2,10},? )?(?:[\d./-]{6,10}|\d\d?(?:\.|st|nd|rd|th)? \p{L}{3,10} 20\d\d|\p{L}{3,10} \d\d?(?:st|nd|rd|th)?, 20\d\d)`;
const NAME = String.raw`\p{Lu}[\p{L}'’.-]+(?: [\p{Lu}&][\p{L}'’.-]*){0,3}`;
/** As in "--- Message 2 of 3 ---". */
const NUMBERING = String.raw`(?:[-=#[( ]{0,8}(?:(?:Message|E?[Mm]ail|Nachricht) )?\d+(?: (?:of|von) \d+|/\d+)?[-=\]):. ]{1,8})?`;
const WHOSE = String.raw`(?:, ${NAME}| \([^)]{2,40}\))?(?: to ${NAME})?`;
const IS_DAY = new RegExp(String.raw`^[-–— ]{0,8}${DAY}[-–— ]{0,8}$`, "u");
const SPEAKER = String.raw`(?<from>[\p{L}~+@][^:\t]{0,50}?)`;
/** `[date time] Name: text`, `date, time - Name: text`, `Name [time]: text`, and `Name time` or `[time] Name` over the text. */
const CHAT = [
  String.raw`^\[(?<when>[^\]]{0,24}${TIME}[^\]]{0,14})\] ?${SPEAKER}:`,
  String.raw`^\[(?<when>[^\]]{0,24}${TIME}[^\]]{0,14})\] ?(?<from>\p{Lu}[\p{L}'’.-]+(?: [\p{Lu}(&|][\p{L}'’.,)-]*){0,6})$`,
  String.raw`^(?<when>${DAY},? ${TIME}) (?:[-–] )?${SPEAKER}:`,
  String.raw`^(?<when>${DAY},? ${TIME}) (?:[-–] )?(?<from>${NAME})$`,
  String.raw`^${SPEAKER} ?[[(](?<when>[^\])]{0,24}${TIME})[\])]:?`,
  String.raw`^(?<from>\p{Lu}[\p{L}'’-]+(?: [\p{Lu}(][\p{L}'’.)-]+){0,4})[\s,·]+(?<when>(?:[\w,/ ]{0,24} )?${TIME})$`,
  String.raw`^(?<when>${TIME}) From (?<from>[^:]{3,70}?) to [^:]{3,40}:`,
  // A thread that was pasted by hand gives days and no times.
  String.raw`^${NUMBERING}(?<from>${NAME})${WHOSE}(?:,| [-–—|·]| on) (?<when>${DAY}(?:,? (?:at )?${TIME})?)[ :=-]*$`,
  String.raw`^${NUMBERING}(?<when>${DAY})(?:,| [-–—|·]) (?:from )?(?<from>${NAME})${WHOSE}(?: wrote)?[ :=-]*$`,
].map((pattern) => new RegExp(pattern, "u"));

/** How many lines from `at` are an email's headers. "From: 1 May" over "To: 30 June" is a flight. */
function countHeaders(lines: Line[], at: number): number {
  const names = new Set<Header>();
  for (let header; (header = headerOf(lines[at + names.size]?.text)) && !names.has(header.name);) {
    if (header.name === "from" && /\d/.test(header.value) && !header.value.includes("@")) break;
    names.add(header.name);
  }
  return names.size > 1 && (names.has("from") || (at === 0 && names.has("subject"))) ? names.size : 0;
}

/** In "Campaign Start - 1 May 2027", a step of a timetable stands where a name would. */
function chatOf({ text }: Line, at: number, lines: Line[]): RegExpExecArray | undefined {
  const match = CHAT.map((pattern) => pattern.exec(text)).find((each) => each !== null);
  const isTimed = IS_TIMED.test(match?.groups?.when ?? "");
  const next = lines[at + 1]?.text ?? "";
  return isTimed ||
    (/[.?!]/.test(next) && !labelKind(match?.groups?.from ?? "") && !CHAT.some((each) => each.test(next)))
    ? match
    : undefined;
}

function split(document: Document, lines: Line[], readDay: DayReader): Draft[] {
  const drafts: Draft[] = [];
  const isChat = lines.filter(chatOf).length > 1;
  // A reply that has nothing above the quotation is written below it, unless it answers between the lines.
  const unquoted = lines.flatMap((line, at) =>
    line.depth === 0 && lines[at - 1]?.depth && !countAttribution(line.text, lines[at + 1]?.text) ? at : [],
  );
  const belowQuotes = unquoted.length === 1 ? unquoted[0] : undefined;
  let attached = false;
  const open = (about: Partial<Draft> = {}): Draft => {
    const last = drafts.at(-1);
    if (last?.lines.length === 0) return Object.assign(last, about);
    const draft = {
      from: "",
      to: "",
      subject: "",
      writtenOn: null,
      lines: [],
      attached,
      chat: false,
      ...about,
    };
    drafts.push(draft);
    return draft;
  };
  let draft = open();
  for (let at = 0, line = lines[0]; line; line = lines[at]) {
    const part = document.parts[line.part];
    const before = lines[at - 1];
    // An attached workbook or deck is made of sheets or slides, which follow the mail's body.
    const leavesBody = document.parts[before?.part ?? -1]?.kind === "body" && part?.kind !== "body";
    if (line.part !== before?.part && (part?.kind === "attachment" || leavesBody)) {
      attached = true;
      draft = open();
    }
    const headers = countHeaders(lines, at);
    const attribution = headers ? 0 : countAttribution(line.text, lines[at + 1]?.text);
    const chat = isChat && !headers ? chatOf(line, at, lines) : undefined;
    const taken = lines.slice(at, (at += headers || attribution || 1));
    if (headers) {
      const values = Object.fromEntries(
        taken.map(({ text }) => headerOf(text)).map((header) => [header?.name, header?.value]),
      );
      const { from = "", to = "", subject = "", date = "" } = values as Partial<Record<Header, string>>;
      // A memo's title stands above its headers, and is no message.
      const title =
        draft.lines.length < 3 && !draft.from && !draft.lines.some(({ text }) => /[.?!\d]/.test(text));
      const about = { from, to, subject, writtenOn: readDay(date) };
      draft = title ? Object.assign(draft, about) : open(about);
      if (line.part !== before?.part) draft.writtenOn = part?.headers?.date ?? draft.writtenOn;
    } else if (attribution) {
      const said = taken.map(({ text }) => text).join(" ");
      const from =
        SENDER_AND_DAY.exec(said)?.groups?.from ??
        said.replace(
          /^.*(?:\d:\d\d|\b20\d\d)(?: ?[AP]M| Uhr)?,?|wrote|schrieb|a écrit|escribió|schreef|:$/gi,
          "",
        );
      draft = open({ from: from.trim(), writtenOn: readDay(said) });
    } else if (isDivider(line.text)) {
      draft = open();
      shorten(line, line.text.length);
      continue;
    } else if (chat) {
      const { from = "", when = "" } = chat.groups ?? {};
      // A chat names each new day once, on a line of its own.
      const newDay = before && IS_DAY.test(before.text) ? readDay(before.text) : null;
      if (newDay && before && draft.chat) shorten(before, before.text.length);
      const writtenOn = readDay(when) ?? newDay ?? draft.writtenOn ?? dayOfLines(draft.lines, readDay);
      const start = line.start + line.text.indexOf(from);
      draft = open({ from, writtenOn, chat: true, speaker: { start, end: start + from.length } });
      if (line.cells) Object.assign(line, { kind: "paragraph", cells: undefined });
      // A line that was typed by hand may name the writer's company too.
      if (IS_TIMED.test(when)) shorten(line, chat[0].length);
      if (!line.text) continue;
    } else if (line.depth > (before?.depth ?? 0) && before?.role === "body" && drafts.length === 1)
      draft = open();
    else if (at - 1 === belowQuotes && drafts[0]?.lines.every(({ role }) => role === "header"))
      draft = drafts[0];
    for (const each of taken) {
      if (headers || attribution) each.role = "header";
      draft.lines.push(each);
    }
  }
  return drafts;
}

/** Mail programs put the newest message first. A chat or a printed thread has it last. */
function newestFirst(drafts: Draft[]): Draft[] {
  const own = drafts.filter(({ attached }) => !attached);
  // An attachment that says at its top that it has been replaced is older than the others.
  const isReplaced = ({ lines }: Draft): number =>
    Number(lines.slice(0, 2).some(({ text }) => REPLACED.test(fold(text))));
  const attached = drafts.filter((draft) => draft.attached).sort((a, b) => isReplaced(a) - isReplaced(b));
  const [first, last] = [own[0]?.writtenOn, own.at(-1)?.writtenOn];
  if (own.some(({ chat }) => chat) || (first && last && first < last)) own.reverse();
  // What is attached to a forward came with the message that is forwarded.
  return own.toSpliced(FORWARD.test(own[0]?.subject ?? "") ? own.length : 1, 0, ...attached);
}

/** Finds the messages, and marks each line with its own and whether it is a header. */
export function readThread(document: Document, lines: Line[], readDay: DayReader): Message[] {
  const drafts = newestFirst(split(document, lines, readDay));
  return drafts.map(({ from, to, subject, writtenOn, speaker, lines: own }, message) => {
    for (const line of own) line.message = message;
    return {
      from,
      to,
      subject,
      ...(speaker && { speaker }),
      writtenOn: writtenOn ?? dayOfLines(own, readDay),
    };
  });
}
