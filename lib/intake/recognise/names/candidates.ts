import type { Span } from "@/lib/intake/documents/document";
import { isSubject, within, type Said } from "../facts/said";
import { JOB_TITLE, SIGN_OFF } from "../structure/signatures";
import type { LabelKind } from "../vocabulary/labels";
import { JOB_TITLES } from "../vocabulary/letters";
import { AFTER, BEFORE, DECLARING, NOT_DESCRIBING, PAST, type Sign } from "../vocabulary/name-signs";
import { NOT_NAMES } from "../vocabulary/names";
import { anywhere, choice, countWords, fold, WORD_END, WORD_START } from "../wording";
import type { Correspondents } from "./correspondents";
import { askedSign } from "./asked-sign";
import { labelledName } from "./labelled-name";
import { markAgents, markEmployers, soundsLikeAPerson } from "./pairs";
import { isRare, nameKey, properNames, TRADE_NAME } from "./proper-names";

/** One place where a company may be named, with the signs that stand around it. */
export interface Candidate {
  name: string;
  key: string;
  span: Span;
  said: Said;
  signs: Set<Sign>;
  /** It stands in a title or a subject, where other words cling to a name. */
  inTitle: boolean;
  /** It opens its sentence, so that any word would have a capital. */
  opens: boolean;
  isPerson: boolean;
}

const before = (list: string): RegExp =>
  new RegExp(
    `${WORD_START}${choice(list)}(?:[\\s,:=("“„«*–—-]{0,5}| ?_{2,20})(?:(?:the|die|der|das|den|la|le|les|el|los|las|de|het) |l')?$`,
  );
const after = (list: string): RegExp => new RegExp(`^\\.?["”»*]?[\\s,(|–—-]{1,5}${choice(list)}${WORD_END}`);
const cues = (table: Partial<Record<Sign, string>>, compile: typeof before): [Sign, RegExp][] =>
  Object.entries(table).map(([sign, list]) => [sign as Sign, compile(list)]);

const CUES_BEFORE = cues(BEFORE, before);
const CUES_AFTER = cues(AFTER, after);
const IS_PAST = anywhere(PAST);
const CLIENT = before(BEFORE.client);
const SAYS_WHO = before(DECLARING);
const LABELLED: Partial<Record<LabelKind, Sign>> = {
  advertiser: "labelledAdvertiser",
  brand: "labelledBrand",
  operator: "labelledAgency",
  company: "labelledCompany",
};
/** A sign that names a part outweighs what else the words before a name might suggest. */
const DOUBTS: Sign[] = ["product", "venue", "seller", "about"];
const ONLY_A_JOB = new RegExp(`^(?:head|director|vp|chief) |${WORD_START}${choice(JOB_TITLES)}$`);
const AFTER_A_JOB = new RegExp(
  `${WORD_START}${choice(JOB_TITLES)}(?: [a-z&]+){0,3}(?:,| [-–|/@·]) (?:the )?$`,
);
const NUMBERS_A_PAGE = /^[^a-z]*(?:(?:sheet|slide|page) ?\d[^a-z]*)?$/;
/** What heads a pasted message: "2) Ana Roe, Acme - 4 May 2027". */
const BYLINE = /^(?:\[?\d+[\]).] )?\p{Lu}\S+ \p{Lu}\S+, [^,]{3,40} [-–] .{4,24}20\d\d\b/u;
const TITLE_STATEMENTS = 4;
const CONTEXT_LENGTH = 110;
/** What stands between a name and its verb: "Acme, a maker of tents, seeks". */
const APPOSITION = /^(?:, (?:an?|the|which|who|ein|eine|die|une?|qui|una|que|een) [^,]+,| \([^)]*\))/;
/** What stands between a cue and its name: "our client, the tent maker Acme". */
const DESCRIPTION = new RegExp(`(?:(?!${choice(NOT_DESCRIBING)},? )(?<![^ ])[a-z'-]+,? ){1,6}$`);
const FUNCTION_WORD = `${choice(NOT_NAMES)}|the|have|has|wants?|needs?|looking|again|now|btw`;
/** A name typed in haste has no capitals, so only a sure cue shows it. */
const LOWER_CASE_NAME = new RegExp(
  `(?<=(?:client(?: is|:| =)|(?:our|new) client,?|on behalf of|(?:it'?s|this is|i'?m) [a-z]+ (?:from|at)|here (?:from|at)) )(?:(?!(?:${FUNCTION_WORD})${WORD_END})[a-z&][a-z'-]* ?){1,4}`,
  "g",
);

