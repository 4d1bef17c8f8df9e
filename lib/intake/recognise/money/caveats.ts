import { exact } from "@/lib/money/money";
import { DATES } from "../dates/vocabulary";
import { namedPlaces } from "../facts/gazetteer";
import { cuesOf } from "../figures/cues";
import type { Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { countWords } from "../wording";
import { isDeduction } from "./arithmetic";
import type { Candidate } from "./candidate";
import { MONEY } from "./vocabulary";

const OTHER_COSTS =
  "production|creative(?! (?:rotation|testing|formats?))|talent|ad[ -]?serving|[a-z]{0,12}produktion*|kreation*|creation|frais(?: [a-z]+)?|honoraires|produccion|creatividad*|productie*|creatie";

/** The words that leave an amount short of being the cash for media. */
export const CAVEATS = cuesOf({
  matched: {
    en: `match(?:ed|ing)?[ -](?:fund*|contribution|budget|money)|(?:be|is|are|gets?|,) matched(?! (?:to|against|market))|matched (?:by|1:1)|(?:will|would|to|'ll) match(?= (?:it|this|that)(?:$|[.,]| (?:amount|sum|figure|in full|for|again))|\\.?$)|(?:pound|dollar|euro)[ -]for[ -](?:pound|dollar|euro)
      co-?op (?:fund*|money|dollars|budget|contribution|allowance|support|match)|(?:in|plus|\\+) co-?op(?=[.,)]|$)|co-?fund*|mdf`,
    de: "werbekostenzuschus*|wkz|[ck]ofinanzier*|(?:vom|der) (?:hersteller|partner) verdoppelt|verdoppelt (?:der|vom) (?:hersteller|partner)",
    fr: "co-?financ*|abonde(?:e|s|ment)?|fonds de cooperation",
    es: "cofinanci*|fondos (?:cooperativos|de cooperacion)|igualar(?:a|an)",
    nl: "cofinancier*|gematcht|verdubbeld door|co-?op-?(?:budget|bijdrage)",
  },
  inKind: {
    en: "in[ -]kind|contra(?= deal| value|[.,)]|$)|barter*|(?:in|worth of) (?:products?|goods|trade|vouchers)(?=[.,)]|$)",
    de: "sachleistung*|gegengeschaft*|warenwert",
    fr: "en nature|echange(?: de)? marchandises?",
    es: "en especie|canje|(?:en|de) intercambio",
    nl: "in natura|ruildeal|gesloten beurs",
  },
  /** Pays for more than media. */
  shared: {
    en: `(?:cover(?:s|ing)?|inc|incl|includ(?:e|es|ing)|inclusive of|all[ -]in)\\.?[ :(]+(?:(?:both|all|any|the|our|of|content|video|ad|spot|media|airtime|space|and|as well as|plus|[&+]),? ){0,5}(?:${OTHER_COSTS})
      (?:media|airtime) ?(?:and|&|,) (?:${OTHER_COSTS})(?= combined| together|\\)|\\.?$| {2})|for (?:both )?(?:${OTHER_COSTS}) (?:and|&) media|(?:${OTHER_COSTS})(?: costs?)? (?:is |are )?included`,
    de: `(?:inkl|inklusive|einschlieslich|enthalt|fur media und)\\.? (?:der |die )?(?:${OTHER_COSTS})|(?:${OTHER_COSTS}) (?:ist |sind )?(?:inklusive|inbegriffen|enthalten)`,
    fr: `(?:y compris|incluant|inclut|comprend|medias? et|espace et) (?:la |les )?(?:${OTHER_COSTS})|(?:${OTHER_COSTS}) (?:inclus|compris)e?s?`,
    es: `(?:incluye(?:ndo)?|incluid[oa]s?|medios y) (?:la )?(?:${OTHER_COSTS})|(?:${OTHER_COSTS}) incluid[oa]s?`,
    nl: `(?:inclusief|media en) (?:de )?(?:${OTHER_COSTS})`,
  },
  /** Takes those other costs out again. */
  apart: {
    en: "not|[a-z]+n't|no(?! more)|exclud*|separate*|on top",
    de: "nicht|ohne|separat",
    fr: "non|pas|hors",
    es: "sin|aparte",
    nl: "niet|exclusief",
  },
  tolerance: {
    en: "(?:±|\\+ ?/? ?-|plus (?:or |/ ?)?minus|give or take)(?= ?(?:[$€£] ?)?\\d)(?! ?\\d+ (?:day|week))|\\d ?% (?:either way|tolerance|leeway|flex*)",
    de: "\\d ?% (?:toleranz|spielraum)",
    fr: "plus ou moins(?= \\d+ ?%)|a \\d+ ?% pres",
    es: "mas o menos(?= (?:un )?\\d+ ?%)|margen del \\d+ ?%",
    nl: "plus of min(?= \\d+ ?%)|\\d ?% (?:marge|speling)",
  },
  /** A part that is given as a proportion, and not as an amount. */
  proportion: {
    en: "half|(?:a|one|two|three)[ -](?:thirds?|quarters?|fifths?|tenths?)|\\d ?(?:%|per ?cent)|(?:most|some|part|a (?:portion|slice|share)) of (?:it|that|this|which)",
    de: "halfte|drittel|viertel|prozent",
    fr: "moitie|tiers",
    es: "mitad|tercio",
    nl: "helft|een derde",
  },
  /** Takes a proportion out of the amount. */
  deducted: {
    en: "(?:comes?|taken?|coming) (?:off|out of)|off the top|deduct*|(?:less|minus) (?:our|an?|the|\\d)",
    de: "abzuglich|abgezogen|geht ab",
    fr: "a deduire|deduits?",
    es: "a descontar|se descuenta",
    nl: "gaat (?:er ?)?af",
  },
  divided: {
    en: "(?:shared|split|divided) (?:by|between|among|amongst|with) (?:[a-z\\d]+ ){1,2}(?:partners|publishers|vendors|media owners|suppliers)",
  },
  orNothing: {
    en: "or (?:nothing|zero|nil|none)(?= at all|[.,;)]|$)",
    de: "oder (?:gar )?nichts",
    fr: "ou rien",
    es: "o nada",
    nl: "of (?:helemaal )?ni(?:ets|ks)",
  },
  /** What a saver must put in, though a buyer may say the same of its own spend. */
  stake: {
    en: "min(?:imum|\\.)? (?:initial |lump[ -]sum )?(?:investment|subscription)|invest(?:ments?)? (?:from|as little as)",
    de: "mindest(?:anlage|investition|zeichnung|einlage)*",
    fr: "(?:investissement|versement|souscription) minim*|ticket d'entree",
    es: "(?:inversion|aportacion) minima",
    nl: "minim(?:ale |um ?)(?:inleg|investering)",
  },
  savings: {
    en: "fund|investors?|savers?|isa|bonds?|portfolio|franchise*",
    de: "*fonds|anleger*",
    fr: "investisseurs?|epargn*|scpi",
    es: "fondo|inversor*",
    nl: "belegg*",
  },
  /** Opens a cell that gives an amount by way of the one before it. */
  relative: {
    en: "(?:same|that) (?:plus|minus|less|\\+)|(?:plus|minus|less|up|down|\\+) ?\\d{1,2} ?%(?! ?(?:vat|gst|tax))|\\d{1,2} ?% (?:more|less)|double|half",
    de: "\\d{1,2} ?% (?:mehr|weniger)|doppelt|halfte",
    fr: "\\d{1,2} ?% de (?:plus|moins)|moitie",
    es: "(?:un )?\\d{1,2} ?% (?:mas|menos)|el doble|la mitad",
    nl: "\\d{1,2} ?% (?:meer|minder)|dubbele?|helft",
  },
  only: {
    en: "only|just|ignore|skip|forget",
    de: "nur",
    fr: "seule*|uniquement|que",
    es: "solo",
    nl: "alleen|enkel",
  },
  /** The status of a plan's line that is not on offer. */
  placed: {
    en: "elsewhere|(?:already )?(?:booked|placed|committed|contracted|awarded)|in-house|closed",
    de: "gebucht|vergeben",
    fr: "deja (?:reserve|attribue)e?|attribuee?",
    es: "contratad[oa]|adjudicad[oa]",
    nl: "geboekt|gegund",
  },
  /** Makes the campaign smaller. */
  narrowed: {
    en: `(?<!i'll |i will |i can )scal(?:e|ed|ing) (?:[a-z]+ ){0,2}(?:back|down)|de-?scop*|downsiz*|(?:cut|cutting|reduc*|narrow*|trim*|halv*|shrink*|par(?:e|ed|ing) back) (?:back |down |in )?(?:the |our )?(?:scope|campaign|plan|buy|activity)
      (?:scope|campaign|plan) (?:has |is |was )(?:been |being )?(?:cut|reduced|narrowed|halved|shrunk|smaller)|(?:smaller|reduced) (?:scope|campaign|plan|buy)|(?:reduce|cut|trim|lower) (?:[a-z]+ ){0,3}(?:accordingly|pro[ -]rata)|(?:its|their) share|(?:its|their|that) (?:share of the )?(?:budget|money|spend) (?:goes|with)`,
    de: "(?:umfang|kampagne) (?:[a-z]+ ){0,3}(?:reduziert|gekurzt|verkleinert)|(?:reduzieren|kurzen|verkleinern) (?:[a-z]+ ){0,2}(?:umfang|kampagne)|entsprechend (?:kurzen|reduzieren)|abgespeckt*",
    fr: "(?:perimetre|dispositif|campagne) (?:[a-z]+ ){0,2}(?:reduite?|allegee?|resserree?)|redui* (?:le|la|du) (?:perimetre|dispositif|voilure|campagne)",
    es: "(?:reduc*|recort*) (?:el|la|del) (?:alcance|campana|plan)|(?:alcance|campana) (?:[a-z]+ ){0,2}(?:reduc*|recort*)",
    nl: "afgeschaald|afschalen|(?:scope|omvang|campagne) (?:[a-z]+ ){0,2}(?:verkleind|ingeperkt|teruggebracht|kleiner)",
  },
  /** Takes out whatever the sentence names. */
  dropped: {
    en: "drop(?:ped|ping)?(?! (?:me|us|you|a|in|by|off))|cancell?(?:ed|ing)?|scrapp(?:ed|ing)|ax(?:ed|ing)|remov(?:e|ed|ing)",
    de: "gestrichen|streichen|entfallt|fallt (?:[a-z]+ )?weg",
    fr: "supprim*|abandonn*|retir(?:ons|ee?)|annul*",
    es: "elimina*|quitamos|cancela*|se cae",
    nl: "geschrapt|schrappen|valt af",
  },
  /** A part of the buy that has its own share of the money. */
  portion: {
    en: "(?:second|third|last|final|one|two) (?:of the )?(?:[a-z]+ )?(?:bursts?|phases?|waves?|flights?|markets?|regions?)|(?:phase|burst|wave|flight) (?:\\d|two)|half (?:of )?the",
    de: "(?:zweite|dritte|letzte)n? (?:welle|phase|flight)",
    fr: "(?:deuxieme|seconde|derniere) (?:vague|phase)",
    es: "(?:segunda|ultima) (?:oleada|fase)",
    nl: "(?:tweede|laatste) (?:flight|fase|golf)",
  },
});

const saidIn = ({ label, text }: Passage): string => `${label} ${text}`;

/** As in "half of which is for you", or "our 10% comes off the top". */
function givesAPart(said: string): boolean {
  return said
    .split(/[,;]/)
    .some(
      (clause) =>
        CAVEATS.proportion.in(clause) &&
        ([MONEY.yours, CAVEATS.deducted].some((cue) => cue.in(clause)) || /\byours\b|\(you\)/.test(clause)),
    );
}

/** Whether a later message makes the campaign smaller, and none says that the money stays. */
function isNarrowed(
  chosen: Candidate,
  candidates: readonly Candidate[],
  passages: readonly Passage[],
): boolean {
  const later = passages
    .filter(({ statement }) => statement.message < chosen.passage.statement.message)
    .map(saidIn);
  // Where the budget is divided by market, any market that goes takes its share along.
  const isByMarket = (): boolean =>
    candidates.filter(
      ({ size, wording }) => exact(size).lt(chosen.size) && namedPlaces(wording, true).length > 0,
    ).length > 1;
  const cuts = (said: string): boolean =>
    ((CAVEATS.narrowed.in(said) || (CAVEATS.dropped.in(said) && CAVEATS.portion.in(said))) &&
      !SAYS.negation.in(said.split(/[,;]/)[0] ?? "")) ||
    ([CAVEATS.dropped, SAYS.negation].some((cue) => cue.in(said)) &&
      namedPlaces(said, true).length > 0 &&
      isByMarket());
  return later.some(cuts) && !later.some((said) => MONEY.budget.in(said) && SAYS.unchanged.in(said));
}

/** The question to ask when the words around an amount keep it from being the plain budget. */
export function caveatOn(
  chosen: Candidate,
  candidates: readonly Candidate[],
  passages: readonly Passage[],
): string | undefined {
  const { passage, wording, size } = chosen;
  const next = /[$€£]|\d{3}|\dk/.test(passage.next) ? "" : passage.next;
  const sequel = SAYS.anaphor.opens(next) || MONEY.named.in(next) ? next : "";
  const summed = candidates
    .filter((each) => each.passage === passage && each.size !== size)
    .reduce((sum, each) => sum.plus(each.size), exact(0))
    .eq(size);

  if (!summed && !chosen.total && [saidIn(passage), next].some(CAVEATS.matched.in))
    return "Someone else pays a part, or matches this amount. What is the whole budget?";
  if ([wording, sequel].some(CAVEATS.inKind.in))
    return "Some of this amount may not be cash. What is the budget?";
  const clauses = `${wording};${sequel}`.split(/;|\. (?=[a-z]+ [a-z]+ )| but /);
  if (clauses.some((clause) => CAVEATS.shared.in(clause) && !CAVEATS.apart.in(clause)))
    return "This amount pays for more than media. What is left for media?";
  const below = passages[passages.indexOf(passage) + 1];
  const isTakenFrom =
    below && MONEY.within.opens(below.text) && /\d/.test(below.text) && isDeduction(below.text);
  if (isTakenFrom && !chosen.net && !chosen.yours)
    return "Other costs come out of this amount. What is left for media?";
  if (passage.statement.origin === "table" && CAVEATS.relative.opens(passage.next))
    return "The next cell changes this amount. What is the budget?";
  const isPickedFrom = ({ statement, text }: Passage): boolean =>
    statement.message < passage.statement.message &&
    MONEY.choice.in(text) &&
    (CAVEATS.only.in(text) || CAVEATS.dropped.in(text) || SAYS.negation.in(text));
  if (chosen.kind === "option" && chosen.min !== chosen.max && passages.some(isPickedFrom))
    return "A later message leaves out an option. What is the budget now?";
  const isWhole = !chosen.yours && !candidates.some((each) => exact(each.size).gt(size));
  if (isWhole && (CAVEATS.divided.in(wording) || givesAPart(`${wording};${below ? saidIn(below) : ""}`)))
    return "Only a part of this amount may be on offer. What is the budget?";
  if (chosen.min === chosen.max && CAVEATS.tolerance.in(wording))
    return "This amount may go up or down. What is the budget?";
  if (CAVEATS.orNothing.in(wording)) return "This amount may not be spent at all. Is it the budget?";
  if (CAVEATS.stake.in(wording) && ![MONEY.speaker, DATES.media, DATES.flight].some((cue) => cue.in(wording)))
    return "This may be the least that a customer invests. Is it the budget?";
  const isPartlyPlaced = ({ statement, column, text }: Passage): boolean =>
    statement.message === passage.statement.message &&
    column !== "" &&
    countWords(text) <= 4 &&
    CAVEATS.placed.in(text);
  if (chosen.total && passage.column !== "" && !chosen.yours && passages.some(isPartlyPlaced))
    return "Some lines of this total are already placed. What is the budget?";
  if (isNarrowed(chosen, candidates, passages))
    return "A later message makes the campaign smaller. What is the budget now?";
  return undefined;
}
