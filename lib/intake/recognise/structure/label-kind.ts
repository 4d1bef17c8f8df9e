import { LABEL_HINTS, LABEL_PADDING, LABELS, type LabelKind } from "../vocabulary/labels";
import { anywhere, choice, countWords, exactly, fold } from "../wording";

const LABEL_LENGTH_MAX = 80;
const KINDS = Object.entries(LABELS).map(([kind, list]) => [kind as LabelKind, exactly(list)] as const);
const HINTS = LABEL_HINTS.map(([kind, list]) => [kind, anywhere(list)] as const);
const PADDING_BEFORE = new RegExp(`^${choice(LABEL_PADDING)}(?: |(?<='))`);
const PADDING_AFTER = new RegExp(` ${choice(LABEL_PADDING)}$`);

function kindOfWords(words: string): LabelKind | null {
  const kind = KINDS.find(([, pattern]) => pattern.test(words))?.[0];
  if (kind) return kind;
  const shorter = [words.replace(PADDING_AFTER, ""), words.replace(PADDING_BEFORE, "")];
  const kinds = shorter.filter((rest) => rest !== words).map(kindOfWords);
  return kinds.find((found) => found && found !== "other") ?? kinds.find(Boolean) ?? null;
}

/** What a label or a heading is about. Of "Client / Brand", the first half that is known decides. */
export function labelKind(label: string): LabelKind | null {
  if (!label || label.length > LABEL_LENGTH_MAX) return null;
  // In "Account (agency)", the bracket says whose account it is.
  const [, head = "", bracket = ""] = /^([a-z ]+) \(([a-z ]+)\)$/.exec(fold(label)) ?? [];
  if (head && kindOfWords(head) && kindOfWords(bracket) === "operator") return "operator";
  const plain = fold(label).replace(/\([^)]*\)|^\W*(?:[a-z]?\d+(?:\.\d+)*[.)]?|[a-z][.)]) /g, "");
  const halves = plain.split(/[/&,]| (?:and|or|und|et|y|en) /);
  for (const part of halves.length > 1 ? [plain, ...halves] : halves) {
    const words = part.match(/[a-zß'0-9]+/g) ?? [];
    const kind = words.length <= 8 ? kindOfWords(words.join(" ")) : null;
    if (kind) return kind;
    // A list that merely holds a label's word, such as "Display, email", is no label.
    if (part !== plain) break;
  }
  return null;
}

/** The same for words that are known to be a label, which may then be read more freely. */
export function hintedKind(label: string): LabelKind | null {
  const isShort = label.length <= LABEL_LENGTH_MAX && (label.endsWith("?") || countWords(label) < 6);
  return (
    labelKind(label) ?? (isShort ? HINTS.find(([, pattern]) => pattern.test(fold(label)))?.[0] : null) ?? null
  );
}
