import { SAYS } from "../figures/vocabulary";
import { HINTS } from "./hints";
import { OTHER, type Judged } from "./roles";
import { isStretch, type Mention } from "./scan-dates";
import { endOfFlight, subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

/** What a label or a heading says that its date is for. */
export function byLabel(label: string, mention: Mention): Judged | undefined {
  if (label === "") return undefined;
  const subject = subjectOf(label);
  const stretch = isStretch(mention);
  if (subject === "other" || (SAYS.past.in(label) && !/\bsame\b/.test(label)) || SAYS.replaced.opens(label))
    return OTHER;
  if (DATES.written.in(label) && !DATES.by.in(label) && !DATES.due.in(label)) return OTHER;
  const edge =
    (DATES.to.closes(label) && !SAYS.from.in(label) && DATES.flight.in(label) ? "end" : endOfFlight(label)) ??
    (DATES.to.strip(label).trim() === ""
      ? "end"
      : SAYS.from.strip(label).trim() === ""
        ? "start"
        : undefined);
  const flight = DATES.flight.in(label);
  // "Request from" and "contract starts" are not the campaign's start.
  if (edge && !flight && !mention.to && HINTS.indirect.in(label)) return [edge, 1];
  if (edge && !flight && /(?:frage|brief[a-z]*|schreiben|request|mail) (?:vom|from)\W*$/.test(label))
    return OTHER;
  if (
    subject === "response" &&
    !flight &&
    (DATES.due.in(label) ||
      DATES.by.in(label) ||
      !(edge === "start" || mention.to || mention.from.unit === "months"))
  )
    return /^rf[pqi] (?:date|no|number|ref)|^date of|demande d'offre\W*$/.test(label)
      ? OTHER
      : ["deadline", 3];
  const isHandIn = HINTS.handIn.in(label) && DATES.by.strip(HINTS.handIn.strip(label)).trim() === "";
  if ((DATES.due.in(label) || isHandIn) && !mention.to)
    return flight && subject !== "response" ? undefined : ["deadline", 2];
  if (!stretch && !flight && !edge && HINTS.when.in(label) && DATES.send.in(label)) return ["deadline", 2];
  const both =
    DATES.start.in(label) &&
    DATES.end.in(label) &&
    /[/&]|(?<!\b(?:in|on|go))-| (?:and|und|et|y|en) /.test(label);
  if (edge && !mention.to && !both && !(stretch && HINTS.live.in(label))) return [edge, 3];
  if (
    stretch &&
    HINTS.indirect.in(label) &&
    !HINTS.advertising.in(label) &&
    (flight || DATES.period.in(label))
  )
    return ["flight", 1];
  if (flight || edge || DATES.period.in(label))
    return [stretch ? "flight" : "start", flight || edge || stretch ? 3 : 1];
  return DATES.send.in(label) && DATES.by.in(label) ? ["deadline", 2] : undefined;
}
