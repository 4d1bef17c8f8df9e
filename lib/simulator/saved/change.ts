import type { Actor } from "@/lib/auth/permissions";
import type { Catalog } from "@/lib/catalog/catalog";
import { newId } from "@/lib/core/ids";
import type { Scope } from "@/lib/db/scope";

/** A write, in a transaction that holds the catalog's lock. So writes take turns, with erasures too. */
export interface Change {
  scope: Scope;
  actor: Actor;
  now: Date;
  catalog: Catalog;
}

type Stamp = Record<"storefrontId" | "id" | "createdByUserId" | "createdBy", string> & { createdAt: Date };

export function stamp({ scope, actor, now }: Change, prefix: string): Stamp {
  return {
    storefrontId: scope.storefrontId,
    id: newId(prefix, now),
    createdByUserId: actor.personId,
    createdBy: actor.name,
    createdAt: now,
  };
}
