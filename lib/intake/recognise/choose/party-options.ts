import { withLabel } from "../facts/read-side";
import { within } from "../facts/said";
import { AGENCY_NAME, isRare, nameKey, sameCompany, TRADE_NAME } from "../names/proper-names";
import type { Parties } from "../names/read-parties";
import { wholeSpan } from "../structure/statement";
import { ASK, bandOf, cluesOf, NONE, type Option } from "./choice";
import { readNamings, type Naming } from "./namings";
import { saidClues } from "./said-clues";
import { tagged, tokensOf } from "./words-around";

const OPENING = { statements: 60, words: 300 };
const LONGEST_QUOTE = 240;

function shapeOf({ name, key }: Naming): string[] {
  const words = key.split(" ");
  const [first = "", last = ""] = [words[0], words.at(-1)];
  const rare = words.map((word) => Number(isRare(word)));
  const letters = name.replace(/\p{Lu}+/gu, "A").replace(/\p{Ll}+/gu, "a");
  return [
    ...tagged("has", words),
    ...cluesOf({
      first,
      last,
      ending: last.slice(-3),
      words: Math.min(words.length, 6),
      rare: rare.slice(0, 4).join(""),
      shape: letters.replace(/\d+/g, "0").slice(0, 14),
      agency: AGENCY_NAME.test(key),
      trade: TRADE_NAME.test(last),
    }),
  ];
}

function contextOf(naming: Naming, statements: number): string[] {
  const { place, at, candidate } = naming;
  return [
    `place ${bandOf(place, [1, 3, 6])} ${bandOf(statements - place, [2, 3, 5])}`,
    ...tagged("sign", [...(candidate?.signs ?? [])]),
    ...saidClues(naming, at, []),
  ];
}

/** What the rules made of a name. */
function standingOf(key: string, { advertiser, operator, evidence: { companies, who } }: Parties): string[] {
  const company = companies.find(({ best }) => sameCompany(best.key, key));
  const castAs = (name: string | undefined): number | false =>
    name !== undefined && sameCompany(nameKey(name), key) && Math.sign(key.length - nameKey(name).length);
  const weights = company && {
    advertiser: bandOf(company.advertiser, [-5, 0, 1, 3, 6, 10, 20]),
    agency: bandOf(company.agency, [-5, 0, 1, 5, 10, 20]),
    writer: bandOf(company.writer, [1, 4, 8, 12]),
  };
  return [
    ...(company?.best.key === key ? tagged("company", [...company.signs, ...cluesOf(weights ?? {})]) : []),
    ...cluesOf({
      asAdvertiser: castAs(advertiser.value),
      asAgency: castAs(operator.value),
      spelling: company ? Math.sign(key.length - company.best.key.length) : "none",
      person: who.isPerson(key),
      recipient: who.isRecipient(key),
      domain: who.ownsDomain(key),
      spelt: who.spellsDomain(key),
    }),
  ];
}

/** Every name that could be a party's. The options serve for the advertiser and for the agency alike. */
export function partyOptions(parties: Parties): Option<string>[] {
  const { evidence, advertiser, operator } = parties;
  const named = readNamings(evidence);
  const scene = cluesOf({
    any: true,
    talk: bandOf(evidence.setting.agency, [-2, 0, 0.1, 3, 6]),
    nameless: evidence.setting.nameless,
    cast: `${advertiser.value !== undefined} ${operator.value !== undefined}`,
  });
  const isWhole = ({ source }: Naming): boolean => source === "rules" || source === "run";
  const isShouted = ({ name }: Naming): number =>
    Number(name === name.toUpperCase() || name === name.toLowerCase());
  const options = named.flatMap(([key, namings]): Option<string>[] => {
    const [best] = namings.toSorted(
      (a, b) => isShouted(a) - isShouted(b) || Number(isWhole(b)) - Number(isWhole(a)),
    );
    if (!best) return [];
    const kin = named.filter(
      ([other, theirs]) => other !== key && theirs.some(isWhole) && sameCompany(other, key),
    );
    // What is said of "Acme" is said of "Acme Tools".
    const short = kin.flatMap(([other, theirs]) => (other.length < key.length ? theirs.filter(isWhole) : []));
    const clues = [
      ...shapeOf(best),
      ...standingOf(key, parties),
      ...tagged(`owner ${evidence.who.ownsDomain(key)}`, scene),
      ...namings.flatMap(({ source, said }) => [source, `${source} ${said.role} ${said.heading}`]),
      ...[...namings, ...(namings.some(isWhole) ? short : [])].flatMap((naming) =>
        contextOf(naming, evidence.statements.length),
      ),
      ...kin.map(
        ([other, theirs]) => `kin ${other.length > key.length} ${Math.min(theirs.filter(isWhole).length, 3)}`,
      ),
      `mentions ${namings.length} ${Math.min(namings.filter(isWhole).length, 3)}`,
    ];
    const span = best.said.text.length > LONGEST_QUOTE ? within(best.said, best.at) : wholeSpan(best.said);
    return [{ key, value: best.name, spans: [span], parts: [["is", [...new Set(clues)]]] }];
  });
  const opening = evidence.statements.slice(0, OPENING.statements).map(withLabel).join("\n");
  const words = tagged("text", [...new Set(tokensOf(opening).slice(0, OPENING.words))]);
  return [
    { key: NONE, parts: [["none", [...scene, ...words]]] },
    { key: ASK, parts: [["unknown", scene]] },
    ...options,
  ];
}
