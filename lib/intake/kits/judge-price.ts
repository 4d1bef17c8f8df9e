import { pricingModelLabel } from "@/lib/brief/labels";
import type { Item } from "@/lib/compose/inventory/inventory";
import { createPricer, type Quoted } from "@/lib/compose/price";
import { readRequest } from "@/lib/compose/request";
import type { ComposeInput } from "@/lib/compose/types";
import { formatMoney } from "@/lib/money/format";
import { compare, type Money } from "@/lib/money/money";
import type { Ruling } from "./claim";
import { type Mention, only } from "./mention";
import { describe, inAny, listOf, ruling, type Setting } from "./setting";

type Price = Mention<"price">;

const modelOf = ({ bundle }: Item): string =>
  pricingModelLabel(bundle.pricingModel, bundle.pricingParameters.timeUnit);

/** What a buyer with no terms is quoted, in each named market. With no rates, nothing is converted. */
async function publicQuotes(
  items: Item[],
  currency: string,
  { quarter }: Price,
  setting: Setting,
): Promise<Quoted[]> {
  const { catalog, now, today, markets, context } = setting;
  const day = quarter && `${today.slice(0, 4)}-${String(quarter * 3 - 1).padStart(2, "0")}-15`;
  const input: ComposeInput = {
    catalog,
    now,
    brief: { buying_mode: "brief", brief: "", filters: day ? { start_date: day, end_date: day } : {} },
    buyer: { brand: null, operator: null, verified: false, sector: null },
  };
  const request = { ...readRequest(input), rates: [] };
  const asked = only(context, "audience").flatMap(({ ids }) => ids);
  const audiences = catalog.audiences.filter(({ id }) => asked.includes(id));
  const quotes: Quoted[] = [];
  for (const market of markets.length > 0 ? markets : [null]) {
    const pricer = createPricer(input, request, market?.countries ?? [], audiences);
    for (const item of inAny(items, market ? [market] : [])) {
      const quote = pricer.quote(item, currency);
      if (quote) quotes.push(quote);
      await setting.pace();
    }
  }
  return quotes;
}

/** A sign such as "$" is the products' own currency if it can be, or else the storefront's. */
function currencyOf({ currencies }: Price, items: Item[], { catalog }: Setting): string | undefined {
  const own = currencies.filter((code) => items.some(({ bundle }) => bundle.currency === code));
  const likely = own.length > 0 ? own : currencies;
  return likely.length === 1 ? likely[0] : likely.find((code) => code === catalog.storefront.currency);
}

function decidedBy(verdict: Ruling["verdict"], reason: string, quotes: Quoted[]): Ruling {
  const entries = [...new Set(quotes.flatMap((quote) => quote.entries))];
  const found = ruling(
    verdict,
    reason,
    quotes.map(({ item }) => item),
  );
  const rates = entries.map(({ id, label }) => ({ type: "rate_card_entry" as const, id, name: label }));
  return { ...found, records: [...found.records, ...rates] };
}

export async function judgePrice(price: Price, all: Item[], setting: Setting): Promise<Ruling> {
  const { model, timeUnit, bound } = price;
  const least = bound === "minimum_spend";
  if (price.garbled) return ruling("unchecked", "The figure cannot be read for certain.");
  const items = all.filter(
    ({ bundle }) =>
      !model ||
      (bundle.pricingModel === model && (model !== "time" || bundle.pricingParameters.timeUnit === timeUnit)),
  );
  if (items.length === 0)
    return ruling(
      "contradicted",
      `The pricing of ${describe(all)} is ${listOf(all.map(modelOf))}, not ${pricingModelLabel(model ?? "", timeUnit)}.`,
      all,
    );
  if (!least && !model && (new Set(items.map(modelOf)).size > 1 || !setting.offers[0]?.label))
    return ruling("unchecked", "The kit does not say what this amount buys.");
  const currency = currencyOf(price, items, setting);
  if (!currency) return ruling("unchecked", "The kit does not say which currency this is.");

  const quotes = (await publicQuotes(items, currency, price, setting)).flatMap((quote) => {
    const amount = least ? quote.price.minSpend : quote.price.amount;
    return amount === null ? [] : { ...quote, figure: { amount, currency } };
  });
  // Thousands of products share a few prices, and comparing money is slow.
  const distinct = [...new Map(quotes.map((quote) => [quote.figure.amount, quote])).values()];
  distinct.sort((a, b) => compare(a.figure, b.figure));
  const between = (low: string, high: string): Quoted[] => {
    const inside = distinct.filter(
      ({ figure }) =>
        compare(figure, { amount: low, currency }) >= 0 && compare(figure, { amount: high, currency }) <= 0,
    );
    const amounts = new Set(inside.map(({ figure }) => figure.amount));
    return quotes.filter(({ figure }) => amounts.has(figure.amount));
  };
  const [lowest, highest] = [distinct[0], distinct.at(-1)];
  const noun = least ? "minimum spend" : "public price";
  if (!lowest || !highest)
    return ruling(
      "unchecked",
      `There is no ${noun} in ${currency} for ${describe(items)}, and prices are never converted.`,
      items,
    );

  const show = (figure: Money): string => formatMoney(figure, { unitPrice: !least });
  const unit = least ? "" : ` ${modelOf(lowest.item)}`;
  const is = (figure: Money, amount: string): boolean => compare(figure, { amount, currency }) === 0;
  if (price.low === price.high && (bound === "from" || bound === "up_to")) {
    const { figure, price: quoted } = bound === "from" ? lowest : highest;
    const bid = quoted.kind === "floor" ? ", as the least bid in an auction" : "";
    const reason = `The ${bound === "from" ? "lowest" : "highest"} ${noun} is ${show(figure)}${unit}${bid}.`;
    const deciding = between(figure.amount, figure.amount);
    return decidedBy(is(figure, price.low) ? "backed" : "contradicted", reason, deciding);
  }
  const fitting = between(price.low, price.high);
  const range = [...new Set([show(lowest.figure), show(highest.figure)])].join(" to ");
  const bid =
    !least && quotes.every((quote) => quote.price.kind === "floor") ? ", as the least bid in an auction" : "";
  const reason = `The ${noun} is ${range}${unit}${bid}.`;
  // A range promises that something can be had at its lower end.
  if (price.low !== price.high && bound === "from" && !is(lowest.figure, price.low))
    return decidedBy("contradicted", reason, quotes);
  if (fitting.length === quotes.length) return decidedBy("backed", reason, quotes);
  return fitting.length === 0
    ? decidedBy("contradicted", reason, quotes)
    : decidedBy(
        "unchecked",
        `${reason} The kit’s figure holds for only some of the products that it could mean.`,
        fitting,
      );
}
