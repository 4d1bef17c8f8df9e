import { daysBetween } from "@/lib/core/calendar";
import { cuesOf } from "../figures/cues";
import type { Dated } from "./classify-dates";
import { inDays } from "./flights";
import { HINTS } from "./hints";

const SHORTEST_DAYS = 6;
const EDGES = cuesOf({
  opening: {
    en: "open(?:s|ing)?|first|breaks?",
    de: "erst*",
    fr: "premiere?|ouverture",
    es: "primer[ao]?|apertura",
    nl: "eerste",
  },
  closing: {
    en: "clos(?:es?|ing)|last",
    de: "letzt*",
    fr: "derniere?|cloture",
    es: "ultim[ao]|cierre",
    nl: "laatste",
  },
  /** May stand beside either and bring no subject. */
  neutral: {
    en: "date|day|on|first|second|third|burst|wave|phase|flight|insertion|showing",
    fr: "parution|insertion|passage",
    es: "insercion|pase",
    nl: "plaatsing",
  },
});

function namesEdge(edge: "opening" | "closing", { passage, around, mention }: Dated): boolean {
  const isAll = (words: string): boolean =>
    EDGES[edge].in(words) &&
    !/\b(?:it|we)\b/.test(words) &&
    !/[a-z]{3}/.test(HINTS.auxiliary.strip(EDGES.neutral.strip(EDGES[edge].strip(words))));
  return (
    !mention.to && mention.from.unit === "day" && [passage.column, passage.label, around.near].some(isAll)
  );
}

/**
 * "Opens" and "closes" are also said of shops and of bidding. With no subject, after the deadline and in a document
 * that gives no other flight, they are the flight's ends.
 */
export function withOpeningAndClose(dates: readonly Dated[]): readonly Dated[] {
  const pairs = dates.flatMap((first, index) => {
    const second = dates[index + 1];
    const [opens, closes] = [first.readings[0]?.first, second?.readings[0]?.last];
    if (!second || !opens || !closes || daysBetween(opens, closes) < SHORTEST_DAYS) return [];
    const isAfter = ({ role, readings: [due] }: Dated): boolean =>
      role === "deadline" && !!due && due.last < opens;
    const isBeside = second.passage.statement.paragraph - first.passage.statement.paragraph <= 1;
    return isBeside && namesEdge("opening", first) && namesEdge("closing", second) && dates.some(isAfter)
      ? [{ first, second }]
      : [];
  });
  const [starts, ends] = [
    new Set(pairs.map(({ first }) => first)),
    new Set(pairs.map(({ second }) => second)),
  ];
  const isFlight = (date: Dated): boolean =>
    ["flight", "start", "end"].includes(date.role) &&
    date.strength > 0 &&
    inDays(date) &&
    !starts.has(date) &&
    !ends.has(date);
  if (dates.some(isFlight)) return dates;
  // Several such pairs in one paragraph are bursts.
  const phase =
    pairs.length > 1 &&
    pairs.every(
      ({ first }) => first.passage.statement.paragraph === pairs[0]?.first.passage.statement.paragraph,
    );
  return dates.map((date) =>
    starts.has(date) || ends.has(date)
      ? { ...date, role: starts.has(date) ? "start" : "end", strength: 2, phase }
      : date,
  );
}
