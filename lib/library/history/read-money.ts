import { quoted } from "@/lib/catalog/edit/fields";
import { isNothing, isOnRequest, readPriceCell, type PriceCell } from "@/lib/catalog/import/price-cell";
import { scaleHeaded, scaleRemarked, scaleShown } from "@/lib/catalog/import/scale-words";
import { compare, exact, isZero, minorDigits, rounded, type Money } from "@/lib/money/money";
import { findCurrencies, soleCurrency, type CurrencySign } from "@/lib/sheets/currencies";
import { learn, readNumber, unknownStyle } from "@/lib/sheets/number-style";
import { doubtfulMark } from "@/lib/sheets/numbers";
import type { Cell, Row } from "@/lib/sheets/sheet";
import { BadRow, type HistoryChoices } from "./choices";
import type { Table } from "./find-table";

const MONEY_FIELDS = ["budget", "budgetMin", "budgetMax", "wonValue"] as const;
type MoneyField = (typeof MONEY_FIELDS)[number];
const BETWEEN = /(?<=\d[^-–—]{0,5}?)\s*(?:[-–—]|\s(?:to|bis|tot)\s)\s*(?=\D{0,4}\d)/;

/** One amount, or the two ends of a range. "50-75k" says its currency and its scale once. */
function amountsIn(cell: Cell): PriceCell[] | null {
  const whole = readPriceCell(cell);
  if (whole) return whole.basis ? null : [whole];
  const [low, high, extra] = cell.text.split(BETWEEN).map((text) => readPriceCell({ text }));
  if (!low || !high || extra !== undefined || cell.type) return null;
  const currency = low.currency ?? high.currency;
  const [from = 0, to = 0] = [low, high].map(({ numeral }) => Number(numeral.replace(",", ".")));
  const scale = low.scale || (/^\d{1,3}([.,]\d\d?)?$/.test(low.numeral) && from <= to ? high.scale : 0);
  return [
    { ...low, currency, scale },
    { ...high, currency: high.currency ?? currency },
  ];
}

/** `own` is what the row says of its currency, which outranks what the file says of every row. */
function currencyOf(
  own: CurrencySign[],
  stated: CurrencySign[],
  answer: string | undefined,
  home: string,
): string {
  const fitting = (signs: CurrencySign[]): string[] =>
    (signs[0]?.codes ?? []).filter((code) => signs.every(({ codes }) => codes.includes(code)));
  if (own.length > 0 && fitting(own).length === 0) {
    throw new BadRow(
      `${[...new Set(own.map(({ sign }) => quoted(sign)))].join(" and ")} is not one currency.`,
    );
  }
  const codes = [fitting([...own, ...stated]), fitting(own)].find((each) => each.length > 0) ?? [];
  const [likeliest] = codes;
  if (likeliest && codes.length === 1) return likeliest;
  if (answer && (!likeliest || codes.includes(answer))) return answer;
  if (codes.includes(home)) return home;
  throw new BadRow(
    "It is not clear which currency its money is in. Add a Currency column.",
    answer
      ? undefined
      : {
          id: "currency",
          text: likeliest
            ? `Which currency is ${(own[0] ?? stated[0])?.sign}?`
            : "Which currency are the amounts in?",
          options: (likeliest ? codes.slice(0, 4) : [home]).map((code) => ({ value: code, label: code })),
        },
  );
}

/** Gives a row's budget or won value: nothing, one amount, or the ends of a range. */
export function moneyReader(
  { columns, rows, titles }: Table,
  choices: HistoryChoices,
  homeCurrency: string,
): (row: Row, field: MoneyField) => Money[] {
  const style = unknownStyle();
  for (const column of MONEY_FIELDS.flatMap((field) => columns[field] ?? [])) {
    for (const cell of rows.flatMap(({ cells }) => cells[column.index] ?? []))
      for (const amount of amountsIn(cell) ?? []) learn(style, amount, false);
  }
  const titled = titles.flatMap((title) => soleCurrency(title) ?? []);
  const remarked = titles.map(scaleRemarked).find(Boolean);

  return ({ cells }, field) => {
    const column = columns[field];
    const cell = column && cells[column.index];
    if (!column || !cell || isNothing(cell) || isOnRequest(cell)) return [];
    const where = `${quoted(cell.text)} under ${column.heading}`;
    const amounts = amountsIn(cell);
    if (!amounts) throw new BadRow(`${where} is not an amount. Write it as 25000 or 20000 - 30000.`);

    const named = columns.currency && cells[columns.currency.index]?.text;
    const scale =
      scaleHeaded(column.heading) ??
      (named ? scaleHeaded(named) : undefined) ??
      (cell.shown ? scaleShown(cell.shown) : undefined) ??
      remarked;
    if (scale?.doubtful) {
      throw new BadRow(
        `${quoted(scale.text)} may mean that ${where} is in ${scale.unit}. Say so in the heading, as in “Budget (USD 000s)”, or write it in full.`,
      );
    }
    const coded = named ? findCurrencies(named).signs : [];
    if (named && coded.length === 0)
      throw new BadRow(`${quoted(named)} is not a currency. Write its code, such as USD.`);
    const sibling = field === "wonValue" && columns.budget ? cells[columns.budget.index] : undefined;
    const headed = [column, ...(field === "wonValue" && columns.budget ? [columns.budget] : [])]
      .map(({ heading }) => soleCurrency(heading))
      .find(Boolean);
    const own = [
      ...coded,
      ...amounts.flatMap((each) => each.currency ?? (named ? undefined : each.shownCurrency) ?? []),
    ];
    const beside = soleCurrency(column.heading) ?? (sibling && amountsIn(sibling)?.[0]?.currency) ?? headed;
    const currency = currencyOf(own, beside ? [beside] : titled, choices.currency, homeCurrency);

    const values = amounts.map((amount) => {
      const power = amount.scale === 0 && scale ? scale.power - (cell.hiddenDigits ?? 0) : 0;
      // Nobody budgets to a thousandth of a dollar, so 45.000 is forty-five thousand, unless it stands beside 12.50.
      const mark = doubtfulMark(amount.numeral);
      const whole = power === 0 && minorDigits(currency) < 3 && !(mark && style.marks.has(mark));
      const read = readNumber(amount, { column: style, file: style, answer: choices.decimalMark, whole });
      if (typeof read !== "string") throw new BadRow(`${where} ${read.fault}`, read.question);
      return rounded(exact(`${read}e${power}`), currency);
    });
    const [low, high] = values;
    if (low && high && compare(low, high) > 0) throw new BadRow(`${where} starts above where it ends.`);
    return values.every(({ amount }) => isZero(amount)) ? [] : values;
  };
}
