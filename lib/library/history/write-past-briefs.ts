import { toBrief } from "@/lib/brief/entered-brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { startOfDay } from "@/lib/core/calendar";
import { formatDay } from "@/lib/core/format-time";
import { newId } from "@/lib/core/ids";
import { pacer } from "@/lib/core/pace";
import type { Scope } from "@/lib/db/scope";
import { newRfpId } from "@/lib/ledger/ids";
import { insertRows, type NewRows } from "@/lib/ledger/insert-rows";
import { failedPass } from "@/lib/ledger/make-pass";
import { openExchange } from "@/lib/ledger/open-exchange";
import { summarise } from "@/lib/ledger/summary";
import { materialRows } from "../add-materials";
import { pairRecords, type Change } from "../change-pair";
import { blankPair } from "../find-pair";
import { NAME_MAX } from "../vocabulary";
import { identityOf, type PastBrief } from "./past-brief";
import type { PastRow } from "./read-past-briefs";

const BATCH = 250;
const UNANSWERED = "This brief was imported from your history. Your agent did not answer it.";

/** The exchange that each of these briefs already is, by its identity. */
export async function findImported(scope: Scope, identities: string[]): Promise<Map<string, string>> {
  const found = await scope.db.pastBrief.findMany({ where: { digest: { in: identities } } });
  return new Map(found.map(({ digest, rfpId }) => [digest, rfpId]));
}

/** A past brief as it will be stored. */
export interface PastRecords {
  rfpId: string;
  identity: string;
  rows: NewRows;
}

/** An exchange on the brief's own day, whose one pass holds the brief and no answer. */
export function recordsOf(change: Change, catalog: Catalog, past: PastBrief, response?: string): PastRecords {
  const { actor, now } = change;
  const { timeZone } = catalog.storefront;
  const { advertiser = null, operator = null, markets, channels, result, wonValue, grade, commentary } = past;
  const receivedAt = startOfDay(past.receivedOn, timeZone);
  const rfpId = newRfpId(receivedAt);
  const brief = toBrief(past, {
    ...(markets?.length && { countries: markets }),
    ...(channels?.length && { channels }),
  });
  const arrival = { at: receivedAt, elapsedMs: () => 0 };
  const by = { author: actor.name, steered: true };
  const pass = failedPass({ rfpId, brief, request: brief, by, arrival }, UNANSWERED, {}, "historical");
  const statedCategory = past.category || null;
  const provenance = {
    origin: "imported",
    purpose: "live",
    sandbox: false,
    buyerId: null,
    buyer: null,
    accountId: null,
    advertiser,
    operator,
    verified: (advertiser ?? operator) !== null,
    statedCategory,
    category: statedCategory ?? catalog.sectors.get(advertiser ?? "") ?? null,
    enteredBy: actor.name,
  } as const;

  const signed = {
    rfpId,
    turnId: pass.turn.id,
    sequence: 1,
    personId: actor.personId,
    personName: actor.name,
  };
  const outcome = {
    ...signed,
    id: newId("outcome", now),
    // It is dated when it was decided, which is not when this person recorded it.
    personName: `${actor.name} (imported)`,
    result,
    finality: "final",
    amount: wonValue?.amount ?? null,
    currency: wonValue?.currency ?? null,
    reason: past.reason || null,
    recordedAt: startOfDay(past.decidedOn ?? past.receivedOn, timeZone),
  };
  const outcomes = result === "pending" ? [] : [outcome];
  const changes = grade || commentary ? [{ grade, feedback: commentary || undefined }] : [];
  const { summary, wins } = summarise({
    exchange: { ...provenance, receivedAt },
    passes: [pass.turn],
    feedback: changes,
    outcomes,
  });
  const rows = openExchange(provenance, brief, pass);
  const identity = identityOf(past);
  return {
    rfpId,
    identity,
    rows: {
      ...rows,
      rfp: (rows.rfp ?? []).map((row) => ({ ...row, ...summary })),
      past_brief: [{ rfpId, digest: identity }],
      outcome: outcomes,
      feedback: changes.map((each) => ({
        ...signed,
        id: newId("feedback", now),
        changes: each,
        details: null,
        recordedAt: now,
      })),
      win: wins.map((win, position) => ({ ...win, rfpId, position, receivedAt, counted: false })),
      ...(response && responseRows(change, rfpId, past, response)),
    },
  };
}

function responseRows(change: Change, rfpId: string, past: PastBrief, response: string): NewRows {
  const { actor, now } = change;
  const name = `Response to ${past.advertiser ?? "an unnamed advertiser"}, ${formatDay(past.receivedOn)}`;
  const material = {
    id: newId("material", now),
    displayName: name.slice(0, NAME_MAX).toWellFormed(),
    documentPurpose: "response",
    visibility: "seller_private",
    createdBy: actor.name,
    createdAt: now,
  };
  const attached = pairRecords(change, "attach_response", { ...blankPair(rfpId), materialId: material.id });
  return { ...materialRows(material, response), pair: [attached.row], pair_change: [attached.change] };
}

/** The slow half of an import, which needs no transaction. */
export async function recordsOfAll(
  change: Change,
  catalog: Catalog,
  rows: readonly PastRow[],
): Promise<PastRecords[]> {
  const pace = pacer();
  const records: PastRecords[] = [];
  for (const { past, response } of rows) {
    records.push(recordsOf(change, catalog, past, response));
    await pace();
  }
  return records;
}

/** Adds those that are not imported yet, and says how many. The caller holds the catalog's lock. */
export async function writePastBriefs(scope: Scope, records: readonly PastRecords[]): Promise<number> {
  const known = await findImported(
    scope,
    records.map(({ identity }) => identity),
  );
  const fresh = records.filter(({ identity }) => !known.has(identity)).map(({ rows }) => rows);
  for (let start = 0; start < fresh.length; start += BATCH)
    await insertRows(scope, fresh.slice(start, start + BATCH));
  return fresh.length;
}
