import type { Span } from "@/lib/intake/documents/document";
import { exact } from "@/lib/money/money";
import { findCurrencies } from "@/lib/sheets/currencies";
import { scanDates } from "../dates/scan-dates";
import { DATES } from "../dates/vocabulary";
import { isPast, quoteSpan, surroundings, type Passage, type Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Language } from "../recognition";
import { scanAmounts, type Amount } from "./scan-amounts";
import { MONEY } from "./vocabulary";

/** An amount that nothing rules out as the budget, with what its words say of it. */
export interface Candidate {
  passage: Passage;
  span: Span;
  min: string | null;
  max: string | null;
  /** The larger of the two. */
  size: string;
  currencies: readonly string[];
  strength: number;
  corrects: boolean;
  /** `share` is a part of another amount, and `difference` is added to or taken from one. */
  kind: "sum" | "option" | "share" | "recurring" | "difference";
  total: boolean;
  net: boolean;
  /** `taxed` takes in tax or fees, while `gross` is only called so. */
  basis: "taxed" | "gross" | null;
  garbled: boolean;
}

/** Below this an amount is a price, whatever is said around it. */
const SMALLEST_BUDGET = 100;
/** And below this, unless something calls it a budget. */
export const SMALLEST_UNNAMED = 2000;
/** All that stands between the amounts of "£25k, £50k or £100k". */
const LIST_JOINT = /^(?:, |,? ?(?:and|or|und|oder|et|ou|y|o|en|of) (?:one |another )?(?:at |for )?| ?\/ ?)$/;
const MEDIA_LINE = /^(?:paid |net )?(?:medias?|medios|medialeistung)$/;
const THOUSANDS =
  /(?:in|en) (?:thousands|tsd|tausend|milliers|miles)|'?000s?\)|[$€£] ?'?000|\bk ?(?:€|eur)|[$€£]k\b|\bt(?:eur|€)|\(k\)/;
const MILLIONS = /(?:in|en) (?:millions?|mio|millones)|[$€£] ?m\b|\bm€|\bmio\b/;

