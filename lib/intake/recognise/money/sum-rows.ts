import { exact } from "@/lib/money/money";
import { namedPlaces } from "../facts/gazetteer";
import { cuesOf } from "../figures/cues";
import { distinct, type Passage } from "../figures/passages";
import type { Candidate } from "./candidate";
import { MONEY } from "./vocabulary";

const PLAN = cuesOf({
  /** Heads a column by which one budget is divided. */
  divides: {
    en: "channel|medi(?:um|a)|tactic|format|placement|market|country|region|dma|city|state|phase|burst|wave|month|quarter|line",
    de: "kanal|gattung|markt|land|stadt|welle|monat",
    fr: "canal|levier|marche|pays|ville|vague|mois",
    es: "medio|mercado|pais|ciudad|fase|oleada|mes",
    nl: "kanaal|stad|maand",
  },
  client: {
    en: "client|advertiser|brand|account",
    de: "kunde|marke",
    fr: "annonceur|marque",
    es: "cliente|anunciante|marca",
    nl: "klant|merk",
  },
  conditional: { en: "if|unless|maybe|possibl[ey]|subject to", de: "falls|wenn", fr: "si", nl: "indien" },
  /** Labels a row that may stand for all the others. */
  together: {
    en: "both|all|together|altogether|combined|overall|sum|subtotal|campaign|budget|net|and|[&+]",
    de: "beide|alle|zusammen|zwischensumme|netto|und",
    fr: "deux|tous|cumul|et",
    es: "ambos|todos|suma|y",
    nl: "samen|som|en",
  },
  /** Says that not every row will be bought, or that a row is not priced yet. */
  partial: {
    en: "cancell?ed|withdrawn|dropped|on hold|do not|(?:only|just|pick|choose|select|fund|book) (?:one|two)|one of|either|alternativ*|optional|if (?:budget|funds|approved)|tb[acd]|pending|unconfirmed|nice to have|already|booked|for (?:info*|reference)",
    de: "storniert|gestrichen|entfallt|entweder|nur eine?[nrs]?|offen|gebucht",
    fr: "annulee?|au choix|une? seule?|facultati*|a confirmer",
    es: "(?:cancel|anul)ad[oa]|solo un[oa]?|opcional|por confirmar|pendiente",
    nl: "vervallen|geannuleerd|slechts een|optioneel|n\\.?t\\.?b",
  },
});

export const dividesABudget = (headings: string): boolean => PLAN.divides.in(headings);

/** Whether a row is one medium's, market's or phase's, though it may happen to equal the others together. */
export function isOneLine({ total, passage: { label, column, headings } }: Candidate): boolean {
  return (
    column !== "" &&
    label !== "" &&
    !total &&
    !PLAN.together.in(label) &&
    dividesABudget(headings.replace(column, ""))
  );
}

/** The number in a label such as "Phase 2", or 0. */
const phaseOf = ({ label }: Passage): number =>
  Number(/^(?:phase|fase|burst|wave|flight|welle|vague|oleada) (\d)\b/.exec(label)?.[1] ?? 0);

/** The sum of a plan's rows, where they divide one budget by medium, place or time and no row gives it. */
export function sumOfRows(rows: readonly Candidate[], passages: readonly Passage[]): Candidate | undefined {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || rows.length < 2) return undefined;
  const { column, headings, statement } = first.passage;
  const inPhases = column === "" && rows.every(({ passage }, at) => phaseOf(passage) === at + 1);
  const cells = passages.filter(
    (each) =>
      each.statement.message === statement.message && (inPhases ? phaseOf(each) > 0 : each.column === column),
  );
  const clients = distinct(
    passages.filter((each) => PLAN.client.in(each.column)),
    ({ text }) => text,
  );
  const conditional = passages.some((each) => each.column !== "" && PLAN.conditional.in(each.text));
  if (clients.length > 1 || conditional) return undefined;
  const alike = rows.every(
    ({ passage, kind, total, min, max, currencies, garbled }) =>
      passage.column === column &&
      kind === "sum" &&
      !total &&
      !garbled &&
      min === max &&
      currencies.join() === first.currencies.join(),
  );
  const corner = passages.find((each) => each.statement.paragraph === statement.paragraph - 1);
  const divided =
    PLAN.divides.in(`${headings.replace(column, "")} ${corner?.label ?? ""}`) ||
    rows.every(({ passage }) => MONEY.medium.in(passage.label) || PLAN.divides.in(passage.label));
  if ((column === "" && !inPhases) || !alike || !divided || cells.length !== rows.length) return undefined;
  if (passages.some(({ label, text }) => PLAN.partial.in(`${label} ${text}`))) return undefined;
  const size = rows.reduce((sum, each) => sum.plus(each.size), exact(0)).toFixed();
  // A last row that equals the others may be their total, in a word that is not known.
  const { label } = last.passage;
  const named = MONEY.medium.in(label) || namedPlaces(label, true).length > 0;
  if (rows.length > 2 && exact(last.size).times(2).eq(size) && !named) return undefined;
  return { ...first, min: size, max: size, size, total: true };
}
