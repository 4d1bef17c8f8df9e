import { namedChannels } from "../facts/read-channels";
import type { Said } from "../facts/said";
import type { Finding } from "../finding";
import type { Question } from "../recognition";
import { wholeSpan, type Structure } from "../structure/statement";
import { AGENCY_TALK, DIRECT, UNDISCLOSED } from "../vocabulary/names";
import { anywhere, countWords } from "../wording";
import { NOBODY, readCandidates, SCORE, type Candidate, type Part } from "./candidates";
import { readCorrespondents } from "./correspondents";
import { AGENCY_NAME, sameCompany } from "./proper-names";

export interface Parties {
  advertiser: Finding<string>;
  operator: Finding<string>;
}

/** The mentions of one company, with its short names. */
interface Company {
  mentions: Candidate[];
  scores: Record<Part, number>;
}

const SAYS_DIRECT = anywhere(DIRECT);
const SAYS_AGENCY = anywhere(AGENCY_TALK);
const SAYS_UNDISCLOSED = anywhere(UNDISCLOSED);

const CHOICE_OF_CLIENT = /\b(?:either|clients|brands|advertisers?|client|entweder|soit)\b/;
const COMPANIES_PER_WORD_MAX = 8;

function gather(candidates: Candidate[]): Company[] {
  const byFirstWord = new Map<string, Candidate[][]>();
  for (const candidate of candidates) {
    const [word = ""] = candidate.key.split(" ");
    const groups = byFirstWord.get(word) ?? [];
    byFirstWord.set(word, groups);
    const group = groups.find(([first]) => first && sameCompany(first.key, candidate.key));
    if (group) group.push(candidate);
    else if (groups.length < COMPANIES_PER_WORD_MAX) groups.push([candidate]);
  }
  return [...byFirstWord.values()].flat().map((mentions) => {
    // The strongest sign counts in full. Others, and being named again, only break ties.
    const score = (part: Part): number => {
      const [best = 0, second = 0] = mentions.map(({ scores }) => scores[part]).sort((a, b) => b - a);
      return best && best + Math.min(second, SCORE.likely) / 2 + Math.min(mentions.length - 1, 3) / 2;
    };
    return {
      mentions,
      scores: { advertiser: score("advertiser"), agency: score("agency"), sender: score("sender") },
    };
  });
}

function best(companies: Company[], part: Part, least: number): Company | undefined {
  return companies
    .filter(({ scores }) => scores[part] >= least)
    .sort((a, b) => b.scores[part] - a.scores[part])[0];
}

/** With nothing else to go on, the advertiser is the company that the prose names most, and first. */
function mostNamed(companies: Company[]): Company | undefined {
  const inProse = ({ key, said }: Candidate): boolean =>
    key.includes(" ") &&
    namedChannels(key).length === 0 &&
    said.role === "body" &&
    !said.topic &&
    countWords(said.text) > 7;
  return companies
    .filter(({ mentions }) => mentions.some(inProse))
    .sort((a, b) => b.mentions.length - a.mentions.length)[0];
}

/** A label's spelling, or else the fullest one outside a title, where other words cling to a name. */
function findingOf(company: Company | undefined): Finding<string> {
  const rank = ({ scores, key, said }: Candidate): number => {
    const strongest = Math.max(...Object.values(scores));
    const isTitle = said.heading === true || said.role === "header";
    return strongest >= SCORE.labelled
      ? 100 + strongest
      : Math.min(key.split(" ").length, 4) * (strongest > 0 ? 2 : 1) - (isTitle ? 2.5 : 0) + strongest / 20;
  };
  const [chosen] = company?.mentions.toSorted((a, b) => rank(b) - rank(a)) ?? [];
  if (!chosen) return {};
  return { value: chosen.name, span: chosen.said.text.length > 240 ? chosen.span : wholeSpan(chosen.said) };
}

/** "Either A or B", where the writer has not settled on a client. */
function choiceOfAdvertiser(candidates: Candidate[]): Question | undefined {
  for (const [at, second] of candidates.entries()) {
    const first = candidates[at - 1];
    const { said } = second;
    if (first?.said !== said || (said.field && said.field !== "advertiser" && said.field !== "brand"))
      continue;
    const between = said.plain.slice(first.span.end - said.value.start, second.span.start - said.value.start);
    const lead = said.plain.slice(0, first.span.start - said.value.start).slice(-40);
    if (!/^(?: \([^)]*\))?,? (?:or|oder|ou|o)(?: [a-z]+){0,3},? $/.test(between)) continue;
    if (!said.field && !CHOICE_OF_CLIENT.test(lead) && first.scores.advertiser < SCORE.likely) continue;
    return {
      field: "advertiser",
      text: "The document names two advertisers. Which is this brief for?",
      readings: [first, second].map(({ name, span }) => ({ label: name, value: name, quote: name, span })),
    };
  }
  return undefined;
}

export function readParties(statements: Said[], { messages, language }: Structure): Parties {
  const candidates = readCandidates(statements, readCorrespondents(statements, messages));
  const companies = gather(candidates);
  const says = (pattern: RegExp): boolean =>
    statements.some(({ plain, role }) => role !== "legal" && pattern.test(plain));
  const hasNo = (field: string): boolean =>
    statements.some((said) => said.field === field && said.origin !== "prose" && NOBODY.test(said.plain));
  const direct = hasNo("operator") || says(SAYS_DIRECT);
  const undisclosed = hasNo("advertiser") || says(SAYS_UNDISCLOSED);

  const named = best(
    companies.filter(({ scores }) => scores.agency > scores.advertiser),
    "agency",
    direct ? SCORE.labelled : SCORE.sure,
  );
  const others = companies.filter((company) => company !== named);
  const sender = named?.scores.sender ? named : best(others, "sender", SCORE.possible + 1);
  const stated = best(others, "advertiser", SCORE.sure);
  const question =
    stated && stated.scores.advertiser >= SCORE.labelled
      ? choiceOfAdvertiser(candidates.filter(({ said }) => said.field))
      : choiceOfAdvertiser(candidates);

  const looksLikeAgency = sender?.mentions.some(({ key }) => AGENCY_NAME.test(key)) === true;
  const likeliest = best(others, "advertiser", SCORE.likely);
  const writesForAnother = likeliest !== undefined && likeliest !== sender;
  const isAgency =
    !direct &&
    sender !== stated &&
    (writesForAnother || question !== undefined || looksLikeAgency || undisclosed || says(SAYS_AGENCY));
  const operator = named ?? (isAgency ? sender : undefined);
  const rest = others.filter((company) => company !== operator);
  const own = sender !== operator && sender && sender.scores.sender >= SCORE.likely ? sender : undefined;
  const capitalisesNouns = language === "de";
  const implied = undisclosed
    ? undefined
    : (own ??
      best(rest, "advertiser", SCORE.possible + (operator ? 0 : 0.5)) ??
      (operator ? undefined : sender) ??
      (capitalisesNouns ? undefined : mostNamed(rest)));
  return {
    advertiser: question ? { question } : findingOf(stated ?? implied),
    operator: findingOf(operator),
  };
}