/** What a label, a column's heading or a section's says: the budget, other money, or nothing. */
function topicOf(words: string, year: string): "budget" | "other" | undefined {
  const text = MONEY.aside.strip(words);
  const named = /(?<!\d)20\d\d(?!\d)/.exec(text)?.[0];
  if (MONEY.otherBudget.in(text) || SAYS.past.in(text) || SAYS.replaced.opens(text)) return "other";
  if (named && named < year) return "other";
  if (MONEY.budget.in(text))
    return MONEY.other.in(MONEY.budget.strip(text).split(/[(,/]/)[0] ?? "") ? "other" : "budget";
  return MONEY.other.in(text) ? "other" : undefined;
}

/** How strongly the clause makes the amount the budget, or -1 if it makes it something else. */
function clauseStrength(around: Surroundings, year: string): number {
  const [before, near, after] = [around.before, around.near, around.after].map(MONEY.aside.strip) as [
    string,
    string,
    string,
  ];
  // What follows "to" is what the money is meant to do, such as "to drive sales".
  const purpose = /^ (?:to|um|para|om) (?!the |our )/.test(after);
  const next = purpose ? "" : after.trim().split(" ").slice(0, 3).join(" ");
  const named = /(?:in|en|for|of|fy) ?(20\d\d)(?!\d)|(20\d\d) (?:budget|spend)/.exec(
    `${before.slice(Math.max(0, SAYS.present.last(before)))} ${next}`,
  );
  if (isPast(around) || (named && (named[1] ?? named[2] ?? "") < year)) return -1;
  if (MONEY.otherBudget.in(near) || MONEY.otherBudget.in(next) || MONEY.other.opens(after)) return -1;
  if (MONEY.perUnit.opens(after) && !MONEY.recurring.opens(after)) return -1;

  const [budget, other] = [MONEY.budget.last(before), MONEY.other.last(MONEY.budget.blank(before))];
  const hinted = MONEY.hintBefore.closes(MONEY.filler.strip(near).trimEnd());
  if (budget > other) return 2;
  if (MONEY.budget.in(after.slice(0, 40)) && !MONEY.other.in(next) && !MONEY.other.in(near)) return 2;
  if (other >= 0 && !hinted && (MONEY.other.in(near) || !SAYS.change.in(near))) return -1;
  if (MONEY.other.in(hinted || purpose ? next : after)) return -1;
  // Only money that is to be spent is quoted before tax.
  const beforeTax = MONEY.aside.opens(around.following);
  return hinted ||
    beforeTax ||
    MONEY.offers.in(other < 0 ? before : near) ||
    MONEY.hintAfter.opens(around.following)
    ? 1
    : 0;
}

function boundsOf({ low, high }: Amount, lead: string, following: string): Pick<Candidate, "min" | "max"> {
  if (low !== high) return { min: low, max: high };
  const rest = MONEY.aside
    .strip(following)
    .replace(/^ ?(?:net(?:to|os?)?|ht|(?:in )?total)\b/, "")
    .trimStart();
  if (MONEY.atMostAfter.opens(rest)) return { min: null, max: high };
  if (
    MONEY.atLeastAfter.opens(rest) ||
    /^\+(?! ?[a-z\d])|^\+ (?:for|if|to)/.test(following) ||
    /(?:^|budget:? )(?:from|over) $/.test(lead)
  )
    return { min: low, max: null };
  const words = lead.replace(/\bno (?:[a-z]+ )?(?:cap|ceiling|limit|maximum|minimum)\b/g, "");
  if (MONEY.atLeast.in(MONEY.atMost.strip(words))) return { min: low, max: null };
  return { min: MONEY.atMost.in(words) ? null : low, max: high };
}

function kindOf(passage: Passage, around: Surroundings, first: boolean): Candidate["kind"] {
  const { label, column, section, statement } = passage;
  const { near, before, following, after, sentence } = around;
  const rest = MONEY.aside
    .strip(following)
    .replace(/^ ?(?:net(?:to|os?)?|ht|gross)\b/, "")
    .trimStart();
  const heads = first ? `${label} ${column}` : "";
  const total = MONEY.total.in(near) || MONEY.total.opens(after);
  if (
    MONEY.recurring.opens(rest) ||
    (!total && MONEY.recurring.in(`${heads} ${near.slice(-40)}`.replace(/each/g, "")))
  )
    return "recurring";
  if (MONEY.difference.closes(MONEY.filler.strip(near).trimEnd()) || MONEY.differenceAfter.opens(after))
    return "difference";
  if (total || MONEY.total.in(label)) return "sum";
  if (!first && MONEY.share.in(before) && !MONEY.option.in(before)) return "share";
  const inList =
    LIST_JOINT.test(following) ||
    (LIST_JOINT.test(before) && /(?:\d[km]?|€) ?$/.test(sentence.slice(0, -before.length)));
  if (inList && !/split|respectively/.test(`${sentence} ${passage.text.slice(-40)}`)) return "option";
  if (
    MONEY.level.in(`${label} ${column}`) ||
    MONEY.level.closes(near) ||
    MONEY.level.opens(following.replace(/^ (?=[a-z])/, "_"))
  )
    return "option";
  const listed = statement.origin !== "prose" || passage.text.length < 120;
  if (MONEY.option.in(`${label} ${column} ${sentence} ${after}`) || (listed && MONEY.option.in(section)))
    return "option";
  return "sum";
}

function inScaleOfHeading(amount: Amount, heads: string): Amount {
  const power = THOUSANDS.test(heads) ? 3 : MILLIONS.test(heads) ? 6 : 0;
  if (power === 0 || exact(amount.high).gte(10_000)) return amount;
  const [low = "", high = ""] = [amount.low, amount.high].map((value) =>
    exact(`${value}e${power}`).toFixed(),
  );
  return { ...amount, low, high };
}

function amountsOf(passage: Passage, language: Language): Amount[] {
  const { text, raw, label, column } = passage;
  const heads = `${label} ${column}`;
  // Under "Budget (€k)", a bare 85 is an amount.
  const bare = /^\d{1,3}(?:[.,]\d{1,2})?$/.test(text) && (THOUSANDS.test(heads) || MILLIONS.test(heads));
  const value = text.replace(",", ".");
  const amounts = bare
    ? [{ start: 0, end: text.length, low: value, high: value, currencies: [], garbled: false }]
    : scanAmounts(text, raw, language);
  return amounts.map((amount) => inScaleOfHeading(amount, heads));
}

/** `year` is the document's own: money of an earlier year is past spend. */
export function classifyAmounts(passage: Passage, language: Language, year: string): Candidate[] {
  const { text, label, column, section, previous, statement } = passage;
  const amounts = amountsOf(passage, language);
  if (amounts.length === 0) return [];
  const topics = [topicOf(label, year), topicOf(column, year)];
  const sectionTopic = topicOf(section, year);
  // Beside lines for production and fees, the line for media is the budget.
  const mediaLine = MEDIA_LINE.test(label) && amounts[0]?.start === 0;
  const labelled = mediaLine || topics.includes("budget");
  const inMoney = findCurrencies(`${label} ${column}`, { prose: true }).signs.length > 0;
  const planned =
    DATES.flight.in(text) ||
    scanDates(text.slice(0, 400)).some(({ to }) => to) ||
    MONEY.net.in(`${label} ${column}`);
  const answers = /\?$/.test(previous) && MONEY.budget.in(previous) && !SAYS.past.in(previous);

  return amounts.flatMap((amount, index): Candidate[] => {
    const around = surroundings(text, amounts, index);
    const { near, before, after, following, sentence } = around;
    const said = clauseStrength(around, year);
    const changed = SAYS.change.in(`${label} ${sentence}`);
    if (said < 0 || exact(amount.high).lt(SMALLEST_BUDGET) || SAYS.replaced.closes(before)) return [];
    if (changed && SAYS.from.closes(before) && /^ ?(?:to|auf|a|naar) $/.test(following)) return [];
    if (
      topics.includes("other") &&
      (said < 2 || topics.some((_, at) => MONEY.otherBudget.in(at ? column : label)) || SAYS.past.in(label))
    )
      return [];
    const kind = kindOf(passage, around, index === 0);
    if (sectionTopic === "other" && !labelled && said < 2 && !MONEY.option.in(section)) return [];

    if (said < 2 && !labelled && exact(amount.high).lt(SMALLEST_UNNAMED / 4)) return [];
    const first = index === 0;
    const opening = first && before.length < 45;
    const heads = first ? `${label} ${column}` : "";
    const corrects =
      changed || SAYS.replaced.opens(following) || (text.length < 60 && SAYS.change.in(previous));
    const carried = !first && MONEY.budget.in(sentence) && !SAYS.past.in(near);
    const hinted =
      labelled ||
      carried ||
      corrects ||
      answers ||
      sectionTopic === "budget" ||
      MONEY.total.in(label) ||
      (planned && exact(amount.high).gte(SMALLEST_UNNAMED));
    const strength = labelled && opening ? 3 : Math.max(said, hinted ? 1 : 0);
    if (
      amount.currencies.length === 0 &&
      !inMoney &&
      strength < 2 &&
      !corrects &&
      !labelled &&
      !/k$/.test(text.slice(0, amount.end))
    )
      return [];
    if (statement.role === "signature" && strength < 2) return [];

    const own = `${heads} ${near} ${after} ${/^ ?[(,][^,;()]{0,40}(?:\)|\.?$)/.exec(following)?.[0] ?? ""}`;
    const tail = `${heads} ${near} ${after} ${/^ ?[(,] ?[^,;()]{0,40}/.exec(following.slice(after.length))?.[0] ?? ""}`;
    return [
      {
        passage,
        span: quoteSpan(passage, amount),
        ...boundsOf(amount, `${heads} ${near.slice(-60)}`.trimStart(), following),
        size: amount.high,
        currencies: amount.currencies,
        strength,
        corrects,
        kind,
        total: MONEY.total.in(own),
        net: mediaLine || MONEY.net.in(own),
        basis: MONEY.gross.in(`${own} ${tail}`) ? "taxed" : MONEY.grossByName.in(own) ? "gross" : null,
        garbled: amount.garbled,
      },
    ];
  });
}
