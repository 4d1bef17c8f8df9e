import type { Place } from "@/lib/compose/words/places";
import { wholeSpan } from "../structure/statement";
import * as words from "../vocabulary/places";
import { anywhere, choice, closing, countWords, fold, WORD_END, WORD_START } from "../wording";
import type { NamedPlace } from "./gazetteer";
import { placesIn } from "./places-in";
import { namedChannels } from "./read-channels";
import { isSubject, type Said } from "./said";
import { settle, type Listed, type Mention } from "./settle";
import { clausesOf, declines, favours, isRemark, readStances } from "./stances";

export interface Markets {
  markets: Listed<string>;
  /** The countries of the writer's own addresses. */
  addresses: string[];
}

const ELSEWHERE_BEFORE = closing(words.ELSEWHERE_BEFORE);
const ELSEWHERE_AFTER = new RegExp(`^(?:'s)?[ -]${choice(words.ELSEWHERE_AFTER)}${WORD_END}`);
const TOWARDS = closing(words.TOWARDS);
const OF_A_BUSINESS = new RegExp(`^ (?:[a-z-]+ ){0,2}${choice(words.BUSINESSES)}${WORD_END}`);
const OF_A_WORKPLACE = /^(?:(?:,| and| or) [a-z]+(?: [a-z]+)?){0,3}(?: [a-z]+)? (?:desks?|offices?)\b/;
const CAMPAIGN_MOVES = anywhere(words.CAMPAIGN_MOVES);
const ONLY_BEFORE = new RegExp(
  `${WORD_START}${choice(`${words.ONLY}, ${words.CONFINED}`)} (?:(?:in|to|within|for|en|au|across) )?(?:the |der |den )?$`,
);
const ONLY_AFTER = new RegExp(`^ ${choice(words.ONLY)}${WORD_END}`);
const LIST_GAP =
  /^,?(?: (?:and|or|und|et|y|e|en|plus|[&+/]))? ?(?:(?:in|im|en|aux?|a) )?(?:(?:the|der|den|die|la|les?|el|los|de|het) )?$/;
const RUNNING = anywhere(words.RUNNING);
const PLACES_ADS = closing(words.PLACING_ADS);
const WHERE_ADS_RUN = anywhere("where (the|our) (advertising|ads|campaign) ([a-z]+ )?(runs?|appears?|airs?)");
const OF_THE_CAMPAIGN = anywhere(words.OF_THE_CAMPAIGN);
const NATIONWIDE = anywhere(words.NATIONWIDE);
/** A street, a postcode, a letter's dateline or a page's footer. */
const ADDRESS =
  /\b\d+,? (?:\p{Lu}\p{L}+ ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Way|Lane|Drive|Blvd|Boulevard|Square|Place)\b|\b(?:Suite|PO Box|P\.O\. Box) \d|\b[A-Z]{2,3} \d{4,5}\b(?<!20\d\d)|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b\d{5} \p{Lu}\p{Ll}|^[\p{L} ]{3,25}, (?:den |le |a )?\d{1,2}[. ](?:(?! (?:to|bis|au|al|tot|[-–]) ).){0,20}20\d\d$|©|\b(?:Inc|Ltd|LLC|GmbH)\.?, \p{Lu}[\p{L} ,]+$/u;
const OF_THE_WRITER = new Set(["address", "operator", "author", "company", "written", "advertiser", "brand"]);
/** A region with more countries than this is too wide to list beside any that are named. */
const REGION_SIZE_MAX = 6;

/** The clause that holds an offset. A remark in brackets or after a dash belongs to the clause before it. */
function clauseAround(plain: string, offset: number): string {
  const starts = clausesOf(plain).flatMap(({ start }) => (/[;a-z]/.test(plain.charAt(start)) ? start : []));
  return plain.slice(
    starts.findLast((start) => start <= offset),
    starts.find((start) => start > offset),
  );
}

/** Whether each place is in a list with "only" at one of its ends. */
function exclusives(plain: string, named: NamedPlace[]): boolean[] {
  const lists: NamedPlace[][] = [];
  for (const [at, place] of named.entries()) {
    const before = named[at - 1];
    if (before && LIST_GAP.test(plain.slice(before.end, place.start))) lists.at(-1)?.push(place);
    else lists.push([place]);
  }
  return lists.flatMap((list) => {
    const [start, end] = [list[0]?.start ?? 0, list.at(-1)?.end ?? 0];
    const is =
      ONLY_BEFORE.test(plain.slice(Math.max(0, start - 30), start)) ||
      ONLY_AFTER.test(plain.slice(end, end + 20));
    return list.map(({ places }) => is && !places[0].local);
  });
}

