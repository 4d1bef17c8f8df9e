import { expect, test } from "vitest";
import { budget, stockBundles, testStorefront } from "@/lib/testing/storefront";
import { FORMATS } from "../document/vocabulary";
import { renderPass } from "../render-pass";
import { readBack } from "./read-back.fixture";

test("what a seller keeps private stays out of every buyer's copy of a real pass", async () => {
  const shop = await testStorefront();
  await stockBundles(shop, [
    { id: "banners", listPrice: null },
    { id: "other", name: "SECRET-PRODUCT", channels: ["radio"] },
  ]);
  await shop.scope.db.rateCardEntry.createMany({
    data: {
      id: "entry",
      label: "SECRET-CARD",
      currency: "USD",
      targetPrice: "43.20",
      floorPrice: "17.77",
      strength: "hard_floor",
    },
  });
  for (const [tool, input] of [
    ["save_playbook", { content: "SECRET-PLAYBOOK" }],
    [
      "save_advertiser_instructions",
      { brandDomain: "x-brand.example", discountPercent: 12.5, notes: "SECRET-NOTES" },
    ],
  ])
    expect((await shop.call("admin", tool, input)).error).toBeNull();
  await shop.getProducts(
    { brief: "Sports display", brand: { domain: "secret-rival.example" } },
    shop.buyers[1],
  );
  await shop.getProducts({
    brief: "A plan for sports display",
    account: { brand: { domain: "x-brand.example" }, operator: "x-agency.example" },
    filters: { ...budget(20000), channels: ["display"] },
  });
  const row = (await shop.rows()).find(({ advertiser }) => advertiser === "x-brand.example");
  const address = { rfpId: row.id, turnId: row.latestTurnId };
  await shop.use("save_rfp", {
    action: "record_feedback",
    ...address,
    grade: "D",
    feedback: "SECRET-FEEDBACK",
  });
  const read = async (format, audience) =>
    readBack((await renderPass(shop.scope, address, { format, audience, locale: "en" })).bytes, format);

  for (const format of FORMATS) {
    const copy = await read(format, "buyer_delivery");
    expect(copy, format).toContain("37.80");
    expect(copy, format).not.toMatch(/secret|\b43\.2|\b17\.77|\b12\.5|discount|posture|playbook|Agent X/i);
  }
  const preview = await read("pdf", "seller_preview");
  for (const secret of ["SECRET-CARD", "SECRET-PRODUCT", "SECRET-FEEDBACK", "Grade: D"])
    expect(preview).toContain(secret);
});
