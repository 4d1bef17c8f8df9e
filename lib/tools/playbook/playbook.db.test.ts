import { describe, expect, test } from "vitest";
import { currentVersion } from "@/lib/catalog/version";
import { budget } from "@/lib/testing/storefront";
import { twoProcesses } from "../buyers/buyers.fixture";

const SAVE = "save_playbook";
const playbookChip = (pass) => pass.fedBy.find((chip) => chip.ingredientType === "operating_instructions");

describe("versions", () => {
  test("rules reach the next brief on another process, and an old pass keeps its version", async () => {
    const shop = await twoProcesses();
    const casino = { brand: { domain: "play.casino.example" } };
    const first = await shop.edit(SAVE, { content: "# Zanzibar\n\nNever say this.", notes: "Quokka" });
    expect(first).toMatchObject({ createdVersion: 1, playbook: { version: 1, author: "Test admin" } });
    expect(first).not.toHaveProperty("replacedVersion");
    const reply = await shop.brief(casino);
    expect(reply.products).toHaveLength(1);
    expect(JSON.stringify(reply)).not.toMatch(/Zanzibar|Quokka/);
    const { id: oldPassId } = await shop.pass();

    const rules = {
      blockedAdvertisers: ["https://www.Casino.example/"],
      minimumBudgets: [{ amount: 5000, currency: "usd" }],
    };
    expect(await shop.edit(SAVE, { rules })).toMatchObject({
      createdVersion: 2,
      replacedVersion: 1,
      playbook: { content: first.playbook.content, notes: null },
    });
    expect((await shop.brief(casino)).products).toEqual([]);
    expect((await shop.brief({ filters: budget(4999) })).products).toEqual([]);
    expect([playbookChip(await shop.pass(oldPassId)), playbookChip(await shop.pass())]).toMatchObject([
      { ingredientId: "1" },
      { ingredientId: "2" },
    ]);

    expect(await shop.edit("activate_playbook", { version: 1, expectedVersion: 2 })).toMatchObject({
      replacedVersion: 2,
    });
    expect((await shop.brief(casino)).products).toHaveLength(1);
    expect(await shop.edit(SAVE, { content: "Third" })).toMatchObject({
      createdVersion: 3,
      replacedVersion: 1,
    });
  });

  test("what a save leaves out stays, and a version can be saved without activating it", async () => {
    const shop = await twoProcesses();
    const doctrine = { variant: "consultative" };
    await shop.edit(SAVE, { rules: { blockedCategories: ["gambling"] }, doctrine });
    await shop.edit(SAVE, { rules: { defaultPosture: "hold_value" } });
    const { playbook } = await shop.edit(SAVE, { content: "Text" });
    expect(playbook.rules).toMatchObject({
      blockedCategories: ["gambling"],
      defaultPosture: "hold_value",
      doctrine,
    });

    const held = await shop.edit(SAVE, { content: null, doctrine: null, activate: false });
    expect(held).toMatchObject({ createdVersion: 4, playbook: { version: 3 } });
    expect(await shop.use("get_playbook", { version: 4 })).toMatchObject({
      activeVersion: 3,
      playbook: { content: "", rules: { doctrine: null } },
    });
    const { versions } = await shop.use("list_playbook_versions", { before: 4, limit: 2 });
    expect(versions.map(({ version }) => version)).toEqual([3, 2]);
  });

  test("simultaneous saves get a number each, and from one base only one wins", async () => {
    const shop = await twoProcesses();
    const saves = (more) => [..."abcdef"].map((content) => ({ content, ...more }));
    const free = await shop.race(SAVE, saves({}));
    expect(free.map(({ data }) => data.createdVersion).sort()).toEqual([1, 2, 3, 4, 5, 6]);
    const based = await shop.race(SAVE, saves({ expectedVersion: 6 }));
    expect(based.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(
      Array(5).fill("stale_revision"),
    );
    expect((await shop.refusal("activate_playbook", { version: 1, expectedVersion: 6 })).code).toBe(
      "CONFLICT",
    );
    expect((await shop.refusal(SAVE, { content: "First", expectedVersion: null })).code).toBe("CONFLICT");
    expect((await shop.use("get_playbook", {})).activeVersion).toBe(7);
  });
});

describe("pricing facts", () => {
  const fact = (id, more) => ({ id, label: `Fact ${id}`, appliesWhen: "Always", targetPrice: 20, ...more });
  const save = (shop, facts, currency) => shop.edit(SAVE, { pricing: { facts, currency } });
  const card = async (shop) =>
    Object.fromEntries((await shop.scope.db.rateCardEntry.findMany()).map((row) => [row.id, row]));

  test("replace the rate card, and leave an unchanged entry alone", async () => {
    const shop = await twoProcesses();
    const audio = { hints: { channels: ["podcast"] } };
    const saved = await save(shop, [fact("all"), fact("same", audio), fact("gone", audio)]);
    expect(saved).toMatchObject({ playbook: { version: null } });
    expect(saved).not.toHaveProperty("createdVersion");
    expect(await shop.price()).toBe(20);
    const before = await card(shop);

    const facts = [
      fact("all", { targetPrice: undefined, floorPrice: "25.5" }),
      fact("same", { ...audio, targetPrice: "20.000" }),
    ];
    expect((await save(shop, facts)).pricing).toEqual({ added: 0, changed: 1, unchanged: 1, removed: 1 });
    expect(await shop.price()).toBe(25.5);
    const after = await card(shop);
    expect(after).toEqual({
      same: before.same,
      all: expect.objectContaining({ revision: before.all.revision + 1 }),
    });

    await save(shop, []);
    expect(await shop.price()).toBe(10);
  });

  test("never give a deleted entry's id a revision that it has had", async () => {
    const shop = await twoProcesses();
    const seen = [];
    for (const prices of [[1], [2], [3], [], [3], [], [1]]) {
      await save(
        shop,
        prices.map((targetPrice) => fact("again", { targetPrice })),
      );
      seen.push(...Object.values(await card(shop)).map((row) => row.revision));
    }
    expect(new Set(seen).size).toBe(5);
  });

  test("take their own currency, then the call's, then the storefront's", async () => {
    const shop = await twoProcesses();
    await save(shop, [fact("own", { currency: "GBP" }), fact("call")], "eur");
    expect(await card(shop)).toMatchObject({ own: { currency: "GBP" }, call: { currency: "EUR" } });
    await save(shop, [fact("call")]);
    expect((await card(shop)).call.currency).toBe("USD");
  });

  test("are never a mix of two simultaneous lists", async () => {
    const shop = await twoProcesses();
    const lists = [..."abcd"].map((name) => ({ pricing: { facts: [1, 2, 3].map((n) => fact(name + n)) } }));
    expect((await shop.race(SAVE, lists)).map(({ error }) => error)).toEqual(Array(4).fill(null));
    expect(
      Object.keys(await card(shop))
        .sort()
        .join(""),
    ).toMatch(/^(.)1\1[2]\1[3]$/);
  });

  test("a refused save changes nothing", async () => {
    const shop = await twoProcesses();
    await save(
      shop,
      Array.from({ length: 500 }, (_, n) => fact(`f${n}`)),
    );
    const version = await currentVersion(shop.scope);
    const facts = (...list) => ({ content: "New", pricing: { facts: list } });
    const twice = [1, 2].map((amount) => ({ amount, currency: "USD" }));
    for (const [field, input] of [
      [undefined, {}],
      ["content", { content: " " }],
      ["content", { content: "x".repeat(50_001) }],
      ["rules.minimumBudgets", { rules: { minimumBudgets: twice } }],
      ["rules.minimumBudgets[0].amount", { rules: { minimumBudgets: [{ amount: 0.5, currency: "JPY" }] } }],
      ["pricing.facts", facts(...Array.from({ length: 501 }, (_, n) => fact(`f${n}`)))],
      ["pricing.facts[1].id", facts(fact("a"), fact("a"))],
      ["pricing.facts[0].targetPrice", facts(fact("a", { targetPrice: undefined }))],
      ["pricing.facts[0].floorPrice", facts(fact("a", { floorPrice: 21 }))],
      ["pricing.facts[0].minSpend", facts(fact("a", { minSpend: "1.005" }))],
      ["pricing.facts[0].hints.bundleIds", facts(fact("a", { hints: { bundleIds: ["none"] } }))],
    ]) {
      const error = await shop.refusal(SAVE, input);
      expect([error.code, error.field]).toEqual(["VALIDATION_ERROR", field]);
    }
    expect(await currentVersion(shop.scope)).toBe(version);
  });
});

test("discount rules are buyer terms, saved and removed one by one", async () => {
  const shop = await twoProcesses();
  const brand = { houseDomain: "X-Brand.example", scope: "brand", discountPercent: 30, notes: "Zanzibar" };
  const agency = { houseDomain: "x-agency.example", scope: "operator", discountPercent: 10 };
  for (const rule of [brand, agency]) await shop.edit(SAVE, { discounts: { rules: [rule] } });
  expect(await shop.price()).toBe(7);
  expect(JSON.stringify(await shop.brief(shop.onAccount))).not.toContain("Zanzibar");
  expect((await shop.use("list_advertiser_instructions", { query: "zanz" })).items).toMatchObject([
    { brandDomain: "x-brand.example", operatorDomain: null },
  ]);

  const remove = [
    { houseDomain: brand.houseDomain, scope: "brand" },
    { ...agency, scope: "brand" },
  ];
  expect((await shop.edit(SAVE, { discounts: { remove } })).discounts).toEqual({ saved: 0, removed: 1 });
  expect(await shop.price()).toBe(9);
  await shop.edit(SAVE, { discounts: { remove: [agency.houseDomain] } });
  expect(await shop.price()).toBe(10);
});

test("a fact's channels take any case and common names, and a refusal lists the values", async () => {
  const shop = await twoProcesses();
  const facts = (channels) => ({
    pricing: { facts: [{ id: "a", label: "A", targetPrice: 38, hints: { channels } }] },
  });
  await shop.edit(SAVE, facts(["CTV", "video", "Connected TV", "Online Video", "newsletters", "audio"]));
  const { hints } = await shop.scope.db.rateCardEntry.findFirstOrThrow();
  expect(hints).toEqual({ channels: ["ctv", "olv", "email", "streaming_audio"] });
  for (const name of ["telepathy", "video and display"]) {
    const { error } = await shop.call("admin", SAVE, facts([name]));
    expect(error.message).toContain(`“${name}” is not a channel. Use one of display, olv,`);
  }
});
