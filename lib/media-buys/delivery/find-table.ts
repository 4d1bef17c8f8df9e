import { readHeadedSheet, HEADER_ROWS_MAX } from "@/lib/sheets/find-header";
import { filled, unreadable, type Row } from "@/lib/sheets/sheet";
import { MEASURES, type ReportChoices, type ReportQuestion } from "./choices";
import { recognise, wordsOf, type Field } from "./headings";

export interface Column {
  index: number;
  heading: string;
}

export interface Table {
  /** Every column, of which `columns` are the ones that are read. */
  all: Column[];
  columns: Partial<Record<Field, Column>>;
  /** What stands above the header, and on a workbook's sheet of properties. */
  titles: Row[];
  rows: Row[];
  questions: ReportQuestion[];
}

const BOOKED_QUANTITY = /\b(booked|contracted|goal) (impressions|imps|quantity|units|clicks)\b/;
const CHOSEN = { spend: "the spend", impressions: "impressions", clicks: "clicks", date: "the date" };

/** How many fields a row names. A header names a measure, and holds no figure itself. */
function scoreHeader(row: Row, choices: ReportChoices): number {
  const cells = filled(row);
  if (cells.length < 2 || cells.some(({ text }) => /^[\d.,]+$/.test(text))) return 0;
  const fields = new Set(
    cells.map(({ text }) => MEASURES.find((measure) => choices[measure] === text) ?? recognise(text)?.field),
  );
  fields.delete(undefined);
  return MEASURES.some((measure) => fields.has(measure)) ? fields.size : 0;
}

function chooseColumns(
  all: Column[],
  rows: Row[],
  choices: ReportChoices,
): Pick<Table, "columns" | "questions"> {
  // Some ad servers call what was earned "booked revenue". Beside a booked quantity, it is the order's value.
  const listsOrders = all.some(({ heading }) => BOOKED_QUANTITY.test(wordsOf(heading)));
  const known = all.flatMap((column) => {
    if (listsOrders && /\bbooked\b/.test(wordsOf(column.heading))) return [];
    const found = recognise(column.heading);
    return found ? [{ ...column, ...found }] : [];
  });
  const columns: Table["columns"] = {};
  for (const column of known.toSorted((a, b) => a.rank - b.rank)) columns[column.field] ??= column;

  const questions: ReportQuestion[] = [];
  for (const id of [...MEASURES, "date"] as const) {
    if (choices[id] !== undefined) {
      columns[id] = all.find(({ heading }) => heading === choices[id]);
      if (!columns[id]) throw unreadable("no_such_column", `No column is headed “${choices[id]}”.`);
      continue;
    }
    const own = known.filter(({ field }) => field === id);
    const rivals = own.filter(({ rank }) => own.every((other) => rank <= other.rank));
    const differ = ({ cells }: Row): boolean =>
      new Set(rivals.map(({ index }) => cells[index]?.text)).size > 1;
    if (rivals.length < 2 || !rows.some(differ)) continue;
    const options = rivals.map(({ heading }) => ({ value: heading, label: heading }));
    questions.push({ id, text: `Which column holds ${CHOSEN[id]}?`, options });
  }
  return { columns, questions };
}

/** Finds a report's header, whatever stands above it, and says what each column holds. */
export async function findTable(bytes: Buffer, choices: ReportChoices): Promise<Table> {
  const {
    sheet,
    sheets,
    candidates: reports,
    at,
    header,
    below,
  } = await readHeadedSheet(bytes, {
    name: choices.sheet,
    scoreRow: (row) => scoreHeader(row, choices),
    holding: "figures",
    advice: "A report needs a column headed Revenue, Spend, Impressions or Clicks.",
  });
  const all = header.cells.flatMap((cell, index) => (cell ? [{ index, heading: cell.text }] : []));
  const second = below.find((row) => scoreHeader(row, choices) > 1);
  if (second) {
    throw unreadable(
      "two_tables",
      `Row ${second.number} starts a table with other columns. Load each table as a file of its own.`,
    );
  }
  const { columns, questions } = chooseColumns(all, below, choices);
  if (reports.length > 1 && choices.sheet === undefined) {
    const options = reports.map(({ name }) => ({ value: name, label: name }));
    questions.unshift({ id: "sheet", text: "Which sheet should be loaded?", options });
  }
  const properties = sheets
    .filter((each) => !reports.includes(each))
    .flatMap(({ rows }) => rows.slice(0, HEADER_ROWS_MAX));
  return { all, columns, titles: [...sheet.rows.slice(0, at), ...properties], rows: below, questions };
}
