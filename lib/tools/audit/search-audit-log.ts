import { z } from "zod";
import { SUBJECT_TYPES } from "@/lib/audit/actions";
import { endOfDay, startOfDay } from "@/lib/core/calendar";
import { firstIdAt } from "@/lib/core/ids";
import { wordsOf } from "@/lib/core/words";
import { join, sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";

const QUERY_WORDS_MAX = 12;
/** Up to this many matches are listed from the word index. More are common enough to meet by walking the log. */
const FEW_MATCHES = 2000;

const input = z
  .strictObject({
    /** Each word must start a word of the entry. */
    query: z.string().max(200).default(""),
    personId: idInput.optional(),
    action: idInput.optional(),
    subjectId: idInput.optional(),
    /** Whole days in the storefront's time zone, both included. */
    from: z.iso.date().optional(),
    to: z.iso.date().optional(),
    cursor: idInput.optional(),
    limit: z.int().min(1).max(100).default(50),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ["to"],
    error: "The last day cannot be before the first.",
  });

const entry = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  /** Null when a buyer or the clock acted. */
  personId: z.string().nullable(),
  personName: z.string(),
  action: z.string(),
  subjectType: z.enum(SUBJECT_TYPES).nullable(),
  subjectId: z.string(),
  subjectName: z.string(),
  /** What follows `personName`. */
  sentence: z.string(),
  details: z.record(z.string(), z.unknown()),
});

export const searchAuditLog = defineUseCase({
  description: "Lists who changed what, latest first, by words, person, action, subject and dates.",
  permission: "administer",
  input,
  output: z.object({ items: z.array(entry), nextCursor: z.string().nullable() }),
  async run({ scope }, given) {
    const conditions = [...(await filters(scope, given)), ...(await wordMatch(scope, given.query))];
    const found = await scope.query<Omit<z.input<typeof entry>, "at"> & { at: Date }>(sql`
      SELECT id, at, person_id AS "personId", person_name AS "personName", action, subject_type AS "subjectType",
        subject_id AS "subjectId", subject_name AS "subjectName", sentence, details
      FROM audit_entry WHERE ${join(conditions, " AND ")} ORDER BY id DESC LIMIT ${given.limit + 1}`);
    const items = found.slice(0, given.limit).map((row) => ({ ...row, at: row.at.toISOString() }));
    return { items, nextCursor: found.length > items.length ? (items.at(-1)?.id ?? null) : null };
  },
});

/** Ids sort by time, so the dates and the cursor are ranges of whichever index serves the rest. */
async function filters(scope: Scope, given: z.output<typeof input>): Promise<Sql[]> {
  const { personId, action, subjectId, from, to, cursor } = given;
  const { timeZone } = await scope.db.storefront.findFirstOrThrow();
  return [
    sql`storefront_id = ${STOREFRONT}`,
    personId && sql`person_id = ${personId}`,
    action && sql`action = ${action}`,
    subjectId && sql`subject_id = ${subjectId}`,
    from && sql`id >= ${firstIdAt("audit", startOfDay(from, timeZone))}`,
    to && sql`id < ${firstIdAt("audit", endOfDay(to, timeZone))}`,
    cursor && sql`id < ${cursor}`,
  ].filter((condition) => typeof condition === "object");
}

async function wordMatch(scope: Scope, query: string): Promise<Sql[]> {
  if (!query.trim()) return [];
  const words = wordsOf(query).slice(0, QUERY_WORDS_MAX);
  if (words.length === 0) return [sql`false`];
  const matches = sql`array_to_tsvector(words) @@ ${words.map((word) => `${word}:*`).join(" & ")}::tsquery`;
  // MATERIALIZED hides the limit from the planner, which would otherwise walk the whole log for a rare word.
  const found = await scope.query<{ id: string }>(sql`
    WITH found AS MATERIALIZED (SELECT id FROM audit_entry WHERE storefront_id = ${STOREFRONT} AND ${matches})
    SELECT id FROM found LIMIT ${FEW_MATCHES + 1}`);
  return [found.length > FEW_MATCHES ? matches : sql`id = ANY(${found.map(({ id }) => id)}::text[])`];
}
