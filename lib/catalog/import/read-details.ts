import type { z } from "zod";
import { provenOrder, readSpan, type DateOrder, type Span } from "@/lib/sheets/dates";
import { fold, type Cell } from "@/lib/sheets/sheet";
import { quoted } from "../edit/fields";
import { RowProblem } from "./choices";
import { closedValue, type ClosedField, type ValueOf } from "./closed-words";
import { FIELD_LABELS, type Field } from "./fields";
import { isNothing } from "./price-cell";
import { sole } from "./pricing-words";
import { currencyOf } from "./read-currency";
import type { Line } from "./read-lines";
import { numberIn } from "./read-prices";
import { scaleAmount } from "./scale-amount";
import { cellsOf } from "./sort-rows";

// Each of these is undefined for an empty cell or a missing column, which both leave a stored field alone.

const said = (line: Line, field: Field): Cell[] => cellsOf(line, field).filter((cell) => !isNothing(cell));

export function textIn(line: Line, field: Field): string | undefined {
  return (
    said(line, field)
      .map(({ text }) => text)
      .join("\n") || undefined
  );
}

/** Semicolons part a list where there are any, so that an item can hold a comma. `\;` parts nothing. */
export function listIn(line: Line, field: Field): string[] | undefined {
  const items = said(line, field).flatMap(({ text }) =>
    text.split(text.includes(";") ? /(?<!\\);|\n/ : /[,|\n]/),
  );
  const list = items.map((item) => item.replaceAll("\\;", ";").trim()).filter(Boolean);
  return list.length > 0 ? list : undefined;
}

export function choiceIn<Closed extends ClosedField>(line: Line, field: Closed): ValueOf<Closed> | undefined {
  const text = textIn(line, field);
  if (text === undefined) return undefined;
  const value = closedValue(field, text);
  if (value !== undefined) return value;
  throw new RowProblem(
    `We cannot read ${quoted(text)} as ${quoted(FIELD_LABELS[field])}. Correct it, or leave that column out.`,
  );
}

/** A minimum buy that is counted in impressions or time is no sum of money. */
const COUNTED =
  /impres|\bimps\b|\bai\b|^\d+ ?(da|week|month|tag|woche|monat|jour|sem|mois|mes|send|issue|episode|insert)/i;

export function minSpendIn(line: Line, currency: string): string | undefined {
  for (const column of line.table.columns.filter(({ field }) => field === "minSpend")) {
    if (COUNTED.test(line.row.cells[column.index]?.text ?? "")) continue;
    const number = numberIn(line, column, line.context);
    if (
      number &&
      currencyOf(line, column, number.cell, line.context, line.prices[0]?.currency ?? currency) === currency
    )
      return scaleAmount(line, column, number, line.context);
  }
  return undefined;
}

const DATE_FIELDS = ["availableFrom", "availableUntil", "dates"] as const;
const RANGE = /\s+(?:-|to|until|bis|au|a|al|tot|t\/m)\s+|\s*[–—]\s*/i;
const OPEN_ENDED =
  /^(now|immediate|ongoing|always|evergreen|open|any|all year|year[- ]round|tb[acd]|asap|sofort|ab sofort|laufend|ganzjahrig)/;

/** The order of day and month that the sheet's own dates prove. */
export function dateOrderOf(lines: Line[]): DateOrder | undefined {
  const texts = lines.flatMap((line) =>
    DATE_FIELDS.flatMap((field) => textIn(line, field)?.split(RANGE) ?? []),
  );
  return sole(texts.flatMap((text) => provenOrder({ text }) ?? []));
}

function spanOf(text: string | undefined, order: DateOrder | undefined): Span | undefined {
  if (text === undefined || OPEN_ENDED.test(fold(text))) return undefined;
  const [span, other] = [
    readSpan({ text }, order ?? "day_first"),
    readSpan({ text }, order ?? "month_first"),
  ];
  if (!span || !other) throw new RowProblem(`${quoted(text)} is not a date. Write it as 2027-03-01.`);
  if (span.first === other.first) return span;
  const spelled = ({ first }: Span): string =>
    new Date(first).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  throw new RowProblem(
    `${quoted(text)} could be ${spelled(span)} or ${spelled(other)}. Write it as ${span.first}.`,
    {
      id: "dateOrder",
      text: `Which day is ${text}?`,
      options: [
        { value: "day_first", label: spelled(span) },
        { value: "month_first", label: spelled(other) },
      ],
    },
  );
}

export function datesIn(
  line: Line,
  order: DateOrder | undefined,
): { availableFrom?: string; availableUntil?: string } {
  const [from, until = from] = textIn(line, "dates")?.split(RANGE) ?? [];
  // In "1 March – 30 June 2027" the year is written once.
  const year =
    from && /[a-z]/i.test(from) && !/\d{4}/.test(from) ? (/\d{4}/.exec(until ?? "")?.[0] ?? "") : "";
  return {
    availableFrom: spanOf(textIn(line, "availableFrom") ?? (from && `${from} ${year}`.trim()), order)?.first,
    availableUntil: spanOf(textIn(line, "availableUntil") ?? until, order)?.last,
  };
}

/** The record as the editors would accept it, or their reason for refusing it. */
export function checked<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const [issue] = error.issues;
  throw new RowProblem(
    `${labelOf(String(issue?.path.findLast((step) => typeof step === "string")))}: ${issue?.message}`,
  );
}

const STORED_LABELS: Record<string, string> = {
  ...FIELD_LABELS,
  label: FIELD_LABELS.name,
  listPrice: FIELD_LABELS.price,
  targetPrice: FIELD_LABELS.price,
  floorPrice: FIELD_LABELS.floor,
  ceilingPrice: FIELD_LABELS.ceiling,
  pricingModel: FIELD_LABELS.model,
  pricingParameters: "Period",
  publisherDomains: FIELD_LABELS.publisherDomain,
  formatDimensions: FIELD_LABELS.formats,
  sourceId: FIELD_LABELS.source,
};

/** A stored field's name, as a person knows it. */
export const labelOf = (field: string): string => STORED_LABELS[field] ?? field;
