import type { Span } from "@/lib/intake/documents/document";
import { isSubject, within, type Said } from "../facts/said";
import { JOB_TITLE, SIGN_OFF } from "../structure/signatures";
import type { LabelKind } from "../vocabulary/labels";
import { JOB_TITLES } from "../vocabulary/letters";
import * as words from "../vocabulary/names";
import { anywhere, choice, countWords, fold, opening, WORD_END, WORD_START } from "../wording";
import type { Correspondents } from "./correspondents";
import { AGENCY_NAME, nameKey, properNames } from "./proper-names";

/** `sender` is the writer's own company, which is the agency or else the advertiser. */
export type Part = "advertiser" | "agency" | "sender";

/** One place where a company may be named, with how strongly it is shown to play each part. */
export interface Candidate {
  name: string;
  key: string;
  span: Span;
  said: Said;
  scores: Record<Part, number>;
}

export const SCORE = { labelled: 20, sure: 10, likely: 5, possible: 2 };

const before = (list: string): RegExp =>
  new RegExp(`${WORD_START}${choice(list)}[\\s,:("“„«*–—-]{0,5}(?:(?:the|die|der|la|le|el|de|het) )?$`);
const after = (list: string): RegExp => new RegExp(`^\\.?["”»*]?[\\s,(|–—-]{1,5}${choice(list)}${WORD_END}`);

const CUES: [Part, number, "before" | "after", RegExp][] = [
  ["advertiser", SCORE.sure, "before", before(words.BEFORE_ADVERTISER.sure)],
  ["advertiser", SCORE.likely, "before", before(words.BEFORE_ADVERTISER.likely)],
  ["advertiser", SCORE.possible, "before", before(words.BEFORE_ADVERTISER.possible)],
  ["advertiser", SCORE.sure, "after", after(words.AFTER_ADVERTISER.sure)],
  ["advertiser", SCORE.likely - 1, "after", after(words.AFTER_ADVERTISER.likely)],
  ["agency", SCORE.sure, "before", before(words.BEFORE_AGENCY)],
  ["agency", SCORE.sure, "after", after(words.AFTER_AGENCY)],
  ["sender", SCORE.likely + 1, "before", before(words.BEFORE_SENDER)],
];
const LABELLED: Partial<Record<LabelKind, [Part, number]>> = {
  advertiser: ["advertiser", SCORE.labelled + 5],
  brand: ["advertiser", SCORE.labelled],
  operator: ["agency", SCORE.labelled],
  company: ["sender", SCORE.labelled],
};
const BYSTANDER = before(words.BYSTANDER);
const OTHER_AGENCY = /^\W{0,4}(?:is )?(?:\w+ )?(?:creative|pr|design|previous|former) agency/;
export const NOBODY = opening(words.NOBODY);
const ROLE_WORDS = anywhere(
  "marketing, sales, procurement, purchasing, communications, partnerships, media buying, planning",
);
const PERSON_AT = /(?:^|(?:to|with|from|by|is|m|s) )\p{Lu}\p{Ll}+(?: \p{Lu}[\p{L}-]+)?,? (?:from|at|@) $/u;
const ONLY_A_JOB = new RegExp(`^(?:head|director|vp|chief) |${WORD_START}${choice(JOB_TITLES)}$`);
const TITLE_STATEMENTS = 4;
const CONTEXT_LENGTH = 110;
/** What stands between a name and its verb: "Acme, a maker of tents, seeks". */
const APPOSITION = /^(?:, (?:an?|the|ein|eine|une?|una|een) [^,]+,| \([^)]*\))/;
/** What follows a person who is named with an employer. */
const AT_EMPLOYER = /^ (?:@|at|from) (?:the )?\p{Lu}/u;

/** A labelled value up to whatever is said about it: "Acme Ltd (part of Bigco), London". */
function labelledName({ text, plain }: Said, who: Correspondents): Span | null {
  if (/ or \p{Lu}/u.test(text)) return null;
  if (NOBODY.test(plain) && !/^(?:A|An|No|Our|We|See) \p{Lu}/u.test(text)) return null;
  for (const { 0: piece, index } of text.matchAll(/(?:[^,;(|/–—<)-]|(?<=\S)-|, (?=(?:Inc|LLC|Ltd)\b))+/g)) {
    const name = piece
      .replace(/ (?:on behalf of|for|c\/o|via) \p{Ll}.*| on behalf of .*/u, "")
      .replace(/^[\s"“]+|[\s"”]+$|(?<!\b(?:Inc|Ltd|Co|\p{Lu}))\.$/gu, "");
    const start = index + piece.indexOf(name);
    if (who.isPerson(nameKey(name))) continue;
    const isPhrase = countWords(name) > 8 || (name.match(/ \p{Ll}{2,}/gu)?.length ?? 0) > 2;
    if (isPhrase) return properNames(text).find((span) => span.start === 0) ?? null;
    return /\p{L}/u.test(name) && !name.includes("@") ? { start, end: start + name.length } : null;
  }
  return null;
}

