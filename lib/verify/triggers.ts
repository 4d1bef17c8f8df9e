import type { Prisma } from "@/lib/db/generated/client";
import { readMigrations } from "@/lib/db/migrations/read-migrations";
import type { Report } from "./check";

const HISTORY = `rfp_turn quote proposal product_snapshot feedback outcome decision pass_delivery media_buy_link
  delivery_record upload mark work_event pair_change past_brief request_ruling desk_version audit_entry erasure`;
const NEVER_CHANGED = `turn_body stored_file comment_body rfp approval scenario_revision scenario_variant
  scenario_execution pinned_catalog`;

/** PostgreSQL's bits for the events that fire a trigger. */
const [INSERT, DELETE, UPDATE, TRUNCATE] = [4, 8, 16, 32];

const on = (tables: string, name: string, calls: string, events: number) =>
  tables.split(/\s+/).map((table) => ({ table, name, calls, events }));

/** The triggers that keep history as it was written, and the tallies in step with it. */
const GUARDS = [
  ...on(HISTORY, "append_only", "refuse_rewrite", UPDATE | DELETE | TRUNCATE),
  ...on(NEVER_CHANGED, "append_only", "refuse_rewrite", UPDATE),
  ...on("approval", "decided_once", "refuse_rewrite", UPDATE),
  ...on("rfp_turn approval", "only_wording", "refuse_beyond_wording", UPDATE),
  ...on("playbook_version", "playbook_version_is_immutable", "refuse_playbook_edit", UPDATE),
  ...on("rfp win", "tally", "append_tally_delta", INSERT | UPDATE | DELETE),
  ...on("rfp", "days_won", "mark_days_won", UPDATE),
];

type Trigger = (typeof GUARDS)[number] & { enabled: boolean; source: string };

function readTriggers(prisma: Prisma.TransactionClient): Promise<Trigger[]> {
  return prisma.$queryRaw`
    SELECT c.relname::text AS "table", t.tgname::text AS name, p.proname::text AS calls, t.tgtype::int AS events,
      t.tgenabled IN ('O', 'A') AS enabled, p.prosrc AS source
    FROM pg_trigger t JOIN pg_class c ON c.oid = t.tgrelid JOIN pg_proc p ON p.oid = t.tgfoid
    WHERE NOT t.tgisinternal AND c.relnamespace = current_schema()::regnamespace ORDER BY 1, 2`;
}

/** Every guard is in place, and every trigger is enabled and runs the code that a migration gave it. */
export async function checkTriggers(prisma: Prisma.TransactionClient, report: Report): Promise<number> {
  const [triggers, migrations] = [await readTriggers(prisma), await readMigrations()];
  for (const { table, name, calls, events } of GUARDS) {
    const found = triggers.find((trigger) => trigger.table === table && trigger.name === name);
    if (!found) report(`trigger ${name} on ${table}`, "it is missing");
    else if (found.calls !== calls || (found.events & events) !== events)
      report(`trigger ${name} on ${table}`, "it has been redefined");
  }
  const ours = triggers.filter(({ calls }) =>
    migrations.some(({ sql }) => sql.includes(`FUNCTION ${calls}(`)),
  );
  for (const { table, name, enabled } of ours) {
    if (!enabled) report(`trigger ${name} on ${table}`, "it is disabled");
  }
  for (const [calls, source] of new Map(ours.map((trigger) => [trigger.calls, trigger.source]))) {
    if (!migrations.some(({ sql }) => sql.includes(`$$${source}$$`)))
      report(`function ${calls}`, "its code is not that of any migration");
  }
  return ours.length;
}
