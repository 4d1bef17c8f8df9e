import type { Said } from "../facts/said";
import type { Finding } from "../finding";
import type { Question } from "../recognition";
import { textOf, wholeSpan, type Structure } from "../structure/statement";
import { TALK, UNDECIDED, UNDISCLOSED, WEIGHTS } from "../vocabulary/name-signs";
import { anywhere, fold } from "../wording";
import { readCandidates, type Candidate } from "./candidates";
import { gatherCompanies, type Company } from "./companies";
import { readCorrespondents, type Correspondents } from "./correspondents";
import { namesNobody } from "./labelled-name";

export interface Parties {
  advertiser: Finding<string>;
  operator: Finding<string>;
  /** What the two were chosen from. */
  evidence: {
    statements: Said[];
    candidates: Candidate[];
    companies: Company[];
    who: Correspondents;
    setting: Setting;
  };
}

/** What the whole document says of its parties. */
interface Setting {
  /** How far it speaks for an agency's being there. */
  agency: number;
  /** It keeps the advertiser's name back, or leaves the choice open. */
  nameless: boolean;
}

const TALKS = Object.values(TALK).map(({ weight, words }) => ({ weight, pattern: anywhere(words) }));
const SAYS_UNDISCLOSED = anywhere(UNDISCLOSED);
const SAYS_UNDECIDED = anywhere(UNDECIDED);
const ABOUT_AN_AGENCY = /agency|agentur|agence|agencia|bureau/i;
const ANSWERS_NO = /^(?:no|nein|non|nee)\b|(?:\[x\]|[☒☑]) ?(?:no|nein|non|nee)\b/;
const CHOICE_OF_CLIENT =
  /\b(?:either|it(?:'ll| will) be|(?:could|might) (?:be|go|run)|clients|brands|advertisers?|client|entweder|soit|ofwel|bien)\b/;

/** The evidence that a name needs before it is better than none. */
const NEEDED = { advertiser: 3.5, agency: 6, namelessAdvertiser: 13 };
/** However surely a company wrote the document, that does not say which part it plays. */
const WRITER_MAX = 9;
const PLAINLY_ADVERTISER = 8.5;
const SHORTLIST = 6;

/** A chat's speakers, as the headers that they would be in an email. The buyer speaks first. */
function firstSpeaker(structure: Structure): Said[] {
  const message = structure.messages.findLastIndex(({ speaker }) => speaker);
  const value = structure.messages[message]?.speaker;
  if (!value) return [];
  const text = textOf(structure, value);
  const header = {
    origin: "label",
    role: "header",
    labelText: "From",
    paragraph: -1,
    writtenOn: null,
  } as const;
  return [{ ...header, value, message, text, plain: fold(text), field: null, topic: null, refused: false }];
}

function readSetting(statements: Said[]): Setting {
  const says = (pattern: RegExp): boolean =>
    statements.some(
      ({ plain, labelText, role }) =>
        role !== "legal" && (pattern.test(plain) || pattern.test(fold(labelText))),
    );
  const hasNo = (field: string): boolean =>
    statements.some((said) => said.field === field && said.origin !== "prose" && namesNobody(said));
  const deniesAgency =
    hasNo("operator") ||
    statements.some(({ labelText, plain }) => ABOUT_AN_AGENCY.test(labelText) && ANSWERS_NO.test(plain));
  const agency = TALKS.reduce((sum, { weight, pattern }) => sum + (says(pattern) ? weight : 0), 0);
  return {
    agency: agency + (deniesAgency ? TALK.direct.weight : 0),
    nameless: hasNo("advertiser") || says(SAYS_UNDISCLOSED),
  };
}

const asWriter = ({ writer }: Company): number => Math.min(writer, WRITER_MAX);

/** How well the signs fit one casting of the two parts. The writer is the agency where there is one. */
function fit(advertiser: Company | undefined, agency: Company | undefined, setting: Setting): number {
  let sum = 0;
  if (agency) {
    // Talk of a client says that there is an agency, and not that any name in sight is that agency's.
    const talk = setting.agency + (setting.nameless ? TALK.client.weight : 0);
    // With no such talk, a word such as "Advertising" in a name is not enough.
    const isInvolved = agency.writer > 0 || agency.agency > (talk > 0 ? 0 : WEIGHTS.agencyWord.agency);
    sum +=
      agency.agency +
      agency.name +
      asWriter(agency) +
      (isInvolved ? Math.min(talk, 6) : Math.min(talk, 0) - 2) -
      NEEDED.agency;
    // A company that writes with no client in sight, and no word of one, writes for itself.
    if (!advertiser && talk <= 0 && agency.agency <= 0) sum -= WRITER_MAX;
  }
  if (advertiser) {
    const writes = !agency ? 1 : agency.agency > WRITER_MAX ? 0.6 : 0;
    sum += advertiser.advertiser + advertiser.name + asWriter(advertiser) * writes;
    sum -= setting.nameless ? NEEDED.namelessAdvertiser : NEEDED.advertiser;
    // Where an agency writes, some other name is its client's, and whoever writes for a known advertiser is its agency.
    if (agency && setting.agency + agency.agency > 0) sum += 1.5;
    if (agency && agency.writer > 0 && advertiser.advertiser + advertiser.name >= PLAINLY_ADVERTISER)
      sum += 2.5;
    // A writer does not tell of its own doings by name.
    else if (agency && agency.writer > 0 && advertiser.signs.has("acts")) sum += 1;
  }
  return sum;
}

function bestCasting(companies: Company[], setting: Setting): (Company | undefined)[] {
  const shortlist = (part: "advertiser" | "agency"): (Company | undefined)[] => {
    const score = (company: Company): number => company[part] + company.name + asWriter(company);
    return [undefined, ...companies.toSorted((a, b) => score(b) - score(a)).slice(0, SHORTLIST)];
  };
  const agencies = shortlist("agency");
  return shortlist("advertiser")
    .flatMap((advertiser) =>
      agencies.flatMap((agency) => (agency && agency === advertiser ? [] : [[advertiser, agency]])),
    )
    .reduce((best, casting) =>
      fit(casting[0], casting[1], setting) > fit(best[0], best[1], setting) ? casting : best,
    );
}

function findingOf(company: Company | undefined): Finding<string> {
  if (!company) return {};
  const { name, said, span } = company.best;
  return { value: name, span: said.text.length > 240 ? span : wholeSpan(said) };
}

/** "Either A or B", where the writer has not settled on a client. */
function choiceOfAdvertiser(candidates: Candidate[]): Candidate[] {
  const isLabelled = candidates.some(({ signs }) => signs.has("labelledAdvertiser"));
  for (const [at, second] of candidates.entries()) {
    const first = candidates[at - 1];
    const { said } = second;
    if (first?.said !== said) continue;
    if (said.field ? said.field !== "advertiser" && said.field !== "brand" : isLabelled) continue;
    const between = said.plain.slice(first.span.end - said.value.start, second.span.start - said.value.start);
    const lead = said.plain.slice(0, first.span.start - said.value.start).slice(-60);
    if (/^ (?:and|und|et|y|en) $/.test(between) && SAYS_UNDECIDED.test(said.plain)) return [first, second];
    if (/^ if .{3,60} (?:otherwise|if not),? $/.test(between)) return [first, second];
    if (!/^(?: \([^)]*\))?,? (?:or|oder|ou|o|of|soit)(?: [a-z]+){0,4},? $/.test(between)) continue;
    if (first.signs.has("bystander") || first.signs.has("venue")) continue;
    if (said.field || CHOICE_OF_CLIENT.test(lead) || first.signs.has("client") || first.signs.has("briefFor"))
      return [first, second];
  }
  return [];
}

/** Weighs every sign of every name, and takes the advertiser and the agency that fit them best together. */
export function readParties(said: Said[], structure: Structure): Parties {
  const statements = [...said, ...firstSpeaker(structure)];
  const who = readCorrespondents(statements, structure.messages);
  const candidates = readCandidates(statements, who);
  const choice = choiceOfAdvertiser(candidates);
  const setting = readSetting(statements);
  const companies = gatherCompanies(
    candidates.filter(({ key }) => !choice.some((one) => one.key === key)),
    structure.language,
  );
  const [advertiser, agency] = bestCasting(companies, {
    ...setting,
    nameless: setting.nameless || choice.length > 0,
  });
  const question: Question = {
    field: "advertiser",
    text: "The document names two advertisers. Which is this brief for?",
    readings: choice.map(({ name, span }) => ({ label: name, value: name, quote: name, span })),
  };
  return {
    advertiser: choice.length > 0 ? { question } : findingOf(advertiser),
    operator: findingOf(agency),
    evidence: { statements, candidates, companies, who, setting },
  };
}
