import { describe, expect, test } from "vitest";
import { aBundle, aCatalog, anEntry, usd } from "@/lib/catalog/catalog.fixture";
import { answer, asBase, budget } from "../compose.fixture";
import type { ComposeInput } from "../types";

const catalog = aCatalog([
  aBundle("banner", { minSpend: usd(4_000) }),
  aBundle("clip", { channels: ["olv"], deliveryType: "non_guaranteed" }),
  aBundle("food", { tags: ["food"] }),
  aBundle("show", { channels: ["podcast"] }),
  aBundle("uk_clip", { channels: ["olv"], countries: ["GB"] }),
  aBundle("unpriced", { listPrice: null, pricingModel: "cpc", channels: ["email"] }),
]);
const first = answer(catalog, {
  brief: "Sports display and video in the US",
  filters: budget(20_000, 20_000),
});
const basePass = asBase(first);
const dearer = { ...catalog, rateCard: [anEntry("new")] };

const refine = (entries: object[], filters?: object, more: Partial<ComposeInput> = {}) =>
  answer(catalog, { refine: entries, filters }, { basePass, ...more });
const ask = (words: string) => refine([{ scope: "request", ask: words }]);
const product = (product_id: string, more = {}) => ({ scope: "product", product_id, ...more });
const proposal = (more = {}) => ({ scope: "proposal", proposal_id: "plan_1", ...more });
const statuses = (answered: ReturnType<typeof answer>) => answered.refinements.map(({ status }) => status);

test("a refine that changes nothing gives the same plan", () => {
  expect(first.shares).toEqual({ banner: 50, clip: 50 });
  expect(refine([proposal()])).toMatchObject({ shares: first.shares, refinements: [{ status: "applied" }] });
});

describe("asks", () => {
  test.each([
    ["Add podcasts", ["banner", "clip", "show"], "applied"],
    ["No display", ["clip"], "applied"],
    ["More weight on video please", ["banner", "clip"], "applied"],
    ["Podcasts only", ["show"], "applied"],
    ["Swap display for podcasts", ["clip", "show"], "applied"],
    ["Only guaranteed", ["banner"], "applied"],
    ["Run it in the UK", ["uk_clip"], "applied"],
    ["Add some food", ["banner", "clip", "food"], "applied"],
    ["Add podcasts and radio", ["banner", "clip", "show"], "partial"],
    ["Only guaranteed. It must have a completion SLA.", ["banner"], "partial"],
    ["No display, and make it $30K", ["clip"], "partial"],
    ["Add radio", ["banner", "clip"], "unable"],
    ["Can we have a discount?", ["banner", "clip"], "unable"],
    ["Make it pop", ["banner", "clip"], "unable"],
  ])("%j gives %j, %s", (words, ids, status) => {
    expect(ask(words)).toMatchObject({ ids, refinements: [{ status }] });
  });

  test.each(["More video, less display", "Move display budget to video"])(
    "%j moves the shares, down to the minimum spend",
    (words) => {
      const { shares, refinements } = ask(words);
      expect(shares.clip).toBeGreaterThan(70);
      expect(shares.banner).toBeGreaterThanOrEqual(20);
      expect(refinements[0]?.status).toBe("applied");
    },
  );
});

