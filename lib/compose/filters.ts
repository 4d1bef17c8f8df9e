import type { Filters } from "@/lib/brief/brief";
import { formatKey, PLACEMENT_FIELDS, PLACEMENT_TYPES } from "@/lib/catalog/formats";
import { DAY_MS } from "@/lib/core/days";
import type { Bitset } from "./inventory/bitset";
import type { Inventory } from "./inventory/inventory";
import { WORLDWIDE } from "./inventory/keys";
import type { LeftOutReason } from "./reasons";

/** One test of eligibility. */
export interface Rule {
  reason: LeftOutReason;
  passing: Bitset;
  /** The name of the buyer's filter, when it is one. */
  filter?: string;
}

type Standard = NonNullable<Filters["required_performance_standards"]>[number];

const DAYS_IN_MONTH = 30;
const METRO_COUNTRIES = new Map([
  ["nielsen_dma", "US"],
  ["uk_itl1", "GB"],
  ["uk_itl2", "GB"],
]);

/** AdCP's filters for things that no bundle offers, each with whether its value really demands one. */
const UNSUPPORTED: Record<string, (value: unknown) => boolean> = {
  signal_targeting: () => true,
  trusted_match: () => true,
  required_axe_integrations: () => true,
  postal_areas: () => true,
  geo_proximity: () => true,
  keywords: () => true,
  required_features: (features) => Object.values(Object(features)).includes(true),
  required_geo_targeting: (levels) => [levels].flat().some((entry) => Object(entry).level !== "country"),
};

const KNOWN = new Set([
  ...Object.keys(UNSUPPORTED),
  ...PLACEMENT_FIELDS,
  ...`delivery_type exclusivity is_fixed_price pricing_currencies format_ids standard_formats_only min_exposures
    start_date end_date budget_range countries regions metros channels required_metrics required_vendor_metrics
    required_performance_standards`.split(/\s+/),
]);

/** Filters that AdCP 3.1 does not define, or leaves to each seller. The reply says that they were not applied. */
export function unknownFilters(filters: Filters): string[] {
  return Object.keys(filters).filter((name) => !KNOWN.has(name));
}

export function inCountries(inventory: Inventory, countries: readonly string[]): Bitset {
  return inventory.having([WORLDWIDE, ...countries.map((code) => `country:${code}`)]);
}

/** Local inventory for one of the areas, or national inventory for its country. */
function covering(inventory: Inventory, areas: string[], countries: string[]): Bitset {
  return inventory.having(areas).or(inCountries(inventory, countries).without(inventory.having(["local"])));
}

function meeting(inventory: Inventory, { metric, threshold, standard, vendor }: Standard): Bitset {
  const measured = inventory.having([`standard:${metric} ${vendor.domain}`]).positions();
  return inventory.of(
    measured.filter((position) =>
      inventory.at(position).bundle.performanceStandards.some(
        (ours) =>
          ours.metric === metric &&
          ours.vendor === vendor.domain &&
          (standard === undefined || ours.standard === standard) &&
          // Invalid traffic has a ceiling. Every other metric has a floor.
          (metric === "ivt" ? ours.threshold <= threshold : ours.threshold >= threshold),
      ),
    ),
  );
}

function flightMonths({ start_date: start, end_date: end }: Filters): number {
  return start && end ? ((Date.parse(end) - Date.parse(start)) / DAY_MS + 1) / DAYS_IN_MONTH : 1;
}

/** A rule for each hard filter, except the two about money. Every format of ours is a standard one. */
export function filterRules(inventory: Inventory, filters: Filters): Rule[] {
  const rules: Rule[] = [];
  const keyed = (kind: string, values: readonly string[]): string[] =>
    values.map((value) => `${kind}:${value}`);
  const anyOf = (kind: string, values: readonly string[]): Bitset => inventory.having(keyed(kind, values));
  const availableOn = (day: string): Bitset =>
    inventory.all.without(inventory.startingAfter(day)).without(inventory.endingBefore(day));
  function add<Name extends keyof Filters & string>(
    filter: Name,
    reason: LeftOutReason,
    passing: (value: NonNullable<Filters[Name]>) => Bitset,
  ): void {
    const value = filters[filter];
    if (value !== undefined && value !== null) rules.push({ reason, filter, passing: passing(value) });
  }

  for (const [name, demands] of Object.entries(UNSUPPORTED)) {
    add(name, "unsupported", (value) => (demands(value) ? inventory.none : inventory.all));
  }
  add("channels", "channel", (channels) => anyOf("channel", channels));
  add("countries", "market", (countries) => inCountries(inventory, countries));
  add("regions", "market", (regions) =>
    covering(
      inventory,
      keyed("region", regions),
      regions.map((region) => region.slice(0, 2)),
    ),
  );
  add("metros", "market", (metros) =>
    covering(
      inventory,
      metros.map(({ system, code }) => `metro:${system}:${code}`),
      metros.flatMap(({ system, code }) =>
        system === "eurostat_nuts2" ? code.slice(0, 2) : (METRO_COUNTRIES.get(system) ?? []),
      ),
    ),
  );
  add("format_ids", "format", (formats) => anyOf("format", formats.map(formatKey)));
  for (const field of PLACEMENT_FIELDS) {
    add(field, "placement", (asked) => {
      // A bundle that mixes in a type the buyer did not ask for cannot be limited to the others.
      const wanted = PLACEMENT_TYPES[field].filter((type) => asked.includes(type));
      const others = PLACEMENT_TYPES[field].filter((type) => !asked.includes(type));
      return anyOf("placement", wanted).without(anyOf("placement", others));
    });
  }
  add("delivery_type", "delivery_type", (type) => anyOf("delivery", [type]));
  add("is_fixed_price", "price_type", (fixed) => {
    const auction = inventory.having(["auction"]);
    return fixed ? inventory.all.without(auction) : auction;
  });
  add("exclusivity", "exclusivity", (level) => anyOf("exclusivity", [level]));
  add("start_date", "flight", availableOn);
  add("end_date", "flight", availableOn);
  add("min_exposures", "scale", (least) =>
    inventory.largerThan(Math.ceil(least / flightMonths(filters)) - 1),
  );
  add("required_metrics", "metrics", (metrics) => inventory.havingAll(keyed("metric", metrics)));
  add("required_vendor_metrics", "metrics", (pins) =>
    inventory.havingAll(
      pins.map(({ vendor, metric_id }) => `measured:${vendor?.domain ?? "*"} ${metric_id ?? "*"}`),
    ),
  );
  add("required_performance_standards", "standards", (standards) =>
    standards.reduce(
      (found, standard) => (found.isEmpty ? found : found.and(meeting(inventory, standard))),
      inventory.all,
    ),
  );
  return rules;
}
