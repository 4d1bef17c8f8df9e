import { DATES } from "../dates/vocabulary";
import { isPast, type Passage, type Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { BASIS } from "./basis";
import { CAVEATS } from "./caveats";
import { CHANGES } from "./changes";
import { LIMITS } from "./limits";
import { MONEY } from "./vocabulary";

/** Whether the amount stands for itself, and is not the size of the noun after it, as in "a £5,000 grant". */
export function standsAlone({ after }: Surroundings): boolean {
  const rest = BASIS.aside.strip(after).trim();
  return (
    !/^[a-z]/.test(rest) ||
    [
      MONEY.uncounted,
      MONEY.hintAfter,
      MONEY.recurring,
      LIMITS.atMostAfter,
      LIMITS.atLeastAfter,
      DATES.media,
      DATES.flight,
    ].some((cue) => cue.opens(rest))
  );
}

/** Whether the clause puts the money into a thing, or sizes one, with no word for advertising or its budget. */
export function isForSomethingElse(around: Surroundings): boolean {
  const { near } = around;
  const after = around.after.replace(/(?<=[a-z]) (?:in|by|at) .*/, "");
  return (
    (MONEY.spentOn.opens(after) || sizesAThing(around)) &&
    ![MONEY.named, MONEY.budget, MONEY.hintAfter, DATES.media, DATES.flight].some((words) =>
      words.in(after),
    ) &&
    ![MONEY.named, BASIS.net, DATES.flight].some((words) => words.in(near))
  );
}

/** As in "the £60k shoot". */
export function sizesAThing(around: Surroundings): boolean {
  return /\b(?:an?|the|our|their|my|its|his|her)(?: new)? $/.test(around.near) && !standsAlone(around);
}

/** Whether the clause has no more than a verb before the amount, so that it cannot be the price of something. */
function namesNothingElse(around: Surroundings): boolean {
  const cues = [
    MONEY.offers,
    MONEY.speaker,
    LIMITS.atMost,
    LIMITS.atLeast,
    LIMITS.over,
    MONEY.filler,
    MONEY.functionWords,
  ];
  const left = cues.reduce((words, cue) => cue.strip(words), around.near).match(/[a-z]{2,}/g) ?? [];
  const aside = around.near.startsWith("(");
  return (
    left.length <= 1 &&
    !aside &&
    !MONEY.reports.in(around.near) &&
    (standsAlone(around) || /^ (?:dafur|vor|voor|uit|a cette) ?/.test(around.after))
  );
}

/** Whether the amount stands in a note of its own, or the buyer speaks of it in the present. */
export function isBuyers(around: Surroundings, label: string): boolean {
  const { near, after } = around;
  if (MONEY.speaker.in(near)) return namesNothingElse(around);
  return label === "" && !/[a-z]/.test(MONEY.filler.strip(`${near} ${after}`)) && !/^\(|\( ?$/.test(near);
}

/** As in "so we landed on £90k". */
export function isSettledOn(around: Surroundings): boolean {
  const near = around.near.replace(/["“]$/, "");
  const isForAPart =
    MONEY.medium.in(near) ||
    /^ (?:for|on|with|in|fur|pour|para|voor) (?!this|it|total|all|you|the (?:campaign|lot|whole))/.test(
      around.after,
    );
  return (
    !isForAPart &&
    [near, MONEY.filler.strip(near).trimEnd()].some(CHANGES.settles.closes) &&
    !isForSomethingElse(around)
  );
}

/** Whether a cell is in a table of past spend, by the heading above it or the one in its corner. */
export function isOfPastTable({ label, column, section, headings }: Passage, year: string): boolean {
  const corner = /^ ?(20\d\d) /.exec(headings)?.[1] ?? year;
  const isOld = SAYS.past.in(section) || (corner < year && !column.includes(year));
  return column !== "" && isOld && !MONEY.named.in(`${label} ${column}`);
}

const isLimited = (near: string): boolean => LIMITS.atMost.closes(near) || LIMITS.under.closes(near);

/** What a label, a column's heading or a section's says: the budget, other money, or nothing. */
export function topicOf(words: string, year: string): "budget" | "other" | undefined {
  const text = BASIS.aside.strip(words.replaceAll("_", " ")).trim();
  const named = /(?<!\d)20\d\d(?!\d)/.exec(text)?.[0];
  if (
    MONEY.otherBudget.in(text) ||
    MONEY.elsewhere.in(text) ||
    SAYS.past.in(text) ||
    SAYS.replaced.opens(text) ||
    /^as (?:first |originally )?briefed/.test(text)
  )
    return "other";
  if ((named && named < year) || BASIS.less.opens(words)) return "other";
  if (text !== "" && BASIS.overhead.strip(text).trim() === "") return "other";
  if (text !== "" && MONEY.bareLabel.strip(text.replace(/\(.*/, "")).trim() === "") return "budget";
  if (MONEY.budget.in(text))
    return MONEY.other.in(MONEY.budget.strip(text).split(/[(,/]/)[0] ?? "") ? "other" : "budget";
  return MONEY.other.in(text) && !MONEY.option.in(text) ? "other" : undefined;
}

/** How strongly the clause makes the amount the budget, or -1 if it makes it something else. */
export function clauseStrength(around: Surroundings, year: string): number {
  const [before, near, after] = [around.before, around.near, around.after].map(BASIS.aside.strip) as [
    string,
    string,
    string,
  ];
  // What follows "to" is what the money is meant to do, such as "to drive sales".
  const purpose = /^ (?:to|um|para|om|depending|subject to) (?!the |our )|^ if /.test(after);
  const next = purpose ? "" : after.trim().split(" ").slice(0, 3).join(" ");
  const named = /(?:in|en|for|of|fy) ?(20\d\d)(?!\d)|(20\d\d) (?:budget|spend|buy)/.exec(
    `${before.slice(Math.max(0, SAYS.present.last(before)))} ${/ed $/.test(near) && !MONEY.budget.in(near) ? after : next}`,
  );
  if (isPast(around) || (named && (named[1] ?? named[2] ?? "") < year)) return -1;
  if (MONEY.otherBudget.in(near) || MONEY.otherBudget.in(next)) return -1;
  if (MONEY.unitCost.in(near) && !MONEY.named.in(`${near} ${next}`)) return -1;
  if (CAVEATS.stake.in(near) && CAVEATS.savings.in(`${before} ${after}`)) return -1;
  if (MONEY.elsewhere.in(BASIS.overhead.in(after) ? near : `${near} ${after}`)) return -1;
  // An amount in brackets belongs to the clause around it: "Sampling (£5,000) comes from another budget".
  const goesOn = /\($/.test(near) ? /^\)[^,;.]*/.exec(around.following)?.[0] : undefined;
  if (goesOn && !MONEY.budget.in(before) && MONEY.elsewhere.in(goesOn)) return -1;
  // So does one between commas: "travel, up to $9,000, is paid outside this budget".
  if (/^, /.test(near) && /^, /.test(around.following) && MONEY.elsewhere.in(around.following)) return -1;
  if (CHANGES.differenceAfter.opens(after) && MONEY.budget.in(after)) return 2;
  if (MONEY.other.opens(after.replace(/^ (?:of|in|an|de|en|aan) /, " "))) return -1;
  if (CHANGES.declined.closes(near) || MONEY.sellers.last(before) > MONEY.budget.last(before)) return -1;
  if (/ your $/.test(near) && MONEY.sellers.in(`${near}${after.trimStart()}`)) return -1;
  if (MONEY.perUnit.opens(after) && !MONEY.recurring.opens(after)) return -1;

  const [budget, other] = [MONEY.budget.last(before), MONEY.other.last(MONEY.budget.blank(before))];
  // In "prizes could go up to", the verb is not the buyer's. A cost or a price may be the buy's.
  const subject = /^(.*)(?<!costs?|price) (?:can|could) /.exec(near)?.[1] ?? "";
  const hinted = MONEY.hintBefore.closes(MONEY.filler.strip(near).trimEnd()) && !MONEY.other.closes(subject);
  // Firms invest in factories as well as in advertising.
  const built = /invest[a-z]* $/.test(near) && /^ (?:in|into|dans|en) /.test(after);
  if (built && ![DATES.media, DATES.flight, MONEY.medium, MONEY.total].some((cue) => cue.in(after))) {
    if (/\b(?:new|neue|nouve|nuev|nieuwe)/.test(after)) return -1;
    if (!MONEY.speaker.in(near)) return 0;
  }
  if (MONEY.givenAway.opens(after)) return -1;
  if (isForSomethingElse(around)) return other < 0 ? 0 : -1;
  if (budget > other) return 2;
  if (
    (other < 0 || !MONEY.other.in(near)) &&
    [MONEY.yours, BASIS.advertisingPart].some((cue) => cue.in(`${near} ${after}`)) &&
    !MONEY.other.in(after)
  )
    return 2;
  // A limit on what may be proposed is the budget.
  if (other < 0 && DATES.response.in(near) && LIMITS.over.closes(near)) return 2;
  if (MONEY.budget.in(after.slice(0, 40)) && !MONEY.other.in(next) && !MONEY.other.in(near)) return 2;
  // Only money that is to be spent is quoted before tax.
  const beforeTax = BASIS.aside.opens(around.following);
  if (
    other >= 0 &&
    !hinted &&
    !(beforeTax && !MONEY.other.in(near)) &&
    (MONEY.other.in(near) || !SAYS.change.in(near))
  )
    return -1;
  if (MONEY.other.in(hinted || purpose ? next : after)) return -1;
  const capped =
    (MONEY.speaker.in(around.sentence) || LIMITS.instructs.opens(around.sentence)) &&
    (LIMITS.over.closes(near) ? SAYS.negation.in(near) : LIMITS.instructs.in(near) && isLimited(near));
  if (hinted || beforeTax || capped || MONEY.hintAfter.opens(around.following)) return 1;
  const limited =
    LIMITS.atMost.closes(near) ||
    LIMITS.atMostAfter.opens(around.following) ||
    (LIMITS.atLeast.closes(near) && !/(?:from|partir de|desde|ab|vanaf) $/.test(near));
  return (limited || MONEY.offers.in(other < 0 ? before : near)) && namesNothingElse(around) ? 1 : 0;
}
