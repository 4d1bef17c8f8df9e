import { DIVIDERS, HEADERS, type Header } from "../vocabulary/letters";
import { anywhere, exactly, fold } from "../wording";

// What mail programs write between one message and the next.

const HEADER_NAMES = Object.entries(HEADERS).map(([name, list]) => [name as Header, exactly(list)] as const);
const DIVIDER = anywhere(DIVIDERS);
const RULED =
  /^[-=_]{2,} ?(?:forward|fwd|original|doorgestuurd|weitergeleitet|transfere|reenviado)[^=_]{0,40}[-=_]{2}$/;
const ATTRIBUTION =
  /^(?:(?:on|am|le|el|op) .{6,200}|[a-z]{0,10} ?\d[^.!?]{4,80})(?:wrote|schrieb|a ecrit|escribio|schreef)\b.{0,120}:$/;
/** One line that stands for all of a quoted mail's headers. */
export const SENDER_AND_DAY =
  /^(?:from|von|de|van) ?: (?<from>[^\d]{3,80}?)(?:,| [|·–—-])? (?:(?:\p{L}{2,10}\.?,? ){0,2}\d.{2,24}\b20\d\d\b.{0,16}|(?:\p{L}{2,10} )?\d\d?:\d\d(?: ?[ap]m)?|(?<=, )\p{L}{3,10} \d\d?)$/iu;
/** A sender's name with no other header. */
export const SENDER = /^(?:from|von|de|van) ?: (?<from>\p{L}[^\d]{2,80})(?: \d.{0,30})?$/iu;
export const FORWARD = /^(?:fwd?|wg|tr|rv|doorst)\b/i;

export function headerOf(line = ""): { name: Header; value: string } | null {
  const [, label = "", value = ""] = /^\**([\p{L} -]{1,12}?) ?:\**\s*(.*)/u.exec(line) ?? [];
  const name = HEADER_NAMES.find(([, pattern]) => pattern.test(fold(label)))?.[0];
  return name ? { name, value } : null;
}

export function isDivider(line: string): boolean {
  return line.length < 70 && (DIVIDER.test(fold(line)) || RULED.test(fold(line)));
}

/** How many lines "On Monday, Ana wrote:" takes, which a mail program may wrap. */
export function countAttribution(line: string, next = ""): number {
  const [first = "", second = ""] = [line, next].map((text) => fold(text.slice(0, 340)));
  if (!/\d/.test(first)) return 0;
  if (SENDER_AND_DAY.test(line)) return 1;
  return ATTRIBUTION.test(first) ? 1 : second.length < 80 && ATTRIBUTION.test(`${first} ${second}`) ? 2 : 0;
}
