import type { JobContext } from "@/lib/jobs/worker-messages";
import type { Archive } from "@/lib/sheets/open-archive";
import { setApart, type Draft, type DraftPart, type Line } from "./draft";
import { Flow, joinCell } from "./flow";
import { PAGES_MAX, tooManyPages } from "./limits";
import { relationsOf } from "./relations";

interface Shape {
  flow: Flow;
  title: boolean;
  hidden: boolean;
  x: number;
  /** A placeholder takes its place from the layout, and is read before what was put on the slide by hand. */
  y: number;
}

/** A tenth of an inch. */
const LEVEL_WITHIN = 91_440;

/** A hidden slide has none. */
async function shapesOf(archive: Archive, path: string): Promise<Shape[]> {
  const shapes: Shape[] = [];
  let [shown, struck, fallback] = [true, false, false];
  await archive.visit(path, {
    open(name, attributes) {
      if (name === "sld") shown = !/^(0|false)$/.test(attributes.show ?? "");
      if (name === "Fallback") fallback = true;
      if (["sp", "graphicFrame", "pic", "cxnSp", "grpSp"].includes(name))
        shapes.push({ flow: new Flow(), title: false, hidden: fallback, x: 0, y: -Infinity });
      const shape = shapes.at(-1);
      if (!shape) return;
      if (name === "cNvPr") shape.hidden ||= /^(1|true)$/.test(attributes.hidden ?? "");
      if (name === "ph") shape.hidden ||= attributes.type === "sldNum";
      if (name === "ph" && /^(title|ctrTitle)$/.test(attributes.type ?? ""))
        [shape.title, shape.flow.kind] = [true, "heading"];
      if (name === "off") [shape.x, shape.y] = [Number(attributes.x), Number(attributes.y)];
      if (name === "tr") shape.flow.openRow();
      if (name === "tc") shape.flow.openCell();
      if (name === "br") shape.flow.endLine();
      if (name === "buChar" || name === "buAutoNum") shape.flow.mark = "- ";
      if (name === "r" || name === "fld") struck = false;
      if (name === "rPr") struck = /^(sng|dbl)/.test(attributes.strike ?? "");
    },
    close(name, text) {
      const flow = shapes.at(-1)?.flow;
      if (name === "Fallback") fallback = false;
      if (name === "t" && !struck) flow?.write(text);
      if (name === "p") flow?.endLine();
      if (name === "tr") flow?.closeRow();
    },
  });
  return shapes.filter(({ flow, hidden }) => shown && !hidden && flow.lines.length > 0);
}

/** The title, then from the top down. One-line boxes side by side are read as a table's row. */
function linesOfSlide(shapes: Shape[]): Line[] {
  const levels: Shape[][] = [];
  for (const shape of shapes.toSorted((a, b) => Number(b.title) - Number(a.title) || a.y - b.y || 0)) {
    const first = levels.at(-1)?.[0];
    if (first && !first.title && shape.y - first.y < LEVEL_WITHIN) levels.at(-1)?.push(shape);
    else levels.push([shape]);
  }
  return levels.flatMap((level): Line[] => {
    const boxes = level.toSorted((a, b) => a.x - b.x).map(({ flow }) => flow.lines);
    if (boxes.length === 1 || boxes[0]?.length !== 1 || boxes.flat().some(({ kind }) => kind === "row"))
      return boxes.flatMap(setApart);
    const cells = boxes.map((lines) => joinCell(lines.map((line) => ("text" in line ? line.text : ""))));
    return [{ kind: "row", cells }];
  });
}

/** The slides in the order in which they are shown. Speaker's notes are no part of what was presented. */
export async function readPptx(archive: Archive, path: string, { onProgress }: JobContext): Promise<Draft> {
  const paths = new Map((await relationsOf(archive, path)).map((relation) => [relation.id, relation.path]));
  const slides: string[] = [];
  await archive.visit(path, {
    open(name, attributes) {
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      if (name === "sldId" && id) slides.push(paths.get(id) ?? "");
    },
  });
  if (slides.length > PAGES_MAX) throw tooManyPages();

  const parts: DraftPart[] = [];
  for (const [index, slide] of slides.entries()) {
    const page = index + 1;
    const lines = linesOfSlide(await shapesOf(archive, slide)).map((line) => ({ ...line, page }));
    if (lines.length > 0) parts.push({ kind: "slide", name: `Slide ${page}`, lines });
    onProgress({ done: page, total: slides.length });
  }
  return { format: "pptx", pages: slides.length, parts };
}
