import { z } from "zod";
import { party } from "@/lib/brief/party";
import { join, sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { firstRfpIdAt } from "../ids";
import { dimensionConditions } from "../metrics/dimensions";
import { anyOf, dimensionFilters } from "../metrics/filters";
import { VIEWS } from "../views";
import * as v from "../vocabulary";
import { among, type Choice, dateRange, eachOf, meetsAll, within } from "./conditions";
import { goneQuiet, HELD, inView, OFFERED, ownedBy, type Viewpoint } from "./needs";
import { cellFilter, rowsBehind } from "./rows-behind";
import { textMatch } from "./text-match";

const name = z.string().trim().max(255);

/** Every filter of `get_rfp_performance`, of which `buyer` and `owner` match more here, and the ledger's own. */
export const rowFilter = dimensionFilters.extend({
  behind: cellFilter.optional().describe("Exactly the rows behind one cell of `get_rfp_performance`"),
  buyer: anyOf(name.nullable()).describe("An operator, or the name of the calling agent"),
  stage: anyOf(z.enum(v.STAGES)).describe("Of a pending row. With `outcome`, a row matches either"),
  id: anyOf(name),
  view: z.enum(VIEWS).optional().describe("One of the caller's views, which `count_needs` counts"),
  owner: anyOf(name.nullable()).describe("A person's id or name, `me`, or null for nobody"),
  sandbox: z.boolean().optional().describe("When true, with `purpose`, a row matches either"),
  state: anyOf(z.enum(v.RFP_STATES)),
  ledBy: anyOf(z.enum(v.LED_BY)),
  grade: anyOf(z.enum([...v.GRADES, "none"])),
  counted: z.boolean().optional(),
  answered: z.boolean().optional(),
  endorsed: z.boolean().optional(),
  held: z.boolean().optional().describe("Whether the answer is waiting for a person's review"),
  received: dateRange.describe("Inclusive, in the storefront's time zone"),
  booked: dateRange.describe("Rows with money won on these days"),
  newerThan: name.optional().describe("A row's id"),
});
export type RowFilter = z.infer<typeof rowFilter>;

/**
 * The predicate of a partial index, as an equality so that the planner takes it for rare. Any other win is
 * its row's first, and came after the brief.
 */
const UNUSUAL_WIN = sql`(x.position <> 0 OR (x.won_at < x.received_at)::int = 1)`;

/** Usual wins can lead the join in any order, and start from the last brief that could have been won in time. */
function wonWithin(range: RowFilter["booked"], timeZone: string): Choice {
  const own = [
    sql`x.storefront_id = ${STOREFRONT} AND x.rfp_id = r.id`,
    ...within(range, timeZone, sql`x.won_at`),
  ];
  const arrived = within({ endDate: range?.endDate }, timeZone, sql`x.rfp_id`, firstRfpIdAt);
  return [[sql`x.position = 0`, ...arrived], [UNUSUAL_WIN]].map(
    (kind) => sql`EXISTS (SELECT FROM win x WHERE ${join([...own, ...kind], " AND ")})`,
  );
}

const ENDORSED = sql`r.id IN (SELECT rfp_id FROM pair WHERE storefront_id = ${STOREFRONT} AND endorsed)`;

export type Today = Viewpoint;

function inStage(stage: v.Stage, now: Date): Sql {
  const quietSince = new Date(now.getTime() - v.QUIET_AFTER_MS);
  const test = {
    // These are among the newest rows. The planner would take them for rare and scan, so it is not shown the test.
    awaiting: sql`coalesce(${OFFERED} AND (r.last_activity_at > ${quietSince} OR r.buy_stage IS NOT NULL), false)`,
    gone_quiet: goneQuiet(now),
    no_offer: sql`r.response_kind = 'none' AND r.response_state NOT IN ('failed', 'queued', 'historical')`,
    failed: sql`r.response_state = 'failed'`,
  }[stage];
  return sql`(r.result = 'pending' AND ${test})`;
}

/** The conditions on `rfp r` that a text query and a filter stand for. */
export async function rowConditions(
  scope: Scope,
  query: string | undefined,
  filter: RowFilter,
  today: Today,
): Promise<Sql> {
  const { choice } = await textMatch(scope, query);
  return meetsAll([choice, ...(await rowChoices(scope, filter, today))]);
}

/** A filter's conditions, with the choices that are likely to leave fewest rows first. */
export async function rowChoices(scope: Scope, filter: RowFilter, today: Today): Promise<Choice[]> {
  const { timeZone, now } = today;
  const { advertiser, buyer, category, currency, origin, owner, outcome, purpose, ...plain } = filter;
  const is = (column: Sql, value: boolean | undefined): Sql[] =>
    eachOf(column, value === undefined ? [] : [value]);
  const each = (name: "advertiser" | "category" | "origin", values: (string | null)[] = []): Choice =>
    values.flatMap((value) => dimensionConditions({ [name]: [value] }));
  const [purposes, sandbox] = [eachOf(sql`r.purpose`, purpose), is(sql`r.sandbox`, filter.sandbox)];

  const conditions = [
    sql`r.storefront_id = ${STOREFRONT}`,
    ...dimensionConditions(plain),
    ...(filter.behind ? rowsBehind(filter.behind, timeZone) : []),
    ...among(sql`r.id`, filter.id),
    ...among(sql`r.state`, filter.state),
    ...among(sql`r.led_by`, filter.ledBy),
    ...is(sql`r.counted`, filter.counted),
    ...is(sql`r.answered`, filter.answered),
    ...(filter.endorsed === undefined ? [] : [filter.endorsed ? ENDORSED : sql`NOT ${ENDORSED}`]),
    ...(filter.held === undefined ? [] : [filter.held ? HELD : sql`NOT ${HELD}`]),
    ...within(filter.received, timeZone, sql`r.id`, firstRfpIdAt),
    ...(filter.newerThan ? [sql`r.id > ${filter.newerThan}`] : []),
  ];
  return [
    ...conditions.map((condition) => [condition]),
    filter.view ? await inView(scope, filter.view, today) : [],
    filter.booked ? wonWithin(filter.booked, timeZone) : [],
    each("advertiser", advertiser),
    (buyer ?? []).flatMap(fromBuyer),
    each("category", category),
    ...(filter.sandbox ? [[...purposes, ...sandbox]] : [purposes, sandbox]),
    each("origin", origin),
    ownedBy(owner, today.actor),
    (currency ?? []).flatMap(inCurrency),
    [...eachOf(sql`r.result`, outcome), ...(filter.stage ?? []).map((stage) => inStage(stage, now))],
    (filter.grade ?? []).map((grade) => (grade === "none" ? sql`r.grade IS NULL` : sql`r.grade = ${grade}`)),
  ];
}

/** The rows of the `buyer` dimension, and those that name an operator but came from this agent. */
function fromBuyer(name: string | null): Choice {
  if (name === null) return [sql`r.operator IS NULL AND r.buyer IS NULL`];
  const spellings = [...new Set([name, party.safeParse(name).data ?? name])];
  return [...among(sql`r.operator`, spellings), ...among(sql`r.buyer`, spellings)];
}

/** Won in a currency that no budget was stated in. It is an index's predicate, written as `UNUSUAL_WIN` is. */
const WON_OTHERWISE = sql`(r.won_currency IS DISTINCT FROM r.budget_currency)::int = 1`;

/** The rows of the `currency` dimension, in a form that indexes can find. */
function inCurrency(code: string | null): Choice {
  if (code === null) return dimensionConditions({ currency: [null] });
  const amongSeveralWins = sql`r.id IN (SELECT x.rfp_id FROM win x JOIN win y USING (storefront_id, rfp_id)
    WHERE storefront_id = ${STOREFRONT} AND x.position <> 0 AND y.currency = ${code})`;
  return [
    sql`r.budget_currency = ${code}`,
    sql`r.won_currency = ${code} AND ${WON_OTHERWISE}`,
    amongSeveralWins,
  ];
}
