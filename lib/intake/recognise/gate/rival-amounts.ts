import { findCurrencies } from "@/lib/sheets/currencies";
import { DATES } from "../dates/vocabulary";
import { messageOf, isPast } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { BASIS } from "../money/basis";
import { isOfPastTable, isSettledOn, sizesAThing, topicOf } from "../money/cue-strength";
import { isAboutAnother, isCorporate, isOfLikeSize, isOtherMoney } from "../money/fit";
import { couldRevise } from "../money/lesser-amounts";
import { LIMITS } from "../money/limits";
import { RIVALS } from "../money/rival-words";
import { MONEY } from "../money/vocabulary";
import {
  clauseOf,
  isAccountedFor,
  isBeforeTax,
  isBuyers,
  isCalledMoney,
  isChangedFrom,
  isRefused,
  offsetOf,
  type Seen,
} from "./seen-amounts";
import { GATE } from "./vocabulary";

/** A budget that was read, among the document's amounts. */
export interface Reckoning {
  /** The amounts that it was read from. */
  own: [Seen, ...Seen[]];
  low: number;
  high: number;
  /** The newest message that gives it. */
  message: number;
  year: string;
  all: readonly Seen[];
  /** The other amounts of a like size and currency. */
  alike: readonly Seen[];
  /** Those of them that arithmetic ties to it. */
  tied: ReadonlySet<Seen>;
  /** And those that nothing accounts for. */
  open: readonly Seen[];
}

/** A label is spent on the first sentence after it. */
const isLabelled = ({ own, year }: Reckoning): boolean =>
  own.some(
    ({ passage: { label, column, statement } }) =>
      statement.origin !== "prose" && [label, column].some((head) => topicOf(head, year) === "budget"),
  );

/** As in "it must not go above £9,000". */
const isCeiling = ({ around: { near } }: Seen): boolean => SAYS.negation.in(near) && LIMITS.over.closes(near);

/** Whether an amount's own words make it the buyer's to spend. If they do not, it needs to have no rival of any size. */
function isClaimed(own: Seen, year: string): boolean {
  const clause = clauseOf(own);
  if (
    [MONEY.named, MONEY.yours, MONEY.total, MONEY.option, BASIS.advertisingPart].some((cue) => cue.in(clause))
  )
    return true;
  if (isSettledOn(own.around) || RIVALS.granted.in(clause)) return true;
  return (
    !isAccountedFor(own, year) &&
    (isBuyers(own, [GATE.party]) ||
      isBeforeTax(own) ||
      LIMITS.instructs.in(own.around.near) ||
      isCeiling(own) ||
      own.passage.statement.origin !== "prose" ||
      DATES.media.in(clause))
  );
}

/** The amounts of its own message that have as good a claim as a budget with no label. */
function peersOf(own: Seen, open: readonly Seen[]): Seen[] {
  const { passage, around } = own;
  const clause = clauseOf(own);
  const isNamed =
    passage.label === "media" ||
    [MONEY.named, MONEY.yours, BASIS.advertisingPart].some((cue) => cue.in(clause));
  const corrects =
    SAYS.change.in(`${passage.label} ${around.sentence}`) ||
    /^p\.? ?s\b/.test(passage.label || passage.text) ||
    isSettledOn(around) ||
    SAYS.negation.in(around.sentence) ||
    GATE.contrast.opens(around.before);
  return open.filter((each) => {
    if (messageOf(each) !== messageOf(own) || !(isBuyers(each) || isCalledMoney(each))) return false;
    if (
      each.currencies.length === 0 &&
      !(each.size % 250 === 0 && isBuyers(each, [GATE.party]) && isOfLikeSize(each.size, own.size))
    )
      return false;
    if (offsetOf(each) < offsetOf(own) && (corrects || (isBeforeTax(own) && !isBeforeTax(each))))
      return false;
    return each.size < own.size || !(isNamed || isBeforeTax(own));
  });
}

const CAMPAIGN_MIN = 20_000;
const DWARFS = 20;

/** The larger amounts that stand beside an unclaimed one, or that nothing explains. */
function largerThan({ own, high, message, year, all, tied }: Reckoning): Seen[] {
  return all.filter((each) => {
    if (each.size <= high || tied.has(each) || messageOf(each) !== message || each.passage.statement.prompts)
      return false;
    // Millions that dwarf a sum of a campaign's size are the company's.
    if (
      high >= CAMPAIGN_MIN &&
      each.size > high * DWARFS &&
      isCorporate(each.high, each.currencies) &&
      !isBuyers(each, [GATE.budget])
    )
      return false;
    return each.passage === own[0].passage
      ? !SAYS.replaced.closes(each.around.before) &&
          !isChangedFrom(each) &&
          !isPast(each.around) &&
          !(sizesAThing(each.around) && MONEY.other.in(each.around.after))
      : !isAccountedFor(each, year) && !isOtherMoney(each.around) && !isAboutAnother(each.around);
  });
}

