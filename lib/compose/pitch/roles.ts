import { PRICING_MODEL_LABELS, type PricingModel } from "@/lib/brief/vocabulary";
import type { Bundle } from "@/lib/catalog/catalog";
import { formatMoney } from "@/lib/money/format";
import { compare } from "@/lib/money/money";
import { inventoryOf } from "../inventory/inventory";
import { playerAmong } from "../plan-roles";
import { shortList, roughly } from "../wording";
import { readPhrases } from "../words/lexicon";
import { ownWord } from "../words/own-words";
import { countryName } from "../words/places";
import { channelPhrase, closed, present, say, topicPhrase } from "./phrases";
import { fromBrief, fromPlan, has, type Part, type Scene } from "./scene";
import type { Role, Sentence, Story } from "./types";

/** Past this many lines a story becomes a list, and the appendix is the better list. */
const TOLD_MAX = 6;
const DESCRIPTION_LENGTH_MAX = 140;

export const isAuction = ({ line }: Part): boolean => line.price.kind === "floor";
export const isGuaranteed = (part: Part): boolean =>
  part.deliverable && part.bundle.deliveryType === "guaranteed" && !isAuction(part);

export function priceOf({ line: { price }, bundle }: Part): string {
  const { model } = price;
  const amount = formatMoney(price, { unitPrice: model !== "flat_rate" && model !== "time" });
  return `${amount} ${model === "time" ? `per ${bundle.pricingParameters.timeUnit}` : PRICING_MODEL_LABELS[model]}`;
}

const atItsPrice = (part: Part): string => `${isAuction(part) ? "at auction from" : "at"} ${priceOf(part)}`;

const PAID_FOR: Partial<Record<PricingModel, string>> = {
  cpc: "clicks",
  cpcv: "completed views",
  vcpm: "viewable impressions",
  cpa: "results",
};

/** How a line differs from the earlier ones in its own channel. */
function difference(part: Part, before: readonly Part[]): string[] {
  const { bundle, line } = part;
  const media = shortList(bundle.channels.map(channelPhrase));
  const peers = before.filter((other) =>
    other.bundle.channels.some((each) => bundle.channels.includes(each)),
  );
  const paidFor = PAID_FOR[line.price.model];
  const isCheaper = ({ line: { price } }: Part): boolean =>
    price.model === line.price.model &&
    price.currency === line.price.currency &&
    compare(line.price, price) < 0;
  return present([
    paidFor &&
      peers.every((other) => other.line.price.model !== line.price.model) &&
      `charges only for ${paidFor}`,
    isGuaranteed(part) && !peers.some(isGuaranteed) && `adds ${media} with guaranteed delivery`,
    isAuction(part) && !peers.some(isAuction) && "lets you top up the volume",
    bundle.exclusivity !== "none" && "keeps your competitors out",
    peers.length > 0 && peers.every(isCheaper) && `is a cheaper way into ${media}`,
  ]);
}

/** What a line adds to those told before it, as the ways of saying so, best first. */
function contribution(scene: Scene, part: Part, before: readonly Part[]): [Role, string[]] {
  const { channels, markets } = scene;
  const isNew = (keys: readonly string[]): boolean =>
    has(part, keys) && !before.some((other) => has(other, keys));
  const asked = channels.find(({ keys }) => isNew(keys))?.phrase;
  const code = markets.find((each) => isNew([`country:${each}`, "country:*"]));
  const market = code && countryName(code);
  if (asked && market)
    return [
      "market",
      [`takes you into ${market}, with the ${asked} that you asked for`, `covers ${asked} and ${market}`],
    ];
  if (asked) return ["channel", [`brings in the ${asked} that you asked for`, `takes care of the ${asked}`]];
  if (market) return ["market", [`takes you into ${market}`, `covers ${market}`]];
  const topic = part.topics.find((each) => !before.some((other) => other.topics.includes(each)));
  if (topic)
    return [
      "context",
      [
        `covers the ${ownWord(scene.request.ask, topic) ?? topic} side of your brief`,
        `adds ${topicPhrase(topic)}`,
      ],
    ];
  if (part.broad && !before.some((other) => other.broad))
    return ["reach", ["reaches the rest of our audience"]];
  const channel = part.bundle.channels.find((each) => isNew([`channel:${each}`]));
  if (!channel) return ["support", difference(part, before)];
  const name = channelPhrase(channel);
  return ["channel", [`carries the campaign into ${name}`, `adds ${name}`, `extends it to ${name}`]];
}

