import { z } from "zod";
import { lineInput, textInput } from "@/lib/catalog/edit/fields";
import { entriesNaming, unnameBundles } from "@/lib/catalog/edit/hinted-bundles";
import { newRecordId } from "@/lib/catalog/edit/ids";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { pageOf, pageOutput, pagingFields, searchable } from "@/lib/catalog/edit/paging";
import { deleteAtRevision, updateAtRevision } from "@/lib/catalog/edit/revision";
import { Refusal } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { defineUseCase } from "@/lib/tools/use-case";
import { deletedWithBundles } from "./save-bundle";
import {
  auditedDelete,
  auditedSave,
  found,
  oneRecord,
  recordAtRevision,
  savedOutput,
  saveTarget,
  wholeRecord,
} from "./shared";

const what = "source";
const sourceFields = z.strictObject({ name: lineInput(200, "Enter a name."), description: textInput(2_000) });
const sourceRecord = savedOutput.extend({ name: z.string(), description: z.string() });
const countedSource = sourceRecord.extend({ bundles: z.int(), audiences: z.int() });
const counts = { _count: { select: { bundles: true, audiences: true } } };

async function bundleIdsOn(scope: Scope, sourceId: string): Promise<string[]> {
  return (await scope.db.bundle.findMany({ where: { sourceId }, select: { id: true } })).map(({ id }) => id);
}

export const listSources = defineUseCase({
  description: "Lists the sources, with how many bundles and audiences each has. The first is the default.",
  permission: "read",
  input: z.strictObject(pagingFields),
  output: pageOutput(countedSource),
  async run({ scope }, paging) {
    const rows = await scope.db.source.findMany({ include: counts, orderBy: { id: "asc" } });
    const sources = rows.map((row) => ({ ...row, ...row._count }));
    return pageOf(sources, paging, ({ name, description }) => searchable(name, description));
  },
});

export const getSource = defineUseCase({
  description: "Reads one source, with how much would be deleted with it.",
  permission: "read",
  input: oneRecord,
  output: z.object({ source: countedSource.extend({ entries: z.int() }) }),
  async run({ scope }, { id }) {
    const row = found(what, await scope.db.source.findFirst({ where: { id }, include: counts }));
    const naming = await entriesNaming(scope, await bundleIdsOn(scope, id));
    return {
      source: { ...row, ...row._count, entries: naming.filter(({ rest }) => rest.length === 0).length },
    };
  },
});

export const saveSource = defineUseCase({
  description: "Adds a source, or renames one.",
  permission: "administer",
  input: sourceFields.partial().extend(saveTarget),
  output: savedOutput,
  write: auditedSave,
  async run({ scope, now }, input) {
    const { id, expectedRevision } = input;
    const { db, storefrontId } = scope;
    await lockCatalog(scope);
    const row = await wholeRecord(input, {
      what,
      schema: sourceFields,
      defaults: { description: "" },
      read: async (id) => sourceRecord.parse(found(what, await db.source.findFirst({ where: { id } }))),
    });
    const others = await db.source.findMany({ where: { id: { not: id } }, select: { name: true } });
    // An import finds a source by its name.
    if (others.some(({ name }) => name.toLowerCase() === row.name.toLowerCase())) {
      throw new Refusal("CONFLICT", "name: Another source has this name.", {
        field: "name",
        reason: "name_taken",
      });
    }
    if (id) return { id, revision: await updateAtRevision(db.source, { what, id, expectedRevision }, row) };
    checkRoom("sources", others.length + 1);
    return db.source.create({ data: { ...row, storefrontId, id: newRecordId("source", now) } });
  },
});

export const deleteSource = defineUseCase({
  description:
    "Deletes a source with its bundles and audiences, and the rate-card entries that name no others.",
  permission: "administer",
  input: recordAtRevision,
  output: deletedWithBundles.extend({ bundlesDeleted: z.int(), audiencesDeleted: z.int() }),
  write: auditedDelete,
  async run({ scope }, { id, expectedRevision }) {
    await lockCatalog(scope);
    const bundleIds = await bundleIdsOn(scope, id);
    const audiencesDeleted = await scope.db.audience.count({ where: { sourceId: id } });
    await deleteAtRevision(scope.db.source, { what, id, expectedRevision });
    return {
      id,
      bundlesDeleted: bundleIds.length,
      audiencesDeleted,
      ...(await unnameBundles(scope, bundleIds)),
    };
  },
});
