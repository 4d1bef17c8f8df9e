import type { Catalog } from "@/lib/catalog/catalog";
import { isRecord } from "@/lib/core/canonical";
import type { Prisma } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { redact } from "@/lib/ledger/redact";

export type Fields = Record<string, unknown>;

export interface Booking {
  /** Inside a transaction. */
  scope: Scope;
  catalog: Catalog;
  now: Date;
}

/** Who a buy is by, and for. */
export interface Party {
  buyerId: string;
  buyer: string;
  accountId: string | null;
  advertiser: string;
  operator: string;
  sandbox: boolean;
}

export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});

/** What is left of a request once the fields with a column of their own are taken out. It holds no secret. */
export function detailsOf(request: Fields, taken: readonly string[]): Prisma.JsonObject {
  const apart = [...taken, "context", "idempotency_key", "adcp_version", "adcp_major_version"];
  const rest = Object.entries(request).filter(([field]) => !apart.includes(field));
  return redact(Object.fromEntries(rest)).value as Prisma.JsonObject;
}

/** Keeps a waiting request as it arrived if it held a secret, which every other copy has lost. */
export async function keepSecrets(scope: Scope, subjectId: string, request: Fields): Promise<void> {
  if (redact(request).redactions.length === 0) return;
  await scope.db.mediaBuySecret.createMany({
    data: { storefrontId: scope.storefrontId, subjectId, request: request as Prisma.JsonObject },
  });
}

export async function forgetSecrets(scope: Scope, subjectId: string): Promise<void> {
  await scope.db.mediaBuySecret.deleteMany({ where: { subjectId } });
}
