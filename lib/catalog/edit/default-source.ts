import { Refusal } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { quoted } from "./fields";
import { newRecordId } from "./ids";

export const FIRST_SOURCE_NAME = "Our inventory";

/** The source that was named, which must exist. With none named, the first, which is made on demand. */
export async function sourceFor(scope: Scope, sourceId: string | undefined, now: Date): Promise<string> {
  const found = await scope.db.source.findFirst({ where: { id: sourceId }, orderBy: { id: "asc" } });
  if (found) return found.id;
  if (sourceId !== undefined) {
    throw new Refusal("VALIDATION_ERROR", `sourceId: There is no source ${quoted(sourceId)}.`, {
      field: "sourceId",
    });
  }
  const data = { storefrontId: scope.storefrontId, id: newRecordId("source", now), name: FIRST_SOURCE_NAME };
  return (await scope.db.source.create({ data })).id;
}
