// What the words between two names say of both.
import type { Said } from "../facts/said";
import { JOB_TITLES } from "../vocabulary/letters";
import { BUYS_FOR } from "../vocabulary/name-signs";
import { BEFORE_PERSON } from "../vocabulary/names";
import { anywhere, choice, countWords, WORD_END, WORD_START } from "../wording";
import type { Candidate } from "./candidates";
import { AGENCY_NAME, TRADE_NAME } from "./proper-names";

const PERSON = new RegExp(`${WORD_START}${choice(BEFORE_PERSON)}[.:,]? $`);
const THEN_A_JOB = new RegExp(`^(?:,| [-–|/]| ?\\() ?(?:[a-z-]+ ){0,2}${choice(JOB_TITLES)}${WORD_END}`);
const AT_EMPLOYER =
  /^,? (?:(?:who )?(?:runs|owns|manages)|@|at|(?:(?:rang|called|phoned) )?from|with|of|bei|von|chez|de|bij|van) (?:the |der )?$/;
const BESIDE_EMPLOYER = /^(?:,| [-–|/·]) $|^ \($/;
const MET = anywhere("with, w, from, by, von, mit, avec, con, met, spoke to, caller");
const IS_AGENT = new RegExp(`^,? (?:[a-z]+ ){0,4}${choice(BUYS_FOR)} ?$`);

export const soundsLikeAPerson = ({ key, signs, name }: Candidate): boolean =>
  countWords(key) < 4 &&
  !/[&+]/.test(name) &&
  !AGENCY_NAME.test(key) &&
  !TRADE_NAME.test(key) &&
  !(["client", "briefFor", "domain", "employer"] as const).some((sign) => signs.has(sign));

/** "Ana Roe at Acme" and, where somebody is introduced, "Ana Roe (Acme)". */
export function markEmployers(found: Candidate[], said: Said, introduces: boolean): void {
  for (const [at, person] of found.entries()) {
    const [start, end] = [person.span.start - said.value.start, person.span.end - said.value.start];
    const lead = said.plain.slice(Math.max(0, start - 24), start);
    if (!soundsLikeAPerson(person)) continue;
    person.isPerson = PERSON.test(lead) || THEN_A_JOB.test(said.plain.slice(end, end + 50));
    const employer = found[at + 1];
    if (!employer || (person.inTitle && !introduces && !person.isPerson && !MET.test(lead))) continue;
    const between = said.plain.slice(end, employer.span.start - said.value.start);
    const isIntroduced = introduces || person.isPerson || MET.test(lead.slice(-9));
    if (!AT_EMPLOYER.test(between) && !(isIntroduced && BESIDE_EMPLOYER.test(between))) continue;
    // Any German noun has a capital, and many stand before "bei" or "von".
    if (/^ (?:bei|von) /.test(between) && !isIntroduced && !person.key.includes(" ")) continue;
    person.isPerson = true;
    employer.signs.add("employer");
  }
}

/** "Acme looks after the media for Bigco". */
export function markAgents(found: Candidate[], said: Said): void {
  for (const [at, client] of found.entries()) {
    const agent = found[at - 1];
    if (!agent || agent.isPerson || agent.signs.has("bystander")) continue;
    const between = said.plain.slice(agent.span.end - said.value.start, client.span.start - said.value.start);
    if (!IS_AGENT.test(between) || /\b(?:used to|did|was|were|not)\b/.test(between)) continue;
    agent.signs.add("calledAgency");
    client.signs.add("client");
  }
}
