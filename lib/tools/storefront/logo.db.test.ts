import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { readLetterhead } from "@/lib/exports/document/read-letterhead";
import { testStorefront } from "@/lib/testing/storefront";

let shop;
beforeAll(async () => void (shop = await testStorefront()));

const image = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });
const save = async (bytes) =>
  shop.call("admin", "save_logo", { file: Buffer.from(await bytes).toString("base64") });
const catalogVersion = async () => (await shop.scope.db.storefront.findFirst()).catalogVersion;

test("a logo is stored upright, small and without its metadata, and leaves the catalog alone", async () => {
  const before = await catalogVersion();
  const photo = await image(600, 2400)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: "A private name" } })
    .jpeg()
    .toBuffer();
  expect(photo.includes("A private name")).toBe(true);
  const { logo } = (await save(photo)).data;
  expect(logo).toMatchObject({ mediaType: "image/jpeg", width: 900, height: 225 });
  expect(Buffer.from(logo.base64, "base64").includes("A private name")).toBe(false);
  expect((await readLetterhead(shop.scope)).logo).toEqual(logo);
  expect((await readLetterhead((await testStorefront({ server: shop.app })).scope)).logo).toBeNull();

  await shop.call("admin", "remove_logo", {});
  expect((await readLetterhead(shop.scope)).logo).toBeNull();
  expect(await catalogVersion()).toBe(before);
});

test.each([
  ["an SVG", () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "unsupported"],
  ["a GIF", () => image(9, 9).gif().toBuffer(), "unsupported"],
  ["an empty file", () => "", "unsupported"],
  ["half a PNG", async () => (await image(500, 500).png().toBuffer()).subarray(0, 900), "damaged"],
  ["too many pixels", () => image(4097, 1).png().toBuffer(), "too_many_pixels"],
  ["too many bytes", () => Buffer.alloc(2 * 1024 * 1024 + 1), "too_large"],
])("%s is refused, and the logo stays", async (_, make, reason) => {
  const { logo } = (await save(image(30, 10).png().toBuffer())).data;
  expect((await save(make())).error).toMatchObject({ field: "file", details: { reason } });
  expect((await readLetterhead(shop.scope)).logo).toEqual(logo);
});
