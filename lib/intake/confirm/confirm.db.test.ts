import { beforeAll, describe, expect, test } from "vitest";
import { purgeStorefront } from "@/lib/db/purge-storefront";
import { adjustableShop, pricesIn, reasonOf } from "@/lib/revisions/revisions.fixture";
import { cells, stockBundles, testStorefront } from "@/lib/testing/storefront";
import { another, asFile, census, confirm, EMAIL, FIELDS } from "./confirm.fixture";

let shop;
beforeAll(async () => {
  shop = await adjustableShop();
  await shop.scope.db.buyerTerms.create({
    data: { id: "x", brand: "x-brand.example", discountPercent: "10" },
  });
});

const briefs = async () => (await cells(shop, ["rfp_count"])).rfp_count.value;

describe("reading", () => {
  test("stores nothing in any table, and suggests the account that the document points to", async () => {
    const before = await census(shop);
    const { document, recognition, buyers, earlier } = await shop.use("read_document", asFile(EMAIL));
    expect(await census(shop)).toEqual(before);
    expect([document.format, recognition.advertiser, earlier]).toEqual(["eml", "X Brand", []]);
    expect(buyers).toMatchObject([
      {
        buyer: { brand: "x-brand.example", operator: "x-agency.example", accountId: expect.any(String) },
        hasTerms: true,
      },
    ]);
    expect((await shop.use("read_document", { text: "Advertiser: Zed Shoes\nSports." })).buyers).toEqual([]);
  });

  test.each([
    [{}, "Send either"],
    [{ text: "Sports", file: "AAAA" }, "Send either"],
    [{ text: " \n" }, "no text"],
    [{ file: "", name: "blank.pdf" }, "blank.pdf"],
  ])("refuses %j", async (source, words) => {
    expect((await shop.call("seller", "read_document", source)).error.message).toContain(words);
  });

  test("a caller who hangs up confirms nothing", async () => {
    const before = await census(shop);
    const input = { ...another(), fields: FIELDS, clientRequestId: "gone" };
    const { error } = await shop.app.callTool(shop.actors.seller, "confirm_brief", input, {
      signal: AbortSignal.abort(),
    });
    expect(error.message).toBe("The caller hung up.");
    expect(await census(shop)).toEqual(before);
  });
});