function placesAds({ plain, named }: { plain: string; named: NamedPlace[] }): boolean {
  return (
    WHERE_ADS_RUN.test(plain) ||
    named.some(({ start }) => PLACES_ADS.test(plain.slice(Math.max(0, start - 50), start)))
  );
}

/** `names` matches the companies' names, which may hold a place's. */
export function readMarkets(statements: Said[], names: RegExp | null): Markets {
  const found = statements.flatMap((said) => {
    if (said.role === "header" && !isSubject(said)) return [];
    const lead =
      said.label &&
      said.role === "body" &&
      (said.field === "figures" ? said.origin !== "prose" : !said.field && said.origin === "label")
        ? `${said.labelText} `
        : "";
    const plain = (
      names ? said.plain.replace(names, (name) => "_".repeat(name.length)) : said.plain
    ).padStart(lead.length + said.plain.length);
    const text =
      lead +
      said.text.replace(/[^]/g, (letter, at: number) => (plain[lead.length + at] === "_" ? "_" : letter));
    const named = placesIn(said, text);
    return named.length > 0 ? [{ said, text, plain, named }] : [];
  });
  const sure = new Set(
    found.flatMap(({ named }) =>
      named.flatMap(({ places, minor }) =>
        !minor && places.every(({ countries }) => countries[0] === places[0].countries[0])
          ? places[0].countries
          : [],
      ),
    ),
  );
  // Names that several countries share point to the one that has most of them.
  const votes = new Map<string, Set<string>>();
  for (const {
    name,
    countries: [code = ""],
  } of found.flatMap(({ named }) => named.flatMap(({ places }) => places)))
    votes.set(code, (votes.get(code) ?? new Set()).add(name));
  const support = ({ countries: [code = ""] }: Place): number =>
    sure.has(code) ? Infinity : (votes.get(code)?.size ?? 0);
  // A sentence that says where the ads run outranks a bare list, which may be of the advertiser's sites.
  const isPlaced = found.some(placesAds);
  const addresses = new Set<string>();
  const mentions = found.flatMap(({ said, text, plain, named }): Mention<string>[] => {
    const listed = said.topic === "countries" && !said.heading;
    const isCountries = named.filter(({ places }) => !places[0].local).length === text.split(/ [|·] /).length;
    const isAddress =
      said.role === "signature" ||
      said.role === "legal" ||
      (said.field !== null &&
        OF_THE_WRITER.has(said.field) &&
        said.origin !== "prose" &&
        countWords(text) < 14) ||
      (!listed &&
        (ADDRESS.test(text) ||
          (/ [|·] /.test(text) && !isCountries && !RUNNING.test(plain) && !isSubject(said))) &&
        countWords(text) < 25);
    const stances = readStances(plain, named);
    const exclusive = exclusives(plain, named);
    // Places with nothing but dates after them are a list, wherever they stand.
    const isList = named.length > 1 && countWords(plain.replace(/,[^,]*\d.*/, "")) < 2 * named.length;
    const saysWhere = WHERE_ADS_RUN.test(plain);
    const isRequest = placesAds({ plain, named }) || (isList && !isPlaced);
    const isBackground = said.topic === "background" && !saysWhere;
    const isMention =
      isBackground ||
      (isList && isPlaced && !listed) ||
      // A company and its town, as at the foot of a page.
      (/^_+, [a-z ]+\.?$/.test(plain) && named.every(({ places }) => places[0].local)) ||
      (said.origin === "prose" &&
        !listed &&
        countWords(plain) > 4 * named.length + 2 &&
        !favours(plain, OF_THE_CAMPAIGN));
    let [elsewhere, towards] = [false, false];
    return named.flatMap(({ start, end, places, minor }, at) => {
      const place = places.reduce((best, other) => (support(other) > support(best) ? other : best));
      // A lesser place adds no country to those that are surely named.
      if (minor && sure.size > 0 && !sure.has(place.countries[0] ?? "") && said.field !== "countries")
        return [];
      const [before, next] = [named[at - 1], named[at + 1]];
      const goesOn = before !== undefined && LIST_GAP.test(plain.slice(before.end, start));
      const lead = plain.slice(Math.max(0, start - 50), start);
      towards = goesOn ? towards : TOWARDS.test(lead) && !CAMPAIGN_MOVES.test(lead) && !place.adjective;
      elsewhere =
        (elsewhere && goesOn) ||
        (/promot[a-z]* $/.test(lead) && plain.startsWith(" to ", end)) ||
        ELSEWHERE_BEFORE.test(lead) ||
        ELSEWHERE_AFTER.test(plain.slice(end, end + 20));
      // The noun may close a list: "our Leeds and Boston sales desks".
      const isWorkplace =
        /\bour [a-z, ]*$/.test(fold(text.slice(Math.max(0, start - 50), start))) &&
        OF_A_WORKPLACE.test(fold(text.slice(end, end + 60)));
      elsewhere ||= isWorkplace;
      if (
        isAddress ||
        isWorkplace ||
        (elsewhere && /based|office|headquarter|hq/.test(lead + plain.slice(end, end + 15)))
      ) {
        if (place.countries.length === 1) addresses.add(place.countries[0] ?? "");
      }
      // In "Paris, Texas" the state decides.
      const placed =
        place.local &&
        next?.places[0].local &&
        named.length === 2 &&
        !listed &&
        plain.slice(end, next.start) === ", ";
      const members = named.filter(
        ({ places: [other] }) =>
          other.countries.length === 1 && place.countries.includes(other.countries[0] ?? ""),
      );
      const stance =
        said.refused || (start < text.length - said.text.length && declines(said.plain))
          ? "refuse"
          : stances[at] === "want" && !listed && isRemark(plain, named, { start, end }, RUNNING)
            ? "aside"
            : (stances[at] ?? "want");
      const spelledOut = place.countries.length > 1 && members.length > 1 && !stances.includes("refuse");
      if (isAddress || elsewhere || placed || spelledOut) return [];
      const isWide = place.countries.length > REGION_SIZE_MAX;
      if (isWide && (!listed || named.length > 1)) return [];
      const clause = clauseAround(plain, start);
      const asked =
        !isBackground &&
        !isSubject(said) &&
        !towards &&
        !(/\ban? $/.test(lead) && OF_A_BUSINESS.test(plain.slice(end, end + 40))) &&
        (place.adjective ||
          (next?.places[0].adjective && LIST_GAP.test(plain.slice(end, next.start))) ||
          RUNNING.test(clause) ||
          namedChannels(clause).some(({ kind }) => kind === "sure") ||
          said.topic === "audience" ||
          countWords(plain) < 3 * named.length + 2);
      // To leave out a city or a state is not to leave out its country.
      const refuses =
        place.local || /^(?:northern|scot|wales|england)/.test(plain.slice(start, end))
          ? []
          : place.countries;
      const excepted = new Set(
        named.flatMap(({ places: [other] }, index) =>
          stances[index] === "refuse" && !other.local && place.countries.length > 1 ? other.countries : [],
        ),
      );
      return {
        said,
        wants: place.countries.filter((code) => !excepted.has(code)),
        refuses,
        stance,
        tone: isRequest ? "request" : isMention ? "mention" : undefined,
        weight: listed ? 2 : exclusive[at] ? 1.5 : asked ? 1 : 0,
      };
    });
  });
  const settled = settle(mentions);
  // With no other market, the one country where the advertiser trades is the likeliest.
  const asides = mentions.filter(({ stance }) => stance === "aside");
  const isSole =
    (new Set(mentions.flatMap(({ wants }) => wants)).size === 1 ||
      new Set(mentions.map(({ said }) => said)).size === 1) &&
    asides.length === mentions.length;
  const markets = isSole ? settle(asides.map((mention) => ({ ...mention, stance: "want" }))) : settled;
  const national = statements.find(({ role, plain }) => role === "body" && NATIONWIDE.test(plain));
  // "Nationwide" from a writer with one address is that country.
  if (!markets.value && national && addresses.size === 1)
    return {
      markets: { value: [...addresses], span: wholeSpan(national), mentions },
      addresses: [...addresses],
    };
  return { markets, addresses: [...addresses] };
}
