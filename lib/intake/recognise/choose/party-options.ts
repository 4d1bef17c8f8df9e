import type { Span } from "@/lib/intake/documents/document";
import { within, type Said } from "../facts/said";
import type { Candidate } from "../names/candidates";
import { AGENCY_NAME, isRare, nameKey, properNames, sameCompany, TRADE_NAME } from "../names/proper-names";
import type { Parties } from "../names/read-parties";
import { wholeSpan } from "../structure/statement";
import { fold } from "../wording";
import { ASK, bandOf, cluesOf, NONE, type Option } from "./choice";
import { saidClues } from "./said-clues";
import { pairsOf, tagged, tokensOf } from "./words-around";

interface Naming {
  name: string;
  key: string;
  said: Said;
  /** In the statement's text. */
  at: Span;
  /** How it was found: by the rules, as a run of capitals that they passed over, or as a part of either. */
  source: string;
  candidate?: Candidate;
}

/** The parties are named early, or else at the very end. */
const STATEMENTS = { first: 120, last: 20 };
const NAMES_MAX = 60;
const MENTIONS_MAX = 6;
const OPENING_WORDS = 300;
const LONGEST_QUOTE = 240;
const CAPITALS =
  /(?<![\p{L}\d@.])[\p{Lu}\d][\p{L}\d'’&+-]*(?: (?:(?:[&+]|\p{Ll}{1,3}) ){0,2}\p{Lu}[\p{L}\d'’&+-]*){1,6}/gu;

function namingsIn(said: Said, candidates: readonly Candidate[]): Naming[] {
  const naming = (at: Span, source: string, candidate?: Candidate): Naming => {
    const name = said.text.slice(at.start, at.end).replace(/\s+/g, " ");
    return { name, key: nameKey(name), said, at, source, candidate };
  };
  const found = [
    ...candidates.map((candidate) => {
      const [start, end] = [candidate.span.start - said.value.start, candidate.span.end - said.value.start];
      return naming({ start, end }, "rules", candidate);
    }),
    ...properNames(said.text).map((at) => naming(at, "run")),
    ...[...said.text.matchAll(CAPITALS)].map(({ 0: run, index }) =>
      naming({ start: index, end: index + run.length }, "capitals"),
    ),
  ];
  const parts = found.flatMap(({ at, source }) => {
    const words = [...said.text.slice(at.start, at.end).matchAll(/\p{Lu}\S*/gu)];
    return words.slice(1).flatMap(({ index }, before) => {
      const { index: from = 0, 0: last = "" } = words[before] ?? {};
      return [
        ...(before > 0 ? [naming({ ...at, end: at.start + from + last.length }, `${source} head`)] : []),
        ...(before < words.length - 2 ? [naming({ ...at, start: at.start + index }, `${source} tail`)] : []),
      ];
    });
  });
  const all = [...found, ...parts];
  return all.filter(({ key }, at) => key !== "" && all.findIndex((other) => other.key === key) === at);
}

function shapeOf({ name, key }: Naming): string[] {
  const words = key.split(" ");
  const [first = "", last = ""] = [words[0], words.at(-1)];
  return [
    ...tagged("has", words),
    ...cluesOf({
      first,
      last,
      ending: last.slice(-3),
      words: Math.min(words.length, 6),
      rare: words
        .map((word) => Number(isRare(word)))
        .join("")
        .slice(0, 4),
      shape: name
        .replace(/\p{Lu}+/gu, "A")
        .replace(/\p{Ll}+/gu, "a")
        .replace(/\d+/g, "0")
        .slice(0, 14),
      agency: AGENCY_NAME.test(key),
      trade: TRADE_NAME.test(last),
    }),
  ];
}

