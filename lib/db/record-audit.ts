import { newId } from "@/lib/core/ids";
import type { Scope } from "./scope";

/** Who signs what the clock or a setting did. */
export const THE_APP = "Demand Inbox";

/** A person, or a name alone: a buyer's, or `THE_APP`. */
export type Author = { personId: string; name: string } | string;

export function signatureOf(by: Author): { personId: string | null; name: string } {
  return typeof by === "string" ? { personId: null, name: by } : by;
}

interface Audited {
  by: Author;
  action: string;
  subjectId: string;
  /** No secret, and no body: an entry outlives an erasure. */
  details?: object | undefined;
}

/** Call it in the transaction that makes the change. */
export async function recordAudit(scope: Scope, entry: Audited, now: Date): Promise<void> {
  const { action, subjectId, details = {} } = entry;
  const { personId, name: personName } = signatureOf(entry.by);
  const { storefrontId } = scope;
  await scope.db.auditEntry.create({
    data: {
      storefrontId,
      id: newId("audit", now),
      at: now,
      personId,
      personName,
      action,
      subjectId,
      details,
    },
  });
}
