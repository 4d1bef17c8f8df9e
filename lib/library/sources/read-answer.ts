import { pitchText, restorePitch } from "@/lib/compose/pitch/stored";
import { conflict } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { passOf, readHistory } from "@/lib/ledger/history";
import { readOffers } from "@/lib/ledger/read/read-offers";
import { textSource, type ReadSource } from "./read-source";

/** A pass's pitch and products, by default the latest with an offer. Call it under the catalog's lock, which an erasure takes. */
export async function readAnswer(scope: Scope, rfpId: string, turnId?: string): Promise<ReadSource> {
  const history = await readHistory(scope, rfpId);
  const { exchange, passes } = history;
  const pass = turnId
    ? passOf(history, turnId)
    : passes.findLast(({ responseKind }) => responseKind !== "none");
  if (!pass || pass.responseKind === "none") throw conflict("no_response", "No offer was made there.");
  const body = await scope.db.turnBody.findFirst({ where: { turnId: pass.id }, select: { pitch: true } });
  if (!body) throw conflict("brief_not_retained", "That answer’s words are no longer kept.");
  const { lines } = (await readOffers(scope, [pass.id]))(pass.id);
  const plan = lines.map(({ name, percent }) => `- ${name}${percent === null ? "" : ` (${percent}%)`}`);
  const text = [body.pitch && pitchText(restorePitch(body.pitch)), plan.join("\n")]
    .filter(Boolean)
    .join("\n\n");
  return {
    ...textSource(text),
    exchange: { id: rfpId, advertiser: exchange.confirmedBrand ?? exchange.advertiser },
  };
}

/** The material on the shelf that already holds this answer, if one does. */
export async function findFiled({ db }: Scope, { exchange, text }: ReadSource): Promise<string | undefined> {
  if (!exchange) return undefined;
  const own = await db.material.findMany({ where: { sourceRfpId: exchange.id, archivedAt: null } });
  const where = { materialId: { in: own.map(({ id }) => id) }, text };
  return (await db.materialText.findFirst({ where, select: { materialId: true } }))?.materialId;
}
