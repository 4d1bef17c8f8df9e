import { exact } from "@/lib/money/money";
import { findCurrencies } from "@/lib/sheets/currencies";
import { classifyDates } from "../dates/classify-dates";
import type { FigureContext } from "../dates/context";
import { scanDates } from "../dates/scan-dates";
import { DATES } from "../dates/vocabulary";
import { passagesOf, quoteSpan, surroundings, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Language } from "../recognition";
import type { Structure } from "../structure/statement";
import { BASIS } from "./basis";
import { amountsOf } from "./amounts-of";
import { boundsOf } from "./bounds";
import { SMALLEST_UNNAMED, type Candidate } from "./candidate";
import { CHANGES } from "./changes";
import {
  clauseStrength,
  isBuyers,
  isForSomethingElse,
  isOfPastTable,
  isSettledOn,
  sizesAThing,
  standsAlone,
  topicOf,
} from "./cue-strength";
import { fitsABudget, hasOtherSubject, isAboutAnother, isCorporate, isOtherMoney } from "./fit";
import { areTiers, kindOf } from "./kinds";
import { RIVALS } from "./rival-words";
import { MONEY } from "./vocabulary";

/** Below this an amount is a price, whatever is said around it. */
const SMALLEST_BUDGET = 100;
/** A rate that opens its sentence is a subscription's price below this. */
const SMALLEST_RATE = 250;
/** What a brief "says" is about to be corrected, while what a person says stands. */
const PERSON_SAYS =
  /(?:^|\s)(?!(?:It|Brief|Sheet|Form|Deck|Subject|Below|Portal|Attachment) )\p{Lu}\p{Ll}+ says $/u;
const MEDIA_LINE =
  /^(?:of which |davon |dont |waarvan )?(?:paid |nett? |working |total (?=medi[a-z]+ net))?(?:medias?|medios|medialeistung)(?: net(?:to|os?)?)?$/;
/** Parts two amounts that each have words of their own, as in "£100k gross / £85k net". */
const PARTING_SLASH = /(?<=[a-z]{3}) \/ (?=[$€£\d])| \/ (?=(?!month|week|day)[a-z]+:? [$€£])/g;
/** Larger amounts are more often a company's than a campaign's. */
const isUsualSize = (size: string): boolean => exact(size).gte(SMALLEST_UNNAMED) && exact(size).lt(1_000_000);

