import { addDays, startOfDay, startOfWeek } from "@/lib/core/calendar";
import { utcDay } from "@/lib/core/days";
import { empty, join, raw, sql, STOREFRONT, type Sql } from "@/lib/db/scope";
import { partInMonth } from "@/lib/money/spread";
import { firstRfpIdAt } from "../ids";
import { isPeriod, type DimensionName, type Filters, type PeriodName } from "./dimension-list";
import { ATTRIBUTES, dimensionConditions, groupingOf, OWN_PASSES, splitConditions } from "./dimensions";
import type { Grouping } from "./dimensions";
import { FACTS, SOURCES, type Fact, type FactName, type Source, type SourceName } from "./facts";
import type { DateBasis, Span } from "./tallies";

// The one aggregate behind every figure: some facts, summed by group, over a span of time.

export interface Question {
  facts: FactName[];
  dimensions: DimensionName[];
  filters: Filters;
  dateBasis: DateBasis;
  timeZone: string;
  /** A fact, for each group to name the exchanges that added to it. */
  listsIds?: FactName;
}

export type { Span };

export const IDS_MAX = 50;

export interface SumRow {
  keys: (string | null)[];
  labels: (string | null)[];
  part: string;
  /** A fact that no row added to is null or missing. */
  sums: Partial<Record<FactName, string | null>>;
  /** The exchange of each row that `listsIds` counted, or null if there are more than `IDS_MAX`. */
  ids?: string[] | null;
}

export const isLiveOnly = ({ purpose }: Filters): boolean => (purpose ?? []).every((each) => each === "live");

/** Whatever the purpose, what is imported, in a sandbox or a duplicate counts nowhere. */
export const REHEARSED = sql`(r.counted OR (r.purpose <> 'live' AND r.origin <> 'imported' AND NOT r.sandbox AND r.duplicate_of IS NULL))`;

const between = (column: Sql, from: unknown, to: unknown): Sql =>
  sql`${column} >= ${from} AND ${column} < ${to}`;

/** The exchanges `r` that are dated in the span. */
export function datedIn(basis: DateBasis, { start, end }: Span): Sql {
  return basis === "received"
    ? between(sql`r.id`, firstRfpIdAt(start), firstRfpIdAt(end))
    : between(sql`r.decided_at`, start, end);
}

const PERIOD_OF: Record<PeriodName, (day: string) => string> = {
  date: (day) => day,
  week: startOfWeek,
  month: (day) => day.slice(0, 7),
};

/** The periods' edges are worked out here, so that one set of zone rules dates every figure and filter. */
function periodGrouping(name: PeriodName, at: Sql, { start, end }: Span, timeZone: string): Grouping {
  const firstDays = new Map<string, string>();
  // No zone is as much as a day from UTC.
  const last = addDays(utcDay(end), 1);
  for (let day = addDays(utcDay(start), -1); day <= last; day = addDays(day, 1)) {
    const period = PERIOD_OF[name](day);
    if (!firstDays.has(period)) firstDays.set(period, day);
  }
  const edges = [...firstDays.values()].map((day) => startOfDay(day, timeZone).toISOString());
  return {
    key: sql`(${[...firstDays.keys()]}::text[])[width_bucket(${at}, ${edges}::timestamptz[])]`,
    label: sql`NULL::text`,
    joined: empty,
  };
}

const all = (conditions: Sql[]): Sql => join(conditions, " AND ");
const chain = (parts: Sql[]): Sql => join([empty, ...parts], " ");
const ordinals = (count: number): Sql => raw(Array.from({ length: count }, (_, at) => at + 1).join(", "));

/** Gathers the groupings of passes, so that an exchange counts once in a group however many passes are in it. */
function throughPasses(groupings: Grouping[], ofPass: Grouping[], conditions: Sql[]): Grouping[] {
  const column = (name: string, grouping: Grouping): Sql => raw(`${name}${ofPass.indexOf(grouping)}`);
  const joined = sql`JOIN LATERAL (
    SELECT ${join(ofPass.map((each) => sql`${each.key} AS ${column("key", each)}`))},
      ${join(ofPass.map((each) => sql`max((${each.label}) COLLATE "C") AS ${column("label", each)}`))}
    FROM rfp_turn t ${chain(ofPass.map((each) => each.joined))}
    WHERE ${all([OWN_PASSES, ...conditions])} GROUP BY ${ordinals(ofPass.length)}) passes ON true`;
  return groupings.map((each) =>
    ofPass.includes(each)
      ? {
          key: sql`passes.${column("key", each)}`,
          label: sql`passes.${column("label", each)}`,
          joined: each === ofPass[0] ? joined : empty,
        }
      : each,
  );
}

/** A row's money, or the part of it that falls in the group's flight month or in the wanted ones. */
function amountOf({ amount = empty, part }: Source, month: Sql | undefined, { flightMonth }: Filters): Sql {
  const within = (key: Sql): Sql => partInMonth(amount, part, sql`r.flight_start`, sql`r.flight_end`, key);
  const wanted = [...new Set(flightMonth)].filter((each) => each !== null);
  if (!month && wanted.length === 0) return amount;
  const share = month ? within(month) : sql`(SELECT sum(${within(sql`m`)}) FROM unnest(${wanted}::text[]) m)`;
  return sql`CASE WHEN r.flight_start IS NULL THEN ${amount} ELSE ${share} END`;
}

