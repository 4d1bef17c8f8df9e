import { channelLabel, countryLabel } from "@/lib/brief/labels";
import { readPhrases, topicTerm } from "@/lib/compose/words/lexicon";
import type { Span } from "@/lib/intake/documents/document";
import { COUNTRY_CODES, namedPlaces } from "../recognise/facts/gazetteer";
import { namedChannels } from "../recognise/facts/read-channels";
import { readStances } from "../recognise/facts/stances";
import type { Language } from "../recognise/recognition";
import { anywhere, countWords, fold } from "../recognise/wording";
import { type Mention, only } from "./mention";
import type { NameFinder } from "./names";
import { scanCounts, scanMeasures, scanPrices } from "./scan-figures";

export interface Reader {
  findNames: NameFinder;
  house: string;
  language: Language;
}

export const NOT_OFFERED = anywhere(`not (yet |currently )?(offered|available|sold|supported|accepted),
  unavailable, discontinued, coming soon, n/a, nicht (mehr )?(verfugbar|buchbar), (non |in)disponibles?`);
const SIZE = /\b(\d{3,4}) ?[x×] ?(\d{2,4})\b/g;
const LENGTH =
  /(?<![\w.,:])(?::(\d\d)s?\b|(\d{1,3})(?=(?:-?(?:, ?| ?\/ ?| and | or )\d{1,3})*[ -]?(?:s|se[ck]s?|seconde?s?|sekunden)\b)(?:[ -]?s(?:e[ck][a-z]*)?\b)?)/g;
const NAMED_FORMATS: [label: string, words: RegExp, ids: string, family: string][] = [
  ["Native", /\bnative\b/g, "^native", "^(native|display)"],
  ["MPU", /\b(?:mpus?|medium rectangles?)\b/g, "_300x250(_|$)|^display_(image|html)$", "^(native|display)"],
  ["HTML5", /\bhtml ?5\b/g, "html$", "^(native|display)"],
  ["VAST", /\bvast\b(?! [a-z]*(?:audience|major|reach|network|range))/g, "^video_vast", "^video"],
  ["Vertical video", /\bvertical(?= video)/g, "1080x1920", "^video"],
];
const QUALITY = /^(?:premium|delivery:|feature:broad)/;
const CONTACT = /@|\b(?:contact|call us|e-?mail us|follow us|get in touch|press enquiries)\b/;
const ELSEWHERE = /\b(?:based|headquartered|offices?|founded|studios?|made|hq)\b[^.;]{0,25}$/;
const COMPARED = /\b(?:unlike|(?<!more )than|versus|vs\.?|compared (?:to|with)|instead of) (?:\w+ )?$/;
const PAST_CAMPAIGN = /\b(?:advertiser|client|brand|campaign)s? (?:\w+ )?(?:spent|paid|achieved|saw|drove)\b/;
const MARKET_COLUMN = /\b(?:geos?|markets?|countr(?:y|ies)|territor(?:y|ies)|land|markt|pays)\b/;
const WORLDWIDE = /\b(?:worldwide|globally|in every country)\b/g;
const SELLING = /\b(?:offer|sell|buy|book|run|ads?|advertis\w+|campaigns?|inventory|available|channels?)\b/;
const TARGETS = /\b(?:target(?:s|ing)?|(?:audience )?segments?(?: include|:)|audiences(?: include|:)) /;

const spanOf = ({ 0: found, index }: RegExpExecArray): Span => ({ start: index, end: index + found.length });

function scanFormats(plain: string): Mention<"format">[] {
  const kind = "format" as const;
  return [
    ...[...plain.matchAll(SIZE)].map((match) => {
      const label = `${match[1]}x${match[2]}`;
      const ids = `_${label}(_|$)|^display_(image|html)$`;
      return { kind, ...spanOf(match), label, ids, family: "^(display|native)|\\dx\\d" };
    }),
    ...[...plain.matchAll(LENGTH)].map((match) => {
      const seconds = Number(match[1] ?? match[2]);
      const ids = `_${seconds}s$|^video_(standard|vast)$`;
      return { kind, ...spanOf(match), label: `${seconds}-second`, ids, family: "^(video|audio|broadcast)" };
    }),
    ...NAMED_FORMATS.flatMap(([label, words, ids, family]) =>
      [...plain.matchAll(words)].map((match) => ({ kind, ...spanOf(match), label, ids, family })),
    ),
  ];
}

function scanMarkets(text: string, plain: string): Mention<"market">[] {
  const kind = "market" as const;
  const named = namedPlaces(text).flatMap(
    ({ start, end, places: [{ countries, local = false, adjective }] }) => {
      if (adjective || ELSEWHERE.test(plain.slice(0, start)) || /^[ -]based/.test(plain.slice(end)))
        return [];
      const label = local || countries.length > 1 ? text.slice(start, end) : countryLabel(countries[0] ?? "");
      return { kind, start, end, label, countries, local };
    },
  );
  const everywhere = { kind, label: "Worldwide", countries: [], local: false };
  return [...named, ...[...plain.matchAll(WORLDWIDE)].map((match) => ({ ...everywhere, ...spanOf(match) }))];
}