describe("confirming", () => {
  test("makes one counted, unsent row, with its original, its deadline and its fields", async () => {
    const before = await briefs();
    const { rfpId, turnId } = await confirm(shop, {
      ...asFile(EMAIL, "../for\u202eSam.eml"),
      fields: { ...FIELDS, respondBy: "2027-01-15" },
    });
    const row = await shop.exchange(rfpId);
    expect(row).toMatchObject({
      origin: "uploaded",
      purpose: "live",
      advertiser: "X Brand",
      operator: "X Agency",
      result: "pending",
      resultLabel: "Proposal ready · not sent to the client",
      respondBy: "2027-01-15T23:59:59.000Z",
      original: { name: "for_Sam.eml", mediaType: "message/rfc822" },
    });
    expect(await briefs()).toBe(before + 1);
    const { file } = await shop.use("get_file", { id: row.original.id });
    expect(Buffer.from(file, "base64").toString()).toBe(EMAIL);

    const pass = await shop.pass(turnId);
    expect(pass.delivery.status).toBe("not_delivered");
    expect(pass.briefArtifact.content.ext.demand_inbox.confirmed).toMatchObject({ respondBy: "2027-01-15" });
    expect(pricesIn(pass)).not.toHaveProperty("letter");
    expect(JSON.stringify(await shop.scope.db.auditEntry.findMany())).not.toContain("sports fans");
  });

  test("gives a buyer's terms only once that buyer is confirmed, even to a name that is its domain", async () => {
    const fields = { ...FIELDS, advertiser: "x-brand.example" };
    const { id: accountId } = await shop.scope.db.account.findFirst({ where: { brand: "x-brand.example" } });
    const seen = async (buyer) => {
      const { rfpId, turnId } = await confirm(shop, { fields, buyer });
      const { verified, buyer: agent } = await shop.exchange(rfpId);
      return [pricesIn(await shop.pass(turnId)).banner, verified, agent];
    };
    expect(await seen(null)).toEqual([10, false, null]);
    expect(await seen({ operator: "x-agency.example" })).toEqual([10, true, null]);
    expect(await seen({ brand: "x-brand.example" })).toEqual([9, true, null]);
    expect(await seen({ accountId })).toEqual([9, true, "Agent X"]);
  });

  test("lets the confirmed fields win over the prose", async () => {
    const text = "Sports display only, no online video. The budget is USD 900,000, in France.";
    const { turnId } = await confirm(shop, { text, fields: { ...FIELDS, channels: ["olv"] } });
    const pass = await shop.pass(turnId);
    expect(pass.products).toMatchObject([{ productId: "video", allocationValue: { amount: "10000.00" } }]);
    expect(pass.bidDecision.gaps).toEqual([]);
  });

  test("takes no subject from a condition of the tender", async () => {
    const requirements = ["Vendors must declare any interest in food or recipes."];
    const { turnId } = await confirm(shop, { fields: { ...FIELDS, requirements } });
    expect(Object.keys(pricesIn(await shop.pass(turnId))).sort()).toEqual(["banner", "takeover", "video"]);
  });

  test("makes one row however often and however fast, unless the person says that it is new", async () => {
    const source = another();
    const all = await Promise.all([1, 2, 3].map(() => confirm(shop, source)));
    expect(new Set(all.map(({ rfpId }) => rfpId)).size).toBe(1);
    expect(all.filter(({ created }) => created)).toHaveLength(1);
    const [{ rfpId }] = all;
    expect((await shop.use("read_document", source)).earlier).toMatchObject([{ rfpId, match: "same_bytes" }]);

    const rewrapped = asFile(source.text.replace(" ", "\r\n"), "copy.txt");
    expect((await shop.use("read_document", rewrapped)).earlier).toMatchObject([
      { rfpId, match: "same_text" },
    ]);
    expect(await confirm(shop, rewrapped)).toMatchObject({ rfpId, created: false });
    expect((await confirm(shop, { ...source, asNew: true })).created).toBe(true);
  });

  test("makes a corrected brief a new exchange, and points to the old one", async () => {
    const [source, fields] = [another(), { ...FIELDS, advertiser: "Corrigan" }];
    const first = await confirm(shop, { ...source, fields });
    const refielded = await confirm(shop, { ...source, fields: { ...fields, countries: ["US"] } });
    expect(refielded).toMatchObject({
      created: true,
      earlier: [{ rfpId: first.rfpId, match: "same_bytes" }],
    });
    const rewritten = await confirm(shop, { fields: { ...fields, advertiser: "CORRIGAN" } });
    expect(rewritten.earlier.map(({ match }) => match)).toEqual(["same_advertiser", "same_advertiser"]);
  });

  test.each([
    [{ fields: { budget: { min: 5, max: 4, currency: "USD" } } }, "VALIDATION_ERROR"],
    [{ fields: { budget: { min: null, max: null, currency: "USD" } } }, "VALIDATION_ERROR"],
    [{ fields: { budget: { min: 5, max: 5, currency: null } } }, "VALIDATION_ERROR"],
    [{ fields: { flight: { start: "2027-05-02", end: "2027-05-01" } } }, "VALIDATION_ERROR"],
    [{ fields: {}, buyer: {} }, "VALIDATION_ERROR"],
    [{ fields: {}, buyer: { accountId: "invented" } }, "NOT_FOUND"],
  ])("refuses %j, and keeps nothing of it", async (input, code) => {
    const before = await census(shop);
    expect(reasonOf(await shop.call("seller", "confirm_brief", { ...another(), ...input }))).toBe(code);
    expect(await census(shop)).toEqual(before);
  });
});

test("another currency is quoted only at the seller's own rate, and a purge leaves nothing", async () => {
  const own = await testStorefront({ server: shop.app });
  await stockBundles(own, [{ id: "banner" }]);
  const fields = { budget: { min: 9_000, max: 9_000, currency: "EUR" } };
  const quoted = async () => own.pass((await confirm(own, { fields })).turnId);
  expect(await quoted()).toMatchObject({ products: [{ pricing: { currency: "USD" } }], rateHolds: [] });

  const rate = { id: "eur", fromCurrency: "USD", toCurrency: "EUR", rate: "0.9", holdDays: 7 };
  await own.scope.db.exchangeRate.create({ data: rate });
  const pass = await quoted();
  expect(pass).toMatchObject({
    products: [{ pricing: { amount: "9.00", currency: "EUR" } }],
    rateHolds: [{ rateId: "eur" }],
  });

  await own.use("save_rfp", { action: "pursue", rfpId: pass.rfpId });
  expect(await census(own)).toMatchObject({ upload: 2, stored_file: 2, mark: 1 });
  await purgeStorefront(own.scope);
  expect(Object.values(await census(own)).filter(Boolean)).toEqual([]);
});
