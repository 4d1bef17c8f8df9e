import { likenessToBriefs } from "../likeness/likeness";
import type { Recognition } from "../recognition";
import {
  ADVERTISING,
  ADVERTISING_OUTRIGHT,
  AUTOMATIC,
  CONVERSATION,
  DECIDED,
  INVITATION,
  NO_REQUEST,
  PROCURING,
  REQUEST,
  SIGNS,
  WORKS,
} from "../vocabulary/kinds";
import { anywhere, choice, countWords } from "../wording";
import { namedChannels } from "./read-channels";
import { readSide, withLabel } from "./read-side";
import { isSubject, type Said } from "./said";

const TITLE_STATEMENTS = 3;
const TITLE_WEIGHT = 3;
const TEXT_SIGNS_MAX = 5;
/** A pitch or a report takes more words than this. */
const TERSE_WORDS = 25;
/** With this many facts about a campaign to come, a document needs no other sign of being a brief. */
const MANY_FACTS = 5;
const BUYING_MAX = 2;
const BUYING_WEIGHT = 1.5;
/** What the verdict of the signs counts for, either way, beside a document's likeness to briefs. */
const VERDICT_WEIGHT = 1.5;
const LIKENESS = { unlike: -1, least: -0.3, sure: 1, clear: 3 };
const BRIEF_LEAD = 1.5;
const SURE_LEAD = 3;
const FORM_FIELDS = ["objective", "audience", "countries", "channels", "figures"] as const;
const ASKS_NOTHING = anywhere(NO_REQUEST);
const ASKS_OUTRIGHT = anywhere(REQUEST);
const IS_DECIDED = anywhere(DECIDED);
const INVITES = anywhere(INVITATION);
const IS_CONVERSATION = anywhere(CONVERSATION);
const IS_AUTOMATIC = new RegExp(`^${choice(AUTOMATIC)} ?(?::|$)`);
const OF_ADVERTISING = anywhere(ADVERTISING);
const PROCURES = anywhere(PROCURING);
const FITS_OUT = anywhere(WORKS);
const OUTRIGHT_ADVERTISING = anywhere(ADVERTISING_OUTRIGHT);
const IS_TENDER = anywhere(SIGNS.brief.title);
const INVITES_BIDS = anywhere("tenders?, quotations?, bids, rfq");
const DISCLAIMS = anywhere(
  "(carr(y|ies)|contains?|involves?|includes?) no advertising, is not (an? |for |about )?advertising",
  "g",
);
const IS_AWARD = anywhere("award notice, notice of (contract )?award");
const BLANK = /^\[[a-z ]{3,}\]/;
const BLANKS_MAX = 2;
const REPLY = /^\w+ (?:re|aw):/;
const PATTERNS = Object.entries(SIGNS).map(([kind, { title, text }]) => ({
  kind: kind as Recognition["kind"],
  title: anywhere(title),
  text: anywhere(text, "gm"),
}));

/** What the other readers made of the document. */
interface Found {
  /** Matches the parties' names. */
  names: RegExp | null;
  /** How many facts. */
  facts: number;
  hasDeadline: boolean;
  /** The deadline's own words say that it is for a response, and not for a signature or a payment. */
  awaitsResponse: boolean;
  /** The flight had begun when the document was written. */
  hasBegun: boolean;
  /** The flight had ended when the document was written. */
  isOver: boolean;
  /** The same, or by today if the document has no date. */
  hasEnded: boolean;
}

export interface Kind {
  kind: Recognition["kind"];
  /** It passes for a brief, but narrowly. */
  isDoubtful?: boolean;
}

/**
 * A pitch, a report and a press release name an advertiser, an amount and dates too, so evidence that the writer
 * wants to buy is weighed against that of selling, reporting and announcing. People hand in what they take for a
 * brief, so losing one is the worse mistake.
 */
