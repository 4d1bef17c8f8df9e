import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";

export const revisionInput = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);

interface Where {
  id: string;
  revision?: number;
}

/** The part of a Prisma model, such as `scope.db.bundle`, that a conditional change needs. */
interface Table<Data> {
  count(args: { where: Where }): PromiseLike<number>;
  updateMany(args: { where: Where; data: Data }): PromiseLike<{ count: number }>;
  deleteMany(args: { where: Where }): PromiseLike<{ count: number }>;
}

export interface Expected {
  /** For the refusal, such as "bundle". */
  what: string;
  id: string;
  expectedRevision: number | undefined;
}

export function staleRevision(what: string): Refusal {
  return new Refusal("CONFLICT", `Someone else changed this ${what} after you opened it.`, {
    reason: "stale_revision",
  });
}

async function whyUnchanged(table: Pick<Table<never>, "count">, { what, id }: Expected): Promise<Refusal> {
  return (await table.count({ where: { id } })) > 0 ? staleRevision(what) : notFound(what);
}

/** Updates the record only if it is still at the revision that the caller read, and returns the next one. */
export async function updateAtRevision<Data extends object>(
  table: Table<NoInfer<Data> & { revision: number }>,
  expected: Expected,
  data: Data,
): Promise<number> {
  const { id, expectedRevision: revision } = expected;
  if (revision === undefined) {
    const message = "expectedRevision: A change needs the revision that you last read.";
    throw new Refusal("VALIDATION_ERROR", message, { field: "expectedRevision" });
  }
  const { count } = await table.updateMany({
    where: { id, revision },
    data: { ...data, revision: revision + 1 },
  });
  if (count === 0) throw await whyUnchanged(table, expected);
  return revision + 1;
}

/** Deletes the record, if it is still at `expectedRevision` or none is given. */
export async function deleteAtRevision(
  table: Pick<Table<never>, "count" | "deleteMany">,
  expected: Expected,
): Promise<void> {
  const { count } = await table.deleteMany({
    where: { id: expected.id, revision: expected.expectedRevision },
  });
  if (count === 0) throw await whyUnchanged(table, expected);
}
