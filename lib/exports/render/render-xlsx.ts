import writeExcelFile, { type CellObject, type Feature, type Sheet } from "write-excel-file/node";
import { getCellAddress, sanitizeTextContent } from "write-excel-file/utility";
import type { Block, ProposalDocument, Section } from "../document/document";
import { Wording } from "../document/wording";
import { planSheet } from "./plan-sheet";
import { FONT_SIZE, sheetOf, text, UNIT_WIDTH, type Content, type Row } from "./sheet-layout";
import { COLORS } from "./theme";
import { wrapText } from "./wrap-text";

const { accent } = COLORS;
const WORDS_WIDTHS = [30, 100];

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
function printing(sheets: Sheet<Content>[], mark: string | null): Feature<Content> {
  const header = mark
    ? `<headerFooter><oddHeader>&amp;C${sanitizeTextContent(mark)}</oddHeader></headerFooter>`
    : "";
  const transform = (xml: string): string =>
    xml
      .replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
      .replace(/<pageMargins left="[^"]*" right="[^"]*"/, '<pageMargins left="0.4" right="0.4"')
      .replace(/<pageSetup ([^>]*)\/>/, `<pageSetup fitToHeight="0" $1/>${header}`);
  const titles = sheets.map(({ sheet, data }, index) => {
    const row = (data as Row[]).findIndex(([first]) => first?.heads) + 1;
    const name = `<definedName name="_xlnm.Print_Titles" localSheetId="${index}">`;
    return row > 0 ? `${name}'${sheet}'!$${row}:$${row}</definedName>` : "";
  });
  const withTitles = (xml: string): string =>
    xml.replace("<definedNames/>", () => `<definedNames>${titles.join("")}</definedNames>`);
  return {
    files: {
      transform: {
        "xl/worksheets/sheet{id}.xml": { transform },
        "xl/workbook.xml": { transform: withTitles },
      },
    },
  };
}

/** The library writes a formula without its value, which a previewer shows as blank. So a total gets both. */
function summing(sheets: Sheet<Content>[]): Feature<Content> {
  const transform = (xml: string, _: unknown, { sheetIndex }: { sheetIndex: number }): string => {
    const ranges = new Map<string, string>();
    (sheets[sheetIndex]?.data as Row[]).forEach((cells, row) =>
      cells.forEach((cell, column) => {
        if (!cell?.sums || cell.type !== Number) return;
        const [first, last] = [cell.sums, 1].map((above) => getCellAddress(row - above, column));
        ranges.set(getCellAddress(row, column), `${first}:${last}`);
      }),
    );
    return xml.replace(/<c r="(\w+)"[^>]*>/g, (tag, address: string) =>
      ranges.has(address) ? `${tag}<f>SUM(${ranges.get(address)})</f>` : tag,
    );
  };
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
    features: [printing(sheets, document.mark), summing(sheets)],
  }).toBuffer();
}
