import writeExcelFile, { type CellObject, type Feature, type Image, type Sheet } from "write-excel-file/node";
import { sanitizeTextContent } from "write-excel-file/utility";
import { minorDigits, type Money } from "@/lib/money/money";
import { workbookCell } from "@/lib/sheets/write-sheet";
import type { Block, Estimate, Plan, Product, ProposalDocument, Section } from "../document/document";
import type { Phrase } from "../document/phrases";
import { linesOf, outsidePlans } from "../document/plan-blocks";
import { Wording } from "../document/wording";
import { COLORS, fitLogo } from "./theme";
import { wrapText } from "./wrap-text";

type Content = Image["content"];
type Row = (CellObject | null)[];

const { ink, muted, line, tint, accent, paper, warning } = COLORS;
const FONT_SIZE = 10;
/** Points in one unit of a column's width, and the tallest row that a spreadsheet allows. */
const UNIT_WIDTH = 5.2;
const ROW_HEIGHT_MAX = 409;
const WORDS_WIDTHS = [30, 100];
/** No reader takes this order for another. */
const DATE_FORMAT = "yyyy-mm-dd";

const text = (value: string | null): CellObject => ({
  type: String,
  value: workbookCell(value) ?? "",
  format: "@",
  wrap: true,
});
const number = (value: number, format: string): CellObject => ({
  type: Number,
  value,
  format,
  align: "right",
});
const day = (date: string | null): CellObject =>
  date ? { type: Date, value: new Date(date), format: DATE_FORMAT, align: "left" } : {};

function amount(money: Money | null): CellObject {
  if (!money) return {};
  const value = workbookCell(money);
  const digits = Math.max(minorDigits(money.currency), money.amount.split(".")[1]?.length ?? 0);
  return typeof value === "number"
    ? number(value, `#,##0${digits ? "." : ""}${"0".repeat(digits)}`)
    : text(value);
}

/** A line of a plan, a product outside any, or with no product a plan's total. */
interface Entry {
  plan?: Plan;
  product?: Product;
  percent?: number;
  budget?: Money | null;
  estimate?: Estimate | null;
  limitedBySupply?: boolean;
}

type Column = [
  label: Phrase,
  width: number,
  cell: (entry: Entry) => CellObject | null | undefined,
  numeric?: true,
];

function columnsOf(words: Wording, { proposal: { plans, brief } }: ProposalDocument): Column[] {
  const unit = ({ estimate, limitedBySupply }: Entry): string | null =>
    estimate
      ? estimate.atMost
        ? `${words.unit(estimate)} (max.)`
        : words.unit(estimate)
      : limitedBySupply
        ? words.say("limited")
        : null;
  const only = (shown: unknown, ...columns: Column[]): Column[] => (shown ? columns : []);
  return [
    ["product", 38, ({ product }) => text(product?.name ?? words.say("total"))],
    ...only(plans.length > 1, ["plan", 30, ({ plan }) => text(plan?.name ?? null)]),
    ["channels", 17, ({ product }) => product && text(words.channels(product.channels))],
    ["formats", 24, ({ product }) => product && text(words.formats(product.formats))],
    ...only(
      brief.startDate ?? brief.endDate,
      ["start", 13, ({ product }) => product && day(brief.startDate)],
      ["end", 13, ({ product }) => product && day(brief.endDate)],
    ),
    [
      "pricing",
      15,
      ({ product }) =>
        product && text(product.addedValue ? words.say("addedValue") : words.pricing(product.price)),
    ],
    ["price", 15, ({ product }) => product && amount(product.price), true],
    ["minimumSpend", 18, ({ product }) => product && amount(product.minimumSpend), true],
    ["currency", 12, ({ product }) => product && text(product.price.currency)],
    ...only(plans.length > 0, [
      "share",
      10,
      ({ percent }) => (percent === undefined ? null : number(percent / 100, "0%")),
      true,
    ]),
    ...only(
      plans.some(({ total }) => total.budget),
      ["budget", 18, ({ budget }) => budget && amount(budget), true],
      ["budgetCurrency", 19, ({ budget }) => budget && text(budget.currency)],
      ["estimate", 17, ({ estimate }) => estimate && number(estimate.quantity, "#,##0"), true],
      ["unit", 21, (entry) => text(unit(entry))],
    ),
  ];
}

/** Gives a row the height of its longest text, which not every spreadsheet works out for itself. */
function fitted(row: Row, widths: number[]): Row {
  const heights = row.map((cell, index) => {
    const width = widths.slice(index, index + (cell?.columnSpan ?? 1)).reduce((all, each) => all + each, 0);
    const size = cell?.fontSize ?? FONT_SIZE;
    const lines =
      typeof cell?.value === "string"
        ? wrapText(cell.value, size, (width - 2 * (cell.indent ?? 0)) * UNIT_WIDTH).length
        : 1;
    return cell?.height ?? Math.max(1, lines) * size * 1.3 + 7;
  });
  const height = Math.min(ROW_HEIGHT_MAX, Math.ceil(Math.max(...heights)));
  return row.map((cell) => cell && { textColor: ink, alignVertical: "center", ...cell, height });
}

