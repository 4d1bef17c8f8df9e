import { percentOfDue } from "@/lib/money/delivered";
import { formatMoney } from "@/lib/money/format";
import { isZero, rounded, sum } from "@/lib/money/money";
import { AMOUNT_MAX } from "@/lib/money/schema";
import type { Span } from "@/lib/sheets/dates";
import { Fault, type Count, type ReportChoices, type ReportQuestion } from "./choices";
import { addCounts, spendAtBookedPrice, type Figure, type Target } from "./figure";
import { describeSpan } from "./read-days";
import type { Measures } from "./read-measures";
import type { ReportLine } from "./read-report";
import { overlap } from "./supersede";

type Values = Measures["values"];

/** Fewer impressions than this can cost less than a cent, so their spend of zero is believed. */
const IMPRESSIONS_WORTH_MONEY = 1000;
const BUDGET_PERCENT_MAX = 10_000;

const ASK_SPEND: ReportQuestion = {
  id: "missingSpend",
  text: "The report counts delivery but gives no spend for it. What should be recorded?",
  options: [
    { value: "booked_price", label: "The count at the booked price" },
    { value: "zero", label: "A spend of zero" },
  ],
};

const countIn = (all: Values[], count: Count): number | null =>
  addCounts(all.map((values) => (values[count] === undefined ? null : Number(values[count]))));
const isEmpty = (values: Values): boolean => Object.values(values).every(isZero);

function valuesOf({ measures }: ReportLine, currency: string): Values | Fault {
  if (measures instanceof Fault) return measures;
  const other = measures.currencies.find(({ codes }) => !codes.includes(currency));
  if (!other || isZero(measures.values.spend ?? 0)) return measures.values;
  return new Fault(
    `The spend is in ${other.sign.toUpperCase()}, and the buy is in ${currency}. Run the report in ${currency}.`,
  );
}

function spendOf(
  target: Target,
  all: Values[],
  unpriced: boolean,
  choices: ReportChoices,
): Pick<Figure, "spend" | "priced"> | Fault {
  const { buy, line } = target;
  const lacking = all.filter((values) => (unpriced || values.spend === undefined) && !isEmpty(values));
  const amounts = all.flatMap(({ spend }) => spend ?? []);
  const priced = lacking.length > 0 && !isZero(line.budget) && choices.missingSpend !== "zero";
  if (priced) {
    if (!choices.missingSpend) return new Fault("There is delivery, but no spend.", ASK_SPEND);
    const worth = spendAtBookedPrice(target, {
      impressions: countIn(lacking, "impressions"),
      clicks: countIn(lacking, "clicks"),
    });
    if (worth instanceof Fault) return worth;
    amounts.push(worth);
  }
  const spent = rounded(sum(amounts, buy.currency).amount, buy.currency);
  const percent = percentOfDue(spent, [{ budget: line.budget, share: 1 }]) ?? 0;
  if (percent > BUDGET_PERCENT_MAX && !choices.spendUnit && !priced) {
    return new Fault(`${formatMoney(spent)} is over 100 times the package’s budget.`, {
      id: "spendUnit",
      text: "Is the spend in micros, the millionths that some ad servers count in?",
      options: [
        { value: "micros", label: "Yes, in micros" },
        { value: "units", label: "No, as written" },
      ],
    });
  }
  return Number(spent.amount) > AMOUNT_MAX
    ? new Fault("The spend is too large.")
    : { spend: spent.amount, priced };
}

/**
 * Adds up one package's rows by their days. A row that cannot be read holds back the others of its
 * day, since part of a day's delivery must not replace the whole.
 */
export function gatherFigures(
  target: Target,
  lines: ReportLine[],
  fit: (span: Span) => Span | Fault,
  choices: ReportChoices,
): { figures: Map<Figure, ReportLine[]>; faults: Map<ReportLine, Fault> } {
  const faults = new Map<ReportLine, Fault>();
  const groups = new Map<string, Span & { lines: ReportLine[]; values: Values[] }>();
  for (const line of lines) {
    const values = valuesOf(line, target.buy.currency);
    if (!(values instanceof Fault) && Object.keys(values).length === 0) continue;
    const span = line.span instanceof Fault ? line.span : fit(line.span);
    if (span instanceof Fault) {
      // Reports list a line item on days when it did not run.
      if (values instanceof Fault || !isEmpty(values) || span.question) faults.set(line, span);
      continue;
    }
    const group = groups.get(span.first + span.last) ?? { ...span, lines: [], values: [] };
    groups.set(span.first + span.last, group);
    group.lines.push(line);
    if (values instanceof Fault) faults.set(line, values);
    else group.values.push(values);
  }

  const all = [...groups.values()];
  const everything = all.flatMap(({ values }) => values);
  const unpriced =
    target.line.model !== "cpc" &&
    everything.every(({ spend }) => isZero(spend ?? 0)) &&
    (countIn(everything, "impressions") ?? 0) >= IMPRESSIONS_WORTH_MONEY;
  const figures = new Map<Figure, ReportLine[]>();
  for (const group of all) {
    const { first, last, values } = group;
    const unread = group.lines.find((line) => faults.has(line));
    const rival = all.find((other) => other !== group && overlap(other, group));
    const spend = unread
      ? new Fault(
          `It adds up with row ${unread.row}, which cannot be recorded.`,
          faults.get(unread)?.question,
        )
      : rival
        ? new Fault(
            `Its days overlap those of row ${rival.lines[0]?.row}, ${describeSpan(rival)}. Keep one of the two.`,
          )
        : spendOf(target, values, unpriced, choices);
    if (spend instanceof Fault) {
      for (const line of group.lines) faults.set(line, faults.get(line) ?? spend);
    } else {
      figures.set(
        {
          first,
          last,
          ...spend,
          impressions: countIn(values, "impressions"),
          clicks: countIn(values, "clicks"),
        },
        group.lines,
      );
    }
  }
  return { figures, faults };
}
