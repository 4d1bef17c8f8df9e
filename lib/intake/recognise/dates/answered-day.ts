import { messageOf } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Dated } from "./classify-dates";
import { hasOtherMatter } from "./likely-deadline";
import { MOVES } from "./moves";
import { subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

const isDayToCome = ({ mention: { from, to }, readings: [day], writtenOn }: Dated): boolean =>
  !to && (from.unit === "day" || from.unit === "relative") && !!day && day.first > (writtenOn ?? "9");

/** As in "Can I come back to you on Monday?" */
const proposesDeadline = (date: Dated): boolean =>
  isDayToCome(date) &&
  date.passage.text.endsWith("?") &&
  (date.role === "deadline" || (date.role === "unknown" && subjectOf(date.passage.text) === "response"));

function isBareAnswer(date: Dated): boolean {
  const { role, around, passage } = date;
  const clause = `${around.near} ${around.after}`;
  return (
    isDayToCome(date) &&
    (role === "unknown" || role === "deadline") &&
    !SAYS.negation.in(clause) &&
    !SAYS.or.in(passage.text) &&
    !SAYS.unsettled.in(passage.text) &&
    !hasOtherMatter(DATES.next.strip(MOVES.counter.strip(clause)))
  );
}

/** Where a message asks whether a day will do for the response, the one bare day of the reply is the deadline. */
export function withAnsweredDay(dates: readonly Dated[]): Dated[] {
  const asked = new Set(dates.filter(proposesDeadline).map(messageOf));
  const answers = dates.filter((date) => asked.has(messageOf(date) + 1) && isBareAnswer(date));
  return dates.map((date) => {
    const isOnly =
      answers.includes(date) && answers.every((each) => each === date || messageOf(each) !== messageOf(date));
    return isOnly ? { ...date, role: "deadline", strength: 2, corrects: true } : date;
  });
}
