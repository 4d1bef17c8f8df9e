import { exact } from "@/lib/money/money";
import { durationsIn } from "../dates/relative-dates";
import { scanDates } from "../dates/scan-dates";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { messageOf, passagesOf, quoteSpan, type Passage } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import type { Finding } from "../finding";
import { amountsOf } from "../money/amounts-of";
import { BASIS } from "../money/basis";
import { CHANGES } from "../money/changes";
import { isOfLikeSize } from "../money/fit";
import { describeBudget } from "../money/read-budget";
import { RIVALS } from "../money/rival-words";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { isPrompt, quotes, RIVALS_MAX, type Doubt } from "./figure";
import { conversionsOf, newerRivals, olderRivals, rivalsIn, type Reckoning } from "./rival-amounts";
import {
  amountsIn,
  clauseOf,
  isAccountedFor,
  isBeforeTax,
  offsetOf,
  tiedTo,
  type Seen,
} from "./seen-amounts";
import { GATE } from "./vocabulary";

/** An amount that is further than this factor from the budget is no rival to it. */
const SCALE = 12;
/** A number with no sign, which is no day and no time. */
const LOOSE_NUMBER =
  /(?<=^|[a-z,] )(?<!\b(?:the|le|el|am|dia|at|las) )[1-9]\d{1,3}(?= [a-z]|[,.!?](?!\d)|$)/g;

/** As in "P.S. he says go to ten". */
const SECOND_THOUGHT = new RegExp(
  `\\b(?:(?:go|stretch|push|up|down|it) to|make (?:it|that)|call it|(?:let's|could|can) (?:say|do)) (\\d{1,3}|${NUMBER_IN_WORDS})(?=[,.!?](?!\\d)|$| instead| after all| if )`,
);

/** Whether a number is like the budget, with or without its thousands. */
function isLike(number: number, budget: number): boolean {
  return [1, 1000].some((unit) => {
    const ratio = (number * unit) / budget;
    return ratio !== 1 && ratio > 0.4 && ratio < 2.5;
  });
}

function hasSecondThought({ text }: Passage, budget: number): boolean {
  const number = SECOND_THOUGHT.exec(text)?.[1];
  return number !== undefined && isLike(Number(number) || Number(readNumberWords(number)), budget);
}

/** Whether a passage has a bare number that is like the budget, with or without its thousands: "no, 42". */
function hasLooseNumber(passage: Passage, budget: number, { language }: Structure): boolean {
  const numbers = [...passage.text.matchAll(LOOSE_NUMBER)].filter(([digits]) =>
    isLike(Number(digits), budget),
  );
  const read =
    numbers.length > 0
      ? [...scanDates(passage.text), ...durationsIn(passage.text), ...amountsOf(passage, language)]
      : [];
  return numbers.some(({ index }) => !read.some(({ start, end }) => start <= index && index < end));
}

