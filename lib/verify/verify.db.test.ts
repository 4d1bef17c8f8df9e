import { beforeAll, expect, test } from "vitest";
import { bookedExchange, busyShop, uploadedExchange } from "@/lib/erasure/erasure.fixture";
import { foldTallies } from "@/lib/ledger/metrics/tallies";
import { checkTriggers } from "./triggers";
import { problemsIn } from "./verify.fixture";

let shop, live, upload;
beforeAll(async () => {
  shop = await busyShop();
  live = await bookedExchange(shop);
  upload = await uploadedExchange(shop);
  await foldTallies(shop.scope);
});

test("it finds nothing wrong while briefs arrive and tallies are folded", async () => {
  let checking = true;
  const writing = (async () => {
    while (checking) await Promise.all([shop.x.brief(), foldTallies(shop.scope)]);
  })();
  const problems = await problemsIn(shop.app).finally(() => (checking = false));
  await writing;
  expect(problems).toEqual([]);
});

test("it names the record with each kind of damage", async () => {
  const [first, adjusted, refined] = (await shop.exchange(live.rfpId)).turns.map(({ id }) => id);
  const [ofLive, ofUpload] = [live, upload].map(({ rfpId }) => `rfp_id = '${rfpId}'`);
  const damage = [
    [
      `UPDATE turn_body SET response = replace(response, 'Sports', 'Spirts') WHERE turn_id = '${first}'`,
      `of pass ${first}: its content does not match its digest`,
    ],
    [
      `DELETE FROM turn_body WHERE turn_id = '${adjusted}'`,
      `pass ${adjusted}: its body is missing, and nobody erased it`,
    ],
    [
      `UPDATE rfp_turn SET facts = facts || '{"markets": ["FR"]}' WHERE id = '${refined}'`,
      `facts of pass ${refined}: markets is ["FR"], and should be []`,
    ],
    [
      `UPDATE rfp_turn SET response_kind = 'none' WHERE id = '${refined}'`,
      `pass ${refined}: responseKind is "none", and should be "proposal"`,
    ],
    [
      `UPDATE quote SET amount = 1 WHERE turn_id = '${refined}' AND position = 1`,
      /quote \w+: amount is 1, and should be/,
    ],
    [
      `DELETE FROM quote WHERE turn_id = '${upload.turnId}' AND position = 0`,
      "the response names it, and it is missing",
    ],
    [
      `UPDATE product_snapshot SET product = '{}' WHERE product ->> 'product_id' = 'video'`,
      /product snapshot \S+: its content does not match/,
    ],
    [
      `DELETE FROM product_snapshot WHERE product ->> 'product_id' = 'banner'`,
      "its product snapshot is missing",
    ],
    [
      `UPDATE rfp SET turn_count = 9 WHERE id = '${live.rfpId}'`,
      `exchange ${live.rfpId}: turnCount is 9, and should be 3`,
    ],
    [`UPDATE rfp SET comment_count = 4 WHERE id = '${live.rfpId}'`, "commentCount is 4, and should be 1"],
    [
      `UPDATE rfp SET category = 'automotive' WHERE id = '${live.rfpId}'`,
      'category is "automotive", and should be null',
    ],
    [`UPDATE win SET amount = 7 WHERE ${ofUpload}`, `win 0 of exchange ${upload.rfpId}: amount is`],
    [`UPDATE rfp_text SET words = 'other' WHERE ${ofLive}`, `exchange ${live.rfpId}: its search words`],
    [`UPDATE rfp_text SET brief = 'Other' WHERE ${ofUpload}`, `exchange ${upload.rfpId}: its brief text`],
    [
      `UPDATE tally SET day = day + 1 WHERE fact = 'won' AND date_basis = 'decided'`,
      "tally of 2027-02-21 by date decided: won is 2, and should be 0",
    ],
    ["UPDATE media_buy SET budget = 1", /media buy \w+: budget is/],
    ["UPDATE media_buy_package SET delivered_spend = 1", /package \w+ of media buy \w+: deliveredSpend is/],
    [
      `UPDATE stored_file SET bytes = bytes || '!' WHERE id IN (SELECT file_id FROM upload)`,
      /file \w+: its content does not match/,
    ],
    [
      "DELETE FROM stored_file WHERE id IN (SELECT file_id FROM representation)",
      "it is ready, and its file is missing",
    ],
    ["UPDATE upload SET bytes_digest = 'other'", `upload of exchange ${upload.rfpId}: bytesDigest`],
    ["UPDATE material_text SET text = 'Other'", `material ${upload.materialId}: its search words`],
    [`UPDATE pair SET endorsed = false WHERE ${ofUpload}`, `pair ${upload.pairId}: endorsed is false`],
    ["DELETE FROM comment_body", /comment \w+: its text is missing/],
    ["DELETE FROM decision", "it is approved, and has no decision"],
    ["UPDATE inbound_request SET category = 'meet'", `request ${upload.requestId}: category is "meet"`],
    [
      `UPDATE request_message SET message = message || '{"text": "Other"}'`,
      `of request ${upload.requestId}: its content does not match`,
    ],
    [
      "UPDATE audit_entry SET sentence = 'did nothing' WHERE action = 'add_comment'",
      /audit entry \w+: its search words/,
    ],
    [
      `INSERT INTO erasure SELECT storefront_id, 'e', rfp_id, '', ARRAY[file_id], '', '', now() FROM upload`,
      "its file was erased, and is stored again",
    ],
  ];
  // The replica role fires no trigger.
  const statements = [
    "SET LOCAL session_replication_role = replica",
    ...damage.map(([statement]) => statement),
  ];
  await shop.app.pool.query(`BEGIN; ${statements.join("; ")}; COMMIT`);

  const report = (await problemsIn(shop.app)).join("\n");
  for (const [, finding] of damage) expect.soft(report).toMatch(finding);
});

test("it finds a guard of history that is dropped, disabled or replaced", async () => {
  const lines = [];
  const undone = shop.app.prisma.$transaction(async (db) => {
    await db.$executeRaw`DROP TRIGGER append_only ON quote`;
    await db.$executeRaw`ALTER TABLE rfp DISABLE TRIGGER tally`;
    await db.$executeRaw`CREATE OR REPLACE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END'`;
    await checkTriggers(db, (record, problem) => lines.push(`${record}: ${problem}`));
    throw new Error("Undone");
  });
  await expect(undone).rejects.toThrow("Undone");
  expect(lines).toEqual([
    "trigger append_only on quote: it is missing",
    "trigger tally on rfp: it is disabled",
    "function refuse_rewrite: its code is not that of any migration",
  ]);
});
