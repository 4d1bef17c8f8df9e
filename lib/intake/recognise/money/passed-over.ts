import { exact } from "@/lib/money/money";
import { cuesOf } from "../figures/cues";
import { isPast, quoteSpan, surroundings, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Language } from "../recognition";
import { amountsOf } from "./amounts-of";
import { partsOf } from "./arithmetic";
import { BASIS } from "./basis";
import { SMALLEST_UNNAMED, type Candidate } from "./candidate";
import { isCorporate } from "./fit";
import { isBystander } from "./lesser-amounts";
import { MONEY } from "./vocabulary";
import { WHICH, type Verdict } from "./weigh-amounts";

const CLAIMS = cuesOf({
  /** Puts one line of a plan up for proposals. */
  offered: { en: "to (?:bid|tender|pitch|quote)|this (?:brief|rfp|request|tender)" },
  /** Stands just before what is left when other costs are taken off. */
  remainder: {
    en: "(?:buy|media|airtime|rest|balance) (?:comes to|is|at)|leaves|leaving|left with",
    de: "(?:ver)?bleiben",
    fr: "reste",
    es: "quedan",
    nl: "blijft|resteert",
  },
  contrast: { en: "but|though|although", de: "aber|doch", fr: "mais", es: "pero", nl: "maar" },
  /** What the seller sells, in general. */
  media: {
    en: "ads|adverts|advertising|airtime|media(?! (?:agency|relations|training))",
    de: "werbung|schaltung",
    fr: "publicite|medias",
    es: "publicidad|medios",
    nl: "advertenties|zendtijd",
  },
  /** Said of a price, but also of the sum that the seller is to plan for. */
  pricing: { en: "price[sd]?|pricing|rates?|cost|costs|quoted" },
});

/** One seller's part of a budget is seldom smaller than this fraction of it. */
const SMALLEST_PART = 0.02;
/** An amount that is not round is more likely a price or an invoice. */
const SMALLEST_UNROUND_PART = 0.2;
/** An amount that is more than this many times the budget is of another order. */
const LARGEST_MULTIPLE = 4;

/** Whether an amount's own words say what else it is: a price, a threshold, an overhead or a thing's size. */
function hasOwnAccount({
  basis,
  explained,
  sizes,
  asked,
  bracketed,
  strength,
  min,
  max,
  wording,
  passage,
}: Candidate): boolean {
  if (sizes) return !CLAIMS.media.in(wording);
  if (basis || asked || (bracketed && strength < 2)) return true;
  if (passage.previous.endsWith("?") && SAYS.past.in(passage.previous)) return true;
  if (explained) return strength === 0 || !MONEY.offers.in(wording);
  return strength === 0 && (!min || !max || BASIS.overhead.in(BASIS.aside.strip(wording)));
}

/** In "they asked for £55k but got £40k", the second amount overrules a first that nothing calls the budget. */
function contradicts({ passage, wording }: Candidate, chosen: Candidate): boolean {
  return chosen.strength < 2 && passage === chosen.passage && CLAIMS.contrast.opens(wording);
}

/** Whether a cell is in the row of the chosen one, or in the table that the chosen one totals. */
function isLineOf({ passage: { statement }, total }: Candidate, { passage }: Candidate): boolean {
  if (statement.origin !== "table" || passage.statement.origin !== "table") return false;
  return statement.paragraph === passage.statement.paragraph || (total && passage.column !== "");
}

/**
 * The amounts of the chosen one's message that nothing accounts for. However well its own words name an amount the
 * budget, words that the rules do not know may give that place to another, so each other needs a reason to lose.
 */