// OFFSET 0 keeps these as index lookups for each exchange, so a slice never scans a whole table.
const FROM: Record<Source["rows"], Sql> = {
  exchange: sql`rfp r`,
  pass: sql`rfp r JOIN LATERAL (SELECT * FROM rfp_turn t WHERE ${OWN_PASSES} OFFSET 0) t ON true`,
  win: sql`win w JOIN LATERAL (
    SELECT * FROM rfp r WHERE r.storefront_id = w.storefront_id AND r.id = w.rfp_id OFFSET 0) r ON true`,
};

function dating({ rows }: Source, basis: DateBasis, span: Span): { at: Sql; within: Sql } {
  if (rows !== "win") {
    const at = basis === "received" ? sql`r.received_at` : sql`r.decided_at`;
    return { at, within: sql`r.storefront_id = ${STOREFRONT} AND ${datedIn(basis, span)}` };
  }
  const [at, within] =
    basis === "received"
      ? [sql`w.received_at`, between(sql`w.rfp_id`, firstRfpIdAt(span.start), firstRfpIdAt(span.end))]
      : [sql`w.won_at`, between(sql`w.won_at`, span.start, span.end)];
  return { at, within: sql`w.storefront_id = ${STOREFRONT} AND ${within}` };
}

function sumSource(name: SourceName, question: Question, span: Span): Sql {
  const { dimensions, filters, dateBasis, timeZone } = question;
  const source: Source = SOURCES[name];
  const { at, within } = dating(source, dateBasis, span);
  const { ofExchange, ofPass } = splitConditions(filters);

  const direct = dimensions.map((each) =>
    isPeriod(each) ? periodGrouping(each, at, span, timeZone) : groupingOf(each, filters),
  );
  const byPass = direct.filter((_, place) => {
    const each = dimensions[place];
    return each && !isPeriod(each) && ATTRIBUTES[each].ofPass;
  });
  const gathered = source.rows !== "pass" && byPass.length > 0;
  const groupings = gathered ? throughPasses(direct, byPass, ofPass) : direct;
  const keyOf = (dimension: DimensionName): Sql | undefined => groupings[dimensions.indexOf(dimension)]?.key;

  const conditions = [
    within,
    isLiveOnly(filters) ? sql`r.counted` : REHEARSED,
    sql`${source.part} IS NOT NULL`,
  ];
  if (source.rows === "pass") conditions.push(...ofExchange, ...ofPass);
  else conditions.push(...(gathered ? ofExchange : dimensionConditions(filters)));
  if (source.amount) {
    const currency = keyOf("currency");
    if (currency) conditions.push(sql`${source.part} = ${currency}`);
    if (filters.currency?.length) conditions.push(sql`${source.part} IN (${join([...filters.currency])})`);
  }

  const sums = question.facts.flatMap((fact) => {
    const { source: from, when, adds = sql`1` }: Fact = FACTS[fact];
    if (from !== name) return [];
    const value = adds === "amount" ? amountOf(source, keyOf("flight_month"), filters) : adds;
    return sql`${raw(`'${fact}'`)}, (sum(${value}) FILTER (WHERE ${when}))::text`;
  });
  const keys = groupings.map(({ key }, place) => sql`${key} AS ${raw(`key${place}`)}`);
  const array = (items: Sql[]): Sql => sql`ARRAY[${items.length > 0 ? join(items) : empty}]::text[]`;
  const isListed = question.listsIds && FACTS[question.listsIds].source === name;
  const ids = isListed ? sql`CASE WHEN count(*) <= ${IDS_MAX} THEN array_agg(r.id) END` : array([]);
  const columns = [sql`labels, part::text, sums`, ...(question.listsIds ? [sql`ids`] : [])];
  return sql`SELECT ${array(groupings.map((_, place) => raw(`key${place}`)))} AS keys, ${join(columns)} FROM (
    SELECT ${join([...keys, sql`${source.part} AS part`])},
      ${array(groupings.map(({ label }) => sql`max((${label}) COLLATE "C")`))} AS labels,
      json_build_object(${join(sums)}) AS sums ${question.listsIds ? sql`, ${ids} AS ids` : empty}
    FROM ${FROM[source.rows]} ${chain(groupings.map(({ joined }) => joined))}
    WHERE ${all(conditions)} GROUP BY ${ordinals(keys.length + 1)}) grouped`;
}

const sourcesOf = ({ facts }: Question): SourceName[] => [
  ...new Set(facts.map((fact) => FACTS[fact].source)),
];

/** It yields `SumRow`s. As one statement, it sees every table at the same moment. */
export function sumStatement(question: Question, span: Span): Sql {
  return join(
    sourcesOf(question).map((source) => sumSource(source, question, span)),
    " UNION ALL ",
  );
}
