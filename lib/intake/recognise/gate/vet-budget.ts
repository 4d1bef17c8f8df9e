import { scanDates } from "../dates/scan-dates";
import { DATES } from "../dates/vocabulary";
import { isPast, passagesOf, quoteSpan, type Passage } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import type { Finding } from "../finding";
import { amountsOf } from "../money/amounts-of";
import { BASIS } from "../money/basis";
import { sizesAThing, topicOf } from "../money/cue-strength";
import { isOtherMoney } from "../money/fit";
import { describeBudget } from "../money/read-budget";
import { MONEY } from "../money/vocabulary";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { isPrompt, messageOf, quotes, type Doubt } from "./figure";
import {
  amountsIn,
  clauseOf,
  isAccountedFor,
  isBeforeTax,
  isBuyers,
  isCalledMoney,
  isRefused,
  tiedTo,
  type Seen,
} from "./seen-amounts";
import { GATE } from "./vocabulary";

/** An amount that is further than this factor from the budget is no rival to it. */
const SCALE = 12;
/** A number that ends its clause, and so counts nothing. */
const LOOSE_NUMBER =
  /(?<=^|[a-z,] )(?<!\b(?:the|le|el|am|dia|at|las) )[1-9]\d{1,3}(?=[,.!?](?!\d)|$| (?:now|then|instead|not)\b)/g;

const offsetOf = ({ passage, start }: Seen): number => passage.statement.value.start + start;

/** Whether an amount's own words make it the buyer's to spend. If they do not, it needs to have no rival of any size. */
function isClaimed(own: Seen, year: string): boolean {
  const clause = clauseOf(own);
  if ([MONEY.named, MONEY.yours, MONEY.total, MONEY.option].some((cue) => cue.in(clause))) return true;
  return (
    !isAccountedFor(own, year) &&
    (isBuyers(own, [GATE.party]) ||
      isBeforeTax(own) ||
      own.passage.statement.origin !== "prose" ||
      DATES.media.in(clause))
  );
}

/** The amounts of its own message that have as good a claim as a budget with no label. */
function peersOf(own: Seen, open: readonly Seen[]): Seen[] {
  const { passage, around } = own;
  const clause = clauseOf(own);
  const isNamed = MONEY.named.in(clause) || MONEY.yours.in(clause);
  const corrects =
    SAYS.change.in(`${passage.label} ${around.sentence}`) ||
    SAYS.negation.in(around.sentence) ||
    GATE.contrast.opens(around.before);
  return open.filter((each) => {
    if (messageOf(each) !== messageOf(own) || !isBuyers(each)) return false;
    if (offsetOf(each) < offsetOf(own) && (corrects || (isBeforeTax(own) && !isBeforeTax(each))))
      return false;
    return each.size < own.size || !(isNamed || isBeforeTax(own));
  });
}

/** Whether a passage has a bare number that is like the budget, with or without its thousands: "no, 42". */
function hasLooseNumber(passage: Passage, budget: number, { language }: Structure): boolean {
  const numbers = [...passage.text.matchAll(LOOSE_NUMBER)].filter(([digits]) =>
    [1, 1000].some((unit) => {
      const ratio = (Number(digits) * unit) / budget;
      return ratio !== 1 && ratio > 0.4 && ratio < 2.5;
    }),
  );
  const read = numbers.length > 0 ? [...scanDates(passage.text), ...amountsOf(passage, language)] : [];
  return numbers.some(({ index }) => !read.some(({ start, end }) => start <= index && index < end));
}

