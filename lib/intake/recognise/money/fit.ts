import { exact } from "@/lib/money/money";
import { DATES } from "../dates/vocabulary";
import { cuesOf } from "../figures/cues";
import type { Passage, Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { BASIS } from "./basis";
import { isForSomethingElse, sizesAThing, standsAlone } from "./cue-strength";
import { LIMITS } from "./limits";
import type { Amount } from "./scan-amounts";
import { MONEY } from "./vocabulary";

const FIT = cuesOf({
  /** Those who decide what is spent. */
  buyer: {
    en: "this (?:year|time) it|we|i|they|she|he|client|board|finance|trustees|committee|management|c[efm]o|boss|got (?:them|it|us)",
    de: "wir|ich|kund(?:e|in)|vorstand|geschaftsfuhrung",
    fr: "nous|on (?:a|peut|part)|je|client|annonceur|direction",
    es: "[a-z]{2,12}mos|cliente|anunciante|direccion",
    nl: "wij|ik|klant|directie|bestuur",
  },
  /** Stands for the budget, or for those who get it, without a word for either. */
  sum: {
    en: "figure|number|amount|sum|limit|cap|maximum|(?<=(?:is|are|'s|have|has) )left|left(?= over| with| for|\\.| *$)|remain*|rest|balance|available|share|slice|us|me|my|ours|mine|partners?|vendors?|publishers?|suppliers?",
    de: "betrag|summe|*grenze|ubrig|verfugbar|uns",
    fr: "montant|somme|plafond|reste|disponibles?",
    es: "importe|cifra|tope|quedan?|nos",
    nl: "bedrag|plafond|resteert|ons",
  },
  /** Stands for the buy without a word for advertising. */
  buy: {
    en: "(?:for|on|behind) (?:this|it)(?! [a-z]{4})|for the purpose|this (?:one|purpose|assignment|project|job|work|effort|launch|request)|(?:for|behind) (?:the|our) (?:re)?launch|(?:whatever|what|anything) you|(?:build|do|plan|together) something|publicity|marketing|pre-?roll|influencers?|affiliates?|bvod|ppc",
    de: "dafur|hierfur|media*|werbe*",
    fr: "pour (?:cela|ce projet|le lancement)|cette operation",
    es: "para (?:ello|esto|el lanzamiento)|esta accion",
    nl: "hiervoor|daarvoor",
  },
  /** Tells of trade, or of what an advertisement says, and not of what it may cost. */
  trade: {
    en: "sold|sell*|ma[dk]es?(?! available)|took|takes|did|won(?!')|lost|paid(?! (?:social|search|media|ads|advertising))|turn(?:s|ed)? over|manage[sd]|lend|lent|charge[sd]?|bill(?:s|ed)|(?<=[a-z] )(?<!please )hold|process*|handle[sd]?|generat*|offer(?:s|ed|ing)?|launch(?:ed|ing)|promot(?:e|es|ing)|introduc*|insure|received?|borrow*|bought|built|collect*|mention*|suggest*|recommend(?:s|ed)?|drove|deliver(?:s|ed)|brought|wasted|burn(?:ed|t)|copy|headline|claim*|seek*|needs? to (?:hit|make|raise)|target*|typically|recover*|giving|gave|initially|originally|at first|pitched",
    de: "verkauf*|erziel*|verwalt*|biet*|spend*|kostet|kosten|gekostet|erhalten|gesammelt|bewerben",
    fr: "vend*|realis*|ger*|offr*|cout*|recu|collect*",
    es: "vend*|gestion*|ofrec*|lanz(?:amos|ado)|cuesta*|recib*|recaud*",
    nl: "verko*|beheren|bieden|kost|kosten|ontvang*|opgehaald",
  },
  /** Shows that a clause has a subject, and is no mere exclamation. */
  subject: {
    en: "the|our|their|its|is|are|has|have|was|were",
    de: "der|die|das|unser*|ist|sind|wurde*",
    fr: "les?|la|notre|nos|est|sont",
    es: "el|los|las|nuestr*|es|son",
    nl: "de|het|ons|onze|zijn",
  },
  /** Between a word for the buy and an amount, names the thing that is advertised. */
  priced: {
    en: "advertise [a-z]+|(?:for|about|of|on) (?!this|it|you|about|around|up to)[a-z]+|(?<!starts? )from|say*|feature*",
    de: "(?:fur|uber) [a-z]+|ab",
    fr: "(?:pour|sur) [a-z]+|des|partir",
    es: "(?:para|sobre) [a-z]+|desde",
    nl: "(?:voor|over) [a-z]+|vanaf",
  },
  /** Words for advertising that are also things for sale. */
  goods: { en: "(?<!ad )(?:units|space)|screens?|editions|posts" },
  /** Gives the amount to something that the clause goes on to name. */
  toward: {
    en: "for|on|in|into|of|to|towards?|from|at|with",
    de: "fur|an|aus|von",
    fr: "pour|de|d'|dans|en|sur",
    es: "para|por",
    nl: "voor|aan|van",
  },
});

/** Other readers take these for signs of advertising, but any amount may have them. */
const UNTELLING =
  /[$€£]|euros?|dollars|pounds|(?<!build |do |plan |together )(?:some|any)thing|creative|content|series/g;

/** The words from the last one that speaks of the buy, or nothing if none does. */
function fromTheBuy(words: string): string {
  const telling = words.replace(UNTELLING, ({ length }) => " ".repeat(length));
  const at = Math.max(
    ...[DATES.media, DATES.flight, DATES.response, FIT.buy].map((cue) => cue.last(telling)),
  );
  return at < 0 ? "" : words.slice(at);
}

/** The words that are left when those that any sentence about a budget may have are taken out. */
function ownWords(words: string): string[] {
  const common = [LIMITS.atMost, LIMITS.atLeast, MONEY.filler, FIT.buyer, BASIS.net, MONEY.functionWords];
  return (
    common
      .reduce((left, cue) => cue.strip(left), words)
      .match(/(?<!')\b(?!(?:our|with|has|been)\b)[a-z]{3,}/g) ?? []
  );
}

/** Millions of dollars, euros or pounds are more often a company's than a campaign's. */
export function isCorporate(size: string, currencies: readonly string[]): boolean {
  return exact(size).gte(1_000_000) && currencies.some((code) => /USD|EUR|GBP/.test(code));
}

/** Whether one amount could be a revision of the other. */
export function isOfLikeSize(a: string | number, b: string | number): boolean {
  return exact(a).times(4).gte(b) && exact(b).times(4).gte(a);
}

/** Whether the clause says what else the amount is. */
export function isOtherMoney(around: Surroundings): boolean {
  return FIT.trade.in(`${around.near} ${around.after}`) || isForSomethingElse(around);
}

/** So many words of its own show that a clause has another topic. */
const TOPIC_WORDS = 2;

/**
 * Whether the clause is about something else, whatever that is: it has words of its own, and none for either side,
 * for the buy or for its money. No list could name every fine, grant and antique that a brief puts a price on.
 */
export function isAboutAnother({ near, after, sentence }: Surroundings): boolean {
  const clause = BASIS.aside.strip(`${near} ${after}`);
  // In "I asked for more and came away with £18k", the clause borrows its subject.
  const goesOn =
    /^(?:and|but|und|aber|et|mais|pero|maar) /.test(near) &&
    !FIT.subject.in(near) &&
    !/^[a-z]+ (?:no|an?|any) /.test(near) &&
    FIT.buyer.in(sentence);
  return (
    !goesOn &&
    !MONEY.within.opens(sentence) &&
    !MONEY.total.opens(clause.trimStart()) &&
    ![FIT.buyer, FIT.sum, SAYS.addressed, MONEY.budget, MONEY.option, BASIS.net].some((cue) =>
      cue.in(clause),
    ) &&
    fromTheBuy(clause) === "" &&
    ownWords(clause).length >= TOPIC_WORDS
  );
}

/** Whether the clause has a subject of its own that is not the buyer, as "our entry model is now" has. */
export function hasOtherSubject(around: Surroundings): boolean {
  const near = around.near.replace(/.*: /, "");
  const words = [SAYS.change, MONEY.total].reduce((left, cue) => cue.strip(left), near);
  return (
    FIT.subject.in(near) &&
    !FIT.buyer.in(near) &&
    !LIMITS.unread.in(near) &&
    ownWords(words.replace(/\b(?:figure|number)\b/g, "")).length >= 2
  );
}

/**
 * Whether an amount reads as a budget though nothing calls it one: it is round, is not the size or the price of
 * a thing, and either stands by itself, or is said of the buy, or is all that the buyer's verb has for an object.
 */
export function fitsABudget(
  { low, high, currencies }: Amount,
  around: Surroundings,
  passage: Passage,
): boolean {
  const { near, after, sentence, following } = around;
  const { label, column, statement } = passage;
  if (![low, high].every((value) => exact(value).mod(250).isZero())) return false;
  if (/\([^)]*$/.test(sentence) || isOtherMoney(around) || sizesAThing(around)) return false;
  if (SAYS.unsettled.in(near) || /\bif\b/.test(near)) return false;
  if (isCorporate(high, currencies) || column !== "" || statement.role !== "body") return false;

  const rest = BASIS.aside.strip(after);
  const given = FIT.toward.opens(rest) && !MONEY.total.in(rest);
  // In "ads for kitchens from £5,000" a thing stands between the buy and the amount.
  const since = fromTheBuy(/^, .*, $/.test(near) ? FIT.goods.blank(near) : near);
  const between = FIT.buy.strip(since).replace(/ (?:for|at|of) $/, "");
  if (FIT.priced.in(between)) return false;
  if (fromTheBuy(rest) !== "") return !SAYS.negation.in(rest) && (given || ownWords(near).length <= 3);
  if (given) return MONEY.offers.in(near) && ownWords(near).length <= 1 && /^ for /.test(rest);
  if (since !== "") return ownWords(between).length <= 3;
  if (FIT.buyer.in(near)) return standsAlone(around) && ownWords(near).length <= 3;
  if (/^(?:so )?(?:it's|it is|that's) $/.test(sentence)) return true;
  const endsList =
    /, $/.test(sentence) && /^(?:\.?$|, )/.test(following) && fromTheBuy(`${sentence} ${following}`) !== "";
  if (endsList) return !FIT.priced.in(fromTheBuy(FIT.goods.blank(sentence)));
  const closed = standsAlone(around) || /^ (?:that'?s|depending|subject to)/.test(following);
  const opens =
    ownWords(sentence.replace(/.*\. /, "")).length === 0 ||
    (/ [-|] $/.test(sentence) &&
      (fromTheBuy(sentence) !== "" || /^(?:hi|hiya|hey|hello) - $/.test(sentence)));
  const unlabelled =
    (statement.label
      ? statement.label.end + 4 < statement.value.start
      : label === "" || /[a-z]{3}/.test(following)) || label === passage.section;
  return (
    closed &&
    opens &&
    (unlabelled ||
      fromTheBuy(following) !== "" ||
      (low !== high && MONEY.medium.in(label)) ||
      /\bthe (?:number|figure)$/.test(label))
  );
}
