import { formatDay } from "@/lib/core/format-time";
import { formatBudget } from "@/lib/money/format";
import type { Reading, Recognition } from "../recognise/recognition";

/** What was read for a field, as the choices of a question. */
export function figuresIn(
  { budget, flight, respondBy, questions }: Recognition,
  field: "budget" | "flight" | "respondBy",
): Pick<Reading, "label" | "value">[] {
  if (field === "budget" && budget) {
    return [{ label: formatBudget({ ...budget, currency: budget.currency ?? "" }).trim(), value: budget }];
  }
  if (field === "flight" && flight) {
    const ends = [
      flight.start && `from ${formatDay(flight.start)}`,
      flight.end && `until ${formatDay(flight.end)}`,
    ];
    return [{ label: `Runs ${ends.filter(Boolean).join(" ")}`, value: flight }];
  }
  if (field === "respondBy" && respondBy) return [{ label: formatDay(respondBy), value: respondBy }];
  return questions.find((question) => question.field === field)?.readings ?? [];
}
