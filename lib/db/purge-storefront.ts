import { join, raw, sql, STOREFRONT, type Scope } from "./scope";

/**
 * Deletes a storefront with every row that it owns, history included. Tables are found by their
 * `storefront_id`, so none that is added later can be missed. People who belong elsewhere stay, signed in there.
 */
export function purgeStorefront(outer: Scope): Promise<void> {
  return outer.transaction(async (scope) => {
    await scope.query(sql`
      SELECT set_config('demand_inbox.purging', 'yes', true) FROM storefront WHERE id = ${STOREFRONT} FOR UPDATE`);
    await scope.query(sql`
      UPDATE session s SET storefront_id = m.storefront_id FROM membership m
      WHERE s.storefront_id = ${STOREFRONT} AND m.person_id = s.person_id AND m.storefront_id <> ${STOREFRONT}`);
    await scope.query(sql`
      DELETE FROM person WHERE id IN (
        SELECT person_id FROM membership GROUP BY person_id HAVING bool_and(storefront_id = ${STOREFRONT}))`);

    const tables = await scope.query<{ name: string }>(sql`
      SELECT quote_ident(table_name) AS name FROM information_schema.columns, storefront
      WHERE table_schema = current_schema() AND column_name = 'storefront_id' AND storefront.id = ${STOREFRONT}`);
    // One statement, so that no foreign key sees half of it.
    const deletes = tables.map(
      ({ name }, index) =>
        sql`${raw(`gone_${index}`)} AS (DELETE FROM ${raw(name)} WHERE storefront_id = ${STOREFRONT})`,
    );
    await scope.query(sql`WITH ${join(deletes)} SELECT 1`);
    // The triggers on those tables have just appended what the deletion took from the tallies.
    await scope.db.tallyDelta.deleteMany();
    await scope.db.storefront.deleteMany();
    await scope.query(sql`SELECT set_config('demand_inbox.purging', '', true), ${STOREFRONT}::text`);
  });
}