function sheetOf(
  name: string,
  widths: number[],
  body: Row[],
  { seller, title, mark }: ProposalDocument,
): Sheet<Content> {
  const across = (value: string, look: CellObject): Row => [
    { ...text(value), ...look, columnSpan: widths.length },
    ...widths.slice(1).map(() => null),
  ];
  const { logo } = seller;
  const rows = [
    ...(mark ? [across(mark, { fontWeight: "bold", textColor: paper, backgroundColor: warning })] : []),
    ...(logo ? [[{ height: 44 }]] : []),
    across(seller.name, { fontWeight: "bold", textColor: accent }),
    across(title, { fontWeight: "bold", fontSize: 18 }),
    ...body,
  ];
  const anchor = { row: mark ? 2 : 1, column: 1 };
  return {
    sheet: name,
    data: rows.map((row) => (row.length > 0 ? fitted(row, widths) : row)),
    columns: widths.map((width) => ({ width })),
    showGridLines: false,
    orientation: "landscape",
    ...(mark && { stickyRowsCount: 1 }),
    ...(logo && {
      images: [
        {
          content: Buffer.from(logo.base64, "base64"),
          contentType: logo.mediaType,
          ...fitLogo(logo, 190, 46),
          dpi: 96,
          anchor,
          offsetX: 3,
          offsetY: 6,
        },
      ],
    }),
  };
}

function planSheet(words: Wording, document: ProposalDocument): Sheet<Content> {
  const { plans, products, date, validUntil, agency } = document.proposal;
  const columns = columnsOf(words, document);
  const entries: Entry[] = [
    ...plans.flatMap((plan) => [
      ...linesOf(plan, products).map((each) => ({ plan, ...each })),
      { plan, ...plan.total },
    ]),
    ...outsidePlans(document.proposal).map((product) => ({ product })),
  ];
  const fact = (label: Phrase, value: CellObject): Row => [
    { ...text(words.say(label)), textColor: muted },
    { ...value, columnSpan: 4 },
    null,
    null,
    null,
  ];
  const rows: Row[] = [
    ...(agency ? [fact("agency", text(agency))] : []),
    fact("date", day(date)),
    fact("validUntil", day(validUntil)),
    [],
    columns.map(([label, , , numeric]) => ({
      ...text(words.say(label)),
      fontWeight: "bold",
      textColor: paper,
      backgroundColor: accent,
      align: numeric ? "right" : "left",
      indent: 1,
    })),
    ...entries.map((entry): Row => {
      const look: CellObject = entry.product
        ? { bottomBorderStyle: "thin", bottomBorderColor: line }
        : { fontWeight: "bold", backgroundColor: tint };
      return columns.map(([, , cell]) => ({ align: "left", indent: 1, ...cell(entry), ...look }));
    }),
    ...(entries.some(({ estimate }) => estimate)
      ? [[], [{ ...text(words.say("estimated")), textColor: muted, wrap: false, height: 20 }]]
      : []),
  ];
  return sheetOf(
    words.say("mediaPlan"),
    columns.map(([, width]) => width),
    rows,
    document,
  );
}

/** A block as paragraphs, each short enough for one row. */
function paragraphsOf(block: Block): CellObject[] {
  const split = (value: string): CellObject[] => {
    const lines = wrapText(value, FONT_SIZE, (WORDS_WIDTHS[1] ?? 0) * UNIT_WIDTH);
    return Array.from({ length: Math.ceil(lines.length / 25) }, (_, part) =>
      text(
        lines
          .slice(part * 25, (part + 1) * 25)
          .join("")
          .trim(),
      ),
    );
  };
  switch (block.kind) {
    case "list":
      return block.items.flatMap(split);
    case "card":
      return [
        { ...text(block.title), fontWeight: "bold" },
        ...split(block.text ?? ""),
        ...split(block.facts.map(({ label, value }) => `${label}: ${value}`).join("\n")),
      ];
    case "table":
      return block.rows.flatMap((row) =>
        split(row.map((cell, index) => `${block.columns[index]?.label}: ${cell.text}`).join(" · ")),
      );
    default:
      return split(block.text);
  }
}

function wordsSheet(name: string, sections: Section[], document: ProposalDocument): Sheet<Content> {
  const rows = sections.flatMap(({ title, blocks }): Row[] => [
    [],
    ...blocks
      .flatMap(paragraphsOf)
      .map((cell, index): Row => [
        index === 0 ? { ...text(title), fontWeight: "bold", textColor: accent, alignVertical: "top" } : null,
        { ...cell, alignVertical: "top" },
      ]),
  ]);
  return sheetOf(name, WORDS_WIDTHS, rows, document);
}

/** Prints each sheet one page wide, with a preview's mark at the head of every page. */
function printing(mark: string | null): Feature<Content> {
  const header = mark
    ? `<headerFooter><oddHeader>&amp;C${sanitizeTextContent(mark)}</oddHeader></headerFooter>`
    : "";
  const transform = (xml: string): string =>
    xml
      .replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
      .replace(/<pageSetup ([^>]*)\/>/, `<pageSetup fitToHeight="0" $1/>${header}`);
  return { files: { transform: { "xl/worksheets/sheet{id}.xml": { transform } } } };
}

/** The media plan as figures, and the rest of the proposal as words. */
export function renderXlsx(document: ProposalDocument): Promise<Buffer> {
  const words = new Wording(document.locale);
  const offers = document.proposal.products.length > 0;
  const told = document.sections.filter(
    ({ blocks, id }) => id === "internals" || !blocks.some(({ kind }) => kind === "table"),
  );
  const sheets = [
    ...(offers ? [planSheet(words, document)] : []),
    wordsSheet(words.say(offers ? "proposal" : "reply"), told, document),
  ];
  return writeExcelFile(sheets, {
    fontFamily: "Arial",
    fontSize: FONT_SIZE,
    features: [printing(document.mark)],
  }).toBuffer();
}
