import { PRICING_MODEL_LABELS } from "@/lib/brief/vocabulary";
import { capitalised } from "@/lib/core/capitalised";
import { formatDate } from "@/lib/core/format-time";
import { formatMoney } from "@/lib/money/format";
import { compare } from "@/lib/money/money";
import { isPast } from "../capacity";
import { NOT_INCLUDED } from "../gaps";
import { counted, joined, present, say } from "./phrases";
import { isAuction, isGuaranteed, priceOf } from "./roles";
import { cite, fromBrief, fromPlan, theirTopic, these, type Part, type Scene } from "./scene";
import type { Sentence, Source } from "./types";

/** A plan's prices, which its roles leave out. Only prices of the lead's model and currency can form a range. */
function prices(scene: Scene): Sentence | null {
  const { parts } = scene;
  const [lead] = parts;
  if (!lead || lead.percent === null) return null;
  const { model, currency } = lead.line.price;
  const alike = parts
    .filter(({ line: { price } }) => price.model === model && price.currency === currency)
    .sort((a, b) => compare(a.line.price, b.line.price));
  const [low = lead, high = lead] = [alike[0], alike.at(-1)];
  const tell = (text: string, ...cited: Part[]): Sentence => say(text, ...cited.map((part) => part.priced));
  if (parts.length === 1)
    return tell(`${isAuction(lead) ? "Bids start at" : "The price is"} ${priceOf(lead)}.`, lead);
  if (alike.length === 1 || model === "time") return tell(`${lead.bundle.name} is ${priceOf(lead)}.`, lead);
  const whole = alike.length === parts.length;
  const lines = model === "flat_rate" ? "flat-rate lines" : `${PRICING_MODEL_LABELS[model]} lines`;
  if (compare(low.line.price, high.line.price) === 0) {
    const each = !whole
      ? these(scene, alike, "is", "are")
      : parts.length === 2
        ? "Both are"
        : "Every line is";
    return tell(`${each} priced at ${priceOf(lead)}.`, lead);
  }
  const from = formatMoney(low.line.price, { unitPrice: model !== "flat_rate" });
  const to = whole ? priceOf(high) : formatMoney(high.line.price, { unitPrice: model !== "flat_rate" });
  return tell(`${whole ? "Prices" : `The ${lines}`} run from ${from} to ${to}.`, low, high);
}

/** The lines that `prices` leaves out, because they are priced another way. */
function otherPrices({ parts }: Scene): Sentence | null {
  const [lead] = parts;
  if (!lead || lead.percent === null) return null;
  const { model } = lead.line.price;
  const others = parts.slice(1).filter(({ line }) => line.price.model !== model || model === "time");
  if (others.length === 0) return null;
  const text = joined(others.map((part) => `${part.bundle.name} is ${priceOf(part)}`));
  return say(`${text}.`, ...others.map((part) => part.priced));
}

function delivery(scene: Scene): Sentence | null {
  const { parts } = scene;
  if (isPast(scene.request)) return null;
  const guaranteed = parts.filter(isGuaranteed);
  const auctions = parts.filter(isAuction);
  const tell = (text: string): Sentence => say(text, ...cite(parts));
  if (guaranteed.length === parts.length) {
    const where = parts.length === 1 ? "" : parts.length === 2 ? " on both lines" : " on every line";
    return tell(`Delivery is guaranteed${where}.`);
  }
  if (auctions.length === parts.length)
    return tell(
      `${parts.length === 1 ? "It is" : "These are"} sold at auction, so delivery depends on your bids.`,
    );
  const open = parts.filter((part) => !guaranteed.includes(part));
  const why = open.some((part) => !part.deliverable) ? " at this budget" : "";
  if (guaranteed.length === 0) return tell(`Delivery is not guaranteed${why}.`);
  const rest = guaranteed.length === 1 ? "the other line" : "the rest";
  const sold =
    open.length === auctions.length
      ? `${these(scene, open, "is", "are")} sold at auction`
      : these(scene, open, "has no delivery guarantee", "have no delivery guarantee") + why;
  return tell(`${sold}; delivery is guaranteed on ${rest}.`);
}

