import { beforeAll, expect, test } from "vitest";
import { readFile } from "@/lib/db/stored-file";
import { post, testStorefront } from "@/lib/testing/storefront";
import { addMaterial, reasonOf } from "./library.fixture";

let shop;
beforeAll(async () => {
  shop = await testStorefront();
});

const search = async (given) => (await shop.use("search", { kind: "material", ...given })).objects;
const found = async (given) => (await search(given)).results.map(({ id }) => id);
const get = async (id) => (await shop.use("get", { kind: "material", id })).object;
const past = async (advertiser, more) =>
  (await shop.use("import_brief", { receivedOn: "2020-01-01", advertiser, brief: "Sports video", ...more }))
    .rfpId;

test("search reads the whole text and the present name, by kind, and leaves out the archived", async () => {
  const deck = await addMaterial(shop, `${"Filler. ".repeat(500)}Our München regattas`, {
    documentPurpose: "sales_deck",
  });
  const example = await addMaterial(shop, "A regatta proposal", { documentPurpose: "response" });
  expect(await found({ query: "munchen REGAT" })).toEqual([deck]);
  expect((await search({ query: "regattas munchen" })).results[0].excerpt).toMatch(/^….*München regattas$/);
  expect(await found({ query: "regatta", filter: { materialKind: "response", paired: false } })).toEqual([
    example,
  ]);
  expect(await found({ query: "regatta", filter: { materialKind: ["document"] } })).toEqual([deck]);
  expect(await found({ query: "' & !(" })).toEqual([]);

  await shop.use("save_material", { action: "update_metadata", materialId: deck, displayName: "Spinnaker" });
  expect(await found({ query: "spinnaker" })).toEqual([deck]);
  expect(await found({ query: "regatta notes" })).toEqual([example]);
  expect(await get(deck)).toMatchObject({ documentPurpose: "sales_deck", visibility: "seller_private" });

  await shop.use("save_material", { action: "archive", materialId: deck });
  expect(await found({ query: "regatta" })).toEqual([example]);
  expect(await found({ query: "regatta", filter: { archived: true } })).toEqual([deck]);
  const attach = { action: "attach_response", rfpId: await past("a.example"), materialId: deck };
  expect(await reasonOf(shop.call("seller", "save_rfp", attach))).toBe("material_archived");
  await shop.use("save_material", { action: "restore", materialId: deck });
  await shop.use("save_rfp", attach);
  expect(await get(deck)).toMatchObject({
    materialKind: "response",
    pairCount: 1,
    pairs: [{ rfp: { id: attach.rfpId } }],
  });
  expect((await shop.use("list_pairs", { query: "a.example" })).items).toMatchObject([
    { material: { id: deck } },
  ]);
});

test("pages meet each material once, even when one is added between them", async () => {
  const ids = [];
  for (let count = 0; count < 3; count += 1) ids.unshift(await addMaterial(shop, "Paged"));
  const first = await search({ query: "paged", limit: 2 });
  await addMaterial(shop, "Paged");
  const second = await search({ query: "paged", limit: 2, cursor: first.nextCursor });
  expect([...first.results, ...second.results].map(({ id }) => id)).toEqual(ids);
  expect([first.total, first.hasMore, second.hasMore]).toEqual([3, true, false]);
  expect(
    (await shop.call("viewer", "search", { kind: "material", cursor: first.nextCursor })).error.field,
  ).toBe("cursor");
});

test("a file over 1 MB is read, and kept as it came; one that cannot be read leaves nothing", async () => {
  const upload = async (name, bytes) => {
    const source = { kind: "upload", name, file: bytes.toString("base64") };
    const call = { action: "create", source, clientRequestId: name };
    return (await post(`${shop.app.url}/api/v3/tools/save_material`, shop.keys.seller, call)).body;
  };
  const bytes = Buffer.from(`<html><body><!--${"x".repeat(1_100_000)}--><p>A gondola plan</p></body></html>`);
  const { data } = await upload("plan.html", bytes);
  const material = await get(data.materialId);
  expect(material).toMatchObject({ text: expect.stringContaining("A gondola plan"), sourceKind: "upload" });
  expect(bytes.equals((await readFile(shop.scope, material.file.id)).bytes)).toBe(true);
  expect((await upload("empty.pdf", Buffer.alloc(0))).error.message).toContain("empty.pdf");
  expect(await shop.scope.db.storedFile.count()).toBe(1);
});

test("refuses by name the actions and sources that it lacks", async () => {
  const refusal = async (input) => (await shop.call("seller", "save_material", input)).error.message;
  expect(await refusal({ action: "reprocess", materialId: "x" })).toContain("reprocess is not supported");
  expect(await refusal({ action: "create", source: { kind: "crawl_manifest" } })).toContain(
    "crawl_manifest is not supported",
  );
});

test("a confidential material belongs to its first brief's advertiser, and answers no other", async () => {
  const [mine, theirs] = [await past("mine.example"), await past("theirs.example")];
  const attach = (rfpId, materialId) =>
    shop.call("seller", "save_rfp", { action: "attach_response", rfpId, materialId });
  const secret = await addMaterial(shop, "Plans", { visibility: "advertiser_confidential" });
  await attach(mine, secret);
  expect((await get(secret)).advertiser).toBe("mine.example");
  expect(await reasonOf(attach(theirs, secret))).toBe("confidential_to_another_advertiser");

  const materialId = await addMaterial(shop, "Plans");
  for (const rfpId of [mine, theirs]) await attach(rfpId, materialId);
  const seal = { action: "update_metadata", materialId, visibility: "advertiser_confidential" };
  expect(await reasonOf(shop.call("seller", "save_material", seal))).toBe(
    "confidential_to_another_advertiser",
  );
});
