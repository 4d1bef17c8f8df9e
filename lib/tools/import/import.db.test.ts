import { describe, expect, test } from "vitest";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { budget, post, testStorefront } from "@/lib/testing/storefront";

const base64 = (text) => Buffer.from(text).toString("base64");

const SHEET = `Preisliste 2027 (invented);;;
Alle Preise in EUR;;;

Produkt;Preis;Abrechnung;Mindestpreis;Preis (GBP)
Sport Banner 300x250;12,50;TKP;9,00;11,00
Sport Pre-Roll 15s;28,00;TKP;;
Newsletter;1.250;pro Woche;;
`;

async function open(options) {
  const shop = await testStorefront(options);
  const call = (tool, text, rest) => shop.call("admin", tool, { file: base64(text), ...rest });
  return {
    ...shop,
    preview: async (text, choices) => (await call("preview_import", text, { choices })).data,
    commit: (text, rest) => call("commit_import", text, rest),
    catalog: () => loadCatalog(shop.scope),
  };
}
const prices = ({ bundles }) =>
  Object.fromEntries(bundles.map((bundle) => [bundle.name, bundle.listPrice?.amount]));

describe("importing a sheet of products", () => {
  test("makes bundles that a brief is answered from, in each currency", async () => {
    const shop = await open();
    const { previewId, counts, questions } = await shop.preview(SHEET);
    expect(questions).toEqual([]);
    expect(counts).toMatchObject({ products: { added: 3 }, entries: { added: 2 }, refused: 0 });
    expect((await shop.catalog()).bundles).toEqual([]);
    expect((await shop.commit(SHEET, { previewId })).error).toBeNull();

    const { bundles, rateCard } = await shop.catalog();
    expect(bundles).toMatchObject([
      {
        channels: ["display"],
        formats: ["display_300x250_image"],
        listPrice: { amount: "12.50", currency: "EUR" },
      },
      { channels: ["olv"], formats: ["video_standard_15s"] },
      { channels: ["email"], listPrice: { amount: "1250.00" }, pricingParameters: { timeUnit: "week" } },
    ]);
    expect(rateCard[0]).toMatchObject({ floor: { amount: "9.00", currency: "EUR" }, strength: "hard_floor" });
    for (const [currency, price] of [
      ["EUR", 12.5],
      ["GBP", 11],
    ]) {
      const { products } = await shop.getProducts({
        brief: "Sport banners",
        filters: budget(5000, 5000, currency),
      });
      expect(products[0].pricing_options[0]).toMatchObject({ currency, fixed_price: price });
    }
  });

  test("changes nothing the second time, not even a revision or the catalog's version", async () => {
    const shop = await open();
    await shop.commit(SHEET);
    const before = await shop.catalog();
    expect((await shop.commit(SHEET)).data).toMatchObject({
      products: { unchanged: 3 },
      entries: { unchanged: 2 },
    });
    expect(await shop.catalog()).toEqual(before);
  });

  test("lists each changed field, and keeps what the sheet does not mention", async () => {
    const shop = await open();
    await shop.commit(SHEET);
    await shop.scope.db.bundle.updateMany({ data: { description: "Edited by hand", channels: ["ctv"] } });
    const update = "Name,CPM (EUR),Description\nSPORT PRE-ROLL 15S,30,\n";
    expect((await shop.preview(update)).changed).toMatchObject([
      { row: 2, changes: [{ field: "Price", from: "28.00", to: "30.00" }] },
    ]);
    await shop.commit(update);
    expect((await shop.catalog()).bundles[1]).toMatchObject({
      revision: 2,
      listPrice: { amount: "30.00" },
      description: "Edited by hand",
      channels: ["ctv"],
    });
  });

  test("quotes the sheet's price even where a general entry covers the product", async () => {
    const shop = await open();
    await shop.scope.db.rateCardEntry.create({
      data: { id: "all", label: "All", currency: "USD", targetPrice: "5" },
    });
    await shop.commit("Product,CPM\nSports banners,$12.50\n");
    const { products } = await shop.getProducts({ brief: "Sports banners" });
    expect(products[0].pricing_options[0].fixed_price).toBe(12.5);

    const rows = Array.from({ length: 5000 }, (_, index) => `Slot ${index},$9`);
    const { warning, counts } = await shop.preview(["Product,CPM", ...rows].join("\n"));
    expect(warning).toContain("may replace the prices of 5,000");
    expect(counts).toMatchObject({ products: { added: 5000 }, entries: { added: 0 } });
  });

  test("tells namesakes apart, and refuses two prices for one product", async () => {
    const shop = await open();
    const sheet = "Product,CPM $,CPC $\nNews\nMPU,8,0.5\nSport\nMPU,10,\nSkin,20,\nSkin,25,\n";
    expect((await shop.preview(sheet)).refused.map(({ row }) => row)).toEqual([6, 7]);
    await shop.commit(sheet, { leaveOutRefused: true });
    expect(prices(await shop.catalog())).toEqual({
      "MPU (News, CPM)": "8.00",
      "MPU (News, CPC)": "0.50",
      "MPU (Sport)": "10.00",
    });
  });

  test("asks each question once, and imports only when it is answered", async () => {
    const shop = await open();
    await shop.scope.db.storefront.updateMany({ data: { currency: "EUR", publisherDomains: [] } });
    const sheet = "Product,Price,Start\nA,$1.250,01/02/2097\nB,$2.500,03/04/2097\n";
    const choices = {};
    const answers = {
      decimalMark: ",",
      currency: "CAD",
      model: "flat_rate",
      dateOrder: "month_first",
      publisherDomain: "a.example",
    };
    for (const [id, answer] of Object.entries(answers)) {
      expect((await shop.preview(sheet, choices)).questions).toMatchObject([{ id, rows: 2 }]);
      const early = await shop.commit(sheet, { choices, leaveOutRefused: true });
      expect(early.error.details.reason).toBe("unanswered_question");
      choices[id] = answer;
    }
    await shop.commit(sheet, { choices });
    expect((await shop.catalog()).storefront.publisherDomains).toEqual(["a.example"]);
    expect((await shop.catalog()).bundles[0]).toMatchObject({
      listPrice: { amount: "1250.00", currency: "CAD" },
      availableFrom: "2097-01-02",
    });
  });
});

