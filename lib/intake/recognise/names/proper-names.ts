import type { Span } from "@/lib/intake/documents/document";
import { namedPlaces, spelledPlaces } from "../facts/gazetteer";
import { namedChannels } from "../facts/read-channels";
import { EVERYDAY } from "../vocabulary/everyday";
import { JOB_TITLES } from "../vocabulary/letters";
import { AGENCY_WORDS, GENERIC, LEGAL_FORMS, NOT_NAMES, PLATFORMS, TRADE_WORDS } from "../vocabulary/names";
import { anywhere, exactly, fold, matches } from "../wording";

const NAME_WORDS_MAX = 8;
const WORD = String.raw`(?:\p{Lu}|\d+\p{Lu}|\p{Ll}{1,2}\p{Lu})(?:[\p{L}\d'’&+-]|\.(?=\p{Lu})|(?<=Co)\.(?= KG))*`;
const LINK =
  "(?:&|\\+|and|of|of the|de la|de los|de las|de|del|du|des|van de[nr]?|van|von|und|et|y|en|for|am|sur|(?<=Van +)de[nr])";
/** French and Spanish give an institution's second noun no capital: "Office de tourisme du Lac". */
const LONG_LINK = String.raw`(?<=(?:Office|Comité|Chambre|Conseil|Communauté|Centre|Parc|Oficina|Cámara) )(?:d[eu] )?\p{Ll}{4,} (?:de la|del?|du|des)`;
const RUN = new RegExp(
  String.raw`(?<![\p{L}\d@./-]|(?<!_)_)(?:(?:St|Dr|Mt)\. )?${WORD}(?: {1,4}(?:(?:${LINK}|${LONG_LINK}) {1,4})?${WORD})*`,
  "gu",
);
const IS_LINK = new RegExp(`^${LINK}$|^the$|^de[nr]$|^l[ao]s?$`);
export const AGENCY_NAME = anywhere(AGENCY_WORDS);
export const TRADE_NAME = anywhere(TRADE_WORDS);
const IS_TRADE = exactly(TRADE_WORDS);
const IS_JOB = exactly(JOB_TITLES);
const IS_PLATFORM = exactly(PLATFORMS);
const DESCRIBES_AGENCY = /, (?:an?|een|het) _ (?:media ?)?(?:agency|bureau)/;
const INTRODUCES = /(?:ik ben|ich bin|hier ist|je suis|c['’]est|ici|soy) $/i;
const NOT_NAME = exactly(NOT_NAMES);
const IS_GENERIC = exactly(GENERIC);
export const LEGAL_FORM = exactly(LEGAL_FORMS);
/** A title's words for the time of year end the name before them. */
const SEASON =
  /^(?:spring|summer|autumn|fall|winter|holiday|christmas|easter|may|paid|awareness|promo|podcast|display|programmatic)$/;
/** After "Acme's", these open the name of a campaign. */
const OCCASION =
  /^(?:memorial|labou?r|black|cyber|back|(?:valentine|mother|father|president)'?s'?|thanksgiving|halloween|new|annual|national|[qh]\d|20\d\d)$/;
/** In an institution's name, "for" is a link too, and any word may follow one: "Centre for Planning". */
const INSTITUTION =
  /^(?:cent(?:re|er)|department|institute|society|council|office|foundation|association|agency|trust|museum|school|college|academy|board|ministry|commission|authority|coalition|alliance|fund|citizens|neighbou?rs|friends|voters|consorcio)$/;

/** The same for two spellings of a name that differ in case, accents, punctuation or legal form. */
export function nameKey(name: string): string {
  const words =
    fold(name)
      .replace(/\b([a-z])\.(?=[a-z]\b)/g, "$1")
      .replaceAll("'", "")
      .match(/[\p{L}\d]+/gu) ?? [];
  while (words.length > 1 && LEGAL_FORM.test(words.at(-1) ?? "")) words.pop();
  return words.filter((word, at) => word !== "and" && (at > 0 || word !== "the")).join(" ");
}

/** Whether a word is in no everyday English dictionary, as most words made up for a name are not. */
export function isRare(word: string): boolean {
  return word.length > 3 && !EVERYDAY.has(word) && !IS_GENERIC.test(word) && !IS_TRADE.test(word);
}

/** Whether a word is an everyday plural that the lists of trades and of agencies' words do not have. */
export function isGoods(word: string): boolean {
  return (
    word.endsWith("s") &&
    !NOT_NAME.test(word.slice(0, -1)) &&
    EVERYDAY.has(word.slice(0, -1)) &&
    ![IS_GENERIC, IS_TRADE, AGENCY_NAME].some((known) => known.test(word))
  );
}

/** Whether one name is the other, or the other's first or last words. */
export function sameCompany(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return `${long} `.startsWith(`${short} `) || (long.endsWith(` ${short}`) && short.split(" ").some(isRare));
}

/** German gives "Kino und Plakate" the capitals of a name. */
const isChannel = (words: string): boolean =>
  namedChannels(words).some(({ start, end }) => end - start === words.length);

const isPlace = (words: string): boolean =>
  spelledPlaces(words).some(({ start, end }) => end - start === words.length);

function isName(text: string): boolean {
  const words = fold(text).split(/ +/);
  if (text.length < 2 || words.length > NAME_WORDS_MAX) return false;
  if (
    words
      .join(" ")
      .split(/ (?:and|&|\+|und|et|y|en) /)
      .every(
        (part, _, all) =>
          IS_PLATFORM.test(part) ||
          ((all.length > 1 || part.includes("-")) && isChannel(part)) ||
          (all.length > 1 && isPlace(part)),
      )
  )
    return false;
  const saysNothing = (word: string): boolean =>
    IS_GENERIC.test(word) || IS_LINK.test(word) || LEGAL_FORM.test(word) || IS_JOB.test(word);
  if (words.every(saysNothing) || (words.length === 1 && IS_TRADE.test(words.join("")))) return false;
  const rest = namedPlaces(text).reduceRight(
    (left, { start, end }) => left.slice(0, start) + left.slice(end),
    text,
  );
  return (
    /\p{Lu}/u.test(rest) && !/^(?:(?:north|south|east|west)(?:ern)?|greater|central|[ &]|and)+$/i.test(rest)
  );
}

/** Whether a link joins two names, or a person and an employer, rather than the parts of one name. */
function parts(link: string, before: string[]): boolean {
  const last = before.at(-1) ?? "";
  if (link === "for") return !INSTITUTION.test(last);
  if (IS_JOB.test(last) || (before.length === 1 && AGENCY_NAME.test(last))) return true;
  if (/^(?:and|und|et|y|en)$/.test(link))
    return before.length > 1 && (IS_TRADE.test(last) || LEGAL_FORM.test(last));
  return (
    /^(?:von|van|de|of)$/.test(link) &&
    before.length > 1 &&
    !before.some((word) => IS_TRADE.test(word) || INSTITUTION.test(word))
  );
}

/** Whether a run's first word only says what follows: "Le Festival du Port", "die Agentur Nord", "Brand Acme". */
function introducesName(text: string, start: number): boolean {
  const [first = "", second = ""] = fold(text.slice(start, start + 50)).split(" ");
  const lead = text.slice(Math.max(0, start - 5), start);
  if (lead === "") return first === "brand" || (/^(?:le|la|el)$/.test(first) && IS_TRADE.test(second));
  return (
    (first === "agentur" && /(?:die |der |\()$/.test(lead)) ||
    (/ (?:den|dem) $/.test(lead) && first.endsWith("er"))
  );
}

/**
 * Runs of capitalised words that could be a company's name. A title capitalises the campaign's words too, so
 * there a name ends with its word for a trade.
 */
export function properNames(text: string, isTitle = false): Span[] {
  const names: Span[] = [];
  for (const run of matches(RUN, text)) {
    let words: (Span & { link: boolean; plain: string })[] = [];
    const close = (): void => {
      const [first, last] = [words.find(({ link }) => !link), words.findLast(({ link }) => !link)];
      if (first && last && isName(text.slice(first.start, last.end)))
        names.push({
          start: first.start + (/^l'(?:agence|office)$/.test(first.plain) ? 2 : 0),
          end: last.end,
        });
      words = [];
    };
    // In mid-sentence, a run that ends in a trade is one name: "for All Seasons Roofing".
    const isWhole =
      !isTitle &&
      /\p{Ll},? $/u.test(text.slice(Math.max(0, run.index - 3), run.index)) &&
      IS_TRADE.test(fold(run[0]).split(" ").at(-1) ?? "") &&
      !/ (?:\p{Ll}|(?:OR|ODER|OU|AND|NOT) )/u.test(run[0]);
    let [before, earlier] = ["", ""];
    for (const { 0: word, index } of run[0].matchAll(/\S+/g)) {
      const [plain, link, start] = [fold(word), IS_LINK.test(word), run.index + index];
      const held = words.slice(-NAME_WORDS_MAX).flatMap((each) => (each.link ? [] : each.plain));
      const first = words[0]?.start ?? start;
      // In "Ana of Tarn Media" the first word is a person's.
      const isEmployee =
        held.length === 1 &&
        (word === "of"
          ? !EVERYDAY.has(before) && AGENCY_NAME.test(fold(run[0].slice(index)))
          : INTRODUCES.test(text.slice(Math.max(0, first - 10), first)) &&
            /^\S+ \S+ \S/.test(run[0].slice(index)));
      const ends = link
        ? isEmployee || parts(word, held)
        : NOT_NAME.test(plain) ||
          /^[LD]['’]\p{Ll}/u.test(word) ||
          (words.length > 0 &&
            SEASON.test(plain) &&
            !IS_TRADE.test(fold(run[0].slice(index)).split(" ").at(-1) ?? ""));
      // "Planning" is no name's first word, but is many an agency's last.
      const endsAgency =
        AGENCY_NAME.test(plain) &&
        index + word.length === run[0].length &&
        held.length === 1 &&
        !IS_GENERIC.test(before) &&
        !plain.startsWith("media");
      const completes =
        endsAgency ||
        (/^(?:&|\+|und)$/.test(before) && plain === "partner") ||
        (before === "&" && held.length === 1 && !IS_GENERIC.test(earlier) && EVERYDAY.has(plain)) ||
        (/^(?:of|for)$/.test(before) && INSTITUTION.test(earlier) && plain !== "trustees");
      const owner = /^(.+?)(?:'s|(?<=s)')$/.exec(before)?.[1];
      const goesOn =
        link ||
        /^(?:of|group)$/.test(plain) ||
        ((plain === "online" || plain === "plans") && start + word.length === text.length) ||
        IS_TRADE.test(plain) ||
        (plain === "media" && /^(?:$|[,.]| (?:on|for) )/.test(text.slice(start + word.length, start + 12))) ||
        LEGAL_FORM.test(plain.replaceAll(".", ""));
      if (
        (owner && (IS_TRADE.test(owner) || OCCASION.test(plain))) ||
        (isTitle && held.length > 1 && IS_TRADE.test(before) && !goesOn && !isRare(plain))
      )
        close();
      if (
        (ends && !completes && !(isWhole && EVERYDAY.has(plain))) ||
        (start === 0 && /^(?:The|Les|Die|Het|THE)$/.test(word)) ||
        (index === 0 && introducesName(text, start))
      )
        close();
      else words.push({ start, end: start + word.replace(/[-'’]$/, "").length, link, plain });
      [earlier, before] = [before, plain];
    }
    close();
  }
  // In "Acme, a Dublin media agency" the second capital describes the first name.
  return names.filter(
    ({ start, end }) =>
      !DESCRIBES_AGENCY.test(`${text.slice(Math.max(0, start - 6), start)}_${text.slice(end, end + 15)}`),
  );
}
