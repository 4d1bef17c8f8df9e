import { digestOf } from "@/lib/core/canonical";
import { formatDateTime } from "@/lib/core/format-time";
import { formatMoney, formatUnitPrice } from "@/lib/money/format";
import { compare, money } from "@/lib/money/money";
import { assignmentsOf, describeCreatives, termsIn } from "./assignments";
import { fieldsOf } from "./booking";
import { rateOf, type Package } from "./draft-package";
import type { StoredBuy } from "./settle-buy";

const SHOWN_MAX = 300;
/** Fields that say who is asking or where to answer, which are no term of the deal. */
const PLUMBING = [
  "account",
  "brand",
  "push_notification_config",
  "reporting_webhook",
  "governance_context",
  "ext",
];

type Flight = Pick<StoredBuy, "startAt" | "endAt">;

/** The buyer's other fields that are new or changed, a sentence each. */
export function changedDetails(before: unknown, after: unknown): string[] {
  return Object.entries(fieldsOf(after))
    .filter(
      ([field, value]) => !PLUMBING.includes(field) && digestOf(value) !== digestOf(fieldsOf(before)[field]),
    )
    .map(([field, value]) => {
      const text =
        field === "invoice_recipient" ? String(fieldsOf(value).legal_name ?? "given") : JSON.stringify(value);
      return `Sets ${field.replaceAll("_", " ")} to ${text.length > SHOWN_MAX ? `${text.slice(0, SHOWN_MAX)}…` : text}.`;
    });
}

/** What a request does to a buy, in sentences that the buyer may read too. With no `before`, it is a new buy. */
export function describeChange(before: StoredBuy | null, after: StoredBuy, timeZone: string): string[] {
  const { currency } = after;
  const dates = ({ startAt, endAt }: Flight): string =>
    [startAt, endAt].map((at) => formatDateTime(at.toISOString(), timeZone)).join(" to ");
  const pausing = (was: boolean, is: boolean): string | false => was !== is && (is ? "Paused." : "Resumed.");

  const about = (line: Package): (string | false)[] => {
    const was = before?.packages[line.position];
    const [budget, rate] = [money(line.budget, currency), rateOf(line, currency)];
    const ownDates = dates(line) !== dates(after) && (!was || dates(was) !== dates(line));
    const shared = [
      ownDates && `Runs from ${dates(line)}.`,
      pausing(was?.paused ?? false, line.paused),
      ...changedDetails(was?.details, termsIn(line.details)),
      digestOf(was ? assignmentsOf(was) : []) !== digestOf(assignmentsOf(line)) && describeCreatives(line),
    ];
    if (!was) return [before !== null && `Added, with ${formatMoney(budget)}.`, ...shared];
    const [oldBudget, oldRate] = [money(was.budget, currency), rateOf(was, currency)];
    return [
      !was.canceledAt && line.canceledAt !== null && "Cancelled.",
      compare(oldBudget, budget) !== 0 &&
        `Budget goes from ${formatMoney(oldBudget)} to ${formatMoney(budget)}.`,
      compare(oldRate, rate) !== 0 && `Bid goes to ${formatUnitPrice(rate)}.`,
      ...shared,
    ];
  };
  return [
    after.state === "canceled" && "Cancelled.",
    before
      ? dates(before) !== dates(after) && `Runs from ${dates(after)}, instead of ${dates(before)}.`
      : `Runs from ${dates(after)}.`,
    pausing(before?.paused ?? false, after.paused),
    ...changedDetails(before?.details, after.details),
    ...after.packages.flatMap((line) => about(line).map((words) => words && `${line.productName}: ${words}`)),
  ].filter((words) => words !== false);
}
