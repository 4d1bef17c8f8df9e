import { PRICING_MODEL_LABELS } from "@/lib/brief/vocabulary";
import { capitalised } from "@/lib/core/capitalised";
import { formatMoney } from "@/lib/money/format";
import { compare, money } from "@/lib/money/money";
import { askedAudiences } from "./audiences";
import type { Pick } from "./basket";
import type { Work } from "./choose";
import type { Check } from "./gaps";
import { metricsOf } from "./inventory/snapshot";
import { playerAmong } from "./plan-roles";
import { hasWish } from "./refine/wishes";
import { shortList } from "./wording";
import { MEASUREMENTS, type PriceLimit } from "./words/demands";
import { topicTerm } from "./words/lexicon";
import { isFor, readAsk } from "./words/read-ask";

const DOLLARS = new Set(["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"]);
const namesOf = (picks: readonly Pick[]): string => shortList(picks.map(({ item }) => item.bundle.name));

function priceCheck({ request: { budget } }: Work, picks: readonly Pick[], limit: PriceLimit): Check[] {
  const alike = picks.filter(({ price }) => price.model === limit.model);
  const [first] = alike;
  if (!first) return [];
  const likely = budget?.currency ?? first.price.currency;
  const currency =
    limit.currency === "$" ? (DOLLARS.has(likely) ? likely : "USD") : (limit.currency ?? likely);
  const most = money(limit.amount, currency);
  const asked = `${formatMoney(most, { unitPrice: true })} ${PRICING_MODEL_LABELS[first.price.model]}`;
  const compared = alike.filter(({ price }) => price.currency === currency);
  if (compared.length === 0) {
    const words = `Our prices are in ${first.price.currency}, so we have not compared them with your ${asked}.`;
    return [{ kind: "price", asked, words, met: false }];
  }
  const above = compared.filter(({ price }) => compare(price, most) > 0);
  const ours = above.length === 1 ? "Our price" : "Our prices";
  const which = above.length < picks.length ? ` for ${namesOf(above)}` : "";
  const words = `${ours}${which} ${above.length === 1 ? "is" : "are"} above the ${asked} that you asked for.`;
  return [{ kind: "price", asked, words, met: above.length === 0 }];
}

function measurementCheck(picks: readonly Pick[], asked: string): Check {
  const known = Object.hasOwn(MEASUREMENTS, asked) ? MEASUREMENTS[asked] : undefined;
  const provides = (metric: string): boolean =>
    known ? known.metric.test(metric) : metric.replaceAll("_", " ") === asked;
  const lacking = picks.filter(
    ({ item: { bundle } }) =>
      ![...metricsOf(bundle), ...bundle.vendorMetrics.map(({ metricId }) => metricId)].some(provides),
  );
  const one = lacking.length === 1;
  const lines = lacking.length < picks.length ? namesOf(lacking) : one ? "this line" : "these lines";
  const words = `${capitalised(asked)} is not among what ${lines} ${one ? "reports" : "report"}.`;
  return { kind: "measurement", asked, words, met: lacking.length === 0 };
}

/** Met by a line or an audience of that name, or by one line that has everything that the words name. */
function inclusionCheck({ catalog }: Work, picks: readonly Pick[], asked: string): Check[] {
  const ask = readAsk(asked);
  if (ask.measurements.size + ask.priceLimits.length > 0) return [];
  const audiences = askedAudiences(catalog, ask);
  const met = picks.some(({ item, audience }) => {
    const { id, name } = item.bundle;
    if (id === asked || name.toLowerCase() === asked.toLowerCase()) return true;
    if (audiences.length > 0) return audience !== undefined && audiences.includes(audience);
    return (
      ask.wishes.length > 0 &&
      ask.wishes.every((wish) => {
        if (!isFor(wish)) return !hasWish(item, wish);
        const wider = wish.kind === "market" ? "country:*" : wish.topic && `about:${topicTerm(wish.topic)}`;
        return hasWish(item, wish) || item.keys.has(wider ?? "");
      })
    );
  });
  return [{ kind: "requirement", asked, words: `We cannot confirm that this includes “${asked}”.`, met }];
}

function roleCheck({ inventory, request }: Work, picks: readonly Pick[], role: string): Check {
  const items = picks.map(({ item }) => item);
  const met = playerAmong(inventory, request.ask, role, items) !== undefined;
  return {
    kind: "requirement",
    asked: `the role ${role}`,
    words: `No line here plays the role “${role}”.`,
    met,
  };
}

/** The buyer's price limits, measurements, must-haves and roles, each judged from the lines that came out. */
export function demandChecks(work: Work, picks: readonly Pick[]): Check[] {
  const { priceLimits, measurements, mustInclude, planRoles } = work.request.ask;
  return [
    ...priceLimits.flatMap((limit) => priceCheck(work, picks, limit)),
    ...[...measurements].flatMap(([name, wanted]) => (wanted ? measurementCheck(picks, name) : [])),
    ...mustInclude.flatMap((asked) => inclusionCheck(work, picks, asked)),
    ...planRoles.map((role) => roleCheck(work, picks, role)),
  ];
}
