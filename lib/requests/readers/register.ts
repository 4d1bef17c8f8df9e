import type { Scope } from "@/lib/db/scope";
import { CSV_START, csvLines } from "@/lib/sheets/write-sheet";
import type { Register, RegisterRow } from "../shapes";
import { eachBatch, findRows, type RequestRow, type Where } from "../store/held";
import { CATEGORIES, CRITERIA, DECISIONS, REPLY_STATES } from "../vocabulary";

export interface Paging {
  limit: number;
  offset: number;
}

export function registerRowOf(row: RequestRow): RegisterRow {
  const { id, source, type, category, decision, replyState, handled } = row;
  const { scores = null, own = [], total = null } = row.verdict.scoring ?? {};
  const receivedAt = row.receivedAt.toISOString();
  const ownScores = own.map(({ label, score }) => ({ label, score }));
  return { id, receivedAt, source, type, category, scores, ownScores, total, decision, replyState, handled };
}

/** Every key's count, with none left out. An item is one, unless it is a group with its own `_count`. */
export function countBy<Key extends string, Item extends object>(
  keys: readonly Key[],
  items: readonly Item[],
  field: keyof Item,
): Record<Key, number> {
  const sum = (key: Key): number =>
    items.reduce(
      (count, item) => count + (item[field] !== key ? 0 : "_count" in item ? Number(item._count) : 1),
      0,
    );
  return Object.fromEntries(keys.map((key) => [key, sum(key)])) as Record<Key, number>;
}

export async function readRegister(scope: Scope, { limit, offset }: Paging): Promise<Register> {
  const groups = await scope.db.inboundRequest.groupBy({
    by: ["category", "decision", "replyState"],
    _count: true,
  });
  const rows = await findRows(scope, {
    orderBy: [{ receivedAt: "desc" }, { id: "desc" }],
    take: limit,
    skip: offset,
  });
  return {
    total: groups.reduce((total, { _count }) => total + _count, 0),
    categories: countBy(CATEGORIES, groups, "category"),
    decisions: countBy(DECISIONS, groups, "decision"),
    replyStates: countBy(REPLY_STATES, groups, "replyState"),
    requests: rows.map(registerRowOf),
  };
}

export async function registerCsv(scope: Scope, where: Where): Promise<string> {
  const number = (value: number | null | undefined): string => String(value ?? "");
  const header = [
    "id",
    "received",
    "source",
    "type",
    "category",
    ...CRITERIA,
    "total",
    "decision",
    "reply",
    "own scores",
  ];
  let csv = CSV_START + csvLines([header]);
  for await (const rows of eachBatch(scope, where)) {
    csv += csvLines(
      rows
        .map(registerRowOf)
        .map((row) => [
          ...[row.id, row.receivedAt, row.source, row.type, row.category],
          ...CRITERIA.map((criterion) => number(row.scores?.[criterion])),
          ...[number(row.total), row.decision, row.handled ? "handled" : row.replyState],
          row.ownScores.map(({ label, score }) => `${label}: ${score}`).join("; "),
        ]),
    );
  }
  return csv;
}
