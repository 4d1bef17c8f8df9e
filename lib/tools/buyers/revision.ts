import { z } from "zod";
import { staleRevision } from "@/lib/catalog/edit/revision";
import { notFound, Refusal } from "@/lib/core/errors";

/** For an upsert. Without one the save always wins, and 0 says that there should be no record yet. */
export const upsertRevisionInput = z.int32().nonnegative().optional();

/** For a record that was read after `lockCatalog`, and so cannot change before it is written. */
export function checkRevision(what: string, record: { revision: number } | null, expected?: number): void {
  if (expected === undefined || expected === (record?.revision ?? 0)) return;
  if (!record) throw notFound(what);
  if (expected > 0) throw staleRevision(what);
  throw new Refusal("CONFLICT", `There is a ${what} for this already. Open it from the list to change it.`, {
    reason: "already_exists",
  });
}