/** "Breaks in", "Cards across": a name is seldom followed so. */
const PLURAL_AND_PLACE = /^\p{L}+s (?:in|on|across|before|beside|within|around) /u;
const descriptions = new WeakMap<Bundle, string>();

/** The seller's own description, to follow a colon, when it is short and says more than the name. */
function described(bundle: Bundle): string {
  let text = descriptions.get(bundle);
  if (text !== undefined) return text;
  text = bundle.description.trim();
  if (
    text.length > DESCRIPTION_LENGTH_MAX ||
    text.split(" ").length < 4 ||
    /[\n:]/.test(text) ||
    text.includes(bundle.name)
  )
    text = "";
  // A word that we do not know may be a name, and keeps its capital.
  const { sense } = readPhrases(text)[0] ?? {};
  const common = sense && sense.kind !== "place" && (sense.kind !== "subject" || sense.topic !== null);
  if (common || PLURAL_AND_PLACE.test(text))
    text = text.replace(/^\p{Lu}(?=\p{Ll}*[ ,-]\p{Ll})/u, (first) => first.toLowerCase());
  descriptions.set(bundle, text);
  return text;
}

function lead({ parts, answer }: Scene, part: Part): Sentence[] {
  const { bundle, percent, source } = part;
  const { name, monthlyImpressions, exclusivity } = bundle;
  const description = described(bundle);
  const ending = description ? `: ${closed(description)}` : ".";
  const advice =
    parts.length === 1 ? "We recommend" : answer.plans.length > 1 ? "Our first choice is" : "Start with";
  const share =
    percent === 100
      ? `We put the whole budget into ${name}`
      : `${name} ${parts[1]?.percent === percent ? "opens the plan" : "leads"} with ${percent}% of the budget`;
  const standing = present([
    monthlyImpressions ? `has about ${roughly(monthlyImpressions)} impressions a month` : null,
    exclusivity === "exclusive" && "takes only one advertiser",
    exclusivity === "category" && "takes only one advertiser in each category",
  ]);
  return present([
    percent === null
      ? say(`${advice} ${name}, ${atItsPrice(part)}${ending}`, part.priced)
      : say(share + ending, source, fromPlan("shares")),
    standing.length > 0 && say(`It ${shortList(standing)}.`, source),
  ]);
}

/** Which of the roles that the brief asked for this line plays. */
function asAsked({ input, request: { ask }, parts }: Scene, { bundle, source }: Part): Sentence[] {
  if (ask.planRoles.length === 0) return [];
  const inventory = inventoryOf(input.catalog);
  const items = parts.flatMap((part) => inventory.byId(part.bundle.id) ?? []);
  const played = ask.planRoles.filter(
    (role) => playerAmong(inventory, ask, role, items)?.bundle.id === bundle.id,
  );
  if (played.length === 0) return [];
  const text = `It plays the ${shortList(played)} ${played.length > 1 ? "roles" : "role"} that you asked for.`;
  return [say(text, source, fromBrief("ask"))];
}

/** The lines as what each one does for the campaign. No turn of phrase is used twice. */
export function roles(scene: Scene): Story<Sentence>["roles"] {
  const parts = scene.parts.slice(0, TOLD_MAX);
  const used = new Set<string>();
  const opening = (way: string): string => way.split(" ", 2).join();
  return parts.map((part, index) => {
    const { bundle, percent, source } = part;
    const { id: productId, name } = bundle;
    if (index === 0)
      return { productId, role: "lead", claims: [...lead(scene, part), ...asAsked(scene, part)] };
    const [role, ways] = contribution(scene, part, parts.slice(0, index));
    const does = ways.find((way) => !used.has(opening(way)));
    if (does) used.add(opening(does));
    const last = index === scene.parts.length - 1;
    const [offered, planned] = does
      ? [`${name} ${does}, ${atItsPrice(part)}.`, `${name} (${percent}%) ${does}.`]
      : last
        ? [`There is also ${name}, ${atItsPrice(part)}.`, `The remaining ${percent}% goes to ${name}.`]
        : index % 2 === 1
          ? [`${name} is another option, ${atItsPrice(part)}.`, `Another ${percent}% goes to ${name}.`]
          : [`You could add ${name}, ${atItsPrice(part)}.`, `${name} takes ${percent}%.`];
    const claim = percent === null ? say(offered, part.priced) : say(planned, source, fromPlan("shares"));
    return { productId, role, claims: [claim, ...asAsked(scene, part)] };
  });
}
