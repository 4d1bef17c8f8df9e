import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { noticingShop } from "@/lib/dispatch/dispatch.fixture";
import { sweepNotices } from "@/lib/dispatch/post-room";
import { holdingShop } from "@/lib/holds/holds.fixture";
import { stockBundles, testServer } from "@/lib/testing/storefront";
import { noticeHolds } from "./notice-holds";
import { recordNotice } from "./record-notice";

let server;
beforeAll(async () => (server = await testServer()));

const sentences = async (shop, role) =>
  (await shop.call(role, "list_notices", {})).data.items.map(({ sentence }) => sentence);
const unread = async (shop, role) => (await shop.as(role, "count_notices")).unread;

test("an approval reaches those who can decide, and its decision those who asked", async () => {
  const shop = await noticingShop({ server });
  const approvalId = await shop.ask("Acme");
  expect([await unread(shop, "admin"), await unread(shop, "seller"), await unread(shop, "viewer")]).toEqual([
    0, 1, 0,
  ]);

  await shop.as("seller", "decide_approval", { approvalId, decision: "approve" });
  expect(await shop.notices("seller")).toMatchObject([
    {
      sentence: "Test admin asked for approval: Trust Acme",
      path: `/approvals#${approvalId}`,
      unread: false,
    },
  ]);
  expect(await shop.notices("admin")).toMatchObject([
    { sentence: "Test seller approved: Trust Acme", unread: true },
  ]);
});

test("an admin who works alone is not asked to approve their own switch", async () => {
  const shop = await noticingShop({ server });
  await shop.as("admin", "change_role", { personId: shop.actors.seller.personId, role: "viewer" });
  expect(await shop.ask("Acme")).toBeNull();
  expect(await shop.notices("admin")).toEqual([]);
});

test("an assignment tells the owner once, and a comment tells everyone in it but its author", async () => {
  const shop = await noticingShop({ server });
  await stockBundles(shop, [{ id: "a" }]);
  for (const domain of ["a.example", "b.example"])
    await shop.getProducts({ brief: "Sports", brand: { domain } });
  const rfpIds = (await shop.rows()).map(({ id }) => id);
  const assignment = { action: "assign", rfpIds, ownerId: shop.actors.seller.personId };
  await shop.as("admin", "change_rfps", assignment);
  await shop.as("admin", "change_rfps", assignment);
  await shop.as("admin", "add_comment", { rfpId: rfpIds[0], text: "Call them" });
  await shop.as("seller", "add_comment", { rfpId: rfpIds[0], text: "Done" });

  expect(await sentences(shop, "seller")).toEqual([
    "Test admin commented on the brief from b.example",
    "Test admin assigned 2 exchanges to Test seller",
  ]);
  expect(await sentences(shop, "admin")).toEqual(["Test seller commented on the brief from b.example"]);
});

test("a held brief is told once, and is unread until it is released", async () => {
  const shop = await holdingShop();
  const { rfpId } = await shop.hold({ brand: { domain: "held.example" } });
  await Promise.all([noticeHolds(shop.scope), noticeHolds(shop.scope)]);
  expect(await sentences(shop, "seller")).toEqual([
    expect.stringMatching(/held.example is held for review until/),
  ]);
  expect(await sentences(shop, "viewer")).toEqual([]);
  expect((await shop.use("count_notices", {})).unread).toBe(1);
  await shop.use("release_hold", { rfpId });
  expect((await shop.use("count_notices", {})).unread).toBe(0);
});

test("a brief that is released just as its hold is found leaves no notice", async () => {
  const shop = await holdingShop();
  const { rfpId } = await shop.hold({ brand: { domain: "quick.example" } });
  async function query(statement) {
    const found = await shop.scope.query(statement);
    await shop.use("release_hold", { rfpId });
    return found;
  }
  await noticeHolds({ ...shop.scope, query });
  expect(await sentences(shop, "seller")).toEqual([]);
});

test("notices go with their transaction, page, are read by each person alone, and expire", async () => {
  const shop = await noticingShop({ server });
  const tell = (about, scope = shop.scope, at = new Date()) =>
    recordNotice(scope, { kind: "commented", about, sentence: about, path: "/", to: "read" }, at);
  const undone = shop.scope.transaction((scope) =>
    tell("undone", scope).then(() => Promise.reject(new Error("No"))),
  );
  await expect(undone).rejects.toThrow("No");
  await tell("old", shop.scope, new Date(Date.now() - 91 * DAY_MS));
  for (const about of ["a", "b", "b", "c"]) await tell(about);

  const first = await shop.as("viewer", "list_notices", { limit: 2 });
  const rest = await shop.as("viewer", "list_notices", { limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...rest.items].map(({ sentence }) => sentence)).toEqual(["c", "b", "a", "old"]);
  expect(rest.nextCursor).toBeNull();

  const mark = async (which) => (await shop.as("viewer", "mark_notices_read", which)).unread;
  expect([
    await mark({ ids: [rest.items[0].id] }),
    await mark({ through: first.items[1].id }),
    await mark({}),
  ]).toEqual([3, 1, 0]);
  expect(await unread(shop, "seller")).toBe(4);
  await sweepNotices(shop.scope, new Date());
  expect(await sentences(shop, "seller")).toEqual(["c", "b", "a"]);
});
