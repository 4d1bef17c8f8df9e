// A channel or a place in prose narrows the answer, so one that is only mentioned must be told from one that is asked for.

import { NEEDS_CAPITAL, type Phrase } from "./lexicon";
import { phrases } from "./tokens";
import { MARKET_NOUNS } from "./vocabulary";

/** How many phrases to look along a sentence, so that reading stays linear. */
const WINDOW = 16;
const SIGNATURE_LENGTH_MAX = 400;

const anyOf = (list: string): string => `(?:${phrases(list).join("|")})`;
const pattern = (...options: string[]): RegExp => new RegExp(options.join("|"));

const PEOPLE = anyOf(`${MARKET_NOUNS}, decision makers`);
const ASKS =
  anyOf(`want, wants, need, needs, looking, seeking, would like, wed like, please, now, this year, this time,
  next, plan to, planning, but, so, instead, no, avoid, exclude, add, try, target, targeting, will, should, must`);

const EMAIL_ADDRESS = /(?:\be-?mail:? {0,3})?(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/gi;
const DOMAIN_ENDING = /(?<=[a-z\d]{2})\.(?:co\.uk|org\.uk|uk|us|eu|tv)\b/g;
const SIGN_OFF =
  /(?<=[.!?\n] {0,3})(?:(?:(?:kind|best|warm) )?(?:regards|wishes)\b(?! to)|(?:yours )?sincerely|sent from my|(?:(?:many )?thanks|thank you|cheers|best)(?:,|[.!]? *\r?\n)|-- *\r?\n)/i;
const STILL_ASKING = new RegExp(
  `\\b(?:${ASKS}|p\\.?s|only|also|more|less|drop|swap|run|budget|campaign)\\b`,
  "i",
);
const SIGNED = /^[\s,.]*\p{Lu}\p{Ll}|^ i?[Pp]hone/u;

/** The text without its signature, email addresses and the endings of domains, which look like places. */
export function withoutContactDetails(text: string): string {
  const tail = text.slice(-SIGNATURE_LENGTH_MAX);
  const signOff = SIGN_OFF.exec(tail);
  const signature = signOff ? tail.slice(signOff.index + signOff[0].length) : "";
  const signed = signOff && SIGNED.test(signature) && !STILL_ASKING.test(signature);
  const body = signed ? text.slice(0, signOff.index - tail.length) : text;
  return (body.includes("@") ? body.replace(EMAIL_ADDRESS, " ") : body).replace(DOMAIN_ENDING, "");
}

/** The words of the sentence on each side of a phrase. Each word and comma has a space on both sides. */
function around(all: Phrase[], at: number): { before: string; after: string } {
  let [before, after] = [" ", " "];
  for (let to = at; to > at - WINDOW && all[to - 1] && all[to]?.pause !== "sentence"; to -= 1)
    before = ` ${all[to - 1]?.text}${all[to]?.pause === "comma" ? " ," : ""}${before}`;
  for (const { text, pause } of all.slice(at + 1, at + WINDOW)) {
    if (pause === "sentence") break;
    after += pause === "comma" ? `, ${text} ` : `${text} `;
  }
  return { before, after };
}

const LAST_TIME = `(?<!the )(?:last|previous|past) ${anyOf("year, quarter, month, season, time, spring, summer, autumn, fall, winter, campaigns?")}`;
const PAST_TIME = anyOf(`${LAST_TIME}, previously, in the past, historically, until now, so far, years? ago`);
const PAST_DEED = `(?:we|they|i|client|weve|theyve) (?:(?:have|has|had|already|always|only) )*${anyOf("ran, used, tried, tested, bought, advertised, spent, did, relied")}|(?:we have|weve) (?:run|been running|been using)`;
const PAST_BEFORE = pattern(
  ` (?:${PAST_TIME} (?:, )?(?:we|they|it|our)|${PAST_DEED}) (?:(?!${ASKS} )\\S+ )*$`,
  `^ ${PAST_TIME} (?:, )?(?:(?!${ASKS} )[^\\s,]+ )*$`,
);
const PAST_VERB = "(?:was|were|did|didnt|ran|went|(?!based )\\S+ed)";
const PAST_AFTER = pattern(
  `^ (?:(?:(?:and|or) \\S+ )?(?:\\S+ )?(?<! who | that | for )${PAST_VERB} (?:(?!(?:${ASKS}|who|that|,) )\\S+ )*)?${PAST_TIME} `,
);
const ASKING = pattern(` (?:${ASKS}|more|less|only|keep|drop) `);
const REPEATING = / (?:again|same|repeat|renew|rebook|like last|as last|more of) /;

const CONTACTING =
  anyOf(`reply, replies, respond, response, responses, answer, contact, questions, confirm, write,
  get back, in touch, call, follow up, (?:reach|follow|find|message|let) (?:me|us), available to talk,
  send (?:\\S+ )*(?:it|me|us|plan|proposals?|quotes?|rates|options|details)`);
const CONTACT_BEFORE = pattern(
  ` ${CONTACTING} (?:(?!${ASKS} |with |for )[^\\s,]+ ){0,4}(?:by|via|over|through) (?:\\S+ or )?$`,
  ` (?:reach|follow|find|contact|message) (?:me|us) (?:on|at) $`,
);
const EMAIL_BEFORE =
  / (?:my|this|previous|last|earlier|(?:thanks|thank you) for your|(?:me|us) an|call or|phone or|reply to) $/;
const EMAIL_AFTER =
  /^ (?:(?:it|them|your|back|or call|or phone|the \S+|a proposal|a plan) |\S+ (?:at|with) $)/;

/** Whether a channel, a quality or a place is part of how to reach the sender, or of what they did before. */
export function isAside(all: Phrase[], at: number): boolean {
  const { before, after } = around(all, at);
  const past = PAST_BEFORE.test(before) || (PAST_AFTER.test(after) && !ASKING.test(before));
  if (past && !REPEATING.test(before + after)) return true;
  if (all[at]?.sense.kind !== "channel") return false;
  if (CONTACT_BEFORE.test(before)) return true;
  if (!/^e ?mail$/.test(all[at].text)) return false;
  const commands = /^ $| (?:please|or|you|just) $/.test(before);
  return (
    (commands && EMAIL_AFTER.test(after)) ||
    (EMAIL_BEFORE.test(before) && !/^ (?:campaign|ads?|newsletter|sponsor)/.test(after))
  );
}

const THE = "(?:the )?$";
const SEATED = anyOf(
  "based, headquartered, located, situated, founded, registered, incorporated, established",
);
const PREMISES = anyOf("agency, offices?, hq, headquarters, our team, studio, colleagues?");
const MADE =
  anyOf(`made, handmade, built, grown, brewed, roasted, distilled, bottled, designed, crafted, handcrafted,
  manufactured, produced, engineered, sourced, imported, filmed, born, inspired`);
const JOURNEY = anyOf(`holidays?, vacations?, trips?, tours?, flights?, cruises?, breaks?, getaways?, travel,
  travell?ing, tourism, fly, flying, honeymoons?, ferry, ferries`);

const AIMING = pattern(` ${anyOf("target, targeting, reach, reaching, aimed at")} (?:[^\\s,]+ ){0,5}$`);
const PEOPLE_BEFORE = pattern(
  ` ${PEOPLE} (?:who |that )?(?:are )?(?:${SEATED} |living )?(?:in|from|across) ${THE}`,
);
const PEOPLE_NEXT = pattern(`^ (?:based )?${PEOPLE} `);
const PEOPLE_SOON = pattern(`^ (?:[^\\s,]+ ){1,2}${PEOPLE} |^ (?:language|speaking|speakers) `);
const SEAT_AFTER = pattern(`^ (?:${SEATED}|${PREMISES}|made|born|owned|style|inspired|time|hours) `);
const SEAT_BEFORE = pattern(
  "^ (?:agency|sender|contact|address|office) , ",
  ` (?:${SEATED}|${PREMISES}) (?:(?:is|are) )?(?:here )?(?:in|out of|at|,) ${THE}`,
  ` (?:we are|were|i am|im|(?:client|company|brand|business|advertiser) is) (?:in|from) ${THE}`,
);
const ELSEWHERE = pattern(
  ` ${MADE} (?:in|from|by) ${THE}`,
  ` (?:${JOURNEY}|visitors|tourists) (?:from (?:\\S+ ){1,3})?to ${THE}`,
  ` (?:holidays?|vacations?|breaks?|getaways?|honeymoons?|tours?) (?:in|of|around) ${THE}`,
  ` (?:visit|visiting|discover|explore) ${THE}`,
);
const DEPARTING = pattern(` (?:${JOURNEY}|move|shift|switch|budget) (?:\\S+ ){0,3}from ${THE}`);
const UNSURE = pattern(
  ` (?:to|from|of|(?:hotels?|resorts?|villas?) in) ${THE}`,
  ` (?:we are|were|client is) an? (?:(?!${ASKS} |launch|advertis|running |expanding )\\S+ )*$`,
);
const WITHIN = / (?:in|across|throughout) (?:the )?$/;

/** Whether a place continues a list of asides: "offices in Leeds and Paris", "based in Toronto, Canada". */
function continuesAside(all: Phrase[], at: number, asides: ReadonlySet<number>, after: string): boolean {
  const previous = at - (/^(?:and|or)$/.test(all[at - 1]?.text ?? "") ? 2 : 1);
  return asides.has(previous) && all[at]?.pause !== "sentence" && !/^ (?:please|only) /.test(after);
}

/**
 * What a place is to the brief: where the ads run, perhaps that, or an aside such as the sender's
 * seat or a product's origin. `asides` holds the positions of the earlier places that were asides.
 */
export function placeRole(
  all: Phrase[],
  at: number,
  asides: ReadonlySet<number>,
): "market" | "doubtful" | "aside" {
  const phrase = all[at];
  if (phrase?.sense.kind !== "place") return "aside";
  const { before, after } = around(all, at);
  const next = /^ (?:,|$)/.test(after) ? undefined : all[at + 1]?.sense;
  if (PEOPLE_NEXT.test(after) || PEOPLE_BEFORE.test(before)) return "market";
  if (phrase.sense.place.adjective) {
    const aboutAds = next?.kind === "channel" || (next?.kind === "subject" && AIMING.test(before));
    return aboutAds || PEOPLE_SOON.test(after) ? "doubtful" : "aside";
  }
  if (SEAT_AFTER.test(after) || SEAT_BEFORE.test(before)) {
    if (AIMING.test(before)) return "market";
    // "In the UK based on last year's results" names a market.
    if (!after.startsWith(" based on ")) return "aside";
  }
  if (ELSEWHERE.test(before)) return "aside";
  if (next?.kind === "channel") return "market";
  if (continuesAside(all, at, asides, after)) return "aside";
  if (/ from (?:the )?$/.test(before) && !DEPARTING.test(before) && !AIMING.test(before)) return "aside";
  // A capital proves nothing at the start of a sentence: "Turkey recipes", "Cologne for men".
  const commonNoun = before === " " && phrase.text !== "us" && NEEDS_CAPITAL.has(phrase.text);
  if (commonNoun && next && next.kind !== "trade") return "aside";
  const inName = next?.kind === "subject" && (next.topic ?? "food") === "food" && !WITHIN.test(before);
  return inName || UNSURE.test(before) ? "doubtful" : "market";
}
