import type { Said } from "../facts/said";
import { labelKind } from "../structure/label-kind";
import type { LabelKind } from "../vocabulary/labels";
import { ASKED, type Sign } from "../vocabulary/name-signs";
import { anywhere, fold } from "../wording";

const QUESTIONS = Object.entries(ASKED).map(([sign, list]) => [sign as Sign, anywhere(list)] as const);
const PARTS: Partial<Record<LabelKind, Sign>> = {
  advertiser: "client",
  operator: "calledAgency",
  company: "ours",
};

const signOf = (question: string): Sign | undefined =>
  QUESTIONS.find(([, pattern]) => pattern.test(question))?.[0];

/** The part that a statement's first name plays, where its label or the statement before it asks for one. */
export function askedSign(said: Said, before?: Said): Sign | undefined {
  const own =
    said.origin === "prose" || said.label?.start === before?.label?.start
      ? undefined
      : signOf(fold(said.labelText));
  if (own || !before) return own;
  if (before.plain.endsWith("?")) return signOf(before.plain);
  // A second label in a row, or a numbered heading such as "Part 1 – Purchaser".
  const isLabel =
    before.origin === "table" ? !before.heading && before.paragraph === said.paragraph : before.heading;
  const kind = isLabel && !said.field ? labelKind(before.text.replace(/^\p{L}+ \d+ ?[-–.:] /u, "")) : null;
  return kind ? PARTS[kind] : undefined;
}
