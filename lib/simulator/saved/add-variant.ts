import type { Overrides } from "@/lib/compose/declaration";
import { canonicalJson } from "@/lib/core/canonical";
import { conflict, notFound } from "@/lib/core/errors";
import type { ScenarioVariant } from "@/lib/db/generated/client";
import { type Change, stamp } from "./change";
import { digestOfText } from "./digest";
import type { OpenRevision } from "./open-revision";
import { GENERATIONS_MAX, SLOTS } from "./vocabulary";

export interface Declared {
  label: string;
  overrides: Overrides;
  supersedesVariantId?: string | undefined;
}

export const BASELINE: Declared = { label: "Baseline", overrides: {} };

/** It takes the next free slot, or that of the variant which it supersedes. A revision's first is its baseline. */
export async function addVariant(
  change: Change,
  { revision, catalog }: OpenRevision,
  { label, overrides, supersedesVariantId }: Declared,
): Promise<ScenarioVariant> {
  const { db } = change.scope;
  const others = await db.scenarioVariant.findMany({ where: { revisionId: revision.id } });
  const { requiredBundleIds = [], excludedBundleIds = [] } = overrides.rules ?? {};
  const named = new Set([...requiredBundleIds, ...excludedBundleIds]);
  const bundles = catalog.bundles.filter(({ id }) => named.has(id));
  return db.scenarioVariant.create({
    data: {
      ...stamp(change, "variant"),
      ...(supersedesVariantId ? inPlaceOf(others, supersedesVariantId) : inFreeSlot(others)),
      revisionId: revision.id,
      supersedesVariantId: supersedesVariantId ?? null,
      label,
      overrides,
      overrideDigest: digestOfText(canonicalJson(overrides)),
      bundleNames: Object.fromEntries(bundles.map(({ id, name }) => [id, name])),
    },
  });
}

type Place = Pick<ScenarioVariant, "slotIndex" | "generation">;

function inFreeSlot(others: ScenarioVariant[]): Place {
  const slotIndex = new Set(others.map((each) => each.slotIndex)).size;
  if (slotIndex > SLOTS) {
    const message = `A revision has at most ${SLOTS} variants beside its baseline. Supersede one of them.`;
    throw conflict("variant_limit_reached", message);
  }
  return { slotIndex, generation: 1 };
}

function inPlaceOf(others: ScenarioVariant[], id: string): Place {
  const old = others.find((each) => each.id === id);
  if (!old) throw notFound("variant");
  if (old.slotIndex === 0) throw conflict("baseline_is_fixed", "A baseline cannot be superseded.");
  if (others.some((each) => each.supersedesVariantId === id)) {
    throw conflict("already_superseded", "This variant has already been changed. Reload to see how.");
  }
  if (old.generation >= GENERATIONS_MAX) {
    const message = `A variant has at most ${GENERATIONS_MAX} versions. Save a new revision to go on.`;
    throw conflict("generation_limit_reached", message);
  }
  return { slotIndex: old.slotIndex, generation: old.generation + 1 };
}