/** Whether the amount's clause, or a short sentence after it, has a word that would limit, divide or hedge it. */
function isQualified(own: readonly Seen[], { min, max }: RecognisedBudget, isWorkedOut: boolean): boolean {
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return false;
  const { next } = last.passage;
  const sequel =
    !/\d/.test(next) && (SAYS.anaphor.opens(next) || SAYS.and.opens(next) || countWords(next) <= 6)
      ? next
      : "";
  // The clause that leads up to another amount is about that one.
  const { following } = last.around;
  const rest = /[$€£\d]|^[a-z]{3} \d/.test(last.passage.text.slice(last.end + following.length).slice(0, 5))
    ? following.replace(/, [^,]*$/, "")
    : following;
  const said = BASIS.aside.strip([first.around.near, rest.split(/[;.]|\((?=.*\d)/)[0], sequel].join(" ; "));
  // What stands in brackets is an example or an aside, unless it restates the amount before it.
  if (
    /\([^)]*$/.test(first.around.sentence) &&
    !isWorkedOut &&
    !isBeforeTax(first) &&
    !BASIS.net.in(clauseOf(first))
  )
    return true;
  if (
    GATE.scaling.in(own.length > 1 && min !== max ? said.replace(/\beach(?= {2}| [a-z]{4})/, "") : said) &&
    !isWorkedOut
  )
    return true;
  // A limit that is read one way round has no word beside it for the other.
  if (min === null && GATE.room.in(last.around.following) && !SAYS.negation.in(last.around.following))
    return true;
  return min === max && (GATE.bounding.in(said) || GATE.hedging.in(`${first.around.sentence} ${said}`));
}

/** Whether the same amount comes up again, in a sentence that takes something back. */
function isDisowned({ own: [first], high, message, all }: Reckoning): boolean {
  return all.some(
    (each) =>
      each.size === high &&
      messageOf(each) === message &&
      each.passage !== first.passage &&
      offsetOf(each) > offsetOf(first) &&
      [SAYS.voided, GATE.undoing].some((cue) => cue.in(each.passage.text)),
  );
}

/** Whether the amount's row adds up to a cell that was not read as money, as when a unit heads only some columns. */
function isPartOfRow({ own: [{ passage }], all }: Reckoning, body: readonly Passage[]): boolean {
  const { origin, paragraph } = passage.statement;
  if (origin !== "table") return false;
  const cells = body.filter(
    ({ statement, text }) => statement.paragraph === paragraph && /^\d+(?:\.\d+)?$/.test(text),
  );
  const [whole, ...parts] = cells.toSorted((a, b) => Number(b.text) - Number(a.text));
  if (!whole || parts.length < 2 || !parts.includes(passage)) return false;
  const sum = parts.reduce((total, { text }) => total.plus(text), exact(0));
  return sum.eq(whole.text) && !all.some((each) => each.passage === whole);
}

/** A sum that the reader worked out is written nowhere, and has no reckoning. */
function reckon(
  found: Finding<RecognisedBudget>,
  structure: Structure,
  today: string,
): Reckoning | undefined {
  const { min, max } = found.value ?? {};
  const [low, high] = [Number(min ?? max), Number(max ?? min)];
  const all = amountsIn(structure);
  const [first, ...rest] = all.filter(
    (each) => quotes(found, each.passage) && each.size >= low && each.size <= high,
  );
  if (!first) return undefined;
  const own = new Set([first, ...rest]);
  const untaken = untakenReplies(structure);
  const isGranted = RIVALS.granted.in(clauseOf(first));
  const alike = all.filter((each) => {
    const { size, currencies } = each;
    if (own.has(each) || size === low || size === high || untaken.has(messageOf(each))) return false;
    if (
      isGranted &&
      isOfLikeSize(size, high) &&
      messageOf(each) >= messageOf(first) &&
      RIVALS.sought.in(clauseOf(each))
    )
      return false;
    const isForeign =
      currencies.length > 0 &&
      first.currencies.length > 0 &&
      !currencies.some((code) => first.currencies.includes(code));
    return size * SCALE >= low && size <= high * SCALE && !isForeign;
  });
  const year = (structure.writtenOn ?? today).slice(0, 4);
  const tied = tiedTo(high, alike, all);
  const open = alike.filter((each) => !tied.has(each) && !isAccountedFor(each, year));
  const message = rest.reduce((newest, each) => Math.min(newest, messageOf(each)), messageOf(first));
  return { own: [first, ...rest], low, high, message, year, all, alike, tied, open };
}

/** Whether an amount has a line to itself and a caption below it, as on a slide: "£40M", "our sales". */
function isCaptioned({ passage, start, end }: Seen, { text }: Structure): boolean {
  const rest = text.slice(passage.statement.value.end, passage.statement.value.end + 4);
  return end - start === passage.text.length && /^[ \n]{1,3}\p{Ll}/u.test(rest) && passage.column === "";
}

/** Why a budget that was read is not safe to state. */
export function vetBudget(
  found: Finding<RecognisedBudget>,
  structure: Structure,
  today: string,
): Doubt | undefined {
  const { value } = found;
  const reckoning = reckon(found, structure, today);
  if (!value || !reckoning) return undefined;
  const { own, high, message, tied } = reckoning;
  const between = (reason: Doubt["reason"], amounts: Seen[]): Doubt | undefined => {
    const rivals = amounts.slice(0, RIVALS_MAX).map((each) => {
      const [code = null, another] = each.currencies;
      const reading = { min: each.low, max: each.high, currency: code && !another ? code : value.currency };
      return { label: describeBudget(reading), value: reading, span: quoteSpan(each.passage, each) };
    });
    return rivals.length > 0 ? { reason, rivals } : undefined;
  };
  const body = passagesOf(structure).filter(({ statement }) => statement.role === "body");
  const isRevision = body.some(
    ({ statement, label, text }) =>
      statement.message === message &&
      [SAYS.change, SAYS.negation, SAYS.voided, CHANGES.instead].some((cue) => cue.in(`${label} ${text}`)),
  );
  const untaken = untakenReplies(structure);
  const isAnswered = body.some(
    (passage) =>
      passage.statement.message < message &&
      !untaken.has(passage.statement.message) &&
      hasLooseNumber(passage, high, structure),
  );
  // The budget's own sentence may go on to another: "15 grand, or 20 if it is good".
  const goesOn = (passage: Passage): boolean =>
    own.some(
      (each) =>
        each.passage === passage &&
        /^(?:[a-z ]{0,20},)? (?:or |maybe |up to )?\d+ (?:if|for|with|at)\b/.test(each.around.following),
    );
  const isRethought = body.some(
    (passage) =>
      passage.statement.message <= message &&
      !untaken.has(passage.statement.message) &&
      (hasSecondThought(passage, high) || (goesOn(passage) && hasLooseNumber(passage, high, structure))),
  );
  return (
    between("newer", newerRivals(reckoning)) ??
    between("rival", [...rivalsIn(reckoning), ...conversionsOf(reckoning)]) ??
    between("older", isRevision ? [] : olderRivals(reckoning)) ??
    (isAnswered ? { reason: "newer" } : undefined) ??
    (isRethought || isPartOfRow(reckoning, body) ? { reason: "rival" } : undefined) ??
    (isDisowned(reckoning) || isCaptioned(own[0], structure) || isQualified(own, value, tied.size > 0)
      ? { reason: "qualified" }
      : undefined) ??
    (isPrompt(own[0].passage) ? { reason: "prompted" } : undefined)
  );
}
