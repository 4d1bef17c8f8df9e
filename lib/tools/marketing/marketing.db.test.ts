import { expect, test } from "vitest";
import { budget, stockBundles, testStorefront } from "@/lib/testing/storefront";

const STUDY = {
  kind: "case_study",
  title: "Boots, spring",
  statement: "A boot maker sold 300 more pairs in a month.",
  source: "Secret wrap report",
  evidence: "Secret till receipts",
  subjects: ["sports"],
};

async function shopWith(fields = {}) {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }]);
  const admin = (tool, input) => shop.call("admin", tool, input);
  const { item } = (await admin("save_marketing_item", { ...STUDY, ...fields })).data;
  const ask = () => shop.getProducts({ brief: "Sports display", filters: budget(5_000) });
  const isQuoted = async () => JSON.stringify(await ask()).includes("boot maker");
  return { shop, admin, id: item.id, item, ask, isQuoted };
}

test("an item is quoted only while it is confirmed, and a change takes the confirmation away", async () => {
  const { admin, id, item, isQuoted } = await shopWith();
  expect(item).toMatchObject({ revision: 1, confirmedBy: null, confirmedAt: null });
  expect(await isQuoted()).toBe(false);

  const confirmed = (await admin("confirm_marketing_item", { id, expectedRevision: 1 })).data.item;
  expect(confirmed).toMatchObject({
    revision: 2,
    confirmedBy: "Test admin",
    confirmedAt: expect.any(String),
  });
  expect(await isQuoted()).toBe(true);

  expect((await admin("save_marketing_item", { id, expectedRevision: 2, ...STUDY })).data.item).toEqual(
    confirmed,
  );
  const edit = { id, expectedRevision: 2, statement: "A boot maker sold 3,000 more pairs." };
  expect((await admin("save_marketing_item", edit)).data.item).toMatchObject({
    confirmedAt: null,
    title: STUDY.title,
  });
  expect(await isQuoted()).toBe(false);

  await admin("confirm_marketing_item", { id, expectedRevision: 3 });
  await admin("confirm_marketing_item", { id, expectedRevision: 4, confirmed: false });
  expect(await isQuoted()).toBe(false);
});

test("nobody confirms words that they have not read, or overwrites an edit", async () => {
  const { admin, id } = await shopWith();
  const edits = await Promise.all(
    ["One", "Two"].map((title) => admin("save_marketing_item", { id, expectedRevision: 1, title })),
  );
  expect(edits.map(({ error }) => error?.details.reason).sort()).toEqual(["stale_revision", undefined]);
  for (const tool of ["confirm_marketing_item", "delete_marketing_item"])
    expect((await admin(tool, { id, expectedRevision: 1 })).error.details.reason).toBe("stale_revision");
  await admin("delete_marketing_item", { id });
  expect((await admin("save_marketing_item", { id, expectedRevision: 2, title: "x" })).error.code).toBe(
    "NOT_FOUND",
  );
});

test("a bad item is refused by its field, and a search finds the rest", async () => {
  const { admin } = await shopWith();
  const refusal = async (fields) => (await admin("save_marketing_item", { ...STUDY, ...fields })).error.field;
  expect(await refusal({ source: " " })).toBe("source");
  expect(await refusal({ statement: "x".repeat(301) })).toBe("statement");
  expect(await refusal({ subjects: [] })).toBe("sectors");
  expect(await refusal({ bundleIds: ["nowhere"] })).toBe("bundleIds");
  expect(await refusal({ countries: ["ZZ"] })).toBe("countries[0]");
  const total = async (query) => (await admin("list_marketing", { query })).data.total;
  expect([await total(""), await total("SPRING boot"), await total("hats")]).toEqual([1, 1, 0]);
});

test("a pass keeps its pitch and its names when the item goes, and loses it with its bodies", async () => {
  const { shop, admin, id, ask } = await shopWith({ bundleIds: ["a"] });
  await admin("confirm_marketing_item", { id, expectedRevision: 1 });
  const reply = await ask();
  expect(reply.ext.demand_inbox.pitch).toContain(STUDY.statement);
  expect(JSON.stringify(reply)).not.toMatch(new RegExp(`Secret|${STUDY.title}|${id}`));

  const pass = await shop.pass();
  const chip = { ingredientType: "case_study", ingredientId: id, label: STUDY.title };
  expect(pass).toMatchObject({
    pitchStatus: "ready",
    pitchAbsentReason: null,
    fedBy: [{ ...chip, granularity: "run" }],
  });
  expect(pass.products[0].fedBy).not.toContainEqual(expect.objectContaining(chip));
  const proof = { text: STUDY.statement, sources: [{ kind: "corpus", ref: id, label: STUDY.title }] };
  expect(pass.pitch.outcomeLinkage[1]).toMatchObject({
    ...proof,
    fedBy: [{ ...chip, ownerState: "available" }],
  });
  const { pitch } = pass;
  for (const { sources } of [
    ...pitch.whatWeHeard,
    ...pitch.roles[0].claims,
    ...pitch.valueCase,
    ...pitch.invitation,
  ])
    for (const { ref, label } of sources) expect(label).not.toBe(ref);

  await admin("delete_marketing_item", { id });
  expect((await shop.pass()).pitch.outcomeLinkage[1]).toMatchObject({
    ...proof,
    fedBy: [{ ...chip, ownerState: "ingredient_removed" }],
  });

  await shop.scope.db.turnBody.deleteMany();
  expect(await shop.pass()).toMatchObject({ pitch: null, pitchStatus: "unavailable" });
  await shop.getProducts({ brief: "Cinema only" });
  expect(await shop.pass()).toMatchObject({
    pitch: null,
    pitchStatus: "absent",
    pitchAbsentReason: "nothing_grounded",
  });
});
