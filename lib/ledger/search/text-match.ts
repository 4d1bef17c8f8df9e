import type { PrismaClient } from "@/lib/db/generated/client";
import { join, sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { alongIds, type Choice } from "./conditions";
import { TOTAL_MAX } from "./page";
import { matchesWords, termsOf } from "./words-query";

// Every word of the query starts a word of the brief or of a name. The word index lists every match in a period
// before it gives the first, and a walk through the ledger is slow to meet a rare word, so each has its turn.

const SAMPLED_PAGES = 24;
/** Words are read as a list of ids up to `listed` rows, and without the index past `commonShare` of all rows. */
export const WORD_SIZES = { listed: TOTAL_MAX, commonShare: 0.03 };
/** Stands for a period in a query's terms. No word has it. */
const ANY_PERIOD = "#";
const OWN = sql`x.storefront_id = ${STOREFRONT}`;
const DATED_WORDS = sql`dated_words(x.rfp_id, x.words)`;

/** Words that more rows have than a search counts, by the index or by a sample's estimate. */
export interface Frequent {
  query: string;
  /** Newest first, each as the digits that its ids start with. Null for words too common to be worth the index. */
  periods: string[] | null;
}

/** Some of the matches: by a condition, or by a statement that lists their ids. */
export interface Stretch {
  choice: Choice;
  lead?: Sql | undefined;
}

interface TextMatch {
  choice: Choice;
  frequent?: Frequent;
}

// No index can serve a test inside coalesce, and the planner takes it to pass half of the rows.
const hasWords = (query: string): Sql => sql`coalesce(${matchesWords(query)}, false)`;

const passing = (...tests: Sql[]): Sql =>
  sql`r.id IN (SELECT x.rfp_id FROM rfp_text x WHERE ${join([OWN, ...tests], " AND ")})`;

/**
 * `FROM …` for the matches `x` in some periods `p`, read from the index one period after another. The first two
 * tests spare a scan of a small table the work of dating its words.
 */
function indexedIn(periods: Sql, query: string): Sql {
  return sql`${periods} p (period), LATERAL (
      SELECT storefront_id, rfp_id FROM rfp_text x WHERE substr(x.rfp_id, 5, 4) = p.period AND ${hasWords(query)}
        AND ${DATED_WORDS} @@ replace(${termsOf(query, ANY_PERIOD)}, ${ANY_PERIOD}, p.period)::tsquery OFFSET 0) x
    WHERE ${OWN}`;
}

export async function textMatch(
  scope: Scope,
  query: string | undefined,
  sizes = WORD_SIZES,
): Promise<TextMatch> {
  if (!query?.trim()) return { choice: [] };
  if (!termsOf(query)) return { choice: [matchesWords(query)] };
  const { many, periods, ids } = await survey(scope, query, sizes);
  if (ids) return { choice: [sql`r.id = ANY(${ids}::text[])`] };
  if (!periods) {
    const choice = [passing(hasWords(query))];
    return many ? { choice, frequent: { query, periods } } : { choice };
  }
  // The planner cannot see these words, and so takes them for rare.
  const terms = periods.map((period) => `(${termsOf(query, period)})`).join(" | ");
  const choice = [passing(hasWords(query), sql`${DATED_WORDS} @@ (SELECT ${terms}::tsquery)`)];
  return { choice, frequent: { query, periods } };
}

interface Survey extends Pick<Frequent, "periods"> {
  /** Going by the sample, more rows match than a search counts. */
  many: boolean;
  /** Every match, if the index was asked and has no more than a search counts. */
  ids: string[] | null;
}

/** A sample of the table says whether to ask the index at all. */
async function survey(
  scope: Scope,
  query: string,
  { listed, commonShare }: typeof WORD_SIZES,
): Promise<Survey> {
  const percent = sql`least(100, ${100 * SAMPLED_PAGES}::float8
    * current_setting('block_size')::int / greatest(1, pg_relation_size('rfp_text')))`;
  const newestPeriod = sql`SELECT substr(max(x.rfp_id), 5, 4) FROM rfp_text x WHERE ${OWN}`;
  const [found] = await scope.query<Survey>(sql`
    WITH RECURSIVE counted AS (
      SELECT count(*) AS seen, count(*) FILTER (WHERE ${matchesWords(query)}) AS hits
      FROM rfp_text x TABLESAMPLE SYSTEM (${percent}) REPEATABLE (0) WHERE ${OWN}
    ), sample AS (
      SELECT hits > 1 + seen * ${commonShare}::float8 AS common, hits * 100 / ${percent} > ${listed} AS many FROM counted
    ), hop (period) AS (
      SELECT (${newestPeriod}) FROM sample WHERE NOT common
      UNION ALL SELECT (${newestPeriod} AND x.rfp_id < 'rfp_' || hop.period) FROM hop WHERE period IS NOT NULL
    ), periods AS (SELECT period FROM hop WHERE period IS NOT NULL)
    SELECT many, (SELECT array_agg(period ORDER BY period DESC) FROM periods) AS periods,
      CASE WHEN NOT (common OR many) THEN (
        SELECT coalesce(array_agg(rfp_id), '{}')
        FROM (SELECT x.rfp_id FROM ${indexedIn(sql`periods`, query)} LIMIT ${listed + 1}) matches
        HAVING count(*) <= ${listed}) END AS ids
    FROM sample`);
  return found ?? { many: false, periods: null, ids: [] };
}

/** The same test as one lookup for each row, which suits a few rows. */
export const lookedUp = ({ query }: Frequent): Sql =>
  sql`EXISTS (SELECT FROM rfp_text x WHERE ${OWN} AND x.rfp_id = r.id AND ${hasWords(query)} OFFSET 0)`;

/** `FROM …` for the matches `x` in these periods. */
export const matchesIn = (query: string, periods: string[]): Sql =>
  indexedIn(sql`unnest(${periods}::text[])`, query);

/** The ids of the matches in these periods, for a walk to start from. */
export function leadOf(query: string, periods: string[], ascending = false, after?: string): Sql {
  const { order, past } = alongIds(ascending);
  return sql`SELECT x.rfp_id FROM ${matchesIn(query, periods)} AND ${past(sql`x.rfp_id`, after)} ORDER BY 1 ${order}`;
}

/**
 * The matches past the row `after`, in stretches to walk in turn until a page is full. Each takes twice as
 * many periods as the last.
 */
export function* stretchesOf(
  { query, periods }: Frequent,
  ascending: boolean,
  after: string | undefined,
): Generator<Stretch> {
  const { past } = alongIds(ascending);
  if (!periods) return yield { choice: [passing(hasWords(query), past(sql`x.rfp_id`, after))] };

  const from = after?.slice(4, 8);
  const ahead = (ascending ? periods.toReversed() : periods).filter(
    (period) => from === undefined || (ascending ? period >= from : period <= from),
  );
  for (let count = 1; ahead.length > 0; count *= 2)
    yield { choice: [], lead: leadOf(query, ahead.splice(0, count), ascending, after) };
}

/** New words wait in an unsorted list until it is full, and a search reads that list once for each period. */
export async function sortNewWords(prisma: PrismaClient): Promise<void> {
  await prisma.$executeRaw`SELECT gin_clean_pending_list('rfp_text_words_idx')`;
}
