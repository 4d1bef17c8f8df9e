import type { Brief } from "@/lib/brief/brief";
import { carryOver, factsOf, type BriefFacts } from "@/lib/brief/facts";
import { digestOf } from "@/lib/core/canonical";
import { sha256 } from "@/lib/core/secrets";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { quoteId } from "@/lib/ledger/ids";
import { searchText } from "@/lib/ledger/search-text";
import type { ArtifactRecord } from "@/lib/ledger/shapes";
import {
  checkPresence,
  compare,
  erasedAmong,
  groupedBy,
  haveSameWords,
  inBatches,
  type Report,
} from "./check";

const ARTIFACT_BYTES = "(brief_artifact ->> 'bytes')::int + (response_artifact ->> 'bytes')::int";

interface Quoted {
  id: string;
  turnId: string;
  amount: number;
  currency: string;
  hasSnapshot: boolean;
}

interface Reply {
  proposals?: unknown[];
  products?: {
    pricing_options?: {
      pricing_option_id: string;
      currency: string;
      fixed_price?: number;
      floor_price?: number;
    }[];
  }[];
}

/** Each artifact against its digest, and then what was copied from it: the facts, the search text and the quotes. */
export const checkPasses = inBatches(
  { table: "rfp_turn", bytes: ARTIFACT_BYTES },
  async (scope, ids, report) => {
    const turns = await scope.db.rfpTurn.findMany({
      where: { id: { in: ids } },
      omit: { fedBy: true, considered: true, bidDecision: true, rateHolds: true },
      orderBy: { id: "asc" },
    });
    const bodies = groupedBy(await scope.db.turnBody.findMany({ where: { turnId: { in: ids } } }), "turnId");
    const quotes = groupedBy(await readQuotes(scope, ids), "turnId");
    const erased = await erasedAmong(scope, ids);
    const parents = groupedBy(
      await scope.db.rfpTurn.findMany({
        where: { id: { in: turns.flatMap(({ parentTurnId }) => parentTurnId ?? []) } },
        select: { id: true, facts: true },
      }),
      "id",
    );
    const firstBriefs = new Map<string, Brief | null | undefined>();

    for (const turn of turns) {
      const { id, rfpId, turnNumber, briefArtifact, responseArtifact } = turn;
      const [body] = bodies(id);
      checkPresence(report, `pass ${id}`, "body", body !== undefined, erased.has(id));
      const brief = body && readArtifact<Brief>(report, id, briefArtifact as ArtifactRecord, body.request);
      const reply =
        body && readArtifact<Reply>(report, id, responseArtifact as ArtifactRecord, body.response);
      if (turnNumber === 1) firstBriefs.set(rfpId, erased.has(id) ? null : brief);
      if (brief) {
        const before = parents(turn.parentTurnId ?? "")[0]?.facts as BriefFacts | undefined;
        compare(report, `facts of pass ${id}`, turn.facts as BriefFacts, carryOver(factsOf(brief), before));
      }
      if (reply) compare(report, `pass ${id}`, turn, { responseKind: kindOf(reply) });
      checkQuotes(report, id, quotes(id), reply);
    }
    await checkSearchText(scope, firstBriefs, report);
  },
);

/** Its content, where that is kept and sound. */
function readArtifact<Content>(
  report: Report,
  turnId: string,
  artifact: ArtifactRecord,
  text: string | null,
): Content | undefined {
  const record = `artifact ${artifact.id} of pass ${turnId}`;
  if (text === null) {
    if (artifact.truncation?.dropped !== "body") report(record, "its content is missing");
  } else if (artifact.digest !== `sha256:${sha256(text)}`) {
    report(record, "its content does not match its digest");
  } else {
    compare(report, record, artifact, { bytes: Buffer.byteLength(text) });
    return JSON.parse(text) as Content;
  }
  return undefined;
}

function kindOf({ proposals = [], products = [] }: Reply): string {
  return proposals.length > 0 ? "proposal" : products.length > 0 ? "product_offer" : "none";
}

function readQuotes(scope: Scope, turnIds: string[]): Promise<Quoted[]> {
  return scope.query(sql`
    SELECT id, turn_id AS "turnId", amount::float8, currency, EXISTS (
      SELECT 1 FROM product_snapshot s WHERE s.storefront_id = ${STOREFRONT} AND s.digest = q.snapshot_digest
    ) AS "hasSnapshot"
    FROM quote q WHERE storefront_id = ${STOREFRONT}
      AND id BETWEEN ${quoteId(turnIds[0] ?? "", 0)} AND ${quoteId(turnIds.at(-1) ?? "", 999)}`);
}

function checkQuotes(report: Report, turnId: string, quotes: Quoted[], reply: Reply | undefined): void {
  for (const { id, hasSnapshot } of quotes) {
    if (!hasSnapshot) report(`quote ${id}`, "its product snapshot is missing");
  }
  for (const [position, { pricing_options }] of (reply?.products ?? []).entries()) {
    const id = quoteId(turnId, position);
    // A sandbox fixture's prices keep ids of their own.
    const given = pricing_options?.find((option) => option.pricing_option_id === id);
    if (!given) continue;
    const quote = quotes.find((each) => each.id === id);
    const price = { amount: given.fixed_price ?? given.floor_price, currency: given.currency };
    if (quote) compare(report, `quote ${id}`, quote, price);
    else report(`quote ${id}`, "the response names it, and it is missing");
  }
}

/** A brief is null once erased, and undefined where it cannot be read. Its words are then left unchecked. */
async function checkSearchText(
  scope: Scope,
  briefs: Map<string, Brief | null | undefined>,
  report: Report,
): Promise<void> {
  type Name = string | null;
  type Found = {
    id: string;
    advertiser: Name;
    operator: Name;
    buyer: Name;
    brief: Name;
    words: string[] | null;
  };
  const rows = await scope.query<Found>(sql`
    SELECT r.id, r.advertiser, r.operator, r.buyer, x.brief, tsvector_to_array(x.words) AS words
    FROM rfp r LEFT JOIN LATERAL (
      SELECT brief, words FROM rfp_text WHERE storefront_id = ${STOREFRONT} AND rfp_id = r.id LIMIT 1) x ON true
    WHERE r.storefront_id = ${STOREFRONT} AND r.id = ANY(${[...briefs.keys()]}::text[]) ORDER BY r.id`);
  for (const row of rows) {
    const [record, brief] = [`exchange ${row.id}`, briefs.get(row.id)];
    if (row.words === null) report(record, "its search text is missing");
    if (row.words === null || brief === undefined) continue;
    const derived = searchText(row, brief);
    if (row.brief !== derived.brief) report(record, "its brief text is not that of its first artifact");
    if (!haveSameWords(row.words, derived.words.split(" ")))
      report(record, "its search words are not those of its brief and names");
  }
}

export const checkSnapshots = inBatches(
  { table: "product_snapshot", key: "digest" },
  async ({ db }, digests, report) => {
    for (const { digest, product } of await db.productSnapshot.findMany({
      where: { digest: { in: digests } },
    })) {
      if (digestOf(product) !== digest)
        report(`product snapshot ${digest}`, "its content does not match its digest");
    }
  },
);