/** Every name that could be a party's. The options serve for the advertiser and for the agency alike. */
export function partyOptions(parties: Parties): Option<string>[] {
  const { statements, candidates, companies, who, setting } = parties.evidence;
  const read = statements.filter(
    (_, at) => at < STATEMENTS.first || at >= statements.length - STATEMENTS.last,
  );
  const byKey = new Map<string, Naming[]>();
  for (const said of read) {
    const own = candidates.filter(({ said: { value } }) => value.start === said.value.start);
    const label = said.label && {
      ...said,
      value: said.label,
      text: said.labelText,
      plain: fold(said.labelText),
      labelText: "",
    };
    const inLabel = candidates.filter(({ said: { value } }) => value === said.label);
    for (const naming of [
      ...namingsIn(said, own),
      ...(label && !said.field && said.role === "body" ? namingsIn(label, inLabel) : []),
    ])
      byKey.set(naming.key, [...(byKey.get(naming.key) ?? []), naming].slice(0, MENTIONS_MAX));
  }
  const isRuled = (namings: Naming[]): number => Number(namings.some(({ candidate }) => candidate));
  const named = [...byKey].sort(([, a], [, b]) => isRuled(b) - isRuled(a)).slice(0, NAMES_MAX);
  const cast = { advertiser: parties.advertiser.value, operator: parties.operator.value };
  const scene = cluesOf({
    any: true,
    talk: bandOf(setting.agency, [-2, 0, 0.1, 3, 6]),
    nameless: setting.nameless,
    cast: `${cast.advertiser !== undefined} ${cast.operator !== undefined}`,
  });
  const words = tokensOf(read.map(({ labelText, plain }) => `${fold(labelText)} ${plain}`).join("\n")).slice(
    0,
    OPENING_WORDS,
  );
  const options = named.flatMap(([key, namings]): Option<string>[] => {
    const [best] = namings.toSorted(
      (a, b) => Number(a.name === a.name.toUpperCase()) - Number(b.name === b.name.toUpperCase()),
    );
    if (!best) return [];
    const company = companies.find((each) => sameCompany(each.best.key, key));
    const kin = named.filter(([other]) => other !== key && sameCompany(other, key));
    const clues = [
      ...shapeOf(best),
      ...scene.map((clue) => `${clue} ${who.ownsDomain(key)}`),
      ...namings.flatMap(({ said, at, source, candidate }) => {
        const place = statements.indexOf(said);
        return [
          source,
          `${source} ${said.role} ${said.heading}`,
          `place ${bandOf(place, [0, 1, 3, 6])} ${bandOf(statements.length - place, [2, 3, 5])}`,
          ...tagged("sign", [...(candidate?.signs ?? [])]),
          ...saidClues(said, at, { before: statements[place - 1], after: statements[place + 1], peers: [] }),
        ];
      }),
      ...tagged("company", [...(company?.signs ?? [])]),
      ...kin.map(
        ([other, theirs]) =>
          `kin ${other.length > key.length} ${isRuled(theirs)} ${Math.sign(theirs.length - namings.length)}`,
      ),
      ...Object.entries(cast).flatMap(([part, name]) =>
        name && sameCompany(nameKey(name), key)
          ? `cast ${part} ${Math.sign(key.length - nameKey(name).length)}`
          : [],
      ),
      ...cluesOf({
        mentions: namings.length,
        spelling: company ? company.best.key === key : "none",
        advertiser: company && bandOf(company.advertiser, [-5, 0, 1, 3, 6, 10, 20]),
        agency: company && bandOf(company.agency, [-5, 0, 1, 5, 10, 20]),
        writer: company && bandOf(company.writer, [1, 4, 8, 12]),
        person: who.isPerson(key),
        recipient: who.isRecipient(key),
        domain: who.ownsDomain(key),
        spelt: who.spellsDomain(key),
      }),
    ];
    const span = best.said.text.length > LONGEST_QUOTE ? within(best.said, best.at) : wholeSpan(best.said);
    return [{ key, value: best.name, spans: [span], parts: [["is", [...new Set(clues)]]] }];
  });
  return [
    {
      key: NONE,
      parts: [["none", [...scene, ...tagged("doc", [...new Set([...words, ...pairsOf(words)])])]]],
    },
    { key: ASK, parts: [["unknown", scene]] },
    ...options,
  ];
}