/** However well the budget is labelled, so may another amount be, unless the one is a part of the other. */
function namesakesOf({ own: [first], low, high, message, open }: Reckoning): Seen[] {
  if (/^p\.? ?s\b/.test(first.passage.label)) return [];
  const clause = clauseOf(first);
  const isPart =
    MONEY.yours.in(clause) ||
    first.passage.label === "media" ||
    (BASIS.net.in(clause) && low === high && !GATE.bounding.in(clause));
  return open.filter(
    (each) =>
      messageOf(each) === message &&
      each.passage.column === "" &&
      isCalledMoney(each) &&
      !(each.size < high ? MONEY.total.in(clause) : isPart),
  );
}

/** The end of a range is not the size of something, as "a $25,000 grant" is. */
function isPatched({ own, low, high }: Reckoning): boolean {
  const isThing = ({ passage, around }: Seen): boolean =>
    passage.statement.origin !== "table" &&
    sizesAThing(around) &&
    (!MONEY.option.opens(around.after) ||
      (own.length > 2 &&
        isOtherMoney(around) &&
        own.some((each) => !sizesAThing(each.around) && each === own.at(-1))));
  return low !== high && own.length > 1 && own.some(isThing);
}

/** The amounts of the budget's own message that could be meant in its place. */
export function rivalsIn(reckoning: Reckoning): Seen[] {
  const { own, open, year, message } = reckoning;
  const ceilings = open.filter((each) => messageOf(each) === message && isCeiling(each));
  const unlabelled = isLabelled(reckoning)
    ? []
    : [...peersOf(own[0], open), ...(isClaimed(own[0], year) ? [] : [...ceilings, ...largerThan(reckoning)])];
  return [...unlabelled, ...namesakesOf(reckoning), ...(isPatched(reckoning) ? own : [])];
}

/** The budget as its sentence converts it, if the buyer pays in that other currency. */
export function conversionsOf({ own: [first], all }: Reckoning): Seen[] {
  const { text, next } = first.passage;
  const words = `${text} ${next}`;
  const at = GATE.paidIn.last(words);
  if (at < 0) return [];
  const named = words.slice(at).split(/[,;.(]/)[0] ?? "";
  const paid = findCurrencies(named).signs[0]?.codes ?? [];
  const isPaid = ({ currencies }: Seen): boolean => currencies.some((code) => paid.includes(code));
  return isPaid(first) ? [] : all.filter((each) => each.passage === first.passage && isPaid(each));
}

/** A price, a prize or a cover, in a sentence that leaves the buy alone. A fee or a cost may come out of the budget. */
function isPriceOfAThing({ passage, around }: Seen): boolean {
  const clause = `${around.near} ${around.after}`;
  return (
    (MONEY.other.in(clause) || MONEY.perUnit.opens(around.after)) &&
    ![GATE.budget, GATE.party, BASIS.overhead, SAYS.change, MONEY.recurring].some((cue) =>
      cue.in(passage.text),
    )
  );
}

/** The amounts of later messages, but for those that are past, refused, or plainly of another order. */
export function newerRivals({ high, message, year, all, alike }: Reckoning): Seen[] {
  const refused = new Set(all.filter(isRefused).map(({ size }) => size));
  return alike.filter(
    (each) =>
      messageOf(each) < message &&
      !isPast(each.around) &&
      !isOfPastTable(each.passage, year) &&
      (/\bin (20\d\d)\b/.exec(each.around.after)?.[1] ?? year) >= year &&
      !refused.has(each.size) &&
      !(each.size > high * 3 && isAccountedFor(each, year)) &&
      !(isAboutAnother(each.around) && !couldRevise(each.size, high)) &&
      !isPriceOfAThing(each) &&
      !MONEY.otherBudget.in(each.around.near),
  );
}

/** With no word of a change, an earlier amount is not replaced by a second form, a guess or an amount that nobody claims. */
export function olderRivals(reckoning: Reckoning): Seen[] {
  const {
    own: [first],
    message,
    year,
    open,
  } = reckoning;
  const isWeak = isLabelled(reckoning) || !isClaimed(first, year) || GATE.modal.in(first.around.near);
  return isWeak ? open.filter((each) => messageOf(each) > message) : [];
}