function namesIn({ text, plain }: Said, isTitle: boolean, who: Correspondents): Span[] {
  // The sender's domain shows where a word such as "Plan" is part of the name.
  const names = properNames(text, isTitle).map(({ start, end }) => {
    const further = end + (/^ \p{Lu}\p{L}+/u.exec(text.slice(end, end + 30))?.[0].length ?? 0);
    // It also shows where a name ends and a desk's begins: "Wren Tusk Nordic Team".
    const firstTwo = start + (/^\S+ \S+/.exec(text.slice(start, end))?.[0].length ?? 0);
    const desk = plain.slice(firstTwo, further);
    if (
      (JOB_TITLE.test(desk) || desk.endsWith(" team")) &&
      who.spellsDomain(nameKey(text.slice(start, firstTwo)))
    )
      return { start, end: firstTwo };
    return { start, end: who.spellsDomain(nameKey(text.slice(start, further))) ? further : end };
  });
  if (names.length > 0 || /^\P{L}*\p{Lu}/u.test(text)) return names;
  return [...plain.matchAll(LOWER_CASE_NAME)]
    .filter(([name]) => name.split(" ").some(isRare) || countWords(name) === 2)
    .map(({ 0: name, index }) => ({ start: index, end: index + name.trimEnd().length }));
}

