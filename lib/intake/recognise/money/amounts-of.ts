import { exact } from "@/lib/money/money";
import { plain } from "../figures/cues";
import type { Passage } from "../figures/passages";
import type { Language } from "../recognition";
import { shortAmounts } from "./short-amounts";
import { scanAmounts, type Amount } from "./scan-amounts";

/** How a heading says what its figures are counted in, by power of ten. */
const UNITS: [power: number, pattern: RegExp][] = [
  [
    3,
    /thousands|tsd|tausend|milliers|en miles|duizend|'?000s?\)|(?<![\d.,])000'?s\b|(?:eur|usd|gbp|chf) '?000\b|[$€£] ?'?000|x ?€? ?1[.,]?000|\bk ?(?:€|eur|usd|gbp|chf)|(?:[$€£]|eur|usd|gbp) ?k\b|\bt(?:eur|€|chf)|\(k\)/,
  ],
  [5, /\b(?:lakhs?|lacs?)\b/],
  [6, /millions?\b|millones|miljoen|(?:[$€£]|eur|usd|gbp) ?m[mn]?\b|\bm€|\bmio\b|\bmln\b/],
  [7, /\b(?:crores?|cr)\b/],
];

/** As in "All figures in thousands", above a table. */
const FOR_ALL =
  /\b(?:figures|amounts|values|sums|budgets|betrage|angaben|werte|montants|chiffres|importes|cifras|bedragen)(?: (?:are|sind|sont|zijn))? (?:in|en|x) [^\n;,]{1,24}/;
const OF_MONEY =
  /\b(?:net+o?|gross|brut+o?|total|budget|spend|cost|amount|invest|media|betrag|montant|importe|bedrag)/;
const NOTE_REACH = 1500;

function inUnitOfHeading(
  { text, raw, label, column, statement, structure }: Passage,
  language: Language,
): Amount[] {
  const isAmountCell = column !== "" && /^[\d.,]+$/.test(text) && OF_MONEY.test(column);
  const note = isAmountCell
    ? (FOR_ALL.exec(plain(structure.text.slice(0, Math.min(NOTE_REACH, statement.value.start))))?.[0] ?? "")
    : "";
  const power = UNITS.find(([, pattern]) => pattern.test(`${label} ${column} ${note}`))?.[0];
  if (power === undefined) return scanAmounts(text, raw, language);
  const [, low, high = low] =
    /^(\d{1,3}(?:\.\d{1,2})?)(?: ?- ?(\d{1,3}(?:\.\d{1,2})?))?$/.exec(text.replaceAll(",", ".")) ?? [];
  const amounts =
    low && high
      ? [{ start: 0, end: text.length, low, high, currencies: [], garbled: false }]
      : scanAmounts(text, raw, language);
  const scaled = (value: string): string => exact(`${value}e${power}`).toFixed();
  return amounts.map((amount) =>
    exact(amount.high).gte(10_000)
      ? amount
      : { ...amount, low: scaled(amount.low), high: scaled(amount.high) },
  );
}

const known = new WeakMap<Passage, readonly Amount[]>();

/** The amounts of a passage, in the unit of its heading: under "Budget (€k)", a bare 85 is an amount. */
export function amountsOf(passage: Passage, language: Language): readonly Amount[] {
  const cached = known.get(passage);
  if (cached) return cached;
  const written = inUnitOfHeading(passage, language);
  const short = shortAmounts(passage);
  const others = written.filter(
    ({ start, end }) => !short.some((each) => each.start < end && each.end > start),
  );
  const amounts = [...others, ...short].sort((a, b) => a.start - b.start);
  known.set(passage, amounts);
  return amounts;
}
