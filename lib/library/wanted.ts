import type { Actor } from "@/lib/auth/permissions";
import type { Page } from "@/lib/catalog/edit/paging";
import { notFound, Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Scope } from "@/lib/db/scope";
import { findMaterial, requireOnShelf } from "./read-materials";
import type { WantedRow } from "./shapes";

// Requests for material that the Library lacks. Pages call them "wanted".

interface Writer {
  scope: Scope;
  actor: Actor;
  now: Date;
}

export async function openWanted(
  { scope, actor, now }: Writer,
  gap: string,
  turnId?: string,
): Promise<string> {
  const turn =
    turnId && (await scope.db.rfpTurn.findFirst({ where: { id: turnId }, select: { rfpId: true } }));
  if (turn === null) throw notFound("pass");
  const { id } = await scope.db.libraryRequest.create({
    data: {
      storefrontId: scope.storefrontId,
      id: newId("wanted", now),
      gap,
      ...(turn && { turnId, rfpId: turn.rfpId }),
      openedBy: actor.name,
      openedAt: now,
    },
  });
  return id;
}

export async function closeWanted(
  { scope, actor, now }: Writer,
  id: string,
  closedBy: NonNullable<WantedRow["closedBy"]>,
  materialId?: string,
): Promise<void> {
  if (materialId) requireOnShelf(await findMaterial(scope, materialId));
  const { count } = await scope.db.libraryRequest.updateMany({
    where: { id, closedAt: null },
    data: { closedBy, materialId, closer: actor.name, closedAt: now },
  });
  if (count > 0) return;
  const found = await scope.db.libraryRequest.findFirst({ where: { id } });
  if (!found) throw notFound("Library request");
  throw new Refusal("CONFLICT", `${found.closer} has already closed it.`, { reason: "already_closed" });
}

/** The open ones first, longest waiting on top. Then the closed, the last closed on top. */
export async function listWanted(
  scope: Scope,
  { open, offset, limit }: { open?: boolean | undefined; offset: number; limit: number },
): Promise<Page<WantedRow>> {
  const where = open === undefined ? {} : { closedAt: open ? null : { not: null } };
  const found = await scope.db.libraryRequest.findMany({
    where,
    orderBy: [{ closedAt: { sort: "desc", nulls: "first" } }, { id: "asc" }],
    skip: offset,
    take: limit,
  });
  const materials = await scope.db.material.findMany({
    where: { id: { in: found.flatMap(({ materialId }) => materialId ?? []) } },
    select: { id: true, displayName: true },
  });
  return {
    items: found.map((each) => ({
      ...each,
      originRfpId: each.rfpId,
      originRfpTurnId: each.turnId,
      openedAt: each.openedAt.toISOString(),
      closedBy: each.closedBy as WantedRow["closedBy"],
      closedAt: each.closedAt?.toISOString() ?? null,
      material: materials.find(({ id }) => id === each.materialId) ?? null,
    })),
    total: await scope.db.libraryRequest.count({ where }),
    offset,
  };
}