function signsAround({ text, plain }: Said, { start, end }: Span): Set<Sign> {
  const lead = plain.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const rest = plain.slice(end, end + CONTEXT_LENGTH);
  const signs = new Set<Sign>();
  for (const [sign, pattern] of CUES_BEFORE) if (pattern.test(lead)) signs.add(sign);
  if (signs.has("client") || signs.has("ours")) for (const sign of DOUBTS) signs.delete(sign);
  if (signs.has("client") || signs.has("bystander")) signs.delete("calledAgency");
  const bare = rest.replace(APPOSITION, "");
  for (const [sign, pattern] of CUES_AFTER)
    if (pattern.test(rest) || (bare !== rest && pattern.test(bare))) signs.add(sign);
  if (signs.has("bystander")) signs.delete("calledAgency");
  if (signs.has("client") || signs.has("briefFor")) signs.delete("product");
  const described = DESCRIPTION.exec(lead);
  for (const { index } of described?.[0].matchAll(/(?<![^ ])[a-z]/g) ?? []) {
    const from = (described?.index ?? 0) + index;
    const between = text.slice(start - lead.length + from, start);
    if (!/\p{Lu}\p{Ll}+ \p{Lu}/u.test(between) && CLIENT.test(lead.slice(0, from))) signs.add("clientNearby");
  }
  if (/["“„«‘] ?$/.test(text.slice(Math.max(0, start - 2), start)) && !signs.has("client"))
    signs.add("product");
  if (SAYS_WHO.test(lead)) signs.add("declared");
  if (IS_PAST.test(rest.slice(0, 30))) signs.add("past");
  if (/^project /.test(plain.slice(start, end))) signs.add("product");
  if (!/[a-z]/.test(lead) && /^ (?:is|are|has|have|was|will|x|[a-z]+ed) /.test(rest)) signs.add("leads");
  if (AFTER_A_JOB.test(lead)) signs.add("employer");
  return signs;
}

function candidatesIn(said: Said, position: number | null, who: Correspondents): Candidate[] {
  const inTitle = position !== null || isSubject(said);
  const make = (span: Span, signs: Set<Sign>): Candidate => {
    const name = said.text.slice(span.start, span.end).replace(/\s+/g, " ");
    const key = nameKey(name);
    if (who.ownsDomain(key)) signs.add("domain");
    const opens = !/[\p{L}\d]/u.test(said.text.slice(Math.max(0, span.start - 6), span.start));
    return { name, key, span: within(said, span), said, signs, inTitle, opens, isPerson: false };
  };
  const label = said.field && said.origin !== "prose" && !said.heading ? LABELLED[said.field] : undefined;
  const labelled = label && labelledName(said, who);
  const given = label && labelled ? [make(labelled, new Set([label]))] : [];
  const isFrom = said.field === "author" || /^(?:from|von|de|van)$/i.test(said.labelText);
  if (said.role === "header" && !isFrom && !isSubject(said) && !/\([a-z ]*agency\)/.test(said.plain))
    return [];

  const found = namesIn(said, inTitle, who).flatMap((span): Candidate[] => {
    if (labelled && span.start < labelled.end && span.end > labelled.start) return [];
    if (
      SIGN_OFF.test(said.plain.slice(span.start, span.end)) ||
      (span.start === 0 && SIGN_OFF.test(said.plain))
    )
      return [];
    const signs = signsAround(said, span);
    const owns =
      /'s$|s'$/.test(said.plain.slice(span.start, span.end + 1).trimEnd()) &&
      /^'? (?!(?:is|are|has|have|wants?|would|for|and)\b)[a-zA-Z]/.test(
        said.text.slice(span.end, span.end + 9).replace("’", "'"),
      );
    if (owns) signs.add(signs.delete("calledAgency") ? "client" : "owns");
    const end = span.end - (owns && said.plain.endsWith("'s", span.end) ? 2 : 0);
    const candidate = make({ start: span.start, end }, signs);
    const isJob = ONLY_A_JOB.test(candidate.key) || (JOB_TITLE.test(candidate.key) && said.role !== "body");
    if (isJob && !signs.has("domain")) return [];
    if (said.field === "background" && /compet|agency|wettbewerb|concurr/i.test(said.labelText))
      signs.add("bystander");
    if ((label === "labelledAdvertiser" || said.plain.endsWith("(via ", span.start)) && signs.has("through"))
      signs.add("calledAgency");
    if (said.field === "recipient" || /^For: $/.test(said.text.slice(0, span.start))) signs.add("seller");
    if (said.field === "countries" || said.field === "address") signs.add("venue");
    if (/^(?:produ[ck]t|produit|assets?)/i.test(said.labelText)) signs.add("product");
    if (inTitle) {
      // A title capitalises every word, so what follows its "for" is as often a campaign as a company.
      if (signs.delete("briefFor")) signs.add("about");
      if (!candidate.key.startsWith("project ")) signs.delete("product");
      signs.add(isSubject(said) ? "subject" : "title");
      const standsAlone =
        span.start === 0 &&
        (said.origin !== "label" || said.label === said.value) &&
        /^(?:$|,| [|·/–—-]+ | for )/.test(said.text.slice(span.end, span.end + 5));
      if (position !== null && (position < 3 || TRADE_NAME.test(candidate.key)) && standsAlone)
        signs.add("letterhead");
    }
    if (said.role === "signature" || said.role === "legal") signs.add("signature");
    if (isFrom) signs.add("author");
    return [candidate];
  });
  markEmployers(found, said, isFrom || said.role === "signature" || BYLINE.test(said.text));
  markAgents(found, said);
  return [...given, ...found];
}

/** Every mention of a name that is neither a person's nor the seller's. */
export function readCandidates(statements: Said[], who: Correspondents): Candidate[] {
  const isThread = statements[0]?.role === "header" || statements.at(-1)?.role === "header";
  let [message, position] = [0, 0];
  const all = statements.flatMap((said, at) => {
    // A page's or a slide's number takes no place among the titles.
    position = said.message === message ? position + Number(!NUMBERS_A_PAGE.test(said.plain)) : 1;
    message = said.message;
    if (who.isOurs(said.message) && said.role !== "body" && !isSubject(said)) return [];
    const isTitle =
      position <= TITLE_STATEMENTS &&
      !said.field &&
      said.role === "body" &&
      (said.heading === true ||
        ((!isThread ||
          (said.message > 0 && said.labelText === said.labelText.toUpperCase() && !!said.label)) &&
          !/[.?!,]$/.test(said.text) &&
          countWords(said.text) < 16 &&
          !/^\p{Ll}/u.test(said.labelText || said.text)));
    // A title such as "Acme: spring launch" has the name where a label would be.
    // So has a sentence with a colon in it.
    const before = statements[at - 1];
    const opensDocument = at === 0 && !said.field && said.role === "body";
    const isClause =
      !said.field &&
      said.origin === "label" &&
      countWords(said.labelText) > 3 &&
      before?.value.start !== said.label?.start &&
      before?.label?.start !== said.label?.start;
    const label =
      (isTitle || opensDocument || isClause) && said.origin !== "prose" && !askedSign(said)
        ? said.label
        : undefined;
    const titled = label
      ? candidatesIn(
          { ...said, value: label, text: said.labelText, plain: fold(said.labelText) },
          isTitle || opensDocument ? position : null,
          who,
        )
      : [];
    // Only the first cell or line answers a label. The others are comments.
    if (said.origin !== "prose" && said.field && LABELLED[said.field] && said.field === before?.field)
      if (said.label && said.label.start === before.label?.start) return [];
    const found = [...titled, ...candidatesIn(said, isTitle ? position : null, who)];
    const asked = askedSign(said, before);
    if (asked) found.find((each) => each.said === said)?.signs.add(asked);
    // Below the signer's name stands the company's.
    const isSigned =
      said.role === "signature"
        ? before?.role === "signature" && who.isPerson(nameKey(before.text))
        : at === statements.length - 1 &&
          !before?.label &&
          /^\p{Lu}\p{Ll}+$/u.test(before?.text ?? "") &&
          found[0]?.name === said.text;
    if (isSigned && found[0]?.opens) found[0].signs.add("employer");
    return found;
  });
  all
    .find(
      ({ key, said, inTitle, isPerson, opens }) =>
        said.role === "body" && !inTitle && !isPerson && (key.includes(" ") || (!opens && isRare(key))),
    )
    ?.signs.add("namedFirst");
  // In a pasted conversation the buyer writes first.
  const bylines = all.filter(({ said, signs }) => signs.has("employer") && BYLINE.test(said.text));
  for (const { key, signs } of bylines) signs.add(key === bylines[0]?.key ? "author" : "seller");
  const last = all.at(-1);
  if (
    last &&
    last.said === statements.at(-1) &&
    last.name === last.said.text &&
    !last.said.label &&
    soundsLikeAPerson(last)
  )
    last.signs.add("closes");
  const people = new Set(all.flatMap(({ isPerson, key }) => (isPerson ? [key, key.split(" ")[0]] : [])));
  return all.filter(({ key, signs }) => {
    if (signs.has("labelledAdvertiser") || signs.has("labelledAgency") || signs.has("labelledBrand"))
      return key !== "";
    return (
      key !== "" && !who.isRecipient(key) && !who.isPerson(key) && (!people.has(key) || signs.has("client"))
    );
  });
}
