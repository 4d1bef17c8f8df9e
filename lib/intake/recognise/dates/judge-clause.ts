import type { Passage, Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { HINTS } from "./hints";
import { asDeadline, asUnwordedDeadline } from "./judge-deadline";
import { MOVES } from "./moves";
import { durationsIn } from "./relative-dates";
import { OTHER, UNKNOWN, type Judged } from "./roles";
import { isStretch, type Mention } from "./scan-dates";
import { endOfFlight, strangerIn } from "./subjects";
import { DATES } from "./vocabulary";

/** What follows a pause's "until" is when the advertising is back. */
const RESUMES = /\b(?:dark|paus[a-z]+|hiatus|break|gap|off) (?:until|till|before) /;
export const WISH = /\b(?:wants?|would like|needs?|looking for)\b|'d like\b/;
const NEW_WISH = /\band (?:now |we )?(?:want|would like|need|plan|are looking)\b/;

/** What the words of its own clause say that a date is for. */
export function byClause(around: Surroundings, passage: Passage, mention: Mention): Judged {
  const { near, before, after, sentence } = around;
  const stretch = isStretch(mention);
  if (!stretch && HINTS.owner.closes(near) && /^ [a-z]/.test(after) && DATES.other.in(after)) return OTHER;
  if (HINTS.absent.in(near) && !DATES.flight.in(near) && !DATES.send.in(near)) return OTHER;
  const moved = mention.to !== undefined && SAYS.change.in(near) && DATES.due.in(before);
  const closes =
    DATES.end.closes(near.replace(/ on $/, " ")) &&
    (DATES.start.in(sentence) || DATES.flight.in(near)) &&
    !DATES.response.in(sentence) &&
    HINTS.advertising.in(`${passage.label} ${sentence}`);
  const deadline =
    (mention.to === undefined && !closes) || moved ? asDeadline(around, passage, mention) : undefined;
  if (deadline) return deadline;
  const clause = `${near} ${after}`.replace("all of", "");
  if (HINTS.absent.in(clause) && ![DATES.flight, DATES.media, DATES.response].some((cue) => cue.in(clause)))
    return OTHER;
  if (!stretch && !DATES.flight.in(`${near} ${after}`) && !endOfFlight(near)) {
    const wish = asUnwordedDeadline(around, passage);
    if (wish) return wish;
    if (/\b(?:on|up|in) $/.test(near) && HINTS.off.opens(around.following)) return ["start", 2];
  }

  const flightAt = (words: string): number => Math.max(DATES.flight.last(words), DATES.period.last(words));
  const standsAlone =
    flightAt(near) >= 0 ||
    DATES.other.in(near) ||
    /^so /.test(near) ||
    (WISH.test(near) && DATES.media.in(near));
  const lead = standsAlone ? near : before;
  // "No ads 26-29 March" is a gap in the flight, and a heavy-up is a part of it.
  const denied = SAYS.negation.in(
    near.slice(-30).replace(/\bno[,:].*|^, not the .*, $|\bnot? (?:earlier|later|more)/, ""),
  );
  if (mention.to && (denied || (HINTS.weighted.in(near) && !DATES.other.in(near)))) return OTHER;
  if (mention.to && RESUMES.test(before)) return ["flight", 1];
  const named = Math.max(DATES.other.last(lead), DATES.afterwards.last(lead));
  // In "we opened a shop and want posters in May", the wish is a clause of its own.
  const other = named < lead.search(NEW_WISH) && DATES.media.in(lead.slice(named)) ? -1 : named;
  // "The festival runs" is not the flight, but "ahead of the festival the campaign runs" is.
  if (
    other >= 0 &&
    !HINTS.advertising.in(
      lead.slice(other + 4).replace(/^[a-z]* (?:for|of|about|on) (?:the |this )?[a-z]+/, ""),
    )
  )
    return OTHER;
  const oneDay = HINTS.alone.opens(after) ? after.length < 8 : /(?:one|single)[ -]day/.test(near);
  if (!stretch && oneDay && DATES.flight.in(`${passage.label} ${near}`)) return ["flight", 3];
  const stranger = DATES.flight.in(sentence.slice(0, -near.length)) ? undefined : strangerIn(near);
  if (stranger && mention.to) return ["flight", stranger === "indirect" ? 1 : 0];
  const flight = DATES.flight.in(lead) || DATES.flight.in(after);
  const trailing = after.trim().split(" ").slice(0, 3).join(" ");
  if (
    (DATES.other.in(trailing) || (before === "" && DATES.afterwards.in(trailing))) &&
    !DATES.flight.in(near)
  )
    return OTHER;

  // "From" marks a start only just before its date.
  const close = near
    .slice(-45)
    .replace(/(?<=(?:start|begin|launch|live) )(?:until|till?|before) /, "")
    .replace(/\b(?:from|vo[nm]|ab|through|thru) (?=(?:\S+ ){3})(?!(?:to |until )?the end)/g, "");
  // A timeline puts the date first, as in "1 March: campaign live".
  const heading =
    before.length < 4 &&
    around.following.length < 40 &&
    !/^,|^ (?:until|till?|thr|hasta|jusqu)/.test(around.following)
      ? endOfFlight(around.following.split(", ")[0] ?? "")
      : undefined;
  const edge = mention.to
    ? undefined
    : (endOfFlight(close) ??
      (DATES.to.closes(close) &&
      (!SAYS.change.in(close) || MOVES.extended.in(close)) &&
      (DATES.flight.in(sentence) || MOVES.goesOn.in(close))
        ? "end"
        : undefined) ??
      (/^ (?:is|as|would be|will be) (?:when|the|our) /.test(after) ? endOfFlight(after) : undefined) ??
      (DATES.start.opens(after) ? "start" : /^ (?:finish|end)\.?$/.test(after) ? "end" : heading));
  const throughout =
    stretch &&
    /(?:live|air|market|through|thru)(?: in| for| during| throughout| across| all| of)* $/.test(close) &&
    !DATES.start.in(before.slice(0, -close.length || undefined));
  const [length] = stretch ? [] : durationsIn(after);
  const lasts = length && HINTS.lasts.closes(after.slice(0, length.start)) && length.start < 10;
  if (edge && !throughout) {
    // A product launches too, so a launch is the flight's only beside a word for the campaign.
    if (
      edge === "end" &&
      !flight &&
      !MOVES.extended.in(near) &&
      !DATES.flight.in(sentence) &&
      HINTS.until.closes(close) &&
      !DATES.start.in(sentence)
    )
      return ["end", 0];
    const cued =
      flight ||
      DATES.flight.in(sentence) ||
      (edge === "start" && (MOVES.edge.in(around.following) || (lasts && DATES.media.in(sentence)))) ||
      // "The launch slips to 18 October. The end date holds."
      (edge === "start" && DATES.end.in(passage.next) && SAYS.unchanged.in(passage.next)) ||
      (edge === "end" && DATES.start.in(sentence.slice(0, -near.length))) ||
      !/launch|lance|lanza|from|\bvo[nm]\b|\boff\b/.test(close);
    if (stranger) return [edge, 0];
    return [edge, cued ? 2 : HINTS.launch.in(close) && !/\bwe\b/.test(`${near} ${around.following}`) ? 0 : 1];
  }
  if (/(?:in|for|during) the week of $/.test(near) && (flight || DATES.media.in(sentence)))
    return ["flight", 1];
  if (
    !stretch &&
    /^, /.test(around.following) &&
    DATES.start.opens(around.following) &&
    HINTS.advertising.in(around.following.split(/[;.]/)[0] ?? "")
  )
    return ["start", 2];
  if (
    /\b(?:rest|remainder|reste|resto) /.test(mention.from.phrase ?? "") &&
    (flight || DATES.media.in(sentence))
  )
    return ["end", 2];
  if (lasts && (flight || DATES.period.in(near) || DATES.media.in(sentence) || sentence === ""))
    return ["start", 2];
  if (!stretch) return DATES.weekOf.closes(near) && flight ? ["start", 1] : UNKNOWN;
  const bare = passage.text.length - (mention.end - mention.start) < 25;
  if (
    flight ||
    (mention.to &&
      (DATES.period.in(near) ||
        HINTS.advertising.in(near) ||
        (DATES.media.closes(near.replace(/ (?:from|vom|du|del|van) $/, "")) &&
          !/avail|inventory/.test(near)) ||
        DATES.phase.in(passage.text)))
  )
    return ["flight", 2];
  if (HINTS.launch.in(near) && !mention.to) return UNKNOWN;
  if (
    HINTS.predicate.closes(near) &&
    !DATES.media.in(near) &&
    !DATES.period.in(near) &&
    !SAYS.change.in(near)
  )
    return UNKNOWN;
  if (
    mention.from.ahead &&
    !DATES.media.closes(near) &&
    !HINTS.throughout.closes(near) &&
    !HINTS.whole.closes(near)
  )
    return UNKNOWN;
  const wanted =
    HINTS.whole.closes(near) ||
    ((mention.from.count ?? 1) > 1 && (near === "" || HINTS.throughout.closes(near)));
  const hinted =
    wanted ||
    DATES.media.in(
      `${sentence} ${DATES.flight.in(around.following) || DATES.start.in(around.following) ? after : around.following}`,
    ) ||
    DATES.period.in(near) ||
    DATES.flight.in(sentence);
  return ["flight", hinted || (mention.to && (bare || SAYS.change.in(sentence))) ? 1 : 0];
}
