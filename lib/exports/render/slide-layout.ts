import type { Fact } from "@/lib/brief/document-values";
import type { Block, Card, Cell, Section, Table } from "../document/document";
import { wrapText } from "./wrap-text";

// Which content goes on which slide, and where. Lengths are in points.

export const SLIDE = { width: 960, height: 540, left: 60, inner: 840, titleTop: 40, top: 88, bottom: 484 };
export const LEADING = 1.3;
export const CELL = { size: 13, noteSize: 10.5, padX: 8, padY: 5 };
export const BULLET_INDENT = 18;
export const FACTS_ACROSS = 4;

/** `pad` is the space inside a filled box, and `gap` the space below. */
export const TEXT_STYLES = {
  heading: { size: 26, pad: 0, gap: 14 },
  subheading: { size: 16, pad: 0, gap: 6 },
  paragraph: { size: 18, pad: 0, gap: 12 },
  item: { size: 16, pad: 0, gap: 8 },
  callout: { size: 18, pad: 16, gap: 12 },
  description: { size: 13, pad: 0, gap: 6 },
  note: { size: 11, pad: 0, gap: 18 },
};
export type TextStyle = keyof typeof TEXT_STYLES;

type Content =
  | { kind: "text"; style: TextStyle; paragraphs: string[] }
  | { kind: "table"; table: Table; rowHeights: number[] }
  | { kind: "facts"; cells: Fact[][]; rowHeights: number[] };
export type Placed = Content & { y: number; height: number };

export interface Slide {
  title: string;
  placed: Placed[];
}

const SECTION_GAP = 24;
const BLOCK_GAP = 10;
const ROOM = SLIDE.bottom - SLIDE.top;
const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

function linesOf(style: TextStyle, text: string): string[] {
  const { size, pad } = TEXT_STYLES[style];
  return wrapText(text, size, SLIDE.inner - 2 * pad - (style === "item" ? BULLET_INDENT : 0));
}

function textHeight(style: TextStyle, lines: number): number {
  return lines * TEXT_STYLES[style].size * LEADING + 2 * TEXT_STYLES[style].pad;
}

const spaceFor = (style: TextStyle, text: string): number =>
  textHeight(style, linesOf(style, text).length) + TEXT_STYLES[style].gap;

function rowHeight(cells: Cell[], widths: number[], size = CELL.size): number {
  const heights = cells.map(({ text, note = "" }, index) => {
    const width = (widths[index] ?? 0) - 2 * CELL.padX;
    return (
      wrapText(text, size, width).length * size + wrapText(note, CELL.noteSize, width).length * CELL.noteSize
    );
  });
  return Math.max(size, ...heights) * 1.2 + 2 * CELL.padY;
}

export const columnWidths = ({ columns }: Table): number[] =>
  columns.map(({ width }) => (width * SLIDE.inner) / 100);

function measureTable(table: Table): { head: number; rows: number[]; total: number } {
  const widths = columnWidths(table);
  return {
    head:
      rowHeight(
        table.columns.map(({ label }) => ({ text: label })),
        widths,
        CELL.noteSize + 1,
      ) + 2,
    rows: table.rows.map((row) => rowHeight(row, widths)),
    total: table.total ? rowHeight(table.total, widths) : 0,
  };
}

/** Facts in rows. The last of a row takes the columns that are left, and a long one ends its row. */
export function factRows(facts: Fact[], across = FACTS_ACROSS): { cells: Fact[][]; rowHeights: number[] } {
  const column = SLIDE.inner / across;
  const cells: Fact[][] = [];
  let row: Fact[] = [];
  for (const fact of facts) {
    const long = wrapText(fact.value, CELL.size, column).length > 3;
    if (long && row.length > across / 2) row = [];
    if (row.length === 0) cells.push(row);
    row.push(fact);
    if (long || row.length === across) row = [];
  }
  const rowHeights = cells.map((each) =>
    rowHeight(
      each.map(({ label, value }) => ({ text: value, note: label })),
      each.map((_, index) => column * (index === each.length - 1 ? across - index : 1)),
    ),
  );
  return { cells, rowHeights };
}

/** The height of a block that is not split. */
function heightOf(block: Block): number {
  if (block.kind === "list") return sum(block.items.map((item) => spaceFor("item", item)));
  if (block.kind === "card")
    return (
      spaceFor("subheading", block.title) +
      (block.text ? spaceFor("description", block.text) : 0) +
      sum(factRows(block.facts).rowHeights)
    );
  if (block.kind !== "table") return spaceFor(block.kind, block.text);
  const { head, rows, total } = measureTable(block);
  return head + sum(rows) + total;
}

