import type { z } from "zod";
import { marketInput } from "@/lib/brief/entered-brief";
import { party } from "@/lib/brief/party";
import { empty, join, raw, sql, type Sql } from "@/lib/db/scope";
import { ATTRIBUTE_NAMES, filterNameOf, type AttributeName, type Filters } from "./dimension-list";
import { RESPONSE_MS } from "./facts";

// Each dimension once, as SQL over an exchange `r` or one of its passes `t`. Groups and filters both
// come from here, so the rows that a filter lists are the rows that its group counted.

type Values = (string | number)[];

interface Attribute {
  /** It reads `t`. */
  ofPass?: true;
  /** Its one value. With `each`, the value of one of those rows. */
  value: Sql;
  /** `FROM …`, for a dimension with any number of values. */
  each?: Sql;
  /** The name that a value had. The greatest is shown, so one that changes starts with its pass's id. */
  label?: Sql;
  /** How an entered brief's value is tidied. A filter finds both spellings. */
  entered?: z.ZodType<string | null>;
  /** Whether `value` is among these, where that is more than `IN`. */
  matches?: (values: Values) => Sql;
  /** The same test on a group's key. Without it, `matches` can be applied only in SQL. */
  keyMatches?: (key: string, value: string) => boolean;
  /** Whether it has no value, in the form that an index serves. */
  isBlank?: Sql;
  /** The whole filter, where there is a quicker way to the same rows. */
  filter?: (values: Values) => Sql;
}

const FLIGHT_MONTHS = sql`FROM generate_series(
  date_trunc('month', r.flight_start::timestamp), r.flight_end::timestamp, '1 month') x`;
const QUOTES = sql`quote q WHERE q.storefront_id = t.storefront_id
  AND q.id BETWEEN 'quote' || substr(t.id, 5) || '000' AND 'quote' || substr(t.id, 5) || '999'`;
const GAPS = sql`jsonb_array_elements(t.bid_decision -> 'gaps') x`;
const NEVER: Attribute = { value: sql`NULL::text` };

const singleSpaced = (text: Sql): Sql => sql`btrim(regexp_replace(${text}, '[[:space:]]+', ' ', 'g'))`;
const folded = (text: Sql): Sql => sql`lower(${singleSpaced(text)})`;
/** The key of `rfp_loss_reason_idx`. */
const reasonKey = (text: Sql): Sql => sql`md5(${folded(text)})`;
const asOfPass = (label: Sql): Sql => sql`t.id || chr(31) || (${label})`;

function list(column: Sql): Attribute {
  return {
    each: sql`FROM unnest(${column}) x`,
    value: sql`x`,
    filter: (values) => sql`${column} && ${values}::text[]`,
  };
}

/** A value of the form `kind:rest`, which a filter may name by its kind alone. */
function ofKind(kind: Sql, rest: Sql): Pick<Attribute, "value" | "matches" | "keyMatches"> {
  const value = sql`((${kind}) || ':' || (${rest}))`;
  return {
    value,
    matches: (values) => sql`(${value} IN (${join(values)}) OR ${kind} IN (${join(values)}))`,
    keyMatches: (key, wanted) => key === wanted || key.split(":", 1)[0] === wanted,
  };
}

/** Containment tests a whole list of chips without unpacking it. */
function fedBy(values: Values): Sql {
  const chips = values.map((value) => {
    const [ingredientType, ...id] = String(value).split(":");
    return JSON.stringify([{ ingredientType, ...(id.length > 0 && { ingredientId: id.join(":") }) }]);
  });
  const wanted = sql`ANY(${chips}::text[]::jsonb[])`;
  return sql`(t.fed_by @> ${wanted} OR EXISTS (SELECT FROM ${QUOTES} AND q.fed_by @> ${wanted}))`;
}

