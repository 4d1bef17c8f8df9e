import { Refusal } from "@/lib/core/errors";
import { columnName } from "@/lib/db/column-name";
import { raw, sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { lockCatalog } from "../edit/lock-catalog";
import { fingerprintOf } from "./holdings";
import type { Outcome } from "./outcomes";
import type { Plan } from "./plan-import";

const BATCH_ROWS = 2_000;

export function stalePreview(): Refusal {
  const message =
    "The catalog has changed since this preview, so nothing was imported. Check the new preview.";
  return new Refusal("CONFLICT", message, { reason: "stale_preview" });
}

/** Adds or replaces whole records, a batch to a statement. A record's fields are its table's columns. */
async function write(
  scope: Scope,
  table: "source" | "bundle" | "rate_card_entry",
  records: object[],
): Promise<void> {
  const fields = Object.keys(records[0] ?? {});
  const columns = fields.map(columnName);
  const [name, list] = [raw(table), raw(columns.join(", "))];
  const updates = raw(columns.map((column) => `${column} = excluded.${column}`).join(", "));
  for (let start = 0; start < records.length; start += BATCH_ROWS) {
    const rows = records
      .slice(start, start + BATCH_ROWS)
      .map((record) =>
        Object.fromEntries(fields.map((field, index) => [columns[index], record[field as never]])),
      );
    await scope.query(sql`
      INSERT INTO ${name} (storefront_id, ${list})
      SELECT ${STOREFRONT}, ${list} FROM jsonb_populate_recordset(NULL::${name}, ${JSON.stringify(rows)}::text::jsonb)
      ON CONFLICT (storefront_id, id) DO UPDATE SET ${updates}`);
  }
}

const toWrite = (outcomes: Outcome<object>[]): object[] =>
  outcomes.flatMap(({ status, record }) => (status === "unchanged" ? [] : record));

/** Carries out a plan in the open transaction, if the catalog is still as the plan found it. */
export async function applyImport(scope: Scope, plan: Plan): Promise<void> {
  await lockCatalog(scope);
  if ((await fingerprintOf(scope)) !== plan.fingerprint) throw stalePreview();
  await write(scope, "source", plan.sources);
  await write(scope, "bundle", toWrite(plan.bundles));
  await write(scope, "rate_card_entry", toWrite(plan.entries));
  // A storefront with no domain was asked for one. Keeping the answer saves asking again.
  const first = plan.bundles.find(({ status }) => status === "added")?.record.publisherDomain;
  if (!first) return;
  await scope.db.storefront.updateMany({
    where: { publisherDomains: { isEmpty: true } },
    data: { publisherDomains: [first], revision: { increment: 1 } },
  });
}
