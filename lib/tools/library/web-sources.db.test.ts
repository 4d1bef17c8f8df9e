import { beforeAll, expect, test } from "vitest";
import { pdf } from "@/lib/intake/documents/files.fixture";
import { fetchPages } from "@/lib/library/sources/fetch-pages";
import { FILE_BYTES_MAX } from "@/lib/sheets/sheet";
import { startReceiver } from "@/lib/testing/receiver";
import { testStorefront } from "@/lib/testing/storefront";
import { tablesHolding } from "@/lib/testing/tables-holding";
import { reasonOf } from "./library.fixture";

let shop;
beforeAll(async () => {
  shop = await testStorefront();
});

const page =
  (words, ...links) =>
  (response) =>
    response.end(
      `<html><body><p>${words}</p>${links.map((link) => `<a href="${link}"></a>`).join("")}</body></html>`,
    );
const status = (code, headers) => (response) => response.writeHead(code, headers).end();
const create = (source, more, role = "admin") =>
  shop.call(role, "save_material", { action: "create", source, ...more });
const get = async (id) => (await shop.use("get", { kind: "material", id })).object;

/** A server that gives these replies in turn. */
async function serving(...replies) {
  const site = await startReceiver();
  site.replies.push(...replies);
  return site;
}

test("an admin's address is fetched once, through a redirect, and its query is kept nowhere", async () => {
  const kit = pdf([[["We cover regattas.", 50, 700]], [["And dinghies too.", 50, 700]]]);
  const site = await serving(status(302, { location: "/kit.pdf?key=hushhush" }), (response) =>
    response.end(kit),
  );
  const source = { kind: "url", url: `${site.url}/latest?key=hushhush` };
  expect((await create(source, {}, "seller")).error.code).toBe("FORBIDDEN");
  expect(site.connections).toBe(0);

  const { materialId } = (await create(source, { clientRequestId: "once" })).data;
  expect((await create(source, { clientRequestId: "once" })).data).toMatchObject({
    materialId,
    idempotentReplay: true,
  });
  expect(site.calls).toHaveLength(2);
  expect(await get(materialId)).toMatchObject({
    sourceKind: "url",
    sourceUrl: `${site.url}/kit.pdf`,
    file: { name: "kit.pdf", size: kit.length },
    units: [{ label: "Page 1" }, { label: "Page 2", text: "And dinghies too." }],
  });
  expect(await tablesHolding(shop.app, "hushhush")).toEqual([]);

  const pasted = { kind: "inline", name: "Pasted", content: "Pasted" };
  await shop.use("save_material", { action: "replace_source", materialId, source: pasted });
  expect(await get(materialId)).toMatchObject({ sourceKind: "inline", sourceUrl: null });
});

test("a site is read under its start, up to its limit, and says what it missed", async () => {
  const other = await startReceiver();
  const links = ["/ads/a#top", "/ads/a?x=1", "/ads/gone", "/adsense", "/ads/logo.png", `${other.url}/ads/x`];
  const site = await serving(
    page("Start.", ...links),
    page("First.", "b", "c", "/ads"),
    status(404),
    page("Second."),
  );
  const { data } = await create({ kind: "site", url: `${site.url}/ads`, maxPages: 4 });
  expect(site.calls.map(({ path }) => path)).toEqual(["/ads", "/ads/a", "/ads/gone", "/ads/b"]);
  expect(other.connections).toBe(0);
  expect(data.notices).toEqual([
    expect.stringMatching(/ads\/gone\. It answered 404/),
    expect.stringContaining("1 more page"),
  ]);
  expect(await get(data.materialId)).toMatchObject({
    processingState: "partial",
    text: "Start.\n\nFirst.\n\nSecond.",
    units: [{}, { label: expect.stringMatching(/\/ads\/a$/) }, {}],
  });
});

test("a manifest is exactly its pages", async () => {
  const site = await serving(page("One.", "/three"), page("Two."));
  const urls = [`${site.url}/one`, `${site.url}/two`];
  const { materialId } = (await create({ kind: "crawl_manifest", name: "Both", urls })).data;
  expect(await get(materialId)).toMatchObject({
    displayName: "Both",
    text: "One.\n\nTwo.",
    processingState: "ready",
  });
  expect(site.calls).toHaveLength(2);
  expect((await create({ kind: "crawl_manifest", urls: Array(21).fill(urls[0]) })).error.field).toBe(
    "source.urls",
  );
});

test.each([
  ["a declared size", [status(200, { "content-length": FILE_BYTES_MAX + 1 })], "too_large"],
  ["a size that it streams", [(response) => response.write(Buffer.alloc(FILE_BYTES_MAX + 1))], "too_large"],
  [
    "a body that breaks off",
    [(response) => response.write("Half", () => response.destroy())],
    "fetch_failed",
  ],
  ["endless redirects", Array(6).fill(status(302, { location: "/" })), "fetch_failed"],
])("%s is refused, and leaves nothing", async (_, replies, reason) => {
  const [site, before] = [await serving(...replies), await shop.scope.db.material.count()];
  expect(await reasonOf(create({ kind: "url", url: site.url }))).toBe(reason);
  expect(await shop.scope.db.material.count()).toBe(before);
});

test("the operator's rule holds for the address and for each redirect, and a stalled site is given up", async () => {
  const fetching = (url, more) => fetchPages({ kind: "url", url }, { policy: "loopback", ...more });
  const refusal = (reason) => ({ options: { reason } });
  const local = await startReceiver("localhost");
  await expect(fetching(local.url.replace("http", "https"), { policy: "public" })).rejects.toMatchObject(
    refusal("address_refused"),
  );
  const site = await serving(status(302, { location: local.url.replace("//", "//name:word@") }), () => {});
  await expect(fetching(site.url)).rejects.toMatchObject(refusal("address_refused"));
  expect(local.connections).toBe(0);
  await expect(fetching(site.url, { timeLimitMs: 50 })).rejects.toMatchObject(refusal("time_limit"));
});
