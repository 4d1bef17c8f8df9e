import { cuesOf } from "../figures/cues";

const TAXES_AND_FEES =
  "vat|gst|hst|tax(?:es)?|fees?|commission|mwst|steuer|ust|mehrwertsteuer|umsatzsteuer|agentur*|provision|tva|honoraires|frais|tps|tvq|iva|impuestos|comision|honorarios|btw|bureau*";

/** The words that say whether tax, fees and other costs are in an amount. */
export const BASIS = cuesOf({
  /** Says what an amount leaves out or takes in, which is no cue to what the amount is. */
  aside: {
    en: `(?:ex|exc|excl|excluding|excludes|exclusive of|net of|before|after|without|except|less|plus|\\+|not including|inc|incl|including|includes|inclusive of|zzgl|zuzuglich|exklusive|inklusive|ohne|exkl|inkl|hors|avant|sin|mas|antes de|exclusief|inclusief|zonder)\\.? ?(?:(?:any|all|the|our|of|agency|sales|de|\\d{1,2} ?%) ){0,3}(?:${TAXES_AND_FEES}|production*|produktion*|produccion|productie*|creative|ad[ -]?serving)(?:(?:,| and| or| &|/| und| et| y| en) ?(?:agency )?(?:${TAXES_AND_FEES}|production|creative)){0,3}
      with (?:the )?(?:vat|gst|hst|tax) in|(?:vat|gst|hst|tax(?:es)?|iva|fees?)[ -](?:on top|ex|extra|excluded|exclusive|no incluido|aparte)|(?:\\+|plus) ?\\d{1,2} ?% (?:added[ -]value|bonus)`,
  },
  gross: {
    en: `(?<!not |n't )(?:inc|incl|including|includes?|comprend|inclut|enthalt|inclusive of|inkl|inklusive|inclusief|incluye|con|y compris)\\.? (?:(?:all|the|our|a|of|agency|sales|management|applicable|el|la|les|die|der|\\d{1,2} ?%) ){0,3}(?:${TAXES_AND_FEES})|(?:vat|gst|tax)[ -]inclu*|with (?:the |\\d{1,2} ?% )?(?:vat|gst|hst|tax)(?= in| added|[.,)]|$| {2})|incl?(?:usive)?(?=\\.? ?(?:\\)|$))|gross of (?:agency )?(?:${TAXES_AND_FEES})|(?:fees?|commission|vat) (?:[a-z]+ ){0,3}out of (?:that|this|it)`,
    fr: "ttc|tvac",
    es: "iva incluido",
  },
  /** Follows an amount that needs no tax taken off, whatever is said next of the gross one. */
  untaxed: {
    en: "(?:ex|excl*|before|plus|\\+)\\.? ?(?:of )?(?:vat|gst|tax*)|(?:vat|gst)[ -]exclusive|exclusive(?=\\))",
    nl: "excl*\\.? btw",
    de: "netto|zzgl",
    fr: "ht|(?:hors|avant) (?:taxes?|tva)",
    es: "(?:sin|mas|antes del?) (?:iva|impuestos)",
  },
  tax: { en: TAXES_AND_FEES },
  /** Says of a tax or a fee that it is not in the amount. */
  onTop: {
    en: "on top|aside|over and above|extra|separate*|exclu*|ex|addition*|added|plus|not|no|free|exempt|outside|before|net|elsewhere|ourselves|payable|appli*",
    de: "zzgl|exkl*|zuzuglich|dazu|hinzu|kommt|kommen|ohne|nicht|separat|netto|nach",
    fr: "hors|en sus|ajout*|avant|a part|non|ht",
    es: "mas|sin|aparte|antes",
    nl: "apart|zonder|exclusief|bovenop|niet|erbij",
  },
  /** Opens the label of a row that is taken off a whole. */
  less: {
    en: "less(?! than)|minus",
    de: "abzuglich|abzgl",
    fr: "moins(?! de)",
    es: "menos(?! de)",
    nl: "af(?=:)",
  },
  grossByName: { en: "gross", de: "brutto*", fr: "brut", es: "brutos?", nl: "bruto" },
  net: {
    en: "your (?:share|part|portion|slice)|for (?:you|this (?:rfp|brief|buy|request))|net|working|media (?:budget|spend|investment|only)|(?:for|is|to|on|in) (?:paid |working )?media|(?<=  )media(?= {0,3}(?:[+,]|$))|ex|excl|excluding",
    de: "*netto*|mediabudget|mediaetat|mediavolumen|zzgl|exkl",
    fr: "ht|htva|achat d'espaces?|budget medias?",
    es: "net[oa]s?|(?:de|en|para) medios|sin iva|base imponible",
  },
  /** Gives an amount to advertising, and so to nothing else. */
  advertisingPart: {
    en: "(?:of which|for|covers) (?:paid |working )?(?:advertising|ads|media)(?! (?:and|&|agency|production|relations|training))|(?:net )?working (?:dollars|media)",
    de: "(?:davon|fur) (?:die )?(?:werbung|media|schaltung)(?! und)",
    fr: "(?:dont|pour) (?:la |les |l')?(?:publicite|medias|achat d'espaces?)(?! et)",
    es: "(?:de los (?:cuales|que)|para) (?:publicidad|anuncios|medios)(?! y)",
    nl: "(?:waarvan|voor) (?:reclame|media|advertenties)(?! en)",
  },
  /** What is not spent on media. */
  overhead: {
    en: `${TAXES_AND_FEES}|production|creative|ad[ -]?serving|talent|research|measurement|contingency`,
    de: "produktion*|kreation*|*honorar",
    fr: "creation",
    es: "produccion|creatividad",
    nl: "productie*|creatie",
  },
});
