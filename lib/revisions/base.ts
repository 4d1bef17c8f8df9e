import type { Brief } from "@/lib/brief/brief";
import type { BasePass } from "@/lib/compose/types";
import { Refusal } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import type { StoredHistory, StoredPass } from "@/lib/ledger/history";
import { briefsBehind, isAdjustment, lineages, readBasePass } from "@/lib/ledger/read/read-base-pass";
import { UNADJUSTABLE, type Unadjustable } from "./refusals";

/** The pass that an adjustment builds on, as the engine takes it. */
export interface Base {
  pass: StoredPass;
  /** The request that it answered. */
  brief: Brief;
  basePass: BasePass;
}

/**
 * The latest offer that is the buyer's, behind those that it follows from; with no offer, the brief itself.
 * A pass that a person only tried out is never the buyer's, but a first pass is, whoever ran it.
 */
export function baseLineage({ passes }: Pick<StoredHistory, "passes">): StoredPass[] {
  const theirs = passes.filter((pass) => pass.turnNumber === 1 || pass.author === null || isAdjustment(pass));
  return lineages(theirs.filter((pass) => pass.responseKind !== "none")).at(-1) ?? theirs.slice(0, 1);
}

export function unadjustable(reason: Unadjustable): Refusal {
  return new Refusal("CONFLICT", UNADJUSTABLE[reason], { reason });
}

export async function readBase(scope: Scope, history: StoredHistory): Promise<Base> {
  const lineage = baseLineage(history);
  const briefs = await briefsBehind(scope, lineage);
  const [pass, brief] = [lineage.at(-1), briefs.at(-1)];
  if (!pass || !brief || briefs.includes(null)) throw unadjustable("brief_not_retained");
  const basePass = (await readBasePass(scope, lineage)) ?? {
    briefs: [brief],
    proposalIds: [],
    lines: [],
    fedBy: [],
    hasPlan: false,
    expiresAt: pass.respondedAt,
  };
  return { pass, brief, basePass };
}
