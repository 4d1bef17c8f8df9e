import type { Span } from "@/lib/intake/documents/document";
import type { Said } from "../facts/said";
import * as words from "../vocabulary/names";
import { anywhere, countWords, opening } from "../wording";
import type { Correspondents } from "./correspondents";
import { nameKey, properNames } from "./proper-names";

const NOBODY = opening(words.NOBODY);
const IN_HOUSE = anywhere(words.IN_HOUSE);

/** Whether the answer under a label such as Agency is that there is none. */
export function namesNobody({ text, plain, field }: Said): boolean {
  if (field === "operator" && IN_HOUSE.test(text.replace(/\(.*/, ""))) return true;
  return NOBODY.test(plain) && !/^(?:A|An|No\.?|Our|We|See) [\p{Lu}\d]/u.test(text);
}

/** A labelled value up to whatever is said about it: "Acme Ltd (part of Bigco), London". */
export function labelledName(said: Said, who: Correspondents): Span | null {
  const { text } = said;
  if (/ (?:or|oder|ou|o|OR|ODER|OU) \p{Lu}/u.test(text)) return null;
  if (/^(?:yes|ja|oui|s[ií])\b|[☐☒☑]|\[[ x]\]/i.test(text)) return properNames(text).at(-1) ?? null;
  // "Client total" labels an amount.
  if (namesNobody(said) || /^(?:[A-Z]{3} ?|[A-Z]{0,2}\p{Sc} ?)\d[\d.,' ]{2}/u.test(text)) return null;
  for (const { 0: piece, index } of text
    .replace(/ (?:c\/o|t\/a|d\/b\/a|dba) .*/, "")
    .matchAll(/(?:[^,;(|/–—<)-]|(?<=\S)-|, (?=(?:Inc|LLC|Ltd)\b))+/g)) {
    const name = piece
      .replace(/ for \p{Ll}.*| (?:on behalf of|via|trading as) .*/u, "")
      .replace(/^[\s"“:_]+|_+$|[\s"”]+$|(?<!\b(?:Inc|Ltd|Co|\p{Lu}))\.$/gu, "");
    const start = index + piece.indexOf(name);
    if (who.isPerson(nameKey(name))) continue;
    const isPhrase =
      countWords(name) > 8 ||
      (name.match(/ (?!(?:of|the|and|for|des?|del|du|la|van|der|und|et) )\p{Ll}{2,}/gu)?.length ?? 0) > 2;
    // A form's own title may stand on the line below its issuer's address.
    if (said.field === "company" && said.origin === "label" && /\d/.test(said.labelText.slice(4)))
      return null;
    if (isPhrase) return properNames(text).find((span) => span.start === 0) ?? null;
    return /\p{L}/u.test(name) && !name.includes("@") ? { start, end: start + name.length } : null;
  }
  return null;
}
