import { HINTS } from "./hints";
import { DATES } from "./vocabulary";

/** The head of a phrase comes first: "questions on the proposal" are questions. */
export function subjectOf(words: string): "response" | "other" | undefined {
  const [response, other] = [DATES.response.first(words), DATES.other.first(words)];
  if (DATES.afterwards.last(words) > DATES.response.last(DATES.afterwards.blank(words))) return "other";
  if (other < 0) return response < 0 ? undefined : "response";
  if (response < 0 || other <= response) return "other";
  // "Submit questions" and "RFP questions" are questions too.
  return /^\S+ (?:(?:any|all|your|written|final|the|of|an?|signed|completed|des?|der) ){0,2}$/.test(
    words.slice(response, other),
  )
    ? "other"
    : "response";
}

/**
 * Whether a clause's verb is said of something that is neither the advertising nor the buyer: regattas run,
 * terms start and babies are due. `indirect` is such a thing as a promotion, which the advertising may follow.
 */
export function strangerIn(clause: string): "stranger" | "indirect" | undefined {
  const verb = HINTS.verb.first(clause);
  if (verb < 0) return undefined;
  const subject = clause.slice(0, verb);
  const rest = HINTS.verb.strip(clause);
  if (
    DATES.flight.in(rest) ||
    DATES.response.in(subject) ||
    DATES.period.in(subject.replace("term", "")) ||
    HINTS.ours.in(subject)
  )
    return undefined;
  if (HINTS.indirect.in(subject)) return "indirect";
  return !DATES.media.in(rest) && /[a-z]{3}/.test(HINTS.auxiliary.strip(subject)) ? "stranger" : undefined;
}

/** Whether a sentence gives the life of an agreement, which the advertising may fill only in part. */
export function isOfContract(label: string, text: string): boolean {
  // A timetable's row names its step after the day.
  const said = `${label} ${text.slice(0, Math.max(0, text.search(/\d/)) || undefined)}`;
  return HINTS.contract.in(said) && !HINTS.advertising.in(`${label} ${text}`) && !DATES.media.in(said);
}

/** Whether the words before a stretch tell of something else, as "applications open" and "the show is in town" do. */
export function namesAThing(near: string): boolean {
  if ([DATES.media, DATES.flight, DATES.phase].some((cue) => cue.in(near))) return false;
  return (near.match(/[a-z]{4,}/g)?.length ?? 0) >= 2;
}

/** Which end of the flight the words name last. */
export function endOfFlight(words: string): "start" | "end" | undefined {
  const [start, end] = [DATES.start.last(words), DATES.end.last(words)];
  // In "last day live" the second word only says of what.
  if (end >= 0 && start > end && start - end < 12 && /^(?:live|on.air|in.market)/.test(words.slice(start)))
    return "end";
  return start === end ? undefined : start > end ? "start" : "end";
}
