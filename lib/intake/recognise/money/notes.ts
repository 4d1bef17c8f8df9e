import { cuesOf } from "../figures/cues";
import type { Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { countWords } from "../wording";
import { BASIS } from "./basis";
import type { Candidate } from "./candidate";
import { LIMITS } from "./limits";
import { MONEY } from "./vocabulary";
import type { Verdict } from "./weigh-amounts";

const NOTES = cuesOf({
  /** Speaks for every amount of the document. */
  general: {
    en: "(?:all )?(?:figures|amounts|budgets|sums)(?= are| in| inc| shown| given| above| below)|budget (?:period|type|basis|frequency)",
    de: "(?:alle )?(?:betrage|budgetangaben)|budgetart",
    fr: "(?:tous )?les montants|type de budget",
    es: "(?:todos )?los importes|(?:todas )?las cifras|tipo de presupuesto",
    nl: "(?:alle )?bedragen|soort budget",
  },
  scaled: { en: "thousands|000s", de: "tausend|tsd|teur", fr: "milliers", es: "miles", nl: "duizenden" },
  /** Makes a ceiling of the amount just before. */
  ceiling: {
    en: `(?:above|over|exceed*|beyond) (?:this|that|it)(?: (?:figure|amount|sum|budget|value))?(?=\\.?$| will| cannot| are| shall| may)
      (?:this|that) is the (?:most|maximum|ceiling)|budget type:? (?:max*|cap|ceiling)`,
    de: "mehr geht nicht|mehr ist nicht drin|(?:angebote )?daruber (?:werden|konnen)",
    fr: "(?:au-dela de|depassant|superieure? a) ce montant",
    es: "(?:superen?|por encima de) (?:est|dich)[eao] (?:importe|cifra|cantidad)",
    nl: "boven dit bedrag|meer kan niet",
  },
});

/** What a sentence or a field with no amount of its own says of the chosen one. */
export function noteOn(chosen: Candidate, passages: readonly Passage[]): Verdict | undefined {
  const { message } = chosen.passage.statement;
  const said = ({ label, text }: Passage): string => `${label} ${text}`.trim();
  const isNote = ({ statement, text }: Passage): boolean =>
    statement.message === message && statement.role === "body" && !/[1-9]\d{2}|\d[.,]\d{3}|\dk/.test(text);
  const general = passages.filter((each) => isNote(each) && NOTES.general.in(said(each))).map(said);
  const next = passages[passages.indexOf(chosen.passage) + 1];
  const sequel = next && isNote(next) ? next : undefined;
  const doubted = (doubt: string): Verdict => ({ doubt, between: [chosen] });

  const field = sequel ? `${said(sequel)} ${sequel.next}`.trim() : "";
  const ticked = BASIS.gross.in(field) && /\b(?:yes|ja|oui|si)\.?$/.test(field);
  if (!chosen.net && (ticked || general.some((note) => BASIS.gross.in(note))))
    return doubted("A note says that amounts include tax or fees. What is the budget without them?");
  if (!chosen.total && general.some((note) => MONEY.recurring.in(note.replace(/each/g, ""))))
    return doubted("A note says that this amount recurs. What is the whole budget?");
  if (chosen.size.length < 5 && general.some((note) => NOTES.scaled.in(note)))
    return doubted("A note says that amounts are in thousands. What is the budget?");
  if (chosen.min !== chosen.max) return undefined;
  // A heading such as "Maximum budget" limits the amount under it.
  const { section, statement, text, previous } = chosen.passage;
  const above = passages.findLast((each) => each.statement.paragraph === statement.paragraph - 1);
  // So do a few words that are run in before it: "Upset limit. $62,000".
  const runIn =
    /^[^a-z]*\d/.test(text) && countWords(previous) <= 3 && MONEY.budget.in(previous)
      ? previous.replace(/\.$/, "")
      : "";
  const headings = [section, above ? said(above) : ""]
    .filter((each) => /^[^\d?]{1,40}[a-z]:?$/.test(each) && MONEY.budget.in(each))
    .concat(runIn)
    .map((each) => LIMITS.ofAnother.strip(each));
  if (headings.some((each) => LIMITS.atMost.in(each) && LIMITS.atLeast.in(each)))
    return doubted("Is this amount the budget, or a limit on it?");
  if (headings.some(LIMITS.atMost.in)) return { chosen: { ...chosen, min: null } };
  if (headings.some(LIMITS.atLeast.in)) return { chosen: { ...chosen, max: null } };
  if (!sequel || !NOTES.ceiling.in(said(sequel))) return undefined;
  // "We could go above that" sets no ceiling.
  const open = MONEY.offers.in(sequel.text) && !SAYS.negation.in(sequel.text);
  return open ? undefined : { chosen: { ...chosen, min: null } };
}