function candidatesIn(said: Said, isTitle: boolean, who: Correspondents): Candidate[] {
  const make = (span: Span): Candidate => {
    const name = said.text.slice(span.start, span.end).replace(/\s+/g, " ");
    return {
      name,
      key: nameKey(name),
      span: within(said, span),
      said,
      scores: { advertiser: 0, agency: 0, sender: 0 },
    };
  };
  const found: Candidate[] = [];
  const [part, score] =
    (said.field && said.origin !== "prose" && !said.heading && LABELLED[said.field]) || [];
  const labelled = part && labelledName(said, who);
  if (part && score && labelled) {
    found.push(make(labelled));
    for (const { scores } of found) scores[part] = score;
  }
  const isFrom =
    said.field === "author" || (said.role === "header" && /^(?:from|von|de|van)$/i.test(said.labelText));
  if (said.role === "header" && !isFrom && !isSubject(said)) return found;
  const names = properNames(said.text);
  // Under "Prepared by", a person comes before the company.
  const [first, second] = names;
  if (
    said.field === "author" &&
    first &&
    second &&
    /^(?:,| [-–|/]) | \($/.test(said.text.slice(first.end, second.start)) &&
    !AGENCY_NAME.test(said.plain.slice(0, first.end))
  )
    names.shift();
  for (const span of names) {
    if (labelled && span.start < labelled.end) continue;
    const lead = said.plain.slice(Math.max(0, span.start - CONTEXT_LENGTH), span.start);
    const owns =
      /['’]s$/.test(said.text.slice(span.start, span.end)) &&
      /^ \p{Ll}/u.test(said.text.slice(span.end, span.end + 2));
    const rest = said.plain.slice(span.end, span.end + CONTEXT_LENGTH);
    if (
      SIGN_OFF.test(said.plain.slice(span.start, span.end)) ||
      BYSTANDER.test(lead) ||
      OTHER_AGENCY.test(rest) ||
      (said.field === "background" && /compet|agency/i.test(said.labelText))
    )
      continue;
    const candidate = make(
      owns && !/^ (?:is|are|has|have|wants?|would|for|and)\b/.test(rest)
        ? { ...span, end: span.end - 2 }
        : span,
    );
    const { scores, key, name } = candidate;
    for (const [role, weight, side, pattern] of CUES) {
      if (
        side === "before"
          ? pattern.test(lead)
          : pattern.test(rest) || pattern.test(rest.replace(APPOSITION, ""))
      )
        scores[role] = Math.max(scores[role], weight);
    }
    if (owns) scores.advertiser ||= SCORE.possible;
    if (owns && scores.agency >= SCORE.sure) Object.assign(scores, { advertiser: SCORE.sure, agency: 0 });
    const employed = AT_EMPLOYER.exec(said.text.slice(span.end, span.end + 12));
    if (employed && countWords(name) < 3 && scores.advertiser < SCORE.likely && !isSubject(said)) continue;
    // A title capitalises every word, so what follows its "for" is as often a campaign as a company.
    if (isTitle && scores.advertiser === SCORE.likely) scores.advertiser = SCORE.possible;
    if (isSubject(said) || isTitle) scores.advertiser += SCORE.possible + (isSubject(said) ? 1 : 0);
    const isJob = JOB_TITLE.test(fold(name)) || (ROLE_WORDS.test(key) && countWords(key) < 2);
    if (ONLY_A_JOB.test(key) && !who.ownsDomain(key)) continue;
    if (isJob && (said.role !== "body" || isFrom) && !who.ownsDomain(key)) continue;
    if (said.role === "signature" || isFrom)
      scores.sender += countWords(name) > 1 || span.start > 0 ? SCORE.possible + 1 : 1;
    if (/^(?:from|von) $/.test(lead) || (span.start === 0 && /^ [|·/] /.test(rest)))
      scores.sender += SCORE.possible + (isTitle ? 1 : 0);
    if (PERSON_AT.test(said.text.slice(Math.max(0, span.start - 30), span.start)))
      scores.sender += SCORE.possible + 1;
    if (AGENCY_NAME.test(key) && countWords(key) > 1 && (!isTitle || span.start === 0 || countWords(key) < 4))
      scores.sender += SCORE.likely - 1;
    if (who.ownsDomain(key)) scores.sender += SCORE.sure;
    found.push(candidate);
  }
  return found;
}

/** Every mention of a name that is neither a person's nor the seller's. */
export function readCandidates(statements: Said[], who: Correspondents): Candidate[] {
  const isThread = statements[0]?.role === "header";
  let [message, position] = [0, 0];
  return statements
    .flatMap((said) => {
      position = said.message === message ? position + 1 : 1;
      message = said.message;
      if (who.isOurs(said.message) && said.role !== "body" && !isSubject(said)) return [];
      const isTitle =
        position <= TITLE_STATEMENTS &&
        !said.field &&
        said.role === "body" &&
        (said.heading === true || (!isThread && !/[.?!,]$/.test(said.text)));
      // A title such as "Acme: spring launch" has the name where a label would be.
      const titled =
        isTitle && said.label && said.origin === "label"
          ? candidatesIn(
              { ...said, value: said.label, text: said.labelText, plain: fold(said.labelText) },
              true,
              who,
            )
          : [];
      return [...titled, ...candidatesIn(said, isTitle, who)];
    })
    .filter(({ key, scores }) => {
      const labelled = Math.max(scores.advertiser, scores.agency) >= SCORE.labelled;
      return key !== "" && (labelled || (!who.isRecipient(key) && !who.isPerson(key)));
    });
}