export function readKind(statements: Said[], found: Found): Kind {
  const { facts, isOver } = found;
  if (IS_AUTOMATIC.test(statements.find(isSubject)?.plain ?? "")) return { kind: "other" };
  const opening = statements.filter(({ role }) => role === "body").slice(0, TITLE_STATEMENTS);
  const titles = [
    ...statements.filter(isSubject).slice(0, 1),
    ...opening.filter(({ text, field }) => !field && countWords(text) < 14 && !/[.?]$/.test(text)),
  ].map(withLabel);
  if (titles.some((title) => IS_AWARD.test(title))) return { kind: "other" };
  const text = statements
    .filter(({ role }) => role !== "header")
    .map(withLabel)
    .join("\n");
  const topic = [...titles, text].join("\n");
  const namesChannel = namedChannels(topic).some(({ kind }) => kind !== "everyday");
  if (IS_TENDER.test(topic) && PROCURES.test(topic) && !OF_ADVERTISING.test(topic) && !namesChannel)
    return { kind: "other" };
  // A tender may speak of advertising only to say that it has none.
  const affirmed = topic.replace(DISCLAIMS, "");
  if (affirmed !== topic && INVITES_BIDS.test(topic) && !OUTRIGHT_ADVERTISING.test(affirmed))
    return { kind: "other" };
  // Goods and works are fitted, where advertising is not, whatever media they are for.
  const likeness = likenessToBriefs(statements);
  if (
    IS_TENDER.test(topic) &&
    FITS_OUT.test(topic) &&
    !OUTRIGHT_ADVERTISING.test(topic) &&
    !(namesChannel && likeness > LIKENESS.clear)
  )
    return { kind: "other" };
  const procuresInTitle = (title: string): boolean =>
    IS_TENDER.test(title) &&
    FITS_OUT.test(title.replace(found.names ?? "", "")) &&
    !OF_ADVERTISING.test(title);
  if (titles.some(procuresInTitle) && likeness < LIKENESS.sure) return { kind: "other" };
  // So is a tender that has no word for advertising and is worded unlike any brief.
  if (
    IS_TENDER.test(topic) &&
    PROCURES.test(topic) &&
    !OUTRIGHT_ADVERTISING.test(topic) &&
    likeness < LIKENESS.unlike
  )
    return { kind: "other" };
  // A media company buys other things too, so its name does not show what its tender is for.
  const isOfMedia =
    !INVITES_BIDS.test(topic) ||
    namedChannels(topic).length > 0 ||
    OF_ADVERTISING.test(topic.replace(found.names ?? "", ""));
  // A template that nobody has filled in.
  if (statements.filter(({ field, plain }) => field && BLANK.test(plain)).length > BLANKS_MAX)
    return { kind: "other" };
  const newest = statements.filter(({ message, role }) => message === 0 && role === "body");
  const newestSays = (pattern: RegExp): boolean => newest.some(({ plain }) => pattern.test(plain));
  const asksOutright = facts > 2 && newestSays(ASKS_OUTRIGHT);
  if (!asksOutright && statements.some(({ message }) => message > 0) && newestSays(ASKS_NOTHING))
    return { kind: "other" };
  const isReply = titles.some((title) => REPLY.test(title));
  const side = readSide(statements);
  const opensBusiness = asksOutright || (facts >= MANY_FACTS && readSide(newest).buying > 0);
  const scores = { brief: 0, media_kit: 0, other: 0 };
  let otherSigns = 0;
  for (const pattern of PATTERNS) {
    const signs = Math.min(new Set(text.match(pattern.text)).size, TEXT_SIGNS_MAX);
    if (pattern.kind === "other") otherSigns = signs;
    // New business is often asked for in a reply to an invoice or a report.
    const isStale = isReply && opensBusiness && pattern.kind !== "brief";
    scores[pattern.kind] =
      signs + (!isStale && titles.some((title) => pattern.title.test(title)) ? TITLE_WEIGHT : 0);
  }
  // One stray word is common in a brief. Several are not, unless it asks outright.
  const signsAgainst = otherSigns + side.selling;
  scores.other += side.selling + side.telling + (isOver ? 2 : 0);
  if (newestSays(ASKS_NOTHING)) scores.other += TEXT_SIGNS_MAX;
  else if (asksOutright)
    scores.brief += titles.some((title) => IS_CONVERSATION.test(title)) ? 2 + TITLE_WEIGHT : 2;
  else if (newest.some((said) => IS_DECIDED.test(withLabel(said)))) scores.other += TEXT_SIGNS_MAX;
  else if (!statements.some(isSubject) && titles.some((title) => INVITES.test(title)))
    scores.media_kit += TEXT_SIGNS_MAX;
  const fields = new Set(statements.map(({ field }) => field));
  const isForm = FORM_FIELDS.filter((field) => fields.has(field)).length >= 3;
  if (isForm) scores.brief += 1;
  // A reply keeps the subject of a request even when it only turns the seller down.
  if (isReply && scores.other > 2) scores.brief -= TITLE_WEIGHT;
  const rival = Math.max(scores.media_kit + side.selling, scores.other);
  const wantsToBuy = side.buying > 0 || titles.some((title) => IS_TENDER.test(title));
  const brief = scores.brief + BUYING_WEIGHT * Math.min(side.buying, BUYING_MAX) + facts / 3;
  const isTerse = facts > 2 && countWords(text) < TERSE_WORDS;
  // A request may go unsaid in a note, a form or a plan for the future, if nothing shows it to be something else.
  const isImplied =
    !found.hasEnded &&
    side.selling + side.telling === 0 &&
    (side.hints || isTerse || isForm || found.hasDeadline || fields.has("advertiser"));
  const isBrief = wantsToBuy
    ? brief > rival + 0.5 + (asksOutright ? 0 : Math.max(0, signsAgainst - 1)) ||
      (rival < 2 && scores.brief >= rival)
    : isImplied && rival < 2 && brief >= 1 + rival;
  const isDetailed = facts >= MANY_FACTS && !found.hasEnded && rival < 2;
  const awaitsOffer = found.awaitsResponse && side.chores === 0;
  const solicits = wantsToBuy || awaitsOffer || fields.has("advertiser");
  // With nothing asked of the seller, one sign of other business is enough, unless a wish to buy outweighs it.
  const isRoutine = !solicits && rival + side.chores + Number(found.hasBegun) > scores.brief;
  const passes = !isRoutine && (isDetailed || isBrief);
  // A request of a line or two has too few words for their likeness to mean much.
  if (passes && solicits && facts > 0 && rival === 0 && countWords(text) < TERSE_WORDS)
    return { kind: "brief", isDoubtful: !isOfMedia };
  // The signs know only the phrases that are listed, and the likeness knows no grammar, so each checks the other.
  const lead = likeness + (brief - rival) / 2 + (passes ? VERDICT_WEIGHT : -VERDICT_WEIGHT);
  // Pitches and news borrow a brief's words, so wording alone does not overrule a sign of either.
  const isEligible = facts > 0 && (passes || side.selling + side.telling === 0);
  // Facts alone make no brief: with no wish to buy and no form, the wording has to be a brief's.
  const wording = wantsToBuy || isForm || fields.has("advertiser") ? Infinity : likeness;
  const isUnlike =
    likeness < LIKENESS.unlike && !newestSays(ASKS_OUTRIGHT) && side.selling + side.telling > 0;
  // Little else gives most of a campaign's facts and a day for the response.
  const isNarrow = !(isDetailed && awaitsOffer) && (lead < SURE_LEAD || wording < LIKENESS.sure);
  if (isEligible && !isUnlike && lead > BRIEF_LEAD && wording > LIKENESS.least)
    return { kind: "brief", isDoubtful: isNarrow || !isOfMedia };
  return { kind: scores.media_kit >= 2 && scores.media_kit >= scores.other ? "media_kit" : "other" };
}
