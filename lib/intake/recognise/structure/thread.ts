import type { Document } from "@/lib/intake/documents/document";
import type { Header } from "../vocabulary/letters";
import { anywhere, fold } from "../wording";
import { chatMarks, IS_DAY, minutesOf } from "./chat-marks";
import { dayOfLines } from "./day-written";
import { shorten, type Line } from "./lines";
import { countAttribution, FORWARD, headerOf, isDivider, SENDER, SENDER_AND_DAY } from "./mail-marks";
import type { DayReader } from "./read-day";
import type { Message } from "./statement";

interface Draft extends Message {
  lines: Line[];
  attached: boolean;
  chat: boolean;
  /** The day and the time as they are written over it. */
  when: string;
}

const REPLY = /^(?:re|aw|antw|fwd?|wg|tr|rv)\b/i;
const REPLACED = anywhere(
  "superseded, obsolete, (?<=\\()(closed|archived|expired), (old|previous) version, veraltet, ersetzt durch, ancienne version, version anterior, vervallen",
);

/** How many lines from `at` are an email's headers. "From: 1 May" over "To: 30 June" is a flight. */
function countHeaders(lines: Line[], at: number): number {
  const names = new Set<Header>();
  for (let header; (header = headerOf(lines[at + names.size]?.text)) && !names.has(header.name);) {
    if (header.name === "from" && /\d/.test(header.value) && !header.value.includes("@")) break;
    names.add(header.name);
  }
  return names.size > 1 && (names.has("from") || (at === 0 && names.has("subject"))) ? names.size : 0;
}

function split(document: Document, lines: Line[], reader: DayReader): Draft[] {
  const drafts: Draft[] = [];
  const senders = lines.filter(({ text }) => SENDER.test(text)).length;
  const marks = chatMarks(lines);
  /** A day with no year lies near the last that had one. */
  let near: string | null = null;
  const readDay = (text: string): string | null => reader.read(text, near);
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
      when: "",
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
    const isForwarded = before?.text === "";
    const headers = countHeaders(lines, at);
    near = draft.writtenOn ?? near;
    const next = lines[at + 1]?.text ?? "";
    const sender = SENDER.test(line.text) && (IS_DAY.test(next) ? 2 : Number(senders > 1 || isForwarded));
    const attribution = headers ? 0 : countAttribution(line.text, next) || sender || 0;
    const chat = headers ? undefined : marks.get(line);
    const taken = lines.slice(at, (at += headers || attribution || 1));
    if (headers) {
      const values = Object.fromEntries(
        taken.map(({ text }) => headerOf(text)).map((header) => [header?.name, header?.value]),
      );
      const { from = "", to = "", subject = "", date = "" } = values as Partial<Record<Header, string>>;
      // A memo's title stands above its headers, and is no message.
      const title =
        draft.lines.length < 3 && !draft.from && !draft.lines.some(({ text }) => /[.?!\d]/.test(text));
      const about = { from, to, subject, when: date, writtenOn: readDay(date) };
      draft = title ? Object.assign(draft, about) : open(about);
      if (line.part !== before?.part) draft.writtenOn = part?.headers?.date ?? draft.writtenOn;
    } else if (attribution) {
      const said = taken.map(({ text }) => text).join(" ");
      const from =
        SENDER_AND_DAY.exec(said)?.groups?.from ??
        SENDER.exec(said)?.groups?.from ??
        said.replace(
          /^.*(?:\d:\d\d|\b20\d\d)(?: ?[AP]M| Uhr)?,?|wrote|schrieb|a écrit|escribió|schreef|:$/gi,
          "",
        );
      draft = open({
        from: from.replace(/^[\s,–-]+/, "").trim(),
        when: said,
        writtenOn: readDay(said.replace(from, "")),
      });
    } else if (isDivider(line.text)) {
      draft = open({ writtenOn: /\d/.test(line.text) ? readDay(line.text) : null });
      shorten(line, line.text.length);
      continue;
    } else if (chat) {
      const { from, when, length } = chat;
      // A chat names each new day once, on a line of its own.
      const isAnswer = draft.chat && draft.lines.filter((each) => marks.get(each)?.length !== 0).length < 2;
      const divides = before && !marks.has(before) && !isAnswer;
      const newDay = divides && IS_DAY.test(before.text) ? readDay(before.text) : null;
      if (newDay && before && draft.chat) shorten(before, before.text.length);
      if (!draft.chat) near = (draft.writtenOn ??= dayOfLines(draft.lines, reader)) ?? near;
      const writtenOn = readDay(when) ?? newDay ?? draft.writtenOn;
      const start = line.start + line.text.indexOf(from);
      draft = open({ from, when, writtenOn, chat: true, speaker: { start, end: start + from.length } });
      if (line.cells) Object.assign(line, { kind: "paragraph", cells: undefined });
      shorten(line, length);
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

/** The days decide, and then the times. Failing both, a mail program has the newest first and a chat has it last. */
function isOldestFirst(drafts: Draft[]): boolean {
  const stamped = drafts.filter(({ when, writtenOn, chat }) => when || (writtenOn && !chat));
  const [first, last] = [stamped[0], stamped.at(-1)];
  const [from, to] = [first?.writtenOn, drafts.findLast(({ writtenOn }) => writtenOn)?.writtenOn];
  if (from && to && from !== to) return from < to;
  // Messages that were pasted by hand, with only a name over each, stand as a chat's do.
  const isChat = drafts.some(({ chat }) => chat) || (!first?.subject && SENDER.test(first?.when ?? ""));
  // A reply's clock may be in another zone than the one that it quotes.
  if (!isChat && REPLY.test(first?.subject ?? "")) return false;
  const [early, late] = [minutesOf(first?.when), minutesOf(last?.when)];
  const isDated = stamped.every(({ when }) => /\d{4}|\d[/.-]\d+[/.-]\d/.test(when));
  if (early !== null && late !== null && early !== late && (isDated || !isChat)) return early < late;
  return isChat;
}

function newestFirst(drafts: Draft[]): Draft[] {
  const own = drafts.filter(({ attached }) => !attached);
  // An attachment that says at its top that it has been replaced is older than the others.
  const isReplaced = ({ lines }: Draft): number =>
    Number(lines.slice(0, 2).some(({ text }) => REPLACED.test(fold(text))));
  const attached = drafts.filter((draft) => draft.attached).sort((a, b) => isReplaced(a) - isReplaced(b));
  if (isOldestFirst(own)) own.reverse();
  // What is attached to a forward came with the message that is forwarded.
  return own.toSpliced(FORWARD.test(own[0]?.subject ?? "") ? own.length : 1, 0, ...attached);
}

/** Finds the messages, and marks each line with its own and whether it is a header. */
export function readThread(document: Document, lines: Line[], reader: DayReader): Message[] {
  const drafts = newestFirst(split(document, lines, reader));
  return drafts.map(({ from, to, subject, writtenOn, speaker, chat, lines: own }, message) => {
    for (const line of own) line.message = message;
    return {
      from,
      to,
      subject,
      ...(speaker && { speaker }),
      writtenOn: writtenOn ?? (chat ? null : dayOfLines(own, reader)),
    };
  });
}
