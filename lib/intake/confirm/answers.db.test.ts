import { beforeAll, expect, test } from "vitest";
import { testStorefront } from "@/lib/testing/storefront";
import { confirm } from "./confirm.fixture";

let shop;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true });
});

const passFor = async (input) => shop.pass((await confirm(shop, input)).turnId);

test("a blocked advertiser is declined by its name, unless a person confirms another brand", async () => {
  const fields = { advertiser: "QuickCash Loans Ltd" };
  for (const buyer of [null, { operator: "x-agency.example" }]) {
    const pass = await passFor({ fields, buyer });
    expect(pass.products).toEqual([]);
    expect(JSON.stringify(pass)).toContain("The Playbook blocks the advertiser quickcash-loans.example.");
  }
  expect((await passFor({ fields, buyer: { brand: "another.example" } })).products).not.toEqual([]);
});

test("a word of the advertiser's name does not pick a product with that word in its own", async () => {
  const text = "Fair Game is a perfume, and we'd like podcasts for it.";
  const pass = await passFor({ text, fields: { advertiser: "Fair Game", channels: ["podcast"] } });
  expect(pass.products.map(({ name }) => name)).toEqual(["Larkfield Audio Run of Network"]);
});
