import { z } from "zod";
import { bundleFields, bundleInput } from "@/lib/catalog/edit/bundle-input";
import { bundleRow } from "@/lib/catalog/edit/bundle-row";
import { sourceFor } from "@/lib/catalog/edit/default-source";
import { unnameBundles } from "@/lib/catalog/edit/hinted-bundles";
import { newRecordId } from "@/lib/catalog/edit/ids";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { deleteAtRevision, updateAtRevision } from "@/lib/catalog/edit/revision";
import { defineUseCase } from "@/lib/tools/use-case";
import { readBundle } from "./read-bundles";
import { auditedDelete, auditedSave, recordAtRevision, savedOutput, saveTarget, wholeRecord } from "./shared";

export const saveBundle = defineUseCase({
  description: "Adds an inventory bundle, or changes the given fields of one.",
  permission: "administer",
  input: bundleFields.partial().extend(saveTarget),
  output: savedOutput,
  write: auditedSave,
  async run({ scope, now }, input) {
    const { id, expectedRevision } = input;
    const what = "bundle";
    const storefront = await lockCatalog(scope);
    const bundle = await wholeRecord(input, {
      what,
      schema: bundleInput,
      defaults: { currency: storefront.currency },
      read: (id) => readBundle(scope, id),
    });
    const row = bundleRow(bundle, { ...storefront, sourceId: await sourceFor(scope, bundle.sourceId, now) });
    if (id)
      return { id, revision: await updateAtRevision(scope.db.bundle, { what, id, expectedRevision }, row) };
    checkRoom("bundles", (await scope.db.bundle.count()) + 1);
    const { storefrontId } = scope;
    return scope.db.bundle.create({ data: { ...row, storefrontId, id: newRecordId("bundle", now) } });
  },
});

export const deletedWithBundles = z.object({
  id: z.string(),
  entriesDeleted: z.int(),
  entriesChanged: z.int(),
});

export const deleteBundle = defineUseCase({
  description: "Deletes a bundle, and the rate-card entries that name no other.",
  permission: "administer",
  input: recordAtRevision,
  output: deletedWithBundles,
  write: auditedDelete,
  async run({ scope }, { id, expectedRevision }) {
    await lockCatalog(scope);
    await deleteAtRevision(scope.db.bundle, { what: "bundle", id, expectedRevision });
    return { id, ...(await unnameBundles(scope, [id])) };
  },
});
