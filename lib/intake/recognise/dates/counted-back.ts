import { Temporal } from "temporal-polyfill";
import { anyOf, cuesOf } from "../figures/cues";
import { SAYS } from "../figures/vocabulary";
import type { Dated } from "./classify-dates";
import { durationsIn } from "./relative-dates";
import { subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

const THE_EVE = anyOf({
  en: "the (?:day before(?: that| then)?|(?:preceding|previous) day)",
  de: "(?:am|zum) (?:vortag|tag (?:davor|zuvor|vorher))",
  fr: "la veille",
  es: "el dia (?:anterior|antes)|la vispera",
  nl: "de dag (?:ervoor|daarvoor)",
});
const BEFOREHAND = anyOf({
  en: "before(?: that| then)?|beforehand|earlier|ahead(?: of that)?|prior",
  de: "vorher|davor|zuvor",
  fr: "avant|plus tot",
  es: "antes",
  nl: "eerder|ervoor|daarvoor|van tevoren",
});
/** What proposals are needed for. Before a launch or a delivery, "it" may be the advertising or the artwork. */
const { sitting } = cuesOf({
  sitting: {
    en: "meet*|vot(?:es?|ing)|review*|present*|decid*|decision|board|committee|trustees|opened",
    de: "tagt|*sitzung|entscheid*|vorstand|prasent*",
    fr: "reuni*|comite|conseil|tranch*",
    es: "reun*|junta|consejo",
    nl: "vergader*|bestuur|beslis*",
  },
});
const COUNTS_BACK = new RegExp(
  `(?:(?<eve>${THE_EVE})|(?<length>\\S+ [a-z]+) ${BEFOREHAND})(?:,? (?:please|at the latest))?[.!]?$`,
);

/** In "the board meets on 14 April, so I need it two days before", the deadline is counted from the day that is named. */
function countedBack(date: Dated): Dated | undefined {
  const { passage, mention, readings, role } = date;
  const [day, another] = readings;
  if (!day || another || mention.to || day.first !== day.last || role === "deadline") return undefined;
  const own = passage.text.slice(mention.end);
  const words = COUNTS_BACK.test(own) ? own : passage.next;
  const found = COUNTS_BACK.exec(words);
  if (!found || !sitting.in(`${date.around.sentence} ${date.around.after}`)) return undefined;
  const request = words.slice(0, found.index).split(/[,;]/).at(-1) ?? "";
  const asks = subjectOf(request) === "response" || (DATES.send.in(request) && !subjectOf(request));
  if (
    !asks ||
    SAYS.negation.in(request) ||
    DATES.flight.in(request) ||
    DATES.media.in(DATES.response.strip(request))
  )
    return undefined;
  const length = found.groups?.eve ? { days: 1 } : durationsIn(found.groups?.length ?? "")[0]?.length;
  if (!length) return undefined;
  const due = Temporal.PlainDate.from(day.first).subtract(length).toString();
  const span = { start: date.span.start, end: passage.statement.value.end };
  return { ...date, role: "deadline", strength: 2, span, readings: [{ first: due, last: due }] };
}

/** The dates, each with the deadline that is counted back from it in its place. */
export function withCountedDeadlines(dates: readonly Dated[]): Dated[] {
  return dates.map((date, index) => {
    const next = dates[index + 1]?.passage;
    const isLast = next !== date.passage && (date.passage.next === "" || next?.text !== date.passage.next);
    const isStep = date.role === "unknown" || date.role === "other";
    return (isLast && isStep && countedBack(date)) || date;
  });
}
