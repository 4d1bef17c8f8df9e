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

test("a new source takes the place of the old text and file, until the material has answered a brief", async () => {
  const materialId = await addMaterial(shop, "Old zeppelins", { documentPurpose: "one_sheet" });
  const replace = (source, more) =>
    shop.call("seller", "save_material", { action: "replace_source", materialId, source, ...more });
  const upload = (text) => ({ kind: "upload", name: "new.txt", file: Buffer.from(text).toString("base64") });
  expect((await replace(upload("New funiculars"))).data.sourceRevision).toBe(2);
  expect([await found({ query: "zeppelins" }), await found({ query: "funiculars" })]).toEqual([
    [],
    [materialId],
  ]);

  await shop.scope.db.materialText.updateMany({ where: { materialId }, data: { text: "Misread" } });
  await shop.use("save_material", { action: "reprocess", materialId });
  expect((await replace(upload(""))).error.message).toContain("new.txt");
  const pasted = { kind: "inline", name: "Third", content: "Pasted" };
  expect(await reasonOf(replace(pasted, { expectedSourceRevision: 1 }))).toBe("stale_source");
  const second = await get(materialId);
  expect(second).toMatchObject({
    text: expect.stringContaining("New funiculars"),
    sourceRevision: 2,
    documentPurpose: "one_sheet",
  });

  await replace(pasted, { expectedSourceRevision: 2 });
  expect(await get(materialId)).toMatchObject({ text: "Pasted", file: null, sourceRevision: 3 });
  await expect(readFile(shop.scope, second.file.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
  await shop.use("save_rfp", {
    action: "create",
    origin: { kind: "imported", sourceMaterialId: materialId },
    purpose: "live",
    request: { brief: "Funiculars" },
  });
  expect(await reasonOf(replace(pasted))).toBe("material_is_source");
  await past("sent.example", { materialId });
  expect(await reasonOf(replace(pasted))).toBe("material_paired");
});

test("a material that is a sheet is previewed and imported, and a preview of its old source is refused", async () => {
  const sheet = (price) => `Name,Channel,CPM,Currency\nGondola banner,display,${price},USD`;
  const materialId = await addMaterial(shop, sheet("12.50"));
  const call = (action, more) => shop.call("admin", "save_material", { action, materialId, ...more });
  const stale = (await call("preview_rate_card")).data;
  expect(stale.added).toMatchObject([{ name: "Gondola banner", price: expect.stringContaining("12.50") }]);
  await call("replace_source", { source: { kind: "inline", name: "Rates", content: sheet("14") } });
  expect(await reasonOf(call("commit_rate_card", { previewId: stale.previewId }))).toBe("stale_preview");

  const { previewId } = (await call("preview_rate_card")).data;
  expect((await call("commit_rate_card", { previewId })).data.products.added).toBe(1);
  expect((await call("preview_rate_card")).data.unchanged).toMatchObject([
    { price: expect.stringContaining("14") },
  ]);
});

test("a request for material stays on top until it is closed, once", async () => {
  const open = async (gap) => (await shop.use("save_library_request", { action: "open", gap })).id;
  const [first, second, third] = [
    await open("A case study"),
    await open("Audio specs"),
    await open("A deck"),
  ];
  const materialId = await addMaterial(shop, "Our case study");
  const close = () =>
    shop.call("seller", "save_library_request", {
      action: "close",
      id: first,
      closedBy: "dictation",
      materialId,
    });
  const reasons = await Promise.all([reasonOf(close()), reasonOf(close())]);
  expect(reasons.filter(Boolean)).toEqual(["already_closed"]);
  await shop.use("save_library_request", { action: "withdraw", id: third });

  const { items } = await shop.use("list_library_requests", {});
  expect(items).toMatchObject([
    { id: second, closedBy: null },
    { id: third, closedBy: "withdrawal", material: null },
    {
      id: first,
      gap: "A case study",
      closedBy: "dictation",
      closer: "Test seller",
      material: { id: materialId },
    },
  ]);
  expect(await shop.use("list_library_requests", { open: true })).toMatchObject({
    total: 1,
    items: [{ id: second }],
  });
});