function minimum({ parts, request: { budget }, answer: { plans } }: Scene): Sentence | null {
  const [plan] = plans;
  if (plans.length > 1) return null;
  if (plan) {
    const { min, currency = "" } = plan.budgetGuidance ?? {};
    if (!min) return null;
    // A budget that covers it already need not hear of it.
    if (budget?.min?.currency === currency && compare(budget.min, { amount: min, currency }) >= 0)
      return null;
    const least = formatMoney({ amount: min, currency });
    const text =
      parts.length === 1
        ? `The minimum spend is ${least}.`
        : `Every line meets its minimum spend from a total of ${least}.`;
    return say(text, fromPlan("shares"));
  }
  const [lead] = parts;
  const { minSpend, currency = "" } = lead?.line.price ?? {};
  if (!lead || !minSpend) return null;
  const on = parts.length === 1 ? "" : ` on ${lead.bundle.name}`;
  return say(`The minimum spend${on} is ${formatMoney({ amount: minSpend, currency })}.`, lead.priced);
}

function addedValue({ free }: Scene): Sentence | null {
  if (free.length === 0) return null;
  const names = joined(free.map(({ bundle }) => bundle.name));
  return say(
    `On top of that, we add ${names} free of charge when you book.`,
    ...free.map((part) => part.priced),
  );
}

function holds({ answer: { rateHolds, expiresAt }, input, parts }: Scene): Sentence[] {
  const day = (instant: string): string => formatDate(instant, input.catalog.storefront.timeZone);
  const until = day(expiresAt.toISOString());
  const converted = rateHolds.map(({ fromCurrency, toCurrency, rate, expiresAt: lapses }) => {
    const longer = day(lapses) === until ? "" : `, which stands until ${day(lapses)}`;
    return say(
      `We converted ${fromCurrency} to ${toCurrency} at a rate of ${rate}${longer}.`,
      fromPlan("rate"),
    );
  });
  const quoted = parts.length === 1 ? "this price" : "these prices";
  return [...converted, say(`We hold ${quoted} until ${until}.`, fromPlan("expiry"))];
}

/** Price, delivery, minimum spend, and how long they stand. */
export function valueCase(scene: Scene): Sentence[] {
  const { length: plans } = scene.answer.plans;
  return present([
    plans > 1 && say(`There are ${counted(plans)} plans to choose from, leanest first.`, fromPlan("shares")),
    prices(scene),
    otherPrices(scene),
    delivery(scene),
    minimum(scene),
    addedValue(scene),
    ...holds(scene),
  ]);
}

/** Where the answer falls short of the ask, said outright. */
export function honestCounter(scene: Scene): Sentence[] {
  const {
    answer: { bidDecision },
    topics,
  } = scene;
  const words = bidDecision.gaps.flatMap((gap) =>
    gap.kind === "subject" && topics.length > 0 ? [] : gap.words,
  );
  const missing = words.filter((each) => each.startsWith(NOT_INCLUDED));
  const things = missing.map((each) => each.slice(NOT_INCLUDED.length, -1));
  // The subject goes by the name that the opening gave it.
  const offSubject = words.length < bidDecision.gaps.length;
  return present([
    offSubject &&
      `Nothing here is specific to ${joined(
        topics.map((topic) => theirTopic(scene, topic)),
        "or",
      )}.`,
    missing.length > 0 && `${NOT_INCLUDED}${joined(things, "or")}.`,
    ...words.filter((each) => !missing.includes(each)),
  ]).map((text) => say(text, fromBrief("ask"), fromPlan("lines")));
}

const can = (ref: "book" | "confirm" | "refine"): Source => ({ kind: "affordance", ref });

/** The one next step. It asks for nothing that the buyer may already have written. */
export function invitation({ answer, parts, request }: Scene): Sentence[] {
  const { plans, bidDecision } = answer;
  const { filters, ask } = request;
  const tell = (text: string, ...sources: Source[]): Sentence[] => [
    say(bidDecision.gaps.length > 0 ? `If you can work with that, ${text}` : capitalised(text), ...sources),
  ];
  if (isPast(request)) return [say("Send us new dates and we will check what is available.", can("refine"))];
  if (plans.some((plan) => plan.committed))
    return [say("The plan is confirmed, and ready for you to book.", can("book"))];
  if (plans.length > 1)
    return tell("tell us which plan is closest and we will work from there.", can("refine"));
  if (plans.length === 1) {
    const undated = !filters.start_date && !filters.end_date && ask.months.size === 0 && !ask.figures;
    if (undated) return tell("send us your dates and we will check the plan against them.", can("refine"));
    return parts.length === 1
      ? tell("say the word and we will confirm it.", can("confirm"))
      : tell(
          "say the word and we will confirm the plan, or tell us what to move.",
          can("confirm"),
          can("refine"),
        );
  }
  if (parts.length === 1) return tell("say the word and we will draw it up as a plan.", can("refine"));
  return request.budget || ask.figures
    ? tell("tell us which lines to keep and we will turn them into a plan.", can("refine"))
    : tell("give us a budget and we will split it across the lines that you like.", can("refine"));
}
