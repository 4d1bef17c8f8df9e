import type { Archive, Attributes } from "@/lib/sheets/open-archive";
import { setApart, type Draft, type Line } from "./draft";
import { Flow } from "./flow";
import { PAGES_MAX, tooManyPages } from "./limits";
import { relationsOf } from "./relations";

/** Deleted and moved text, the formatting before a change, tab stops, and a text box's second copy. */
const UNREAD = new Set(["del", "moveFrom", "rPrChange", "pPrChange", "tabs", "Fallback"]);
const HIDING = new Set(["vanish", "strike", "dstrike"]);
const CHARACTERS: Record<string, string> = { tab: "\t", ptab: "\t", noBreakHyphen: "-" };
/** Wingdings' ticked and empty boxes. */
const SYMBOLS: Record<string, string> = { F0FE: "☒", F0FD: "☒", F078: "☒", F0A8: "☐", F06F: "☐" };

const isOn = (attributes: Attributes): boolean => !/^(0|false|off)$/.test(attributes["w:val"] ?? "");

/** A style's id is translated with Word, and its name is not. */
async function styleNames(archive: Archive, path: string): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  let id = "";
  await archive.visit(path, {
    open(name, attributes) {
      if (name === "style") id = attributes["w:styleId"] ?? "";
      if (name === "name") names.set(id, attributes["w:val"] ?? "");
    },
  });
  return names;
}

async function readPart(
  archive: Archive,
  path: string,
  styles: Map<string, string>,
): Promise<{ lines: Line[]; pages: number }> {
  const flow = new Flow();
  let [unread, hidden, ticked] = [0, false, false];
  let [typedBreaks, drawnBreaks] = [0, 0];
  await archive.visit(path, {
    open(name, attributes) {
      if (UNREAD.has(name)) unread += 1;
      if (unread > 0) return;
      const value = attributes["w:val"] ?? "";
      if (name === "p" || name === "tbl") flow.endLine();
      if (name === "p") [flow.kind, flow.mark] = ["paragraph", ""];
      if (name === "tbl") flow.endBlock();
      if (name === "tr") flow.openRow();
      if (name === "tc") flow.openCell();
      if (name === "gridSpan") flow.spanColumns(Number(value));
      if (name === "pStyle" && /^(heading|title)/i.test(styles.get(value) ?? value)) flow.kind = "heading";
      const listed =
        name === "numPr" || (name === "pStyle" && /^list ?[bn]/i.test(styles.get(value) ?? value));
      if (listed && flow.kind !== "heading") flow.mark = "- ";
      if (name === "r") hidden = false;
      if (HIDING.has(name) && isOn(attributes)) hidden = true;
      if (name === "checkBox") ticked = false;
      if (name === "default" || name === "checked") ticked = isOn(attributes);
      if (name === "br" || name === "cr") flow.endLine();
      if (name === "br" && attributes["w:type"] === "page") typedBreaks += 1;
      if (name === "lastRenderedPageBreak") drawnBreaks += 1;
      flow.write((name === "sym" ? SYMBOLS[attributes["w:char"] ?? ""] : CHARACTERS[name]) ?? "");
    },
    close(name, text) {
      if (UNREAD.has(name)) unread -= 1;
      if (unread > 0) return;
      if (name === "t" && !hidden) flow.write(text);
      if (name === "checkBox") flow.write(ticked ? "☒ " : "☐ ");
      if (name === "tr") flow.closeRow();
      if (name === "tbl") flow.endBlock();
      if (name !== "p") return;
      // The items of a list stay together, and so do lines that tabs make into a table.
      const item = flow.mark !== "";
      flow.endLine();
      if (!item && flow.lines.at(-1)?.kind !== "row") flow.endBlock();
    },
  });
  return { lines: flow.lines, pages: 1 + Math.max(typedBreaks, drawnBreaks) };
}

/** The page headers, the body, the footnotes and the page footers, in that order. */
export async function readDocx(archive: Archive, path: string): Promise<Draft> {
  const relations = await relationsOf(archive, path);
  const styles = await styleNames(archive, relations.find(({ type }) => type === "styles")?.path ?? "");
  const seen = new Set<string>();

  async function margins(...types: string[]): Promise<Line[]> {
    const parts: Line[][] = [];
    for (const relation of relations.filter(({ type }) => types.includes(type))) {
      const { lines } = await readPart(archive, relation.path, styles);
      const key = JSON.stringify(lines);
      if (!seen.has(key)) parts.push(setApart(lines));
      seen.add(key);
    }
    return parts.flat();
  }

  const { lines: body, pages } = await readPart(archive, path, styles);
  if (pages > PAGES_MAX) throw tooManyPages();
  const lines = [
    ...(await margins("header")),
    ...setApart(body),
    ...(await margins("footnotes", "endnotes")),
    ...(await margins("footer")),
  ];
  return { format: "docx", pages, parts: [{ kind: "body", lines }] };
}
