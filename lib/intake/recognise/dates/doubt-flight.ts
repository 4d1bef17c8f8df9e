import { OPEN_DOUBTS } from "../figures/open-doubts";
import { newest } from "../figures/passages";
import { countWords } from "../wording";
import type { Classified, Dated } from "./classify-dates";
import { flightsOf, inDays, isLong, type Flight } from "./flights";
import { HINTS } from "./hints";
import { durationsIn } from "./relative-dates";
import { strangerIn } from "./subjects";
import { DATES } from "./vocabulary";

const ENDS_WITH_AN_EVENT =
  /\b(?:when|once|until) the (?:[a-z]+ ){1,3}(?:ends|closes|opens|finishes|is over)\b/;
const STARTS_EARLIER =
  /\b(?:teasers?|ads|activity) (?:[a-z]+ ){0,2}(?:start|begin|run)[a-z]* (?:[a-z\d]+ ){0,3}(?:days|weeks?|fortnight) (?:earlier|before|ahead)/;

/** Whether something that was not read as the end of a start's flight could be: a length, or a later day. */
function mayEnd(start: Dated | undefined, dates: readonly Dated[]): boolean {
  if (!start) return false;
  const { passage, mention, readings } = start;
  const rest = passage.text.slice(mention.end, mention.end + 60);
  if (ENDS_WITH_AN_EVENT.test(rest)) return true;
  const [length] = durationsIn(rest);
  if (
    length &&
    !length.length.days &&
    countWords(rest.slice(0, length.start)) <= 3 &&
    !HINTS.offset.opens(rest.slice(length.end))
  )
    return true;
  return dates.some(
    (date) =>
      date.strength === 0 &&
      (date.readings[0]?.first ?? "") > (readings[0]?.first ?? "9") &&
      ((date.passage === passage && DATES.end.in(date.around.near)) ||
        (date.role !== "other" &&
          inDays(date) &&
          DATES.flight.in(`${date.passage.label} ${date.around.near}`))),
  );
}

/** Why a flight may be only a part of what is meant, or something else's. `weighed` are the dates that it was read from. */
export function doubtAboutFlight(
  flight: Flight,
  weighed: readonly Dated[],
  { dates, others }: Pick<Classified, "dates" | "others">,
): string | undefined {
  const [span] = flight.spans;
  const top = newest(weighed);
  const stated = top[0]?.passage;
  const paragraph = weighed.find((date) => date.span === span)?.passage.statement.paragraph;
  // Another date in the same sentence, or a later one in the paragraph, may well be the end that is missing.
  const partial =
    (!flight.start || !flight.end) &&
    dates.some(
      (date) =>
        date.strength === 0 &&
        inDays(date) &&
        (date.span.start === span?.start ||
          (date.role === "flight" && date.mention.to !== undefined && !strangerIn(date.around.near)) ||
          (date.passage.statement.paragraph === paragraph &&
            (date.readings[0]?.first ?? "") > (flight.start ?? "9"))),
    );
  const unended =
    !flight.end &&
    mayEnd(
      weighed.find((date) => date.span === span),
      [...dates, ...others],
    );
  // A few days that are only hinted at are more likely an event or a step of the pitch.
  const slight =
    top.every(({ strength, corrects }) => strength < 2 && !corrects) &&
    !isLong(flight) &&
    dates.some(
      (date) =>
        date.role === "unknown" && inDays(date) && (date.readings[0]?.first ?? "") > (flight.end ?? "9"),
    );
  const hinted =
    !flight.start &&
    top.every(({ strength, passage }) => strength < 2 || (strength < 3 && !DATES.flight.in(passage.text)));
  const outranked =
    (!flight.start || !flight.end) &&
    top.some((date) => date.strength >= 2 && date.role === "flight") &&
    top.every(
      (date) => !inDays(date) || date.strength < 2 || (date.strength === 2 && !!strangerIn(date.around.near)),
    );
  // However it was judged, a later stretch in a sentence about bursts may be one of them.
  const goesOn = [...dates, ...others].some(
    (date) =>
      date.passage === stated &&
      DATES.phase.in(stated.text) &&
      flightsOf(date).some((later) => isLong(later) && (later.start ?? "") > (flight.end ?? "9")),
  );
  const ledIn = stated !== undefined && STARTS_EARLIER.test(`${stated.text} ${stated.next}`);
  const inSpells =
    flight.length !== undefined &&
    durationsIn(stated?.text ?? "").length > 1 &&
    /\bthen\b|\boff\b|followed by/.test(stated?.text ?? "");
  if (partial || unended || hinted || outranked || goesOn || ledIn || inSpells) return OPEN_DOUBTS.oneEnd;
  return slight ? OPEN_DOUBTS.uncuedDates : undefined;
}
