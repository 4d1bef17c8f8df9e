import { distinct, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Dated } from "./classify-dates";
import { HINTS } from "./hints";
import { durationsIn, type Duration } from "./relative-dates";
import { DATES } from "./vocabulary";

/** How long the flight is said to last, beside one of its ends or under a label of its own. */
export function lengthsOf(start: Dated | undefined, passages: readonly Passage[]): Duration["length"][] {
  const lengths = passages.flatMap(({ text, label, column, statement }) => {
    if (statement.message !== start?.passage.statement.message) return [];
    const beside = statement.paragraph === start.passage.statement.paragraph;
    const labelled = HINTS.length.in(`${label} ${column}`) || DATES.end.in(label);
    if (!beside && !labelled && !DATES.flight.in(text)) return [];
    const own = statement === start.passage.statement;
    return durationsIn(text).filter(({ start: at, end }) => {
      const [lead, tail] = [text.slice(Math.max(0, at - 40), at), text.slice(end, end + 30)];
      if (DATES.end.in(label) && at === 0 && /^ later/.test(tail)) return true;
      if (/\b(?:free|gratis|kostenlos|off|price)\b/.test(lead.slice(-16)) && !DATES.start.in(lead.slice(-16)))
        return false;
      if (HINTS.offset.opens(tail)) return false;
      if (/\d ?k?€? ?$/.test(lead) && /^an? /.test(text.slice(at))) return false;
      // In "two weeks on the breakfast show starting 8 March", one clause has both.
      const between = own && end <= start.mention.start ? text.slice(end, start.mention.start) : ",";
      return (
        (SAYS.boundary.first(between) < 0 && DATES.start.closes(between.replace(/ on $/, " "))) ||
        DATES.flight.opens(tail) ||
        (beside && ((at === 0 && tail.length < 2) || /^ (?:in (?:total|all)|long|lang)\b/.test(tail))) ||
        (own && (/^ of /.test(tail) || DATES.media.opens(tail))) ||
        (own && (DATES.start.opens(tail) || DATES.end.opens(tail))) ||
        ((HINTS.lasts.closes(lead) || /^$|[,(:-] ?$/.test(lead)) &&
          (own || labelled || DATES.flight.in(lead)))
      );
    });
  });
  return distinct(lengths, ({ length }) => JSON.stringify(length))
    .map(({ length }) => length)
    .slice(0, 3);
}
