import { listOf } from "@/lib/core/list";
import {
  entriesOf,
  type Fact,
  factsFrom,
  type Fields,
  fieldsOf,
  isFields,
  leadingTerm,
  numberOf,
  present,
  term,
  textOf,
  textsOf,
} from "./document-values";
import { countOf, countryLabel } from "./labels";

/** The fields of `filters` that become facts here. */
export const COVERAGE_FILTERS = ["regions", "metros", "postal_areas", "geo_proximity", "keywords"];

/** `NY, CA (United States); SCT (United Kingdom)`: each group's name once, after its members. */
function grouped(pairs: [member: string, group: string | null][]): string {
  const groups = new Map<string | null, string[]>();
  for (const [member, group] of pairs) groups.set(group, [...(groups.get(group) ?? []), member]);
  return [...groups].map(([group, members]) => listOf(members) + (group ? ` (${group})` : "")).join("; ");
}

function regions(codes: unknown): string {
  return grouped(
    textsOf(codes).map((code) => {
      const [, country, region] = /^([A-Z]{2})-(\w+)$/.exec(code) ?? [];
      return country && region ? [region, countryLabel(country)] : [code, null];
    }),
  );
}

function metros(entries: unknown): string {
  return grouped(
    entriesOf(entries).flatMap((metro) => {
      const code = textOf(metro.code);
      const system = textOf(metro.system);
      return code === null ? [] : [[code, system && term(system)]];
    }),
  );
}

function postalAreas(entries: unknown): string {
  const areas = entriesOf(entries).map((area) => {
    const codes = listOf(textsOf(area.values));
    const country = textOf(area.country);
    return codes && country ? `${codes} (${countryLabel(country)})` : codes;
  });
  return present(areas).join("; ");
}

function vicinity(area: Fields): string | null {
  const { value, unit } = fieldsOf(area.radius ?? area.travel_time);
  const hasPoint = typeof area.lat === "number" && typeof area.lng === "number";
  const place = textOf(area.label) ?? (hasPoint ? `${area.lat}, ${area.lng}` : null);
  if (place === null) return isFields(area.geometry) ? "An area drawn on a map" : null;
  if (numberOf(value) === null || textOf(unit) === null) return place;
  const mode = textOf(area.transport_mode);
  return `Within ${value} ${unit} of ${place}${mode ? ` (${term(mode)})` : ""}`;
}

/** AdCP gives a list no name, so its id stands for one. The agent's address is shown and never called. */
function propertyList(list: Fields): string | null {
  const name = textOf(list.name) ?? textOf(list.list_id);
  const keeper = textOf(list.agent_url);
  return name && keeper ? `${name}, kept at ${keeper}` : name;
}

function keywords(entries: unknown): string {
  const phrases = entriesOf(entries).map((entry) => {
    const keyword = textOf(entry.keyword);
    const match = textOf(entry.match_type);
    return keyword && `“${keyword}”${match ? ` (${term(match)} match)` : ""}`;
  });
  return listOf(textsOf(phrases));
}

function catalog(fields: Fields): string {
  const type = textOf(fields.type);
  const category = textOf(fields.category);
  const tags = listOf(textsOf(fields.tags), "or");
  const query = textOf(fields.query);
  const url = textOf(fields.url);
  const count = (items: unknown, noun: string): string | false =>
    Array.isArray(items) && items.length > 0 && countOf(items.length, noun);
  return present([
    textOf(fields.name) ?? textOf(fields.catalog_id),
    type && `${leadingTerm(type)} catalog`,
    count(fields.items, "item"),
    count(fields.ids, "chosen item"),
    count(fields.gtins, "GTIN"),
    category && `in ${category}`,
    tags && `tagged ${tags}`,
    query && `matching “${query}”`,
    url && `from ${url}`,
  ]).join(" · ");
}

/** Where the campaign has to run. */
export function coverageOf(brief: Fields): Fact[] {
  const filters = fieldsOf(brief.filters);
  return factsFrom({
    Regions: regions(filters.regions),
    Metros: metros(filters.metros),
    "Postal areas": postalAreas(filters.postal_areas),
    Near: textsOf(entriesOf(filters.geo_proximity).map(vicinity)).join("; "),
    "Property list": propertyList(fieldsOf(brief.property_list)),
    Keywords: keywords(filters.keywords),
    Catalog: catalog(fieldsOf(brief.catalog)),
  });
}
