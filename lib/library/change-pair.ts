import type { Actor } from "@/lib/auth/permissions";
import type { Catalog } from "@/lib/catalog/catalog";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { LESSONS_MAX } from "@/lib/catalog/lessons";
import { inventoryOf } from "@/lib/compose/inventory/inventory";
import { subjectsOf } from "@/lib/compose/teach";
import { conflict, Refusal } from "@/lib/core/errors";
import { formatNumber } from "@/lib/core/format-number";
import type { Scope } from "@/lib/db/scope";
import { passOf, readHistory, type StoredHistory } from "@/lib/ledger/history";
import type { Row } from "@/lib/ledger/insert-rows";
import { advertisersAnswered, learntASecret, ownerOf, revokeClearances } from "./confidentiality";
import { askOf, bundlesOfResponse, findPair, isAnswer, type PairState } from "./find-pair";
import { findMaterial } from "./read-materials";
import type { PairAction } from "./vocabulary";

export interface Change {
  scope: Scope;
  actor: Actor;
  now: Date;
}

export interface Changed {
  pair: PairState;
  history: StoredHistory;
}

const TEACHES_NOTHING = { endorsed: false, bundleIds: [], subjects: {} };

/** A pair's row and the record of how it came to be so. */
export function pairRecords(
  { actor, now }: Change,
  action: PairAction,
  pair: PairState,
): { row: Row<"pair"> & { subjects: object }; change: Row<"pair_change"> } {
  const { id, endorsed, rfpId, materialId, turnId, confidential, bundleIds } = pair;
  const shared = { rfpId, sequence: pair.sequence + 1, materialId, turnId, confidential, bundleIds };
  return {
    row: {
      ...shared,
      id,
      endorsed,
      subjects: pair.subjects as object,
      changedBy: actor.name,
      changedAt: now,
    },
    change: { ...shared, action, personId: actor.personId, personName: actor.name, recordedAt: now },
  };
}

/** `decide` gives the pair as it should be, or null where it is so already. Pairs are part of the catalog. */
async function changePair(
  change: Change,
  action: PairAction,
  rfpId: string,
  decide: (pair: PairState, history: StoredHistory) => Promise<PairState | null>,
): Promise<Changed> {
  const { scope } = change;
  await lockCatalog(scope);
  const history = await readHistory(scope, rfpId);
  const before = await findPair(scope, history);
  const pair = await decide(before, history);
  if (pair) {
    const { storefrontId } = scope;
    const { row, change: record } = pairRecords(change, action, pair);
    await scope.db.pairChange.create({ data: { ...record, storefrontId } });
    const where = { storefrontId_id: { storefrontId, id: pair.id } };
    await scope.db.pair.upsert({ where, create: { ...row, storefrontId }, update: row });
    const [was, is] = [before, pair].map(({ confidential, materialId }) =>
      confidential ? materialId : null,
    );
    for (const materialId of was === is ? [] : [was, is])
      if (materialId) await revokeClearances(scope, materialId);
  }
  return { pair: pair ?? before, history };
}

function noResponse(): Refusal {
  return new Refusal("CONFLICT", "This brief has no response. Attach what you sent first.", {
    reason: "no_response",
  });
}

function archived(): Refusal {
  return new Refusal("CONFLICT", "That response is archived. Restore it in the Library first.", {
    reason: "material_archived",
  });
}

/** An endorsement was of one response, so attaching another ends it. */
export function attachResponse(change: Change, rfpId: string, materialId: string): Promise<Changed> {
  const { scope } = change;
  return changePair(change, "attach_response", rfpId, async (pair, { exchange }) => {
    const material = await findMaterial(scope, materialId);
    if (pair.materialId === materialId) return null;
    if (material.archivedAt) throw archived();
    const advertiser = ownerOf(material, [
      ...(await advertisersAnswered(scope, materialId)),
      exchange.confirmedBrand ?? exchange.advertiser,
    ]);
    if (advertiser !== material.advertiser) {
      await scope.db.material.updateMany({ where: { id: materialId }, data: { advertiser } });
      await revokeClearances(scope, materialId);
    }
    return { ...pair, ...TEACHES_NOTHING, materialId, turnId: null };
  });
}

export interface Endorsement {
  rfpId: string;
  turnId?: string | undefined;
  bundleIds?: string[] | undefined;
  confidential?: boolean | undefined;
}

export function endorsePair(change: Change, catalog: Catalog, given: Endorsement): Promise<Changed> {
  const { scope } = change;
  return changePair(change, "endorse", given.rfpId, async (before, history) => {
    if ((await scope.db.erasure.count({ where: { rfpId: given.rfpId } })) > 0)
      throw conflict("brief_not_retained", "This brief has been erased, so its answer can teach nothing.");
    if (given.turnId && !isAnswer(passOf(history, given.turnId))) throw noResponse();
    const pair = given.turnId ? { ...before, turnId: given.turnId, materialId: null } : before;
    if (!pair.materialId && !pair.turnId) throw noResponse();
    const attached = before.materialId ? await findMaterial(scope, before.materialId) : null;
    if (pair.materialId && attached?.archivedAt) throw archived();
    if (!before.endorsed && (await scope.db.pair.count({ where: { endorsed: true } })) >= LESSONS_MAX) {
      const message = `At most ${formatNumber(LESSONS_MAX)} pairs are endorsed at once. Unendorse one first.`;
      throw new Refusal("CONFLICT", message, { reason: "endorsement_limit_reached" });
    }
    const unknown = given.bundleIds?.find((id) => !inventoryOf(catalog).byId(id));
    if (unknown)
      throw new Refusal("VALIDATION_ERROR", `bundleIds: No bundle has the id ${unknown}`, {
        field: "bundleIds",
      });

    const ask = await askOf(scope, history);
    // Endorsing again keeps the bundles that a person has corrected.
    const standing = before.endorsed && before.turnId === pair.turnId ? before.bundleIds : undefined;
    const bundleIds = [
      ...new Set(given.bundleIds ?? standing ?? (await bundlesOfResponse(scope, catalog, pair, ask))),
    ];
    // Leaving a confidential document for a pass does not make the brief any less of a secret.
    const inherited = !pair.materialId && attached?.visibility === "advertiser_confidential";
    const sealed = !pair.materialId && (await learntASecret(scope, history));
    const confidential = sealed || (given.confidential ?? (before.confidential || inherited));
    if (standing?.join() === bundleIds.join() && confidential === before.confidential) return null;
    return { ...pair, endorsed: true, bundleIds, confidential, subjects: subjectsOf(ask) };
  });
}

export function unendorsePair(change: Change, rfpId: string): Promise<Changed> {
  return changePair(change, "unendorse", rfpId, (pair) => {
    if (!pair.materialId && !pair.turnId) throw noResponse();
    return Promise.resolve(pair.endorsed ? { ...pair, ...TEACHES_NOTHING } : null);
  });
}
