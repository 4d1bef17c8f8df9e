import type { Document } from "./document";
import { assemble, type Line } from "./draft";

/** The line under the headings of a table that is drawn with bars. */
const TABLE_RULE = /^\s*[|+][-=:|+\s]*$/;
/** A tab after one of these indents a list's item, and starts no cell. */
const LIST_MARK = /^\s*([-*•·–>o]+|\d{1,2}[.)]|[a-z][.)])\t/;

function lineOf(raw: string): Line {
  const bare = raw.trim();
  if (/^\|.*\|$/.test(bare)) return { kind: "row", cells: bare.slice(1, -1).split("|") };
  if (bare.includes("\t") && !LIST_MARK.test(raw)) return { kind: "row", cells: raw.split("\t") };
  // Columns that were lined up with spaces. Two may be no more than a typist's habit after a full stop.
  const columns = bare.split(/(?<=[^.!?\s]) {3,}/);
  if (columns.length > 1 && !LIST_MARK.test(`${columns[0]}\t`)) return { kind: "row", cells: columns };
  const heading = /^#{1,6} (.*)/.exec(bare)?.[1];
  return heading ? { kind: "heading", text: heading } : { kind: "paragraph", text: bare };
}

/** Keeps the writer's own lines. Those with tabs, bars or wide gaps are a table's rows. */
export function linesOfText(text: string): Line[] {
  const lines: Line[] = [];
  let apart = false;
  for (const raw of text.split(/\r*\n|[\r\v\f\u0085\u2028\u2029]/)) {
    if (TABLE_RULE.test(raw) || raw.startsWith("```")) continue;
    const blank = raw.trim() === "";
    if (!blank) lines.push({ ...lineOf(raw), apart });
    apart = blank;
  }
  return lines;
}

export function documentOfText(text: string, name = "Pasted text"): Document {
  return assemble(name, { format: "text", parts: [{ kind: "body", lines: linesOfText(text) }] });
}