describe("products", () => {
  test("include, omit and an unknown id are answered in order", () => {
    const answered = refine([
      product("food"),
      product("nope"),
      product("clip", { action: "omit" }),
      product("unpriced"),
    ]);
    expect(answered.ids).toEqual(["banner", "food"]);
    expect(statuses(answered)).toEqual(["applied", "unable", "applied", "unable"]);
    expect(answered.refinements[3]?.notes).toBe("This product has no price yet.");
  });

  test("more like this keeps the product and adds its kin in the same market", () => {
    const answered = refine([product("banner", { action: "more_like_this" })]);
    expect(answered).toMatchObject({ ids: ["banner", "clip", "show"], refinements: [{ status: "applied" }] });
    expect(statuses(refine([product("food", { action: "more_like_this" })]))).toEqual(["unable"]);
  });

  test("a product's share can change, and the product cannot", () => {
    const answered = refine([
      product("clip", { ask: "Increase its budget" }),
      product("banner", { ask: "Add a 16:9 format" }),
    ]);
    expect(answered.shares.clip).toBeGreaterThan(50);
    expect(statuses(answered)).toEqual(["applied", "partial"]);
  });

  test("an omitted product stays out of later passes, until it is asked for", () => {
    const later = { basePass: asBase(refine([product("clip", { action: "omit" })]), basePass) };
    expect(refine([{ scope: "request", ask: "More video" }], undefined, later)).toMatchObject({
      ids: ["banner"],
      refinements: [{ status: "unable" }],
    });
    expect(refine([product("clip")], undefined, later).ids).toEqual(["banner", "clip"]);
  });

  test("our ids work with no earlier pass, and a stranger's proposal does not", () => {
    const answered = answer(catalog, { refine: [product("food"), proposal({ ask: "Add podcasts" })] });
    expect([answered.ids, statuses(answered)]).toEqual([["food"], ["applied", "unable"]]);
  });
});

describe("filters", () => {
  test("a new one replaces the lines that it rules out, and earlier ones carry over", () => {
    const answered = refine([proposal()], { channels: ["podcast"] });
    expect(answered.shares).toEqual({ show: 100 });
    expect(answered.plans[0]?.budgetGuidance?.recommended).toBe("20000.00");
  });

  test("a smaller budget drops what it cannot afford, even when named", () => {
    const answered = refine([product("banner")], budget(3_000, 3_000));
    expect(answered.shares).toEqual({ clip: 100 });
    expect(answered.refinements).toEqual([
      { status: "unable", notes: "This product has a minimum spend above your budget." },
    ]);
  });

  test("omitting the proposal leaves a product offer", () => {
    expect(refine([proposal({ action: "omit" })])).toMatchObject({ ids: first.ids, plans: [] });
  });
});

describe("prices", () => {
  const amounts = (answered: ReturnType<typeof answer>) => answered.lines.map((line) => line.price.amount);

  test("kept lines hold their quote, with no rate-card chip and no new expiry", () => {
    const answered = refine([product("food")], undefined, {
      catalog: dearer,
      now: new Date(basePass.expiresAt.getTime() - 1),
    });
    expect(amounts(answered)).toEqual(["10.00", "10.00", "20.00"]);
    expect(answered.lines.map((line) => line.fedBy.length)).toEqual([1, 1, 2]);
    expect(answered.expiresAt).toEqual(basePass.expiresAt);
  });

  test("an expired quote is priced afresh", () => {
    expect(amounts(refine([proposal()], undefined, { catalog: dearer, now: basePass.expiresAt }))).toEqual([
      "20.00",
      "20.00",
    ]);
  });

  test("finalize commits the same lines, prices and shares", () => {
    const answered = refine([proposal({ action: "finalize" })], undefined, { catalog: dearer });
    expect(answered).toMatchObject({
      shares: first.shares,
      plans: [{ committed: true }],
      refinements: [{ status: "applied" }],
    });
    expect(amounts(answered)).toEqual(amounts(first));
  });

  test.each<[string, Partial<ComposeInput>]>([
    ["expired", { now: basePass.expiresAt }],
    ["no longer on sale", { catalog: { ...catalog, bundles: catalog.bundles.slice(1) } }],
    ["do not know", { basePass: undefined }],
  ])("finalize commits nothing when it has to say %j", (words, more) => {
    expect(refine([proposal({ action: "finalize" })], undefined, more)).toMatchObject({
      lines: [],
      plans: [],
      reason: expect.stringContaining(words),
      refinements: [{ status: "unable" }],
    });
  });
});
