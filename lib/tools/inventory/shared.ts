import { z } from "zod";
import { overlay, recordIdInput } from "@/lib/catalog/edit/fields";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { deleteAtRevision, revisionInput, staleRevision } from "@/lib/catalog/edit/revision";
import { invalidInput, notFound, Refusal } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { defineUseCase, type UseCase } from "@/lib/tools/use-case";

export const oneRecord = z.strictObject({ id: recordIdInput });
export const recordAtRevision = oneRecord.extend({ expectedRevision: revisionInput.optional() });
/** A save with an id changes the fields that it gives. One without adds a record. */
export const saveTarget = recordAtRevision.partial().shape;
export const savedOutput = z.object({ id: z.string(), revision: z.int() });

/** The names of the fields alone, since a floor is private and a note may be. */
export const auditedSave = {
  audit: (input: object, saved: z.input<typeof savedOutput>): { subjectId: string; details: object } => ({
    subjectId: saved.id,
    details: { revision: saved.revision, fields: Object.keys(input).filter((name) => !(name in saveTarget)) },
  }),
};
export const auditedDelete = {
  audit: ({ id }: { id: string }): { subjectId: string } => ({ subjectId: id }),
  deletes: ({ id }: { id: string }): string => id,
};

export function found<Row>(what: string, row: Row | null): Row {
  if (row === null) throw notFound(what);
  return row;
}

interface Saving<Schema> {
  what: string;
  schema: Schema;
  /** For a new record. */
  defaults?: object;
  read: (id: string) => Promise<{ id: string; revision: number }>;
}

/** The whole record that a save asks for: what it gives, over what is stored. */
export async function wholeRecord<Schema extends z.ZodType>(
  { id, expectedRevision, ...given }: Partial<z.output<typeof recordAtRevision>>,
  { what, schema, defaults = {}, read }: Saving<Schema>,
): Promise<z.output<Schema>> {
  if (id === undefined && expectedRevision !== undefined) {
    throw new Refusal("VALIDATION_ERROR", `id: Name the ${what} to change.`, { field: "id" });
  }
  let base = defaults;
  if (id !== undefined) {
    const { id: _id, revision, ...stored } = await read(id);
    // Said first, or the caller would be refused for a rule that only someone else's change breaks.
    if ((expectedRevision ?? revision) !== revision) throw staleRevision(what);
    base = stored;
  }
  const { data, error } = schema.safeParse(overlay(base, given));
  if (error) throw invalidInput(error);
  return data;
}

/** The same order on either database, with "Slot 2" before "Slot 10". */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

interface Deletion {
  description: string;
  what: string;
  table: (scope: Scope) => Parameters<typeof deleteAtRevision>[0];
}

/** The tool that deletes a record on which nothing else depends. */
export function defineDeletion({
  description,
  what,
  table,
}: Deletion): UseCase<typeof recordAtRevision, typeof oneRecord> {
  return defineUseCase({
    description,
    permission: "administer",
    input: recordAtRevision,
    output: oneRecord,
    write: auditedDelete,
    async run({ scope }, { id, expectedRevision }) {
      await lockCatalog(scope);
      await deleteAtRevision(table(scope), { what, id, expectedRevision });
      return { id };
    },
  });
}
