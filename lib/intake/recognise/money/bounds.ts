import { DATES } from "../dates/vocabulary";
import type { Cue } from "../figures/cues";
import type { Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { BASIS } from "./basis";
import { LIMITS } from "./limits";
import type { Amount } from "./scan-amounts";
import { MONEY } from "./vocabulary";

export interface Bounds {
  min: string | null;
  max: string | null;
  /** Something beside it speaks of a limit, in words that were not understood. */
  unread?: boolean;
}

/** "No upper limit" and "not a cap" set none. */
const DENIED =
  /\b(?:no|not|isn't|rather than|kein[a-z]*|pas|sin|geen) (?:[a-z]+ ){0,2}(?:cap|ceiling|limit|maximum|minimum|floor|obergrenze|plafond|tope)\b/g;
/** In "a maximum of three partners" the limit is of something else. */
const OF_ANOTHER =
  /\b(?:cap|ceiling|limit|max|maximum|minimum|maximo|minimo|floor) (?:of |de |van |on |for (?!our|this|the)|\d|cp|freq|view|reach|impact|one|two|three)/g;

const RISEN =
  /\b(?:(?:gone|went|bumped|moved|topped|pushed|taken|revised|brought|rounded) (?:it |us |the budget )?|(?:take|bring|bump|top|round)s? (?:it|us|the budget) )up to $/;

const OF_MONEY = [MONEY.budget, MONEY.bareLabel, MONEY.total, BASIS.net, DATES.response];
const COMMON = [
  BASIS.aside,
  SAYS.change,
  SAYS.present,
  MONEY.plain,
  MONEY.filler,
  MONEY.functionWords,
  MONEY.speaker,
];

/** How many of the words could name something other than the money. */
function strangersIn(words: string): number {
  if (OF_MONEY.some((cue) => cue.in(words))) return 0;
  return COMMON.reduce((left, cue) => cue.strip(left), words).match(/[a-z]{4,}/g)?.length ?? 0;
}

/** Whether a limit before the amount is its own. In "maximum impact from", the next word has the better claim. */
function reaches(limit: Cue, lead: string): boolean {
  const since = limit.strip(lead.slice(limit.last(lead))).trimStart();
  return !/^[a-z]{4}/.test(since) || strangersIn(since) === 0;
}

/** Whether a limit after the amount is its own, and not that of its clause: "keep wastage to a minimum". */
function reachesBack(limit: Cue, later: string): boolean {
  const lead = later.slice(0, limit.first(later));
  const clause = lead.slice(Math.max(0, SAYS.boundary.last(lead)));
  return /\b(?:which|that|this|it)\b/.test(clause) || strangersIn(clause) < 2;
}

/** Whether an amount is exact, a ceiling or a floor. `heads` are its labels, and `sequel` is what is said of it later. */
export function boundsOf(
  { low, high, end }: Amount,
  around: Surroundings,
  text: string,
  heads: string,
  sequel: string,
): Bounds {
  if (low !== high) return { min: low, max: high };
  const [ceiling, floor] = [
    { min: null, max: high },
    { min: low, max: null },
  ];
  const { near, following } = around;
  const lead = LIMITS.ofAnother
    .strip(`${heads} ${near.slice(-60)}`)
    .replace(DENIED, "")
    .trim();
  const rest = BASIS.aside
    .strip(following)
    .replace(/^ ?(?:net(?:to|os?)?|ht|(?:in )?total)\b/, "")
    .replace(OF_ANOTHER, "_")
    .replace(DENIED, "_")
    .trimStart();
  if (LIMITS.atMostAfter.opens(rest)) return ceiling;
  if (LIMITS.atLeastAfter.opens(rest) || /^\+(?! ?[a-z\d]|\/)|^\+ (?:for|if|to)/.test(following))
    return floor;
  if (/^\+ [a-z]/.test(following) && rest.startsWith("+"))
    return MONEY.hintAfter.opens(rest.slice(1)) ? floor : { min: low, max: high, unread: true };
  // "Up to £60k from £50k" is a rise.
  if (RISEN.test(near) || (/\bup to$/.test(lead) && following === " from ")) return { min: low, max: high };
  // "Up to a firm £60k" is one too, while "is going up to £60k" may be a rise or a ceiling.
  if (/\bup to an? (?:firm|fixed|flat|round) $/.test(near)) return { min: low, max: high };
  if (/\b(?:going|moving|goes) up to $/.test(near)) return { min: low, max: high, unread: true };
  if (LIMITS.over.closes(lead)) {
    const refused =
      SAYS.negation.in(`${around.before} ${text.slice(end, end + 100)}`) || DATES.response.in(near);
    return refused ? ceiling : floor;
  }
  if (/\b(?:less than|under|below)$/.test(lead) && /n't|\b(?:not|never|nothing)\b/.test(near)) return floor;
  if (LIMITS.under.closes(lead)) return SAYS.negation.in(near) ? floor : ceiling;
  if (/^from$|budget:? +from$/.test(lead)) return floor;
  const unsure = { min: low, max: high, unread: true };
  if (LIMITS.atLeast.in(LIMITS.atMost.strip(lead))) return reaches(LIMITS.atLeast, lead) ? floor : unsure;
  if (LIMITS.atMost.in(lead)) return reaches(LIMITS.atMost, lead) ? ceiling : unsure;
  const later = sequel.replace(OF_ANOTHER, "").replace(DENIED, "");
  if (LIMITS.floor.in(later)) return reachesBack(LIMITS.floor, later) ? floor : unsure;
  if (LIMITS.ceiling.in(later)) return reachesBack(LIMITS.ceiling, later) ? ceiling : unsure;
  // As in "the budget, which is a ceiling, comes to £60k".
  const aside = /, (?:which|que|qui|die|das|dat) [^,]+, [^,]*$/.exec(around.before)?.[0] ?? "";
  if (LIMITS.ceiling.in(aside.replace(DENIED, ""))) return ceiling;
  if (LIMITS.unread.in(aside)) return unsure;
  const close = `${lead.slice(-30)} ${rest.split(/[;.]/)[0]?.slice(0, 24)}`.replace(OF_ANOTHER, "");
  const unread =
    [close, heads.replace(OF_ANOTHER, "").replace(DENIED, "")].some(LIMITS.unread.in) ||
    SAYS.negation.in(near.slice(-22).replace(/.*[.,:]/, ""));
  return { min: low, max: high, unread };
}
