import type { Brief } from "@/lib/brief/brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { findDecline, type Decline } from "@/lib/compose/decline";
import { inventoryOf } from "@/lib/compose/inventory/inventory";
import { hardFloors } from "@/lib/compose/line-price";
import { createPricer } from "@/lib/compose/price";
import { rateCardOf, seasonMonth } from "@/lib/compose/rate-card";
import { readRequest } from "@/lib/compose/request";
import type { ComposeInput, Price } from "@/lib/compose/types";
import { dayOf } from "@/lib/core/format-time";
import { compare, toNumber, type Money } from "@/lib/money/money";
import { fieldsOf, type Booking } from "./booking";
import type { StoredBuy } from "./settle-buy";

// What today's catalog says about a buy, asked of the engine as a wholesale pull for its flight would be.

export type Occasion = Pick<StoredBuy, "advertiser" | "operator" | "details" | "startAt" | "endAt">;

/** The sectors that the buyer stated, and the one that a person set on the advertiser. */
export function sectorsOf(
  { advertiser, details }: Pick<Occasion, "advertiser" | "details">,
  catalog: Catalog,
): string[] {
  const { brand, advertiser_industry: industry } = fieldsOf(details);
  return [industry, fieldsOf(brand).industries, catalog.sectors.get(advertiser)]
    .flat()
    .filter((sector) => typeof sector === "string");
}

/** A flight's first and last calendar day. One that ends at midnight does not run on the day that then begins. */
export function daysOf(flight: Pick<Occasion, "startAt" | "endAt">, timeZone: string): [string, string] {
  const last = new Date(flight.endAt.getTime() - 1);
  return [dayOf(flight.startAt.toISOString(), timeZone), dayOf(last.toISOString(), timeZone)];
}

function inputFor(
  { catalog, now }: Booking,
  buy: Occasion,
  verified: boolean,
  filters: Brief["filters"] = {},
): ComposeInput {
  const [start_date, end_date] = daysOf(buy, catalog.storefront.timeZone);
  const brief: Brief = {
    buying_mode: "wholesale",
    brand: { domain: buy.advertiser, industries: sectorsOf(buy, catalog) },
    filters: { start_date, end_date, ...filters },
  };
  const buyer = { brand: buy.advertiser, operator: buy.operator, verified, sector: null };
  return { brief, buyer, catalog, now };
}

export function declineOf(booking: Booking, buy: Occasion, total: Money): Decline | null {
  const budget_range = { max: toNumber(total), currency: total.currency };
  const input = inputFor(booking, buy, true, { budget_range });
  return findDecline(input, readRequest(input));
}

interface Asked {
  productId: string;
  currency: string;
  /** Where it will run, if the buyer said. */
  markets: readonly string[];
  /** The audience that its quote layered on. */
  audienceId?: string | undefined;
}

/** The catalog's price, with the account's terms or without, and the highest hard floor under it. */
export function catalogTerms(
  booking: Booking,
  buy: Occasion,
  { productId, currency, markets, audienceId }: Asked,
  { withTerms }: { withTerms: boolean },
): { price: Price; floor: Money | null } | null {
  const { catalog } = booking;
  const item = inventoryOf(catalog).byId(productId);
  const input = inputFor(booking, buy, withTerms);
  const request = readRequest(input);
  const audiences = catalog.audiences.filter(({ id }) => id === audienceId);
  const quoted = item && createPricer(input, request, markets, audiences).quote(item, currency);
  if (!quoted) return null;
  const month = seasonMonth(request.filters, request.today);
  const occasion = {
    countries: quoted.countries,
    audience: quoted.audience,
    month,
    sectors: request.sectors,
  };
  const floors = hardFloors(rateCardOf(catalog).matching(item, currency, occasion)).map(({ least }) => least);
  return { price: quoted.price, floor: floors.sort(compare).at(-1) ?? null };
}
