import { entryFields, entryInput } from "@/lib/catalog/edit/entry-input";
import { entryRow } from "@/lib/catalog/edit/entry-row";
import { checkHintedBundles } from "@/lib/catalog/edit/hinted-bundles";
import { newRecordId } from "@/lib/catalog/edit/ids";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { updateAtRevision } from "@/lib/catalog/edit/revision";
import { defineUseCase } from "@/lib/tools/use-case";
import { readEntry } from "./read-rate-card";
import { auditedSave, defineDeletion, savedOutput, saveTarget, wholeRecord } from "./shared";

const what = "rate";

export const saveRateCardEntry = defineUseCase({
  description: "Adds an entry to the rate card, or changes the given fields of one.",
  permission: "administer",
  input: entryFields.partial().extend(saveTarget),
  output: savedOutput,
  write: auditedSave,
  async run({ scope, now }, input) {
    const { id, expectedRevision } = input;
    const { db, storefrontId } = scope;
    const { currency } = await lockCatalog(scope);
    const entry = await wholeRecord(input, {
      what,
      schema: entryInput,
      defaults: { currency },
      read: (id) => readEntry(scope, id),
    });
    await checkHintedBundles(scope, [entry]);
    const row = entryRow(entry, currency);
    if (id)
      return { id, revision: await updateAtRevision(db.rateCardEntry, { what, id, expectedRevision }, row) };
    checkRoom("rate-card entries", (await db.rateCardEntry.count()) + 1);
    return db.rateCardEntry.create({ data: { ...row, storefrontId, id: newRecordId("entry", now) } });
  },
});

export const deleteRateCardEntry = defineDeletion({
  description: "Deletes a rate-card entry.",
  what,
  table: ({ db }) => db.rateCardEntry,
});
