import { isDeepStrictEqual } from "node:util";
import { overlay, quoted } from "@/lib/catalog/edit/fields";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { revisionInput, updateAtRevision } from "@/lib/catalog/edit/revision";
import { marketingFields, marketingInput } from "@/lib/catalog/marketing-input";
import { invalidInput, Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Scope } from "@/lib/db/scope";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { oneItem, readItem, WHAT } from "./read-marketing";

async function checkBundles({ db }: Scope, ids: string[]): Promise<void> {
  const found = await db.bundle.findMany({ where: { id: { in: ids } }, select: { id: true } });
  const missing = ids.find((id) => !found.some((bundle) => bundle.id === id));
  if (missing === undefined) return;
  throw new Refusal("VALIDATION_ERROR", `bundleIds: There is no product ${quoted(missing)}.`, {
    field: "bundleIds",
  });
}

export const saveMarketingItem = defineUseCase({
  description:
    "Adds a selling point or a case study or, given an id, changes one. Any change takes its confirmation away.",
  permission: "administer",
  input: marketingFields
    .partial()
    .extend({ id: idInput.optional(), expectedRevision: revisionInput.optional() }),
  output: oneItem,
  write: { audit: (_, { item }) => ({ subjectId: item.id, details: { revision: item.revision } }) },
  async run({ scope, now }, { id, expectedRevision, ...given }) {
    const table = scope.db.marketingItem;
    await lockCatalog(scope);
    const stored = id === undefined ? null : await readItem(scope, id);
    const before = stored && marketingFields.strip().parse(stored.item);
    const parsed = marketingInput.safeParse(overlay(before ?? {}, given));
    if (!parsed.success) throw invalidInput(parsed.error);
    const { data } = parsed;
    // A product that has been deleted since may stay: dropping it would widen what the item applies to.
    await checkBundles(
      scope,
      data.bundleIds.filter((each) => !before?.bundleIds.includes(each)),
    );

    if (id === undefined) {
      checkRoom("marketing items", (await table.count()) + 1);
      const made = await table.create({
        data: { ...data, storefrontId: scope.storefrontId, id: newId("marketing", now) },
      });
      return readItem(scope, made.id);
    }
    if (stored && stored.item.revision === expectedRevision && isDeepStrictEqual(data, before)) return stored;
    await updateAtRevision(
      table,
      { what: WHAT, id, expectedRevision },
      { ...data, confirmedBy: null, confirmedAt: null },
    );
    return readItem(scope, id);
  },
});
