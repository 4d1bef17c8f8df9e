import { JOB_TITLES, LEGAL, SIGN_OFFS } from "../vocabulary/letters";
import { anywhere, choice, countWords, fold } from "../wording";
import { labelKind } from "./label-kind";
import type { Line } from "./lines";
import type { Message } from "./statement";

const SIGNATURE_LINES_MAX = 12;
export const SIGN_OFF = new RegExp(
  `^(?:--(?!-* ?\\d|.*\\d ?--+$)|${choice(SIGN_OFFS)}(?:[\\s,.!]*$|, (?=[a-z]+(?: [a-z'-]+)?(?:$|,))))`,
);
const LEGAL_WORDS = anywhere(LEGAL);
export const JOB_TITLE = anywhere(JOB_TITLES);
const PERSON = /^\p{Lu}[\p{L}'’-]+(?: (?:van|von|de|der|den|\p{Lu}[\p{L}'’.-]*)){1,3}(?:$|\s?[,|·–(-])/u;
const SIGNATURE_LABELS = new Set(["address", "operator", "author", "company", null]);

const NAMES_A_PERIOD = /\b\d\d? \p{L}{3,10} (?:to|until|bis|au|al|tot|t\/m|[-–]) \d\d?\.? \p{L}{3}/u;

/** A postscript, a sentence or one of the brief's own fields. */
function saysSomething({ text }: Line): boolean {
  const label = /^([^:\t]{1,40})[:\t]/.exec(text)?.[1];
  if (
    /^p\.? ?p?s\b|[$£€₹]/i.test(text) ||
    NAMES_A_PERIOD.test(text) ||
    (label && !SIGNATURE_LABELS.has(labelKind(label)))
  )
    return true;
  return (text.match(/(?<= )\p{Ll}{2,}/gu)?.length ?? 0) > 6;
}

function opensSignature(line: Line, next: Line | undefined, from: string): boolean {
  if (saysSomething(line)) return false;
  const plain = fold(line.text);
  if (SIGN_OFF.test(plain)) return true;
  const [firstName] = /[a-z]{2,}/.exec(fold(from)) ?? [];
  if (firstName && new RegExp(`^[-–]?${firstName}(?: [a-z'-]+){0,2}(?:$| ?[|,])`).test(plain)) return true;
  const titled =
    JOB_TITLE.test(plain) || (next && countWords(next.text) < 10 && JOB_TITLE.test(fold(next.text)));
  return (
    line.apart &&
    line.kind === "paragraph" &&
    PERSON.test(line.text) &&
    !labelKind(line.text) &&
    titled === true
  );
}

/** Marks the lines that sign a message, and its legal small print. */
export function markSignatures(lines: Line[], messages: Message[]): void {
  const bodies = messages.map((): Line[] => []);
  let before: Line | undefined;
  for (const line of lines) {
    if (line.role !== "body") continue;
    const runsOn =
      before?.role === "legal" && !line.apart && /[\p{Ll},]$/u.test(before.text) && before.text.length > 55;
    if (runsOn || line.text.startsWith("©") || LEGAL_WORDS.test(fold(line.text))) line.role = "legal";
    else bodies[line.message]?.push(line);
    before = line;
  }
  for (const [message, body] of bodies.entries()) {
    const tail = body.slice(Math.max(1, body.length - SIGNATURE_LINES_MAX));
    let signing = false;
    for (const [at, line] of tail.entries()) {
      signing = signing
        ? !saysSomething(line)
        : opensSignature(line, tail[at + 1], messages[message]?.from ?? "");
      if (signing) line.role = "signature";
    }
  }
}
