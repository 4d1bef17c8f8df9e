import { exact } from "@/lib/money/money";
import { changingClauses, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { partsOf } from "./arithmetic";
import { BASIS } from "./basis";
import { caveatOn } from "./caveats";
import { CHANGES, returnsToFirst } from "./changes";
import { SMALLEST_UNNAMED, type Candidate } from "./candidate";
import { LIMITS } from "./limits";
import { noteOn } from "./notes";
import { isBystander } from "./lesser-amounts";
import { MONEY } from "./vocabulary";
import { WHICH, type Verdict } from "./weigh-amounts";

/** Whether a sentence does something to the budget without stating it. */
function unsettles({ label, text }: Passage): boolean {
  if (returnsToFirst(text)) return false;
  const said = `${label} ${text}`;
  if (
    CHANGES.rescaled.in(said) &&
    (MONEY.budget.in(said) || /financ|\b(?:amount|figure|sum|number)\b|\bby (?:a |half|\d+ ?%)/.test(said))
  )
    return true;
  if (CHANGES.resized.in(said) && !MONEY.other.in(CHANGES.resized.strip(said))) return true;
  const clauses = changingClauses(said).filter(
    (clause) => MONEY.budget.in(clause) && !MONEY.otherBudget.in(clause),
  );
  if (clauses.some((clause) => SAYS.voided.in(clause) || (MONEY.named.in(clause) && SAYS.change.in(clause))))
    return true;
  const ofIt =
    MONEY.named.in(said) || (SAYS.anaphor.opens(text.replace(/^sorry,? /, "")) && !/ly [a-z]/.test(text));
  const qualified =
    MONEY.recurring.in(said.replace(/each/g, "")) ||
    BASIS.gross.in(said) ||
    LIMITS.ceiling.in(said) ||
    LIMITS.floor.in(said) ||
    /\b(?:euros|dollars|pounds|sterling)\b/.test(said);
  return ofIt && qualified && !/\d/.test(text);
}

/** Whether a label is for the budget of something, as "Q2 budget" is. */
function namesAPart(label: string): boolean {
  const qualifiers = [BASIS.aside, BASIS.net, MONEY.budget, MONEY.plain, MONEY.total].reduce(
    (left, words) => words.strip(left),
    label.replace(/\(.*/, ""),
  );
  return MONEY.budget.in(label) && /[a-z]/.test(qualifiers);
}

/** The amounts that come on top of the chosen one: its like for another period or market, or an extra. */
function additionsTo(chosen: Candidate, candidates: readonly Candidate[]): Candidate[] {
  if (chosen.corrects || chosen.total || chosen.yours || chosen.min !== chosen.max) return [];
  const { label, statement } = chosen.passage;
  return candidates.filter((each) => {
    const { passage, kind, size, wording } = each;
    if (each === chosen || passage.statement.message !== statement.message) return false;
    if (passage === chosen.passage)
      return kind === "difference"
        ? candidates.indexOf(each) > candidates.indexOf(chosen)
        : kind === "sum" &&
            size === chosen.size &&
            (SAYS.and.opens(wording.trimStart()) ||
              [chosen, each].every((one) => MONEY.medium.in(one.wording)));
    if (kind === "difference" && each.strength > 0 && !chosen.named) return true;
    const listed = Math.abs(passage.statement.paragraph - statement.paragraph) === 1;
    return (
      listed && size === chosen.size && passage.label !== label && [label, passage.label].every(namesAPart)
    );
  });
}

/** Whether a later amount that is only hinted at takes an earlier one's place: it is much like it, and for nothing else. */
function replaces({ size, min, fits, medium, asked, passage, wording }: Candidate, earlier: string): boolean {
  const ratio = exact(size).div(earlier);
  const beside =
    CHANGES.besides.in(passage.text) ||
    /  (?:(?:net|more) )?(?:for|on|in|into|to|towards?|fur|pour|sur|dans|para|en|voor|aan) (?!this|it|total)/.test(
      wording,
    );
  return (
    (min === null ? !MONEY.medium.in(wording) : fits || CHANGES.redirects.in(wording)) &&
    !medium &&
    !asked &&
    !beside &&
    ratio.gt(0.5) &&
    ratio.lte(2)
  );
}

/** The other amounts that have as good a claim as the chosen one. */
function rivalsOf(chosen: Candidate, candidates: readonly Candidate[]): Candidate[] {
  const { message, paragraph } = chosen.passage.statement;
  const isPart = chosen.kind === "sum" && namesAPart(chosen.passage.label);
  const settled = chosen.corrects || chosen.total || chosen.yours;
  return candidates.filter((each) => {
    const { size, min, max, passage, strength, kind, basis, currencies } = each;
    const { sizes, asked, medium, explained, fits, wording } = each;
    const { statement } = passage;
    if (size === chosen.size && statement.message < message && statement.role === "body")
      return (
        basis === "taxed" ||
        kind === "recurring" ||
        MONEY.within.in(wording) ||
        ((!min || !max) && (min !== chosen.min || max !== chosen.max))
      );
    if (statement.message < message && kind === "difference") return true;
    if (isBystander(each, chosen)) return false;
    // The money for one medium, market or phase is not the whole while another has its own.
    const listed =
      isPart && passage.label !== "" && Math.abs(statement.paragraph - paragraph) === 1 && kind === "sum";
    const sibling = (listed || (medium && chosen.medium)) && !settled && statement.message === message;
    if (sibling && kind !== "share" && chosen.kind !== "option" && size !== chosen.size) return true;
    // A whole cannot be less than what is spent each month.
    if (
      kind === "recurring" &&
      (strength >= 2 || passage === chosen.passage) &&
      statement.message === message &&
      exact(size).gt(chosen.size)
    )
      return true;
    // A budget many times the other may be a film's or a scheme's.
    const dwarfed =
      exact(size).times(5).lte(chosen.size) && exact(size).gte(10_000) && chosen.strength < 3 && !chosen.net;
    if (
      dwarfed &&
      strength > 0 &&
      kind === "sum" &&
      statement.message === message &&
      passage !== chosen.passage
    )
      return true;
    if (size === chosen.size || size === chosen.min) return false;
    if (statement.message < message)
      return (
        statement.role === "body" &&
        (fits || strength > 0 || exact(chosen.size).times(10).gt(size)) &&
        exact(size)
          .times(sizes && chosen.strength >= 2 ? 3 : 10)
          .gt(chosen.size)
      );
    // A small amount in a reply may be a difference in unknown words.
    const isSlight =
      chosen.strength < 2 && !chosen.named && !chosen.total && exact(chosen.size).times(3).lt(size);
    if (statement.message > message && strength > 0 && kind === "sum" && isSlight) return true;
    if (statement.message > message && strength > 0 && chosen.strength < 2 && !settled)
      return !replaces(chosen, size);
    if (chosen.stray && strength >= 2) return true;
    if (exact(size).times(5).lte(chosen.size)) return false;
    // A small amount that nothing calls a budget may be a limit on some price.
    if (!chosen.named && strength > 0 && exact(chosen.size).lt(SMALLEST_UNNAMED) && exact(size).gte(10_000))
      return true;
    if (settled || exact(chosen.size).times(20).lt(size) || kind !== "sum") return false;
    // A mere hint does not outrank a like amount that nothing explains.
    const hedges = SAYS.or.opens(passage.text) && exact(size).times(2).gt(chosen.size);
    if (hedges && statement.message === message) return true;
    if (strength < 1)
      return (
        !sizes &&
        !explained &&
        !asked &&
        (max !== null || !chosen.fits) &&
        chosen.strength < 2 &&
        !chosen.net &&
        chosen.kind === "sum" &&
        statement.message === message &&
        currencies[0] === chosen.currencies[0] &&
        exact(chosen.size).times(5).gt(size)
      );
    if (statement.message > message) return false;
    // "Funds" and "approved" are said of other money too, so they do not outrank "we have".
    const converted = currencies[0] !== chosen.currencies[0];
    const itemised = statement.paragraph === paragraph && passage === chosen.passage;
    return (
      !chosen.named &&
      !chosen.net &&
      chosen.kind === "sum" &&
      chosen.min === chosen.max &&
      !basis &&
      !converted &&
      !itemised &&
      statement.origin === "prose"
    );
  });
}

/** Why a chosen amount still cannot be trusted: something near it, or newer than it, is left unexplained. */
export function doubtAbout(
  chosen: Candidate,
  candidates: readonly Candidate[],
  passages: readonly Passage[],
): Verdict | undefined {
  const { message } = chosen.passage.statement;
  const doubted = (doubt: string, ...others: Candidate[]): Verdict => ({
    doubt,
    between: [chosen, ...others],
  });
  if (chosen.garbled) return doubted("These digits are hard to read. What is the budget?");
  // "Make that £50k" may keep the "up to" of the amount that it replaces.
  const limit = candidates.find(
    ({ passage, strength, min, max }) =>
      passage.statement.message > message && strength >= 2 && !(min && max),
  );
  const replacesALimit = limit && chosen.corrects && !chosen.named && !LIMITS.exact.in(chosen.wording);
  // A figure that is substituted in a clause keeps the clause's words, so these must have been read.
  const isSubstituted = /\bsubstitute\b/.test(chosen.wording) && chosen.min === chosen.max;
  const [struck, another] = candidates
    .filter(({ strength }) => strength > 0)
    .filter((each) => each !== chosen);
  if (isSubstituted && struck && !another && !(struck.min && struck.max)) {
    const limited = { ...chosen, min: struck.min && chosen.min, max: struck.max && chosen.max };
    return doubtAbout(limited, [], passages) ?? { chosen: limited };
  }
  if (
    (chosen.unread || replacesALimit || (isSubstituted && (!struck || another))) &&
    chosen.min === chosen.max
  )
    return doubted(
      "Is this amount the budget, or a limit on it?",
      { ...chosen, min: null },
      { ...chosen, max: null },
    );
  const movedFrom = candidates.find(
    ({ passage, min, max }) =>
      passage.statement.message > message && min === max && (min === chosen.min || min === chosen.max),
  );
  // "From £70k to £95k" is a range or a change, when an earlier message gave one of the two.
  if (movedFrom && chosen.min && chosen.max && chosen.min !== chosen.max && SAYS.from.in(chosen.wording)) {
    const size = movedFrom.size === chosen.min ? chosen.max : chosen.min;
    return doubted("Is this a range, or a change?", { ...chosen, min: size, max: size, size });
  }
  if (MONEY.repeated.in(chosen.passage.text)) return doubted("This amount recurs. What is the whole budget?");
  if (chosen.overheads.length > 0) {
    const size = chosen.overheads.reduce((left, cost) => left.minus(cost), exact(chosen.size));
    const [min, max] = [chosen.min, chosen.max].map((bound) => bound && size.toFixed()) as [string, string];
    const stated = candidates.find((each) => each.passage === chosen.passage && size.eq(each.size));
    if (stated) return { chosen: stated };
    const rest = size.gt(0) ? [{ ...chosen, min, max }] : [];
    return doubted("Other costs come out of this amount. What is left for media?", ...rest);
  }
  if (chosen.basis === "taxed")
    return doubted("This amount includes tax or fees. What is the budget without them?");
  const parts = candidates.filter(
    ({ passage, size }) => passage === chosen.passage && exact(size).lt(chosen.size),
  );
  const { text } = chosen.passage;
  if (
    ((MONEY.outOf.opens(text) || MONEY.allMedia.in(chosen.wording)) && parts.length === 1) ||
    (!chosen.yours && !chosen.net && parts.length > 0 && MONEY.elsewhere.in(text)) ||
    (!chosen.yours && MONEY.within.in(text) && /\b(?:offer|give) you\b/.test(text))
  )
    return doubted("Only a part of this amount may be on offer. What is the budget?", ...parts);
  // A word for the budget that stands between two amounts of one clause may belong to either.
  const uncued = candidates.filter(
    (each) =>
      each.strength === 0 && each.passage.statement.message === message && exact(each.size).lt(chosen.size),
  );
  const split = partsOf(chosen.size, uncued);
  const rivals = [
    ...rivalsOf(chosen, candidates).filter((each) => !split.includes(each)),
    ...parts.filter(({ strength }) => strength === 0 && chosen.sharesClause),
  ];
  if (rivals.length > 0) return doubted(WHICH, ...rivals);
  const additions = additionsTo(chosen, candidates);
  if (additions.length > 0) {
    const size = additions.reduce((sum, each) => sum.plus(each.size), exact(chosen.size)).toFixed();
    return doubted("Another amount may come on top of this one. What is the whole budget?", {
      ...chosen,
      min: size,
      max: size,
      size,
    });
  }
  // "Same money as before" closes whatever was said in between.
  const kept = passages.find(({ statement, text }) => statement.message < message && CHANGES.kept.in(text))
    ?.statement.message;
  if (
    passages.some(
      (passage) =>
        passage.statement.message < (kept === undefined ? message : kept + 1) && unsettles(passage),
    )
  )
    return doubted("A later message changes this amount. What is the budget now?");
  const caveat = caveatOn(chosen, candidates, passages);
  if (caveat) return doubted(caveat);
  const noted = noteOn(chosen, passages);
  if (noted && "doubt" in noted) return noted;
  if (chosen.strength >= 2) return noted;
  const denied =
    !chosen.corrects &&
    chosen.kind !== "option" &&
    passages.some(
      ({ statement, label, text }) => statement.message <= message && MONEY.unset.in(`${label} ${text}`),
    );
  const hedged = SAYS.unsettled.in(chosen.passage.text) && SAYS.or.in(chosen.passage.text);
  return hedged || denied || chosen.stray ? doubted("Is this amount the budget?") : noted;
}
