import { toBrief } from "@/lib/brief/entered-brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { startOfDay } from "@/lib/core/calendar";
import { formatDay } from "@/lib/core/format-time";
import { newId } from "@/lib/core/ids";
import type { Prisma } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { newRfpId } from "@/lib/ledger/ids";
import { insertRows, type NewRows } from "@/lib/ledger/insert-rows";
import { failedPass } from "@/lib/ledger/make-pass";
import { openExchange } from "@/lib/ledger/open-exchange";
import { summarise } from "@/lib/ledger/summary";
import { addMaterials } from "../add-materials";
import { pairRecords, type Change } from "../change-pair";
import { blankPair } from "../find-pair";
import { NAME_MAX } from "../vocabulary";
import { identityOf, type PastBrief } from "./past-brief";
import type { PastRow } from "./read-past-briefs";

const BATCH = 250;
const UNANSWERED = "This brief was imported from your history. Your agent did not answer it.";

/** The exchange that each of these briefs already is, by its identity. */
export async function findImported(scope: Scope, pasts: readonly PastBrief[]): Promise<Map<string, string>> {
  const found = await scope.db.pastBrief.findMany({ where: { digest: { in: pasts.map(identityOf) } } });
  return new Map(found.map(({ digest, rfpId }) => [digest, rfpId]));
}

interface Records {
  rfpId: string;
  rows: NewRows;
  outcomes: Prisma.OutcomeCreateManyInput[];
  feedback: Prisma.FeedbackCreateManyInput[];
  wins: Prisma.WinCreateManyInput[];
}

/** An exchange on the brief's own day, whose one pass holds the brief and no answer. */
function recordsOf(
  { scope: { storefrontId }, actor, now }: Change,
  catalog: Catalog,
  past: PastBrief,
): Records {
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
    storefrontId,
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
  return {
    rfpId,
    rows: { ...rows, rfp: (rows.rfp ?? []).map((row) => ({ ...row, ...summary })) },
    outcomes,
    feedback: changes.map((each) => ({
      ...signed,
      id: newId("feedback", now),
      changes: each,
      recordedAt: now,
    })),
    wins: wins.map((win, position) => ({
      ...win,
      storefrontId,
      rfpId,
      position,
      receivedAt,
      counted: false,
    })),
  };
}

async function fileResponses(
  change: Change,
  answered: readonly (Omit<PastRow, "row"> & { rfpId: string })[],
): Promise<void> {
  const { scope, actor, now } = change;
  const filed = answered.flatMap(({ past, response, rfpId }) => {
    if (!response) return [];
    const name = `Response to ${past.advertiser ?? "an unnamed advertiser"}, ${formatDay(past.receivedOn)}`;
    const id = newId("material", now);
    const about = {
      displayName: name.slice(0, NAME_MAX).toWellFormed(),
      documentPurpose: "response",
      visibility: "seller_private",
    };
    return {
      material: { ...about, id, text: response, createdBy: actor.name, createdAt: now },
      ...pairRecords(change, "attach_response", { ...blankPair(rfpId), materialId: id }),
    };
  });
  if (filed.length === 0) return;
  await addMaterials(
    scope,
    filed.map(({ material }) => material),
  );
  await scope.db.pairChange.createMany({ data: filed.map((each) => each.change) });
  await scope.db.pair.createMany({ data: filed.map(({ row }) => row) });
}

/** Adds briefs that are not imported yet, and gives their exchanges' ids. The caller holds the catalog's lock. */
export async function writePastBriefs(
  change: Change,
  catalog: Catalog,
  pasts: readonly Omit<PastRow, "row">[],
): Promise<string[]> {
  const { scope } = change;
  const { db, storefrontId } = scope;
  const ids: string[] = [];
  for (let start = 0; start < pasts.length; start += BATCH) {
    const batch = pasts
      .slice(start, start + BATCH)
      .map((each) => ({ ...each, ...recordsOf(change, catalog, each.past) }));
    await insertRows(
      scope,
      batch.map(({ rows }) => rows),
    );
    await db.pastBrief.createMany({
      data: batch.map(({ past, rfpId }) => ({ storefrontId, rfpId, digest: identityOf(past) })),
    });
    await db.outcome.createMany({ data: batch.flatMap(({ outcomes }) => outcomes) });
    await db.feedback.createMany({ data: batch.flatMap(({ feedback }) => feedback) });
    await db.win.createMany({ data: batch.flatMap(({ wins }) => wins) });
    await fileResponses(change, batch);
    ids.push(...batch.map(({ rfpId }) => rfpId));
  }
  return ids;
}
