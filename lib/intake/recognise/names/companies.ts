import { namedChannels } from "../facts/read-channels";
import type { Language } from "../recognition";
import { WEIGHTS, type Sign, type Weights } from "../vocabulary/name-signs";
import { countWords, fold } from "../wording";
import type { Candidate } from "./candidates";
import { AGENCY_NAME, isGoods, isRare, LEGAL_FORM, sameCompany, TRADE_NAME } from "./proper-names";

/** The mentions of one company, under its long and short names, and what all their signs weigh. */
export interface Company extends Required<Weights> {
  /** The mention with the spelling to report. */
  best: Candidate;
  signs: Set<Sign>;
}

/** The bound keeps the comparisons linear. */
const COMPANIES_PER_WORD_MAX = 8;

function weigh(signs: Iterable<Sign>): Required<Weights> {
  const sum = { advertiser: 0, agency: 0, writer: 0, name: 0 };
  for (const sign of signs) {
    const weights: Weights = WEIGHTS[sign];
    for (const part of ["advertiser", "agency", "writer", "name"] as const) sum[part] += weights[part] ?? 0;
  }
  return sum;
}

function strengthOf({ signs }: Candidate): number {
  const { advertiser, agency, writer } = weigh(signs);
  return Math.max(advertiser, agency, writer);
}

const hasLegalForm = ({ name }: Candidate): boolean =>
  name.includes(" ") && LEGAL_FORM.test(fold(name).replaceAll(".", "").split(" ").at(-1) ?? "");

/** A label's spelling, or else the fullest one that is well attested outside a title. */
function bestSpelling(mentions: Candidate[], first: Candidate): Candidate {
  const counts = new Map<string, number>();
  for (const { key } of mentions) counts.set(key, (counts.get(key) ?? 0) + 1);
  const rank = (mention: Candidate): number => {
    const { key, name, signs, inTitle } = mention;
    if ([...signs].some((sign) => sign.startsWith("labelled"))) return 100 + strengthOf(mention);
    const last = key.split(" ").at(-1) ?? "";
    const isWhole = hasLegalForm(mention) || TRADE_NAME.test(last) || AGENCY_NAME.test(last);
    return (
      Math.min(countWords(key), 2) * 2 +
      Math.min(countWords(key), 5) * (inTitle ? -0.2 : 0.4) +
      (isWhole ? 2.5 : 0) +
      Math.min(strengthOf(mention), 10) / 8 +
      Math.min(counts.get(key) ?? 0, 2) / 2 -
      (signs.has("product") ? 4 : 0) -
      (inTitle && !(signs.has("letterhead") && key.includes(" ")) ? 1 : 0) -
      (name === name.toUpperCase() ? 0.3 : 0)
    );
  };
  return mentions.reduce((best, mention) => (rank(mention) > rank(best) ? mention : best), first);
}

function companyOf(mentions: [Candidate, ...Candidate[]], language: Language): Company {
  const best = bestSpelling(mentions, mentions[0]);
  const signs = new Set(mentions.flatMap((mention) => [...mention.signs]));
  // One mention as a product or a place does not outweigh another as a company.
  for (const doubt of ["past", "product", "venue", "seller", "bystander"] as const) {
    if (mentions.some((mention) => !mention.signs.has(doubt) && strengthOf(mention) >= 4))
      signs.delete(doubt);
  }
  const words = best.key.split(" ");
  const places = new Set(mentions.map(({ said }) => said.paragraph)).size;
  // "Road Safety Advertising", in a title alone, is what the document is about.
  const isTopic =
    words.at(-1) === "advertising" && mentions.every(({ inTitle }) => inTitle) && !signs.has("letterhead");
  const ownSigns: [Sign, boolean][] = [
    [
      "agencyWord",
      !isTopic && AGENCY_NAME.test(best.key) && words.length > 1 && !TRADE_NAME.test(words.at(-1) ?? ""),
    ],
    [
      "tradeWord",
      TRADE_NAME.test(best.key) &&
        words.length > 1 &&
        !AGENCY_NAME.test(words.at(-1) ?? "") &&
        !signs.has("calledAgency"),
    ],
    [
      "goods",
      language === "en" &&
        words.length > 1 &&
        !AGENCY_NAME.test(best.key) &&
        namedChannels(best.key).length === 0 &&
        isGoods(fold(best.name).split(" ").at(-1) ?? ""),
    ],
    [
      "personal",
      words.length === 2 &&
        words.every(isRare) &&
        !signs.has("employer") &&
        !signs.has("domain") &&
        mentions.every((mention) => mention.signs.has("signature") || mention.signs.has("author")),
    ],
    ["legalForm", mentions.some(hasLegalForm)],
    ["severalWords", words.length > 1],
    ["threeWords", /^(?:\p{Lu}\p{Ll}+ ){2}\p{Lu}\p{Ll}+$/u.test(best.name)],
    ["rareWord", words.some(isRare)],
    [
      "opener",
      words.length === 1 &&
        !words.some(isRare) &&
        !signs.has("domain") &&
        mentions.every(({ opens, said }) => opens && said.origin === "prose" && said.role === "body"),
    ],
    ["recurs", places > 1],
    ["recursOften", places > 2],
    ["acronym", /^[A-Z\d&+-]{2,5}s?$/.test(best.name)],
    [
      "anyWord",
      words.length === 1 &&
        !signs.has("domain") &&
        !mentions.some(hasLegalForm) &&
        (language === "de" ||
          !words.some(isRare) ||
          (language !== "en" && mentions.every(({ opens, inTitle }) => opens || inTitle))),
    ],
  ];
  for (const [sign, holds] of ownSigns) if (holds) signs.add(sign);
  return { best, signs, ...weigh(signs) };
}

/** Gathers the mentions of each company around the one that says most. */
export function gatherCompanies(candidates: Candidate[], language: Language): Company[] {
  const groups: [Candidate, ...Candidate[]][] = [];
  const byWord = new Map<string, typeof groups>();
  const ranked = candidates
    .map((candidate) => ({
      candidate,
      rank: strengthOf(candidate) + (candidate.key.includes(" ") ? 100 : 0),
    }))
    .sort((a, b) => b.rank - a.rank);
  for (const { candidate } of ranked) {
    const words = candidate.key.split(" ");
    const ends = [...new Set([words[0] ?? "", words.at(-1) ?? ""])];
    const group = ends
      .flatMap((word) => byWord.get(word) ?? [])
      .find(([first]) => sameCompany(first.key, candidate.key));
    if (group) {
      group.push(candidate);
      continue;
    }
    const own: (typeof groups)[number] = [candidate];
    groups.push(own);
    for (const word of ends)
      byWord.set(word, [...(byWord.get(word) ?? []), own].slice(0, COMPANIES_PER_WORD_MAX));
  }
  return groups.map((mentions) => companyOf(mentions, language));
}
