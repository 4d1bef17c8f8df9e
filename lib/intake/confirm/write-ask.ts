import { BRIEF_TEXT_MAX } from "@/lib/brief/brief";
import type { Span } from "../documents/document";
import type { FactField, Recognition } from "../recognise/recognition";
import { labelKind } from "../recognise/structure/label-kind";
import { textOf, type Statement, type Structure } from "../recognise/structure/statement";
import type { ConfirmedFields } from "./shapes";

// The words that the engine is given: what the document asks for, less what would mislead it.

/** Lines about the paperwork, or about a figure, which counts only as it was confirmed. */
const PAPERWORK = new Set(["operator", "author", "recipient", "written", "address", "figures"]);
/** Headings over how the tender is run, which says nothing of the campaign. */
const PROCEDURE =
  /\b(?:contents|evaluation|award criteria|(?:general|standard|legal|contract|payment) (?:terms|conditions|provisions)|terms (?:and|&) conditions|submission|how to (?:respond|submit)|instructions|process|next steps|invoicing|billing|confidentiality|teilnahmebedingungen|zuschlagskriterien|conditions générales|condiciones generales|algemene voorwaarden)\b|^[\d. ]*(?:insurance|indemni\w+|liability|schedule|timetable)(?: requirements)?$/i;
/** A sentence about who issued the request, or about how a seller is paid. */
const BOILERPLATE =
  /^issued by\b|\b(?:(?:procurement|purchasing) (?:office|department|division)|(?:certificates?|proof) of insurance|(?:liability|indemnity|compensation) insurance|tax[- ]exempt|net \d\d days|purchase order)\b/i;
const GREETING =
  /^(?:hi|hello|hey|dear|good \w+|morning|hallo|liebe[rs]?|sehr geehrte[rs]?|guten \w+|bonjour|madame|hola|estimad[oa]s?|buen[oa]s|beste|geachte|hoi)\b[^.?]{0,40}$/i;
const REPLY_PREFIXES = /^(?:(?:re|fwd?|aw|wg|tr|rv|antw)\s?:\s*)+/i;
/** An amount, a year or a date in figures. An age range or a spot's length is none. */
const FIGURE = /\p{Sc}\s?\d|\d\s?(?:\p{Sc}|k\b)|\d{4}|\d[.,' ]\d{3}|\d[./]\d\d?[./]\d/u;
const REWRITTEN = ["objective", "audience", "requirements"] as const;

const plain = (text: string): string => text.replace(/\s+/g, " ").trim().toLowerCase();
const isIn = ({ value }: Statement, spans: readonly Span[]): boolean =>
  spans.some(({ start, end }) => start < value.end && value.start < end);

/** Where the document says something that the person then changed or removed. */
function overruled(recognition: Recognition, fields: ConfirmedFields, field: FactField): Span[] {
  const spans = recognition.spans[field] ?? [];
  const [read, confirmed] = [recognition[field], fields[field]].map((value) =>
    [value ?? []].flat().map((item) => plain(typeof item === "string" ? item : "")),
  );
  return read?.every((item) => confirmed?.includes(item)) ? [] : spans;
}

function standing(structure: Structure, recognition: Recognition, fields: ConfirmedFields): Statement[] {
  const evidence = Object.values(recognition.spans).flat();
  const quoted = structure.statements.filter((each) => each.role === "body" && isIn(each, evidence));
  // An older message or an attachment belongs to the ask only while some fact still rests on it.
  const sources = new Set(quoted.map(({ message }) => message));
  const aims = [recognition.spans.objective ?? [], recognition.spans.audience ?? []].flat();
  const reworded = REWRITTEN.flatMap((field) => overruled(recognition, fields, field));
  const relisted = (["countries", "channels"] as const).flatMap((field) =>
    overruled(recognition, fields, field),
  );

  return structure.statements.filter((statement) => {
    const { role, message, label, value, origin } = statement;
    const words = textOf(structure, value);
    if (role === "header") return message === 0 && /^subject$/i.test(textOf(structure, label));
    if (role !== "body" || GREETING.test(words)) return false;
    if (PAPERWORK.has(labelKind(textOf(structure, label ?? (statement.heading ? value : undefined))) ?? ""))
      return false;
    if (isIn(statement, reworded) || (origin !== "prose" && isIn(statement, relisted))) return false;
    if (PROCEDURE.test(textOf(structure, statement.section)) && !isIn(statement, evidence)) return false;
    if (BOILERPLATE.test(words) && !isIn(statement, aims)) return false;
    if (message === 0) return true;
    return sources.has(message) && (!FIGURE.test(words) || isIn(statement, evidence));
  });
}

/** Less the headings that have nothing left under them. The first is the document's title. */
function withoutBareHeadings(statements: readonly Statement[]): Statement[] {
  return statements.filter(({ heading, label }, at) => {
    const next = statements[at + 1];
    return !heading || label || at === 0 || (next && !next.heading);
  });
}

function wordsOf(structure: Structure, statements: readonly Statement[]): string {
  return statements
    .map((statement, at) => {
      const { label, value, paragraph, role, origin } = statement;
      const before = statements[at - 1];
      const words = textOf(structure, value).replace(/\s+/g, " ");
      if (role === "header") return `\n${words.replace(REPLY_PREFIXES, "")}`;
      // A label that stands on a line of its own is a statement already.
      const said = [before?.label, before?.value].some((span) => span?.start === label?.start);
      const lead = label && !said ? `${textOf(structure, label)}: ` : "";
      const gap = before?.paragraph !== paragraph ? "\n" : origin === "table" || lead ? "; " : " ";
      return gap + lead + words;
    })
    .join("")
    .trim();
}

/** The document's own words, followed by whatever the person confirmed that those do not say. */
export function writeAsk(structure: Structure, recognition: Recognition, fields: ConfirmedFields): string {
  const own = wordsOf(structure, withoutBareHeadings(standing(structure, recognition, fields)));
  const added = Object.entries({
    Objective: [fields.objective ?? []].flat(),
    Audience: [fields.audience ?? []].flat(),
    Requirement: fields.requirements,
    Sector: [fields.category ?? []].flat(),
  }).flatMap(([label, items]) => items.map((item) => ({ item, line: `${label}: ${item}` })));
  const room = added.reduce((left, { line }) => left - line.length - 1, BRIEF_TEXT_MAX - 1);
  const kept = own.slice(0, Math.max(0, room)).toWellFormed();
  const said = plain(kept);
  // One that was read from a table is in the text cell by cell.
  const isSaid = (item: string): boolean =>
    (recognition.requirements.includes(item) ? item.split(": ") : [item]).every((part) =>
      said.includes(plain(part)),
    );
  const lines = added.flatMap(({ item, line }) => (isSaid(item) ? [] : line));
  return [kept, lines.join("\n")].filter(Boolean).join("\n\n").slice(0, BRIEF_TEXT_MAX).toWellFormed();
}