class Deck {
  readonly slides: Slide[] = [];
  private y = SLIDE.top;
  private nextTitle = "";
  private lastId = "";

  constructor(private readonly continued: (title: string) => string) {}

  private get left(): number {
    return SLIDE.bottom - this.y;
  }

  private open(title = this.nextTitle): void {
    this.slides.push({ title, placed: [] });
    this.y = SLIDE.top;
  }

  /** Moves to a new slide, unless this one has the room or is still empty. */
  private need(height: number): void {
    if (height > this.left && this.y > SLIDE.top) this.open();
  }

  private place(content: Content, height: number, gap: number): void {
    this.slides.at(-1)?.placed.push({ ...content, y: this.y, height });
    this.y += height + gap;
  }

  /** A list's items share one box, so that they space themselves and can be edited together. */
  private write(style: TextStyle, text: string, height: number): void {
    const { gap } = TEXT_STYLES[style];
    const last = this.slides.at(-1)?.placed.at(-1);
    if (style !== "item" || last?.kind !== "text" || last.style !== style)
      return this.place({ kind: "text", style, paragraphs: [text] }, height, gap);
    last.paragraphs.push(text);
    last.height += gap + height;
    this.y += gap + height;
  }

  private text(style: TextStyle, text: string): void {
    const { size, pad } = TEXT_STYLES[style];
    const lines = linesOf(style, text);
    const whole = textHeight(style, lines.length);
    this.need(whole <= ROOM / 2 ? whole : textHeight(style, 3));
    while (lines.length > 0) {
      const part = lines.splice(0, Math.floor((this.left - 2 * pad) / (size * LEADING) + 1e-6));
      this.write(style, part.join("").trim(), textHeight(style, part.length));
      if (lines.length > 0) this.open();
    }
  }

  private table(table: Table): void {
    const { head, rows, total } = measureTable(table);
    // The total stays with the last line.
    const heights = rows.map((height, index) => height + (index === rows.length - 1 ? total : 0));
    for (let start = 0; start < rows.length;) {
      this.need(head + (heights[start] ?? 0));
      let end = start + 1;
      while (end < rows.length && head + sum(heights.slice(start, end + 1)) <= this.left) end += 1;
      const totalled = end === rows.length && table.total;
      const rowHeights = [head, ...rows.slice(start, end), ...(totalled ? [total] : [])];
      const part = { ...table, rows: table.rows.slice(start, end), total: totalled || null };
      this.place({ kind: "table", table: part, rowHeights }, sum(rowHeights), BLOCK_GAP);
      start = end;
    }
  }

  private card(card: Card): void {
    const height = heightOf(card);
    this.need(height <= ROOM ? height : ROOM / 2);
    this.text("subheading", card.title);
    if (card.text) this.text("description", card.text);
    const facts = factRows(card.facts);
    this.need(sum(facts.rowHeights));
    this.place({ kind: "facts", ...facts }, sum(facts.rowHeights), SECTION_GAP);
  }

  /** A section of words alone shares a slide when all of it fits. */
  add({ id, title, blocks }: Section): void {
    const words = blocks.every(({ kind }) => kind !== "table" && kind !== "card");
    const afterWords = this.slides.at(-1)?.placed.every(({ kind }) => kind === "text");
    const height = SECTION_GAP + spaceFor("heading", title) + sum(blocks.map(heightOf));
    // What follows the products' roles is the close, which starts a slide so that the next step is not left alone.
    if (words && afterWords && this.lastId !== "roles" && height <= this.left) {
      this.y += SECTION_GAP;
      this.text("heading", title);
    } else this.open(title);
    this.nextTitle = this.continued(title);
    this.lastId = id;

    blocks.forEach((block, index) => {
      if (block.kind === "table") return this.table(block);
      if (block.kind === "card") return this.card(block);
      if (block.kind === "list") return block.items.forEach((item) => this.text("item", item));
      const next = blocks[index + 1];
      if (block.kind === "subheading" && next) this.need(heightOf(block) + heightOf(next));
      this.text(block.kind, block.text);
    });
  }
}

export function layOutSlides(sections: Section[], continued: (title: string) => string): Slide[] {
  const deck = new Deck(continued);
  for (const section of sections) deck.add(section);
  return deck.slides;
}
