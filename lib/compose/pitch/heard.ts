import { isFinalize } from "@/lib/brief/brief";
import { formatDay } from "@/lib/core/format-time";
import { formatBudget } from "@/lib/money/format";
import { refusedAudiences } from "../audiences";
import { isPast } from "../capacity";
import type { Request } from "../request";
import { shortList } from "../wording";
import { inMarkets, joined, present, say } from "./phrases";
import { fromBrief, theirTopic, type Scene } from "./scene";
import type { Sentence, Source } from "./types";

const GOALS =
  /\b(?:awareness|consideration|lead generation|(?:qualified|sales) leads|sign-?ups|app installs|bookings|test drives|store visits|footfall|(?:web)?site traffic|online sales|subscriptions|donations)\b/gi;
const NEGATED = /(?:\b(?:no|not|never|without|than|beyond|except)\b|n['’]t\b)[^.;!?\n]*$/i;
const GOALS_READ_LENGTH = 2_000;
const CLAUSE_LENGTH = 60;

/** The results that the buyer names, in their own word. */
function goalsIn(brief: string): string[] {
  const text = brief.slice(0, GOALS_READ_LENGTH);
  const goals = [...text.matchAll(GOALS)]
    .filter(({ index }) => !NEGATED.test(text.slice(Math.max(0, index - CLAUSE_LENGTH), index)))
    .map(([goal]) => goal.toLowerCase());
  return [...new Set(goals)].slice(0, 2);
}

/** "build awareness and bring in sign-ups" */
function aimOf(goals: string[]): string {
  const isBuilt = (goal: string): boolean => goal === "awareness" || goal === "consideration";
  const built = goals.filter(isBuilt);
  const won = goals.filter((goal) => !isBuilt(goal)).map((goal) => goal.replace("lead generation", "leads"));
  return shortList(
    present([
      built.length > 0 && `build ${shortList(built)}`,
      won.length > 0 && `bring in ${shortList(won)}`,
    ]),
  );
}

function theAsk(scene: Scene, aim: string): Sentence | null {
  const { request, topics, channels, markets, wanted } = scene;
  const { filters, ask } = request;
  const media = shortList(channels.map(({ phrase }) => phrase));
  const where = inMarkets(markets);
  const subject = joined(topics.map((topic) => theirTopic(scene, topic)));
  const reach = wanted.some(({ keys }) => keys.includes("feature:broad"));
  const filtered = filters.channels ?? filters.countries;
  const worded =
    !filtered || subject || aim || reach || (media && !filters.channels) || (where && !filters.countries);
  const tell = (text: string): Sentence =>
    say(text, worded && fromBrief("words"), filtered && fromBrief("filters"));
  const using = media && `, using ${media}`;
  if (aim)
    return tell(`You want to ${aim}${where}${subject && ` with a campaign about ${subject}`}${using}.`);
  if (subject) return tell(`You are planning a campaign${where} about ${subject}${using}.`);
  if (reach) return tell(`You want broad reach${where}${using}.`);
  if (media) return tell(`You are looking to run ${media}${where}.`);
  if (where) return tell(`You want to advertise${where}.`);
  return ask.requests.has("plan") ? tell("You asked us for a plan.") : null;
}

function flightOf({ filters: { start_date: start, end_date: end } }: Request): string {
  if (start && start === end) return `on ${formatDay(start)}`;
  if (start && end) return `from ${formatDay(start, end)} to ${formatDay(end)}`;
  if (start) return `from ${formatDay(start)}`;
  return end ? `until ${formatDay(end)}` : "";
}

function theMeans(request: Request, campaign: string): Sentence | null {
  const { budget } = request;
  const flight = flightOf(request);
  if (!budget)
    return flight
      ? say(`${campaign} ${isPast(request) ? "was to run" : "runs"} ${flight}.`, fromBrief("flight"))
      : null;
  const amount = formatBudget({
    min: budget.min?.amount ?? null,
    max: budget.max?.amount ?? null,
    currency: budget.currency,
  })
    .replace("Up to", "up to")
    .replace("From", "at least");
  const sources: Source[] = present([fromBrief("budget"), flight && fromBrief("flight")]);
  return say(`You have ${amount} to spend${flight && `, ${flight}`}.`, ...sources);
}

function theLimits({ request: { ask }, input }: Scene): Sentence | null {
  const refused = ask.wishes.filter(({ stance, people }) => stance === "refuse" && !people);
  const subjects = refused.flatMap(({ topic, label }) => (topic ? label : []));
  const channels = refused.flatMap(({ kind, label }) =>
    kind === "channel" ? label.replace(/(podcast|newsletter|banner|billboard)$/, "$1s") : [],
  );
  const things = present([subjects.length > 0 && `${shortList(subjects)} content`, shortList(channels)]);
  const audiences = refusedAudiences(input.catalog, ask).map(({ name }) => `“${name}”`);
  const limits = present([
    things.length > 0 && `to leave out ${joined(things)}`,
    audiences.length > 0 && `not to target our ${shortList(audiences, "or")} audience`,
  ]);
  return limits.length > 0 ? say(`You asked us ${limits.join(", and ")}.`, fromBrief("words")) : null;
}

/** The brief played back, so that the buyer can see that it was read. */
export function whatWeHeard(scene: Scene): Sentence[] {
  const { request, input } = scene;
  const { brief, basePass } = input;
  if (brief.refine?.some(isFinalize)) return [say("You asked us to confirm the plan.", fromBrief("words"))];
  const ask = theAsk(scene, aimOf(goalsIn(brief.brief ?? basePass?.briefs[0]?.brief ?? "")));
  const means = theMeans(request, ask ? "It" : "Your campaign");
  return present([
    brief.refine?.[0] && basePass && say("You asked us to rework our last answer.", fromBrief("words")),
    ask,
    means,
    theLimits(scene),
  ]);
}