/** Whether the amount's clause, or a short sentence after it, has a word that would limit, divide or hedge it. */
function isQualified(own: readonly Seen[], { min, max }: RecognisedBudget, isWorkedOut: boolean): boolean {
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return false;
  const { next } = last.passage;
  const sequel = !/\d/.test(next) && (SAYS.anaphor.opens(next) || countWords(next) <= 6) ? next : "";
  const said = BASIS.aside.strip(
    [first.around.near, last.around.following.split(/[;.]|\((?=.*\d)/)[0], sequel].join(" ; "),
  );
  // What stands in brackets is an example or an aside, unless it restates the amount before it.
  if (
    /\([^)]*$/.test(first.around.sentence) &&
    !isWorkedOut &&
    !isBeforeTax(first) &&
    !BASIS.net.in(clauseOf(first))
  )
    return true;
  if (GATE.scaling.in(said) && !isWorkedOut) return true;
  // A limit that is read one way round has no word beside it for the other.
  if (min === null && GATE.room.in(last.around.following) && !SAYS.negation.in(last.around.following))
    return true;
  return min === max && (GATE.bounding.in(said) || GATE.hedging.in(`${first.around.sentence} ${said}`));
}

/** Why a budget that was read is not safe to state. */
export function vetBudget(
  found: Finding<RecognisedBudget>,
  structure: Structure,
  today: string,
): Doubt | undefined {
  const { value } = found;
  const [low, high] = [Number(value?.min ?? value?.max), Number(value?.max ?? value?.min)];
  const all = amountsIn(structure);
  const own = all.filter((each) => quotes(found, each.passage) && each.size >= low && each.size <= high);
  const [first] = own;
  if (!value || !first) return undefined;
  const year = (structure.writtenOn ?? today).slice(0, 4);
  const message = own.reduce((newest, each) => Math.min(newest, messageOf(each)), Infinity);
  const untaken = untakenReplies(structure);
  const isAlike = ({ size, currencies }: Seen): boolean =>
    size * SCALE >= low &&
    size <= high * SCALE &&
    (currencies.length === 0 ||
      first.currencies.length === 0 ||
      currencies.some((code) => first.currencies.includes(code)));
  const taken = new Set(own);
  const others = all.filter(
    (each) =>
      !taken.has(each) &&
      each.size !== low &&
      each.size !== high &&
      isAlike(each) &&
      !untaken.has(messageOf(each)),
  );
  const doubt = (reason: Doubt["reason"], rivals: Seen[]): Doubt | undefined =>
    rivals.length === 0
      ? undefined
      : {
          reason,
          rivals: rivals.map((each) => {
            const reading = { min: each.low, max: each.high, currency: value.currency };
            return { label: describeBudget(reading), value: reading, span: quoteSpan(each.passage, each) };
          }),
        };

  const refused = new Set(all.filter(isRefused).map(({ size }) => size));
  const newer = others.filter(
    (each) =>
      messageOf(each) < message &&
      !isPast(each.around) &&
      !refused.has(each.size) &&
      !(each.size > high * 3 && isAccountedFor(each, year)) &&
      !MONEY.otherBudget.in(each.around.near),
  );
  const tied = tiedTo(high, others);
  const open = others.filter((each) => !tied.has(each) && !isAccountedFor(each, year));
  const isLabelled = own.some(({ passage }) =>
    [passage.label, passage.column].some((head) => topicOf(head, year) === "budget"),
  );
  const body = passagesOf(structure).filter(({ statement }) => statement.role === "body");
  // Two forms, neither of which speaks of a change, may have come in either order.
  const isRevision = body.some(
    ({ statement, label, text }) =>
      statement.message === message &&
      [SAYS.change, SAYS.negation, SAYS.voided].some((cue) => cue.in(`${label} ${text}`)),
  );
  const older = isLabelled && !isRevision ? open.filter((each) => messageOf(each) > message) : [];
  // The end of a range is not the size of something, as "a $25,000 grant" is.
  const isPatched =
    low !== high &&
    own.length > 1 &&
    own.some(
      ({ passage, around }) =>
        passage.statement.origin !== "table" &&
        sizesAThing(around) &&
        (!MONEY.option.opens(around.after) || (own.length > 2 && isOtherMoney(around))),
    );
  const isTotal = MONEY.total.in(clauseOf(first));
  const isPart =
    MONEY.yours.in(clauseOf(first)) || (BASIS.net.in(clauseOf(first)) && value.min === value.max);
  const unexplained = all.filter(
    (each) =>
      !taken.has(each) &&
      each.size > high &&
      !tied.has(each) &&
      messageOf(each) === message &&
      !isAccountedFor(each, year) &&
      !isOtherMoney(each.around),
  );
  // However well the budget is labelled, so may another amount be.
  const namesakes = open.filter(
    (each) =>
      messageOf(each) === message &&
      each.passage.column === "" &&
      isCalledMoney(each) &&
      !(isTotal && each.size < high) &&
      !(isPart && each.size > high),
  );
  const isAnswered = body.some(
    (passage) =>
      passage.statement.message < message &&
      !untaken.has(passage.statement.message) &&
      hasLooseNumber(passage, high, structure),
  );
  return (
    doubt("newer", newer) ??
    doubt("rival", isLabelled ? [] : peersOf(first, open)) ??
    doubt("rival", isLabelled || isClaimed(first, year) ? [] : unexplained) ??
    doubt("rival", namesakes) ??
    doubt("older", older) ??
    doubt("rival", isPatched ? own : []) ??
    (isAnswered ? { reason: "newer" } : undefined) ??
    (isQualified(own, value, tied.size > 0) ? { reason: "qualified" } : undefined) ??
    (isPrompt(first.passage) ? { reason: "prompted" } : undefined)
  );
}