export const ATTRIBUTES: Record<AttributeName, Attribute> = {
  advertiser: { value: sql`r.advertiser`, entered: party },
  operator: { value: sql`r.operator`, entered: party },
  buyer: {
    value: sql`coalesce(r.operator, r.buyer)`,
    entered: party,
    matches: (values) =>
      sql`(r.operator IN (${join(values)}) OR (r.operator IS NULL AND r.buyer IN (${join(values)})))`,
  },
  category: { value: sql`r.category` },
  owner: { value: sql`r.owner_id`, label: sql`r.owner` },
  origin: { value: sql`r.origin` },
  purpose: { value: sql`r.purpose` },
  outcome: { value: sql`r.result` },
  loss_reason: {
    value: folded(sql`r.loss_reason`),
    label: singleSpaced(sql`r.loss_reason`),
    matches: (values) => sql`(r.result = 'closed_lost'
      AND ${reasonKey(sql`r.loss_reason`)} IN (${join(values.map((value) => reasonKey(sql`${value}::text`)))}))`,
    isBlank: sql`${reasonKey(sql`r.loss_reason`)} IS NULL`,
  },
  funnel_step: {
    each: sql`FROM (SELECT step FROM (VALUES ('received', true), ('answered', r.answered), ('offered', r.offered),
      ('responded', r.responded), ('won', r.result = 'closed_won')) steps (step, reached) WHERE reached) x`,
    value: sql`x.step`,
  },
  response_time: {
    value: sql`(ARRAY['under_1s', 'under_1m', 'under_1h', 'under_1d', 'over_1d'])[
      1 + width_bucket(${RESPONSE_MS}, ARRAY[1000, 60000, 3600000, 86400000])]`,
  },
  market: { ...list(sql`r.markets`), entered: marketInput },
  channel: list(sql`r.channels`),
  currency: {
    each: sql`FROM (SELECT r.budget_currency AS code WHERE r.budget_currency IS NOT NULL
      UNION ALL SELECT currency FROM win
        WHERE r.won_currency IS NOT NULL AND storefront_id = r.storefront_id AND rfp_id = r.id) x`,
    value: sql`x.code`,
  },
  flight_month: { each: FLIGHT_MONTHS, value: sql`to_char(x, 'YYYY-MM')` },
  location: { value: sql`r.location` },
  quick_preset: { value: sql`r.preset_id` },
  material: { value: sql`r.source_material_id` },
  selected_posture: { ofPass: true, value: sql`t.posture` },
  playbook_version: { ofPass: true, value: sql`t.playbook_version` },
  response_state: { ofPass: true, value: sql`t.response_state` },
  product: {
    ofPass: true,
    each: sql`FROM (SELECT q.product_id, q.fed_by FROM ${QUOTES}) x`,
    value: sql`x.product_id`,
    label: asOfPass(
      sql`jsonb_path_query_first(x.fed_by, '$[*] ? (@.ingredientType == "inventory_bundle")') ->> 'label'`,
    ),
  },
  ingredient: {
    ofPass: true,
    each: sql`FROM (SELECT t.fed_by UNION ALL SELECT q.fed_by FROM ${QUOTES}) fed, jsonb_array_elements(fed.fed_by) x`,
    ...ofKind(sql`x ->> 'ingredientType'`, sql`x ->> 'ingredientId'`),
    label: asOfPass(sql`x ->> 'label'`),
    filter: fedBy,
  },
  unmet_reason: {
    ofPass: true,
    each: sql`FROM (SELECT x ->> 'kind' AS reason FROM ${GAPS}
      UNION ALL SELECT CASE t.response_state WHEN 'passed' THEN 'declined' ELSE 'no_match' END
        WHERE t.response_kind = 'none' AND t.bid_decision -> 'gaps' = '[]') x`,
    value: sql`x.reason`,
  },
  unmet_ask: {
    ofPass: true,
    each: sql`FROM ${GAPS}`,
    ...ofKind(sql`x ->> 'kind'`, sql`x ->> 'asked'`),
    label: sql`x ->> 'asked'`,
  },
  response_recipe_version: NEVER,
  model_version: NEVER,
  judge_version: NEVER,
  evaluation_state: NEVER,
  cache_mode: NEVER,
};

export const OWN_PASSES = sql`t.storefront_id = r.storefront_id AND t.rfp_id = r.id`;

type Wanted = NonNullable<Filters[keyof Filters]>;