function passedOver(chosen: Candidate, candidates: readonly Candidate[]): Candidate[] {
  const { message, value } = chosen.passage.statement;
  const others = candidates.filter(
    ({ size, passage: { statement } }) =>
      statement.message === message &&
      statement.role === "body" &&
      size !== chosen.size &&
      size !== chosen.min,
  );
  const smaller = others.filter(({ size }) => exact(size).lt(chosen.size));
  // What is already the media's or the seller's part of a whole stands beside the other parts.
  const isRival = ({ kind, size }: Candidate): boolean =>
    kind === "option" && exact(size).gt(chosen.size) && exact(size).lte(exact(chosen.size).times(2));
  if ((chosen.net || chosen.yours) && smaller.length < others.length && !others.some(isRival)) return [];
  // A sum explains its parts, unless only some of them are on offer.
  const offered = smaller.some(({ wording }) => CLAIMS.offered.in(wording));
  const parts = new Set(offered ? [] : partsOf(chosen.size, smaller).map(({ size }) => size));
  const least = isCorporate(chosen.size, chosen.currencies) ? 0 : SMALLEST_PART;
  return others.filter((each) => {
    const size = exact(each.size);
    // A share is a share of something, so it goes on to say what it is for.
    const isSum =
      each.kind === "sum" ||
      (each.kind === "option" && chosen.kind === "sum" && !chosen.corrects) ||
      (each.kind === "share" && / with +\.?$/.test(each.wording));
    const isAccountedFor = (hasOwnAccount(each) || isBystander(each, chosen)) && !contradicts(each, chosen);
    if (!isSum || isAccountedFor || (!offered && isLineOf(chosen, each))) return false;
    if (parts.has(each.size) || size.lt(SMALLEST_UNNAMED)) return false;
    // Prices end in 90 or 99, and budgets are round.
    if (each.strength === 0 && size.mod(100).gte(90)) return false;
    if (!each.currencies.some((code) => chosen.currencies.includes(code))) return false;
    if (chosen.corrects && each.passage.statement.value.start <= value.start) return false;
    if (size.lt(chosen.size))
      return size.div(chosen.size).gte(size.mod(100).isZero() ? least : SMALLEST_UNROUND_PART);
    return !each.wider && each.overheads.length === 0 && size.div(chosen.size).lte(LARGEST_MULTIPLE);
  });
}

/** The smaller amounts that a word for other money ruled out, though they are for media, for the seller, or what is left. */
function ruledOut(
  chosen: Candidate,
  candidates: readonly Candidate[],
  passages: readonly Passage[],
  language: Language,
): Candidate[] {
  // A sum that was worked out has already taken its lines in.
  if (!amountsOf(chosen.passage, language).some(({ high }) => high === chosen.size)) return [];
  const known = new Set(candidates.map(({ size }) => size));
  return passages.flatMap((passage) => {
    const { message, role } = passage.statement;
    if (message !== chosen.passage.statement.message || role !== "body") return [];
    const amounts = amountsOf(passage, language);
    return amounts.flatMap((amount, index) => {
      const { low, high, currencies } = amount;
      const share = exact(high).div(chosen.size);
      if (
        known.has(high) ||
        share.gte(1) ||
        share.lt(SMALLEST_PART) ||
        exact(high).lt(SMALLEST_UNNAMED) ||
        currencies.length === 0
      )
        return [];
      const around = surroundings(passage.text, amounts, index);
      const clause = CLAIMS.media.in(around.after) ? around.after : `${around.near} ${around.after}`;
      const rest = CLAIMS.pricing.strip(`${passage.label} ${clause}`);
      const requested =
        !MONEY.elsewhere.in(around.near) &&
        ((SAYS.addressed.in(around.near) && CLAIMS.pricing.in(around.near)) || CLAIMS.media.in(rest)) &&
        ![MONEY.other, MONEY.otherBudget, MONEY.elsewhere, MONEY.sellers, MONEY.perUnit, SAYS.past].some(
          (cue) => cue.in(rest),
        );
      return !isPast(around) && (requested || CLAIMS.remainder.closes(around.near))
        ? [{ ...chosen, span: quoteSpan(passage, amount), min: low, max: high, size: high, currencies }]
        : [];
    });
  });
}

/** The verdict, or a question if it leaves an amount unaccounted for. */
export function unlessPassedOver(
  verdict: Verdict,
  candidates: readonly Candidate[],
  passages: readonly Passage[],
  language: Language,
): Verdict {
  if ("doubt" in verdict) return verdict;
  const { chosen } = verdict;
  const used = new Set(verdict.also);
  const left = [
    ...passedOver(chosen, candidates).filter((each) => !used.has(each)),
    ...ruledOut(chosen, candidates, passages, language),
  ];
  return left.length > 0 ? { doubt: WHICH, between: [chosen, ...left] } : verdict;
}