/** "DE" or "CA" is a country only in a column of markets, and not beside the code of a state. */
function scanCountryCodes(cell: string): Mention<"market">[] {
  const codes = [...cell.matchAll(/\b[A-Z]{2}\b/g)];
  if (!codes.every(([code]) => COUNTRY_CODES.has(code))) return [];
  return codes.map((match) => ({
    kind: "market",
    ...spanOf(match),
    label: countryLabel(match[0]),
    countries: [match[0]],
    local: false,
  }));
}

/** Words that say which product is meant: a subject or a quality that we know, or a name that we do not. */
function scanSubjects(words: string, start: number, house: string, named: boolean): Mention<"subject">[] {
  const own = fold(house).split(/\W+/);
  return readPhrases(words).flatMap(({ sense, text, tokens }) => {
    const label = tokens.map(({ raw }) => raw).join(" ");
    const quality = sense.kind === "feature" && sense.keys.find((key) => QUALITY.test(key));
    if (quality) return { kind: "subject" as const, start, end: start, label, key: quality };
    if (sense.kind !== "subject" || own.includes(text)) return [];
    if (!sense.topic && !(named && /^\p{Lu}/u.test(label))) return [];
    const key = sense.topic && `about:${topicTerm(sense.topic)}`;
    return { kind: "subject" as const, start, end: start, label, key };
  });
}

/**
 * All that a sentence or a cell names, less what it says is not on offer. `hint` is its column's heading,
 * and `names` says that it names what its row is about.
 */
export function scanMentions(text: string, reader: Reader, { hint = "", names = false } = {}): Mention[] {
  const [whole, heading, found] = [fold(text), fold(hint), [] as Mention[]];
  if (CONTACT.test(whole) && !/[$£€%]|impressions/.test(whole)) return [];
  if (PAST_CAMPAIGN.test(whole)) return [];
  let rest = text;
  // Each word has one meaning, so "UK" in a product's name is no market.
  function take(mentions: Mention[]): void {
    for (const { start, end } of mentions)
      rest = rest.slice(0, start) + "_".repeat(end - start) + rest.slice(end);
    found.push(...mentions);
  }
  take(reader.findNames(text));
  take(scanPrices(rest, heading, reader.language));
  take(scanFormats(fold(rest)));
  take(scanMeasures(fold(rest), heading));
  take(scanCounts(fold(rest), heading, reader.language));
  const channels = namedChannels(fold(rest));
  const selling = channels.length + found.length > 1 || SELLING.test(whole) || countWords(text) < 7;
  take(
    channels
      .filter(({ kind }) => kind === "sure" || selling)
      .map(({ start, end, channels }) => ({
        kind: "channel",
        start,
        end,
        channels,
        label: channels.length > 1 ? text.slice(start, end) : channelLabel(channels[0] ?? ""),
      })),
  );
  take(scanMarkets(rest, whole));
  if (MARKET_COLUMN.test(heading) && !only(found, "market").some(({ local }) => local))
    take(scanCountryCodes(rest));

  const targets = TARGETS.exec(whole);
  if (targets || /audience|segment|targeting/.test(heading)) {
    const from = targets ? spanOf(targets).end : 0;
    const [list = ""] = rest.slice(from).split(/[.;]| (?:on|in|across|with|by) /);
    for (const { 0: item, index } of list.matchAll(/(?:(?!\band\b|\bor\b)\b[\p{L}_][\p{L}_'-]* ?)+/gu)) {
      const place = { start: from + index, end: from + index + item.length, label: item.trim() };
      if (!item.includes("_")) take([{ ...place, kind: "audience", ids: [], measured: false }]);
    }
  }

  const sorted = found.sort((a, b) => a.start - b.start);
  const stances = readStances(whole, sorted);
  const offered = sorted.filter(
    ({ kind, start, end }, at) =>
      stances[at] !== "refuse" &&
      !(kind === "channel" && COMPARED.test(whole.slice(0, start))) &&
      !NOT_OFFERED.test(whole.slice(end).split(/;| but /)[0] ?? ""),
  );
  if (only(offered, "product").length > 0) return offered;
  const subjects = names
    ? scanSubjects(rest, 0, reader.house, true)
    : only(offered, "channel").flatMap(({ start }) => {
        const lead = /(?:[\p{L}-]+ ){1,2}$/u.exec(rest.slice(Math.max(0, start - 40), start))?.[0] ?? "";
        // A sentence's first word has a capital whatever it is.
        const words = /\b(?:and|or|with|on|in|through|across|via) $/.test(lead) ? "" : lead;
        return scanSubjects(words, start, reader.house, start > lead.length);
      });
  return [...subjects, ...offered].sort((a, b) => a.start - b.start);
}