export const wantedOf = (filters: Filters, name: AttributeName): Wanted => filters[filterNameOf(name)] ?? [];

function stated({ entered }: Attribute, wanted: Wanted): Values {
  const values = wanted.filter((value) => value !== null);
  return [...new Set(values.flatMap((value) => [value, entered?.safeParse(value).data ?? value]))];
}

function isAmong({ value, matches }: Attribute, values: Values): Sql {
  return matches?.(values) ?? sql`${value} IN (${join(values)})`;
}

function condition(attribute: Attribute, wanted: Wanted): Sql {
  const { value, each, filter, isBlank = sql`${value} IS NULL` } = attribute;
  const values = stated(attribute, wanted);
  const tests = wanted.includes(null) ? [each ? sql`NOT EXISTS (SELECT ${each})` : isBlank] : [];
  if (values.length > 0) {
    const among = isAmong(attribute, values);
    tests.push(filter?.(values) ?? (each ? sql`EXISTS (SELECT ${each} WHERE ${among})` : among));
  }
  return sql`(${join(tests, " OR ")})`;
}

/** Which of a dimension's groups a filter keeps, or null where only SQL can tell. */
export function keyTest(name: AttributeName, wanted: Wanted): ((key: string | null) => boolean) | null {
  const attribute = ATTRIBUTES[name];
  if (attribute.matches && !attribute.keyMatches) return null;
  const { keyMatches = Object.is } = attribute;
  const values = stated(attribute, wanted).map(String);
  return (key) => (key === null ? wanted.includes(null) : values.some((value) => keyMatches(key, value)));
}

/** These cost several times more for each exchange than any other. */
export const readsQuotes = (dimensions: string[], filters: Filters): boolean =>
  (["product", "ingredient"] as const).some((name) => dimensions.includes(name) || filters[name]?.length);

/** The filters as conditions: those on the exchange `r`, and those that one pass `t` must meet together. */
export function splitConditions(filters: Filters): { ofExchange: Sql[]; ofPass: Sql[] } {
  const at = (ofPass: boolean): Sql[] =>
    ATTRIBUTE_NAMES.flatMap((name) => {
      const [attribute, wanted] = [ATTRIBUTES[name], wantedOf(filters, name)];
      return wanted.length > 0 && (attribute.ofPass ?? false) === ofPass
        ? [condition(attribute, wanted)]
        : [];
    });
  return { ofExchange: at(false), ofPass: at(true) };
}

/** The filters as conditions on `rfp r`. */
export function dimensionConditions(filters: Filters): Sql[] {
  const { ofExchange, ofPass } = splitConditions(filters);
  if (ofPass.length === 0) return ofExchange;
  return [
    ...ofExchange,
    // OFFSET 0 keeps this a lookup for each exchange, so a slice never scans every pass.
    sql`EXISTS (SELECT FROM rfp_turn t WHERE ${join([OWN_PASSES, ...ofPass], " AND ")} OFFSET 0)`,
  ];
}

export interface Grouping {
  key: Sql;
  label: Sql;
  /** What the statement must join for `key` and `label`. */
  joined: Sql;
}

/** How to group by a dimension. Where it is also filtered, only the wanted values make groups. */
export function groupingOf(name: AttributeName, filters: Filters): Grouping {
  const attribute = ATTRIBUTES[name];
  const { value, each, label = sql`NULL::text` } = attribute;
  if (!each) return { key: sql`(${value})::text`, label, joined: empty };
  const values = stated(attribute, wantedOf(filters, name));
  const only = values.length > 0 ? sql`WHERE ${isAmong(attribute, values)}` : empty;
  const alias = raw(`by_${name}`);
  return {
    key: sql`${alias}.key`,
    label: sql`${alias}.label`,
    joined: sql`LEFT JOIN LATERAL (
      SELECT ${value} AS key, max((${label}) COLLATE "C") AS label ${each} ${only} GROUP BY 1) ${alias} ON true`,
  };
}

/** A label without the id that dated it. */
export const shownLabel = (label: string): string => label.slice(label.indexOf("\x1f") + 1);
