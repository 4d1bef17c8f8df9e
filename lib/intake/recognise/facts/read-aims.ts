import { sectorLabel } from "@/lib/brief/labels";
import { SECTORS } from "@/lib/brief/sectors";
import { PEOPLE_NOUNS } from "@/lib/compose/words/vocabulary";
import type { Finding } from "../finding";
import { wholeSpan } from "../structure/statement";
import type { LabelKind } from "../vocabulary/labels";
import { anywhere, choice, fold, opening, WORD_END, WORD_START } from "../wording";
import { within, type Said } from "./said";

const REQUIREMENTS_MAX = 20;
const LABELLED_PARTS_MAX = 4;
const OBJECTIVE =
  anywhere(`(goal|objective|aim|purpose|priority|job|task) (here |of [a-z]+ campaign )?(is|will be), (goals|objectives) are,
  (drive|build|raise|grow|increase|boost|generate|lift) ([a-z]+ ){0,2}(awareness|consideration|sales|traffic|leads|sign ups|installs|bookings|
  footfall|visits|trial|applications|subscriptions|downloads|registrations|donations|enrol+ments?), ziel ist, l'objectif est, el objetivo es, het doel is`);
const LAUNCH = anywhere(
  "(is|are|we're) (launching|opening|introducing), to (promote|launch|announce), einfuhrung, lancement, lanzamiento, lancering",
);
const AUDIENCE_CUE = new RegExp(
  `${WORD_START}${choice("(audience|target|tg|demo|zielgruppe|cible|doelgroep) (is|are|being|ist|sind|est), aimed at, targeting, (want|need|looking|trying|like) to reach, dirigida a, gericht op")} `,
);
const PEOPLE = new RegExp(
  `${WORD_START}(?:(?!(?:the|and|for|to|our|of|their|with|at|reach)\\b)[a-z-]+ )?${choice(PEOPLE_NOUNS)}${WORD_END}(?= (?:aged|ages|\\d\\d|who|in|with|across))`,
);
const REQUIREMENT =
  anywhere(`must, shall (provide|furnish|include|be delivered), mandatory, (is|are) required, we require, need to (land|be|see|hit|stay),
  viewability, brand (safety|suitability), frequency cap, completion rate, adjacency, third party (tags?|tracking|verification), exclusivity,
  make ?goods?, added value, (brand|sales) lift, cancellation, muss, mussen, doit, doivent, debe, deben, moet, moeten`);
const EMPTY = opening("none, n/a, tbd, tbc");

/** The newest message's values under a label, or the first sentences under such a heading. */
function labelled(statements: Said[], kind: LabelKind): Finding<string> {
  const all = statements.filter((said) => said.topic === kind && !said.heading && !EMPTY.test(said.plain));
  const [first] = all.toSorted(
    (a, b) => a.message - b.message || Number(b.field === kind) - Number(a.field === kind),
  );
  if (!first) return {};
  const together = ({ label, section, paragraph }: Said): boolean =>
    paragraph === first.paragraph || (first.label ? label === first.label : section === first.section);
  const parts = all.filter(together).slice(0, LABELLED_PARTS_MAX);
  const [span, ...also] = parts.map(wholeSpan);
  const value = parts
    .map(({ text }, at) => (at < parts.length - 1 && !/[.!?;]$/.test(text) ? `${text};` : text))
    .join(" ");
  return { value: value.replace(/\s+/g, " "), span, also };
}

function sentenceWith(statements: Said[], pattern: RegExp): Said | undefined {
  return statements.find(
    ({ plain, topic, heading }) => topic !== "background" && !heading && pattern.test(plain),
  );
}

export function readObjective(statements: Said[]): Finding<string> {
  const found = labelled(statements, "objective");
  const said = sentenceWith(statements, OBJECTIVE) ?? sentenceWith(statements, LAUNCH);
  return found.value || !said ? found : { value: said.text.replace(/\s+/g, " "), span: said.value };
}

export function readAudience(statements: Said[]): Finding<string> {
  const found = labelled(statements, "audience");
  const cued = sentenceWith(statements, AUDIENCE_CUE);
  const said = cued ?? sentenceWith(statements, PEOPLE);
  const match = said && (cued ? AUDIENCE_CUE : PEOPLE).exec(said.plain);
  if (found.value || !said || !match) return found;
  const start = match.index + (cued ? match[0].length : 0);
  const value = said.text
    .slice(start)
    .replace(/[;(].*|[.!?]$/, "")
    .trimEnd();
  return value
    ? { value: value.replace(/\s+/g, " "), span: within(said, { start, end: start + value.length }) }
    : {};
}

export function readRequirements(statements: Said[]): Finding<string[]> {
  const found = new Map<string, Said>();
  for (const said of statements) {
    const { topic, heading, plain, text, label, section, labelText, field } = said;
    const listed =
      field === "requirements" || field === "refused" || (topic === "requirements" && !/\bdue\b/.test(plain));
    if (
      heading ||
      EMPTY.test(plain) ||
      !(listed || (topic !== "background" && topic !== "figures" && REQUIREMENT.test(plain)))
    )
      continue;
    // "Frequency cap: 3 a week" means nothing without its label.
    const worded =
      label && label.start !== section?.start && said.origin !== "prose" ? `${labelText}: ${text}` : text;
    if (found.size < REQUIREMENTS_MAX) found.set(worded.replace(/\s+/g, " "), said);
  }
  const [span, ...also] = [...found.values()].map(wholeSpan);
  return span ? { value: [...found.keys()], span, also } : {};
}

/** The sector under its label: AdCP's code where the words are that code's, and otherwise as written. */
export function readCategory(statements: Said[]): Finding<string> {
  const said = statements.find(
    ({ field, origin, text, plain }) =>
      field === "category" && origin !== "prose" && text.length < 60 && !EMPTY.test(plain),
  );
  if (!said) return {};
  const wordsIn = (text: string): string[] => fold(text).match(/\b(?!and\b)[a-z]+/g) ?? [];
  const stated = wordsIn(said.text);
  const codes = SECTORS.filter((code) =>
    stated.every((word) => wordsIn(`${code.replace("_", " ")} ${sectorLabel(code)}`).includes(word)),
  );
  return { value: (codes.length === 1 && codes[0]) || said.text, span: wholeSpan(said) };
}