describe("all or nothing", () => {
  test("a refused row stops the import unless it is left out on purpose", async () => {
    const shop = await open();
    const sheet = `${SHEET}Advertorial;auf Anfrage;Festpreis;;\n`;
    expect((await shop.commit(sheet)).error.message).toContain("Row 8");
    expect((await shop.catalog()).bundles).toEqual([]);
    expect((await shop.commit(sheet, { leaveOutRefused: true })).data).toMatchObject({
      products: { added: 3 },
      refused: 1,
    });
  });

  test("of two imports from one preview, one lands and the other is stale, and a retry replays", async () => {
    const shop = await open();
    const { previewId } = await shop.preview(SHEET);
    const send = (clientRequestId) => shop.commit(SHEET, { previewId, clientRequestId });
    const results = await Promise.all([send("a"), send("b")]);
    expect(results.map(({ error }) => error?.details.reason).sort()).toEqual(["stale_preview", undefined]);
    expect((await send(results[0].error ? "b" : "a")).data).toMatchObject({
      idempotentReplay: true,
      products: { added: 3 },
    });
    expect((await shop.catalog()).bundles).toHaveLength(3);
  });

  test("a failure in the last statement undoes the earlier ones", async () => {
    const shop = await open();
    const rule = `ALTER TABLE rate_card_entry ADD CONSTRAINT injected CHECK (storefront_id <> '${shop.scope.storefrontId}')`;
    await shop.app.prisma.$executeRawUnsafe(rule);
    const { error } = await shop.commit(SHEET);
    await shop.app.prisma.$executeRawUnsafe("ALTER TABLE rate_card_entry DROP CONSTRAINT injected");
    expect(error.code).toBe("INTERNAL_ERROR");
    expect([await shop.scope.db.bundle.count(), await shop.scope.db.source.count()]).toEqual([0, 0]);
  });

  test("a file over 1 MB gets through, and one past the catalog's limit is refused by name", async () => {
    const shop = await open();
    const rows = Array.from({ length: 5001 }, (_, index) => `Product ${index},$12,$9,${"words ".repeat(40)}`);
    const file = base64(["Name,CPM,Floor,Description", ...rows].join("\n"));
    const send = (key) => post(`${shop.app.url}/api/v3/tools/preview_import`, key, { file });
    expect((await send(shop.keys.admin)).body.error.message).toContain("5,001 rate-card entries");
    expect((await send(shop.keys.viewer)).body.error.message).toBe("A request is at most 1 MB.");
  });
});

describe.each(["csv", "xlsx"])("an export as %s", (format) => {
  const exported = async (shop, what) => (await shop.use("export_catalog", { what, format })).file;

  test("imports back with no change, whatever people have typed", async () => {
    const shop = await open({ catalog: true });
    const names = [
      "=SUM(A1:A9)",
      "'=quoted",
      "+49 sites",
      "Total",
      "n/a",
      'Note: 5,5; "x"',
      "007",
      "CPM",
      "* Star",
    ];
    const { bundles, rateCard } = await shop.catalog();
    for (const [index, name] of names.entries()) {
      const data = {
        name,
        description: `-${name}\n@two _x0041_`,
        tags: [`a, ${name}`],
        listPrice: "1.125",
      };
      await shop.scope.db.bundle.updateMany({ where: { id: bundles[index].id }, data });
      await shop.scope.db.rateCardEntry.updateMany({
        where: { id: rateCard[index].id },
        data: { label: name, notes: name },
      });
    }
    const before = await shop.catalog();
    for (const [what, kind, count] of [
      ["inventory", "products", bundles.length],
      ["rate_card", "entries", rateCard.length],
    ]) {
      const file = await exported(shop, what);
      const { data } = await shop.call("admin", "preview_import", { file });
      expect([data.changed, data.added, data.refused, data.passedOver]).toEqual([[], [], [], []]);
      expect((await shop.call("admin", "commit_import", { file })).data[kind].unchanged).toBe(count);
      if (format === "csv") expect(Buffer.from(file, "base64").toString()).toContain(`"'=SUM(A1:A9)"`);
    }
    expect(await shop.catalog()).toEqual(before);
  });

  test("of the template imports as it is", async () => {
    const shop = await open();
    const { data } = await shop.call("admin", "commit_import", { file: await exported(shop, "template") });
    expect(data).toMatchObject({ products: { added: 3 }, entries: { added: 1 }, refused: 0 });
  });
});
