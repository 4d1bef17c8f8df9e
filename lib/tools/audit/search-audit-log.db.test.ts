import { beforeAll, expect, test } from "vitest";
import { ACTIONS } from "@/lib/audit/describe";
import { sql, STOREFRONT } from "@/lib/db/scope";
import { stockBundles, testStorefront } from "@/lib/testing/storefront";
import { TOOLS } from "@/lib/tools/registry";

let shop, buyerId;
const search = async (input) => (await shop.call("admin", "search_audit_log", input)).data;
const read = async (input = {}) =>
  (await search(input)).items.map((entry) => `${entry.personName} ${entry.sentence}`);

const LOG = [
  "Test admin removed Test viewer",
  "Test admin deleted the bundle Sports a",
  "Test seller approved the request to trust Münchner Agentur",
  "Test admin asked to trust Münchner Agentur",
  "Test admin added the buyer Münchner Agentur",
];

beforeAll(async () => {
  shop = await testStorefront({ timeZone: "Asia/Tokyo" });
  await stockBundles(shop, [{ id: "a" }]);
  shop.clock.now = new Date("2027-03-01T14:59:59Z");
  ({ buyerId } = (await shop.call("admin", "add_buyer", { name: "Münchner Agentur" })).data);
  shop.clock.now = new Date("2027-03-01T15:00:00Z");
  const { data } = await shop.call("admin", "set_auto_approve", { buyerId, autoApprove: true });
  await shop.use("decide_approval", { approvalId: data.waitingRequestId, decision: "approve" });
  await shop.call("admin", "delete_bundle", { id: "a" });
  await shop.call("admin", "remove_person", { personId: shop.actors.viewer.personId });
});

test("reads as sentences that name even what was deleted", async () => {
  expect(await read()).toEqual(LOG);
});

test("has words for every tool that writes", () => {
  const writes = Object.entries(TOOLS)
    .flatMap(([name, tool]) =>
      tool.cases
        ? Object.entries(tool.cases).map(([key, useCase]) => [`${name}.${key}`, useCase])
        : [[name, tool]],
    )
    .filter(([, useCase]) => useCase.write);
  expect(writes.map(([name]) => name).filter((name) => !ACTIONS.has(name))).toEqual([]);
});

test("finds by words, person, action, subject and the storefront's days", async () => {
  expect(await read({ query: "MUNCH trust" })).toEqual(LOG.slice(2, 4));
  expect(await read({ query: "seller & (approved" })).toEqual([LOG[2]]);
  expect(await read({ query: "!:*" })).toEqual([]);
  expect(await read({ personId: shop.actors.seller.personId })).toEqual([LOG[2]]);
  expect(await read({ action: "delete_bundle" })).toEqual([LOG[1]]);
  expect(await read({ subjectId: buyerId })).toEqual(LOG.slice(2));
  expect(await read({ to: "2027-03-01" })).toEqual(LOG.slice(4));
  expect(await read({ from: "2027-03-02", to: "2027-03-02" })).toEqual(LOG.slice(0, 4));
  const backwards = await shop.call("admin", "search_audit_log", { from: "2027-03-02", to: "2027-03-01" });
  expect(backwards.error.code).toBe("VALIDATION_ERROR");
});

test("pages through a word that thousands of entries share", async () => {
  const large = await testStorefront();
  await large.scope.query(sql`
    INSERT INTO audit_entry (storefront_id, id, at, person_name, action, subject_id, subject_name, sentence, words, details)
    SELECT ${STOREFRONT}, 'audit_' || (10000 + n), now(), '', '', '', '', n::text,
      ARRAY[CASE n % 2 WHEN 0 THEN 'even' ELSE 'odd' END], '{}'
    FROM generate_series(1, 5000) n`);
  const page = async (cursor?) =>
    (await large.call("admin", "search_audit_log", { query: "odd", limit: 2, cursor })).data;
  const first = await page();
  const entries = [...first.items, ...(await page(first.nextCursor)).items];
  expect(entries.map(({ sentence }) => sentence)).toEqual(["4999", "4997", "4995", "4993"]);
});
