import type { Passage, Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { HINTS } from "./hints";
import { MOVES } from "./moves";
import { REQUEST } from "./request-words";
import { OTHER, UNKNOWN, type Judged } from "./roles";
import type { Mention } from "./scan-dates";
import { strangerIn, subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

/** A date beside a word such as "by" or "due". */
export function asDeadline(
  { near, before, after, sentence }: Surroundings,
  { previous }: Passage,
  mention: Mention,
): Judged | undefined {
  // "A proposal for the second quarter" is not due in it.
  if ((mention.from.count ?? 1) > 1 && !DATES.due.in(near)) return undefined;
  if (/\b(?:nothing|anything) (?:received|arriving|submitted) (?:after|later than) $/.test(near))
    return ["deadline", 2];
  if (
    HINTS.after.closes(near) &&
    SAYS.negation.in(`${near} ${after}`) &&
    !DATES.flight.in(`${near} ${after}`) &&
    subjectOf(`${near} ${after}`) === "response"
  )
    return ["deadline", 2];
  if (/\b(?:has|have) (?:until|till|through) $/.test(near) && subjectOf(after) === "response")
    return ["deadline", 2];
  if (after.startsWith(" is the last day") && subjectOf(after) === "response") return ["deadline", 2];
  const own = near + (mention.from.phrase ?? "");
  const wide = DATES.due.in(own) || DATES.by.in(own) ? own : before + (mention.from.phrase ?? "");
  const due = DATES.due.in(wide) || DATES.due.in(after);
  const within =
    mention.from.unit === "relative" &&
    (DATES.send.in(near) || /^please /.test(near)) &&
    subjectOf(near) !== "other" &&
    (subjectOf(near) === "response" ||
      /\bsend (?:over )?$|\bit to (?:me|us) (?:on )?$/.test(near) ||
      /\b(?:it|this|them|yours) (?:on )?$/.test(near) ||
      /^(?:in|this) |from (?:today|now)/.test(mention.from.phrase ?? ""));
  const counted = mention.from.unit === "relative" && /^to (?:re|sub|quo)/.test(after.trimStart());
  if (!due && !DATES.by.in(wide.slice(-60)) && !within && !counted) return undefined;
  if (HINTS.wanted.closes(near) && !subjectOf(near)) return ["deadline", 2];
  if (
    /^ (?:(?:telling|letting) (?:us|me)(?: know)? |to say |confirming )?(?:if|whether|that) you(?:'ll|'re|'ve| will| are| have| intend| plan)/.test(
      after,
    )
  )
    return OTHER;
  // In "26 February is the cutoff", what stands before belongs to another clause.
  if (/^ is (?:the|our) /.test(after) && DATES.due.in(after) && subjectOf(after) !== "other")
    return ["deadline", DATES.response.in(`${sentence} ${after}`) ? 2 : 1];
  const subject =
    subjectOf(near) ??
    subjectOf(after) ??
    subjectOf(before) ??
    (DATES.flight.in(near) ? undefined : subjectOf(sentence));
  const flight = Math.max(DATES.flight.last(near), DATES.start.last(near.replace(/\b(?:from|vo[nm]) /g, "")));
  // Far from the word for a deadline, the other subject may only be an aside.
  const remote = DATES.due.last(near) - Math.max(DATES.other.last(near), DATES.afterwards.last(near)) > 30;
  if (subject === "other") return remote && SAYS.change.in(near) ? UNKNOWN : OTHER;
  if (
    flight > Math.max(DATES.response.last(near), DATES.due.last(near)) &&
    (near.length - flight < 22 || !subject) &&
    (!subject || !HINTS.campaign.in(near.slice(flight)))
  )
    return undefined;
  const ahead = HINTS.ahead.last(near);
  if (ahead >= 0 && DATES.other.in(near.slice(ahead)) && !DATES.due.in(near.slice(ahead))) return UNKNOWN;
  if (subject === "response" || DATES.granted.closes(near)) return ["deadline", 2];
  if (strangerIn(near) && !subject) return UNKNOWN;
  if (subjectOf(previous) === "other" && !due && DATES.send.in(before)) return UNKNOWN;
  return due || DATES.send.in(`${before} ${after}`) ? ["deadline", 1] : undefined;
}

/** A day that is said of a proposal, and of nothing else, is when it is wanted. */
export function asUnwordedDeadline(
  { near, after, sentence }: Surroundings,
  { statement, label, previous }: Passage,
): Judged | undefined {
  const clause = `${near} ${after}`;
  if (HINTS.about.closes(near.replace(/the $/, ""))) return undefined;
  if (HINTS.wanted.closes(near)) return ["deadline", 2];
  if (MOVES.counter.closes(near.replace(/the $/, "")) && subjectOf(after) === "response")
    return ["deadline", 2];
  // In "you asked for more time. Fine: 27 August", the day is all that is granted.
  const granting = `${previous} ${label} ${sentence}`;
  if (
    !/[a-z]{3}/.test(clause.slice(clause.lastIndexOf(":") + 1)) &&
    REQUEST.reprieve.in(granting) &&
    ![SAYS.negation, DATES.flight, DATES.other].some((cue) =>
      cue.in(REQUEST.reprieve.in(label) ? label : granting),
    )
  )
    return ["deadline", 2];
  // "The date for receipt of proposals is changed to" names the response some way before its day.
  if (
    MOVES.moved.closes(near) &&
    DATES.to.closes(near) &&
    ((subjectOf(near) === "response" && /\bdate\b/.test(near)) ||
      (DATES.due.in(sentence.slice(0, 24)) && ![DATES.other, DATES.flight].some((cue) => cue.in(sentence))))
  )
    return ["deadline", 2];
  if ((subjectOf(near) ?? subjectOf(after)) !== "response" || DATES.other.opens(after)) return undefined;
  const own = DATES.response.in(near) ? near : clause;
  const alone = !/[a-z]{3}/.test(HINTS.filler.strip(DATES.response.strip(own)));
  return alone || (DATES.send.in(clause) && statement.role === "body") ? ["deadline", 1] : undefined;
}
