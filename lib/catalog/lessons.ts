import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";

/** Endorsed pairs in one storefront. Every process holds and indexes them all. */
export const LESSONS_MAX = 5_000;

/** What an endorsed pair teaches. Its response and commentary stay in the database, out of the engine's reach. */
export type Lesson = Readonly<{
  /** The pair's. */
  id: string;
  revision: number;
  /** Who sent its brief: the brand that a person confirmed, or else the row's advertiser. */
  advertiser: string | null;
  /** The weight of each subject of its brief. */
  subjects: Readonly<Record<string, number>>;
  /** What answered it, the lead line first. */
  bundleIds: readonly string[];
  /** It teaches only for verified briefs of `advertiser`. */
  confidential: boolean;
  /** Calendar days. Both ends are included. */
  from: string | null;
  until: string | null;
}>;

const sources = new WeakMap<readonly Lesson[], string>();

/** Newest first. Lessons that have not changed since `previous` are the same list, and so keep their index. */
export async function loadLessons(
  scope: Scope,
  previous: readonly Lesson[] = [],
): Promise<readonly Lesson[]> {
  const [found] = await scope.query<{ lessons: string | null }>(sql`
    SELECT json_agg(json_build_object(
      'id', p.id, 'revision', p.sequence, 'advertiser', coalesce(r.confirmed_brand, r.advertiser),
      'subjects', p.subjects, 'bundleIds', p.bundle_ids,
      'confidential', p.confidential OR m.visibility IS NOT DISTINCT FROM 'advertiser_confidential',
      'from', m.effective_from, 'until', m.expires_at
    ) ORDER BY p.changed_at DESC, p.id)::text AS lessons
    FROM pair p
    JOIN rfp r ON r.storefront_id = p.storefront_id AND r.id = p.rfp_id
    LEFT JOIN material m ON m.storefront_id = p.storefront_id AND m.id = p.material_id
    WHERE p.storefront_id = ${STOREFRONT} AND p.endorsed AND cardinality(p.bundle_ids) > 0
      AND m.archived_at IS NULL`);
  const source = found?.lessons ?? "[]";
  if (sources.get(previous) === source) return previous;
  const lessons = JSON.parse(source) as Lesson[];
  sources.set(lessons, source);
  return lessons;
}

export function isSameAdvertiser(a: string | null, b: string | null): boolean {
  return a !== null && a.toLowerCase() === b?.toLowerCase();
}

/** Whether a lesson may shape an answer to this buyer. A brand that is only declared could be anyone. */
export function isOpenTo(
  lesson: Pick<Lesson, "confidential" | "advertiser">,
  buyer: { brand: string | null; verified: boolean },
): boolean {
  return !lesson.confidential || (buyer.verified && isSameAdvertiser(lesson.advertiser, buyer.brand));
}

export function isInForce({ from, until }: Pick<Lesson, "from" | "until">, today: string): boolean {
  return (from ?? today) <= today && today <= (until ?? today);
}