/** `year` is the document's own: money of an earlier year is past spend. */
function classify(passage: Passage, language: Language, year: string): Candidate[] {
  const { text, label, column, section, previous, statement } = passage;
  const amounts = amountsOf(passage, language);
  if (
    amounts.length === 0 ||
    (label !== "" && MONEY.describes.strip(label).trim() === "" && statement.origin !== "prose")
  )
    return [];
  const topics = [topicOf(label, year), topicOf(column, year)];
  // A title such as "Ticket push" is about the campaign, and not about its amounts.
  const isTitle =
    (statement.section?.start ?? 1) === 0 && statement.origin !== "table" && statement.paragraph > 1;
  const sectionTopic = isTitle ? undefined : topicOf(section, year);
  // Beside lines for production and fees, the line for media is the budget.
  const mediaLine = MEDIA_LINE.test(label) && amounts[0]?.start === 0;
  const labelled = mediaLine || MONEY.yours.in(label) || topics.includes("budget");
  // A label is spent on the first amount after it.
  const isLabelSpent =
    statement.origin === "prose" && /[$€£]|\d{3}|\dk/.test(previous) && !SAYS.addressed.in(text);
  const inMoney = findCurrencies(`${label} ${column}`, { prose: true }).signs.length > 0;
  const planned =
    DATES.flight.in(text) ||
    scanDates(text.slice(0, 400)).some(({ to }) => to) ||
    BASIS.net.in(`${label} ${column}`);
  const contradicts =
    /[$€£]/.test(previous) && SAYS.negation.opens(label || text) && `${label}${text}`.length < 50;
  const answers =
    /\?$/.test(previous) && (contradicts || MONEY.budget.in(previous)) && !SAYS.past.in(previous);

  const parted = text.replace(PARTING_SLASH, " ; ");
  const arounds = amounts.map((_, index) => surroundings(parted, amounts, index));
  const tiered = areTiers(passage, amounts, arounds);
  const goesOn = SAYS.anaphor.opens(passage.next) && !/[$€£]|\d{3}|\dk/.test(passage.next);
  const itemised = amounts
    .slice(1)
    .reduce((sum, { high }) => sum.plus(high), exact(0))
    .eq(amounts[0]?.high ?? 0);
  const overheads = amounts.filter((_, index) => {
    const { before = "", near = "", after = "" } = arounds[index] ?? {};
    return (
      index > 0 &&
      (itemised || MONEY.within.in(before) || MONEY.outOf.opens(text)) &&
      BASIS.overhead.in(BASIS.aside.strip(`${near} ${after}`))
    );
  });

  return amounts.flatMap((amount, index): Candidate[] => {
    const around = surroundings(parted, amounts, index);
    const { near, before, after, following, sentence } = around;
    const cue = clauseStrength(around, year);
    // Millions are invested and allocated in many things, so they need a word for advertising.
    const corporate =
      isCorporate(amount.high, amount.currencies) &&
      !labelled &&
      ![MONEY.named, BASIS.net, DATES.flight].some((words) => words.in(`${sentence} ${following}`)) &&
      !/\b(?:spend|ads|advertising|across)\b|^(?:the|our|total) investment/.test(text);
    const said = corporate ? Math.min(cue, MONEY.speaker.in(near) ? 1 : 0) : cue;
    // In "now pushing its $900 bike", nothing is done to the amount.
    const changed =
      !isForSomethingElse(around) &&
      SAYS.change.in(`${label} ${sentence} ${/ (?:auf|naar) $/.test(near) ? after : ""}`);
    const kind = tiered ? "option" : kindOf(passage, around, index === 0);
    // However small, what is spent on advertising by the day or the week is a budget with no total.
    const running =
      kind === "recurring" &&
      MONEY.recurring.opens(following) &&
      !/^ each\b(?! (?:day|week|month))/.test(following) &&
      amount.currencies.length > 0 &&
      (labelled ||
        said === 2 ||
        (sentence === "" && statement.origin !== "label" && exact(amount.high).gte(SMALLEST_RATE)) ||
        (MONEY.speaker.in(near) && DATES.media.in(near)) ||
        (said === 1 && MONEY.offers.in(near)));
    if (
      said < 0 ||
      RIVALS.extended.in(`${before} ${after}`) ||
      (SAYS.replaced.closes(before) && !PERSON_SAYS.test(passage.raw.slice(0, amount.start))) ||
      RIVALS.example.closes(before) ||
      /\b(?:delete|strike) ["“]?$/.test(before) ||
      /^ ?(?:->|→|~~) ?$/.test(following)
    )
      return [];
    if (!running && exact(amount.high).lt(said < 2 && !labelled ? SMALLEST_UNNAMED / 4 : SMALLEST_BUDGET))
      return [];
    if (/^\)? (?:is|was) /.test(following) && SAYS.voided.opens(following.replace(")", ""))) return [];
    if (arounds[index - 1]?.following === " from " && arounds[index - 1]?.near.endsWith(" to ")) return [];
    if (SAYS.from.closes(before) && (changed ? /^ ?(?:to|auf|a|naar) $/ : /^ (?:auf|naar) $/).test(following))
      return [];
    if (
      topics.includes("other") &&
      (said < 2 ||
        topics.some((_, at) => MONEY.otherBudget.in(at ? column : label)) ||
        MONEY.elsewhere.in(label) ||
        SAYS.past.in(label))
    )
      return [];
    if (isOfPastTable(passage, year)) return [];
    if (sectionTopic === "other" && !labelled && said < 2 && !MONEY.option.in(section)) return [];

    const first = index === 0;
    const opening =
      first &&
      !isLabelSpent &&
      before.length < 45 &&
      !(amounts.length > 1 && sizesAThing(around) && isOtherMoney(around));
    const heads = first ? `${label} ${column}`.replaceAll("_", " ") : "";
    const settles = isSettledOn(around);
    const corrects =
      changed ||
      settles ||
      (/\bit(?:'s| is) $/.test(near) && /^ now\b/.test(after)) ||
      (/^p\.? ?s\b/.test(label || text) && /\bit(?:'s| is) $/.test(near)) ||
      (SAYS.replaced.opens(following) && following.length < 40) ||
      (text.length < 60 && SAYS.change.in(previous));
    const carried = !first && MONEY.budget.in(sentence) && !SAYS.past.in(near);
    // Beside the campaign's dates an amount is its budget, unless its own clause says that it is something's.
    const unowned =
      standsAlone(around) &&
      // Prices end in 90 or 99, and budgets are round.
      (statement.origin !== "prose" || exact(amount.high).mod(50).isZero()) &&
      !isForSomethingElse(around) &&
      !/\b(?:from|ab|des|desde|vanaf|our|is|are|ist|est|es|worth) $/.test(
        near.replace(/.*\b(?:it|that|this|campaign|buy) is $/, ""),
      );
    const hinted =
      labelled ||
      running ||
      carried ||
      corrects ||
      answers ||
      (sectionTopic === "budget" && !/^\(/.test(sentence)) ||
      MONEY.total.in(label) ||
      (amounts.length === 1 &&
        unowned &&
        isBuyers(around, label) &&
        isUsualSize(amount.high) &&
        !/\(/.test(before) &&
        statement.origin === "prose" &&
        (MONEY.speaker.in(near) || before === near)) ||
      ((planned || amount.low !== amount.high) &&
        unowned &&
        !isOtherMoney(around) &&
        exact(amount.high).gte(SMALLEST_UNNAMED));
    const strength = labelled && opening ? 3 : Math.max(said, hinted ? 1 : 0);
    if (
      amount.currencies.length === 0 &&
      !inMoney &&
      // With no heading to say what it counts, the round figure beside an option's name is its price.
      !(column === "" && MONEY.choice.opens(label) && /^[\d.,' ]+000$/.test(text)) &&
      strength < 2 &&
      !corrects &&
      !labelled &&
      !/(?:k|grand|ton|thousand|tausend|duizend|mille|mil|cr|crores?|lakhs?|lacs?)$/.test(
        text.slice(0, amount.end),
      )
    )
      return [];
    if (statement.role === "signature" && strength < 2) return [];

    const sequel = index < amounts.length - 1 ? after : `${following} ${goesOn ? passage.next : ""}`;
    const unexplainedTax =
      index === amounts.length - 1 &&
      BASIS.tax.in(BASIS.aside.strip(following)) &&
      !BASIS.onTop.in(following);
    const own = `${heads} ${near} ${after} ${/^ ?[(,][^,;()]{0,40}(?:\)|\.?$)/.exec(following)?.[0] ?? ""}`;
    const tail = `${heads} ${near} ${after} ${/^ ?[(,] ?[^,;()]{0,40}/.exec(following.slice(after.length))?.[0] ?? ""}`;
    const misspelt =
      following === " (" &&
      !/\d/.test(text.slice(amount.start, amount.end)) &&
      amounts[index + 1]?.high !== amount.high;
    // In "£50,000 before tax (£60,000 with)" the second is the first again.
    const restated =
      /\( ?$/.test(before) &&
      BASIS.untaxed.opens(arounds[index - 1]?.following ?? "") &&
      exact(amount.high).gt(amounts[index - 1]?.high ?? 0);
    return [
      {
        passage,
        span: quoteSpan(passage, amount),
        wording: `${heads} ${near} ${following}`,
        ...boundsOf(amount, around, text, heads, sequel),
        size: amount.high,
        currencies: amount.currencies,
        strength,
        corrects,
        kind,
        total: MONEY.total.in(own),
        net:
          mediaLine ||
          BASIS.advertisingPart.in(`${near} ${after}`) ||
          BASIS.net.in(own) ||
          BASIS.untaxed.opens(following),
        basis:
          (BASIS.gross.in(`${own} ${tail} ${sequel}`) || unexplainedTax || restated) &&
          !BASIS.untaxed.opens(following)
            ? "taxed"
            : BASIS.grossByName.in(own)
              ? "gross"
              : null,
        garbled: amount.garbled || misspelt || (exact(amount.high).lt(1000) && !standsAlone(around)),
        fits: fitsABudget(amount, around, passage),
        explained: isOtherMoney(around),
        apart:
          said < 1 &&
          !settles &&
          !answers &&
          (statement.origin === "prose" || !(first && labelled)) &&
          isAboutAnother(around),
        stray: corrects && !settles && said < 1 && !labelled && hasOtherSubject(around),
        named: labelled || MONEY.named.in(`${sentence} ${after}`),
        yours: MONEY.yours.in(`${heads} ${near} ${after}`) && !(sizesAThing(around) && isOtherMoney(around)),
        wider: MONEY.wider.in(`${heads} ${near} ${after}`) || CHANGES.later.in(sentence),
        asked: /^[^.!,;]{0,50}\?|^[^.!]{0,30}\?/.test(following) && !labelled && !corrects,
        sizes: sizesAThing(around),
        bracketed: /\([^)]*$/.test(sentence) && !/\b(?:you|your|this)\b/.test(`${near} ${after}`),
        medium: MONEY.medium.in(`${heads} ${/^ (?:for|on|fur|pour|para|en|voor) /.test(after) ? after : ""}`),
        sharesClause: !first && !SAYS.boundary.in(arounds[index - 1]?.following ?? ""),
        overheads: first ? overheads.map(({ high }) => high) : [],
      },
    ];
  });
}

const known = new WeakMap<Structure, Map<Passage, Candidate[]>>();

/** The amounts of each passage that could be the budget, worked out once. */
export function classifyAmounts(structure: Structure, context: FigureContext): Map<Passage, Candidate[]> {
  const cached = known.get(structure);
  if (cached) return cached;
  // A document with no date of its own was written about when its first deadline or flight falls.
  const firstDay = (): string | undefined =>
    classifyDates(structure, context)
      .dates.flatMap(({ strength, readings }) => (strength > 0 ? readings.map(({ first }) => first) : []))
      .sort()[0];
  const year = (structure.writtenOn ?? firstDay())?.slice(0, 4) ?? "";
  const classified = new Map(
    passagesOf(structure).map((passage) => [passage, classify(passage, structure.language, year)]),
  );
  known.set(structure, classified);
  return classified;
}
