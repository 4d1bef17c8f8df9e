import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import { beforeEach, describe, expect, test } from "vitest";
import { addBuyer } from "@/lib/catalog/add-buyer";
import { budget, cells, post, testServer, toolCall } from "@/lib/testing/storefront";
import { brief, pair, priceOf, sportsShop } from "./products.fixture";

let shop, ask, accountId;
beforeEach(async () => {
  ({ shop, ask } = await sportsShop());
  accountId = shop.buyers[0].accounts[0].id;
});

describe("a live brief", () => {
  test("is in the ledger, with its exact artifacts, by the time it is answered", async () => {
    const request = {
      buying_mode: "brief",
      brief,
      filters: budget(5000),
      context: { trace: "t-1" },
      novelty: [1],
      time_budget: { interval: 2, unit: "minutes" },
    };
    const reply = await ask(request);
    expect(reply).toMatchObject({ status: "completed", adcp_version: "3.1", context: { trace: "t-1" } });

    const [row] = await shop.rows();
    expect(row).toMatchObject({
      origin: "inbound",
      purpose: "live",
      state: "released",
      brief,
      buyer: "Agent X",
      responseKind: "proposal",
      ledBy: "agent",
      turnCount: 1,
    });
    expect(new Date(row.respondedAt) - new Date(row.receivedAt)).toBe(row.elapsedMs);
    expect(new Date(row.respondBy) - new Date(row.receivedAt)).toBe(120_000);
    const pass = await shop.pass();
    expect(pass).toMatchObject({
      captureState: "captured",
      proposalId: reply.proposals[0].proposal_id,
      delivery: { status: "delivered" },
    });
    for (const [artifact, sent] of [
      [pass.briefArtifact, request],
      [pass.responseArtifact, reply],
    ]) {
      expect(artifact.content).toEqual(sent);
      expect(artifact.digest).toBe(`sha256:${createHash("sha256").update(canonicalize(sent)).digest("hex")}`);
    }
  });

  test("is a product offer unless a proposal was stored, and a one-sided budget stays one-sided, to the cent", async () => {
    await ask({ brief });
    await ask({ brief, filters: { budget_range: { max: 3333.333, currency: "USD" } } });
    expect(await shop.rows()).toMatchObject([
      { responseKind: "proposal", budget: { min: null, max: "3333.33", currency: "USD" } },
      { responseKind: "product_offer", budget: null },
    ]);
    expect((await shop.pass()).products.map((product) => product.allocationValue)).toEqual([null, null]);
  });

  test("is never grouped with its twin, and forty at once are each committed", async () => {
    const replies = await Promise.all(Array.from({ length: 40 }, () => shop.getProducts({ brief })));
    const quoteIds = replies.flatMap((reply) =>
      reply.products.map((product) => product.pricing_options[0].pricing_option_id),
    );
    expect(await shop.rows()).toHaveLength(40);
    expect((await shop.scope.db.quote.findMany()).map((quote) => quote.id).sort()).toEqual(quoteIds.sort());
    expect(await shop.scope.db.productSnapshot.count()).toBe(2);
  });

  test("has its secrets kept out of every table", async () => {
    const secret = "do-not-store-".repeat(4);
    await ask({
      brief: `Sports display. The assets are at sftp://us:${secret}@files.example/a and https://x.example?code=${secret}`,
      governance_context: secret,
      idempotency_key: "a-key-with-a-secret",
      property_list: { agent_url: "https://lists.example", list_id: "safe", auth_token: secret },
      push_notification_config: {
        url: "https://hooks.example",
        token: secret,
        authentication: { schemes: ["Bearer"], credentials: secret },
      },
    });
    const { db } = shop.scope;
    const stored = await Promise.all(
      [db.turnBody, db.rfpTurn, db.rfpText, db.idempotencyRecord].map((table) => table.findMany()),
    );
    expect(JSON.stringify(stored)).not.toContain("do-not-store");
    expect((await shop.pass()).briefArtifact.redactions).toHaveLength(5);
  });

  test("too large to keep whole is labelled truncated, keeps its lines, and still replays", async () => {
    const request = {
      brief,
      filters: budget(5000),
      idempotency_key: "a-key-for-a-giant",
      context: { pad: "x".repeat(1024 * 1024 - 400) },
    };
    const reply = await shop.getProducts(request);
    expect(await shop.pass()).toMatchObject({
      captureState: "truncated",
      briefArtifact: { truncation: null },
      responseArtifact: { content: null, truncation: { dropped: "body" } },
      products: [{ name: "Sports a" }, { name: "Sports b" }],
    });
    expect(await shop.getProducts(request)).toEqual({ ...reply, replayed: true });
  });

  test("sees a price edit and a revoked token at once, on any process", async () => {
    const elsewhere = shop.adcpUrl.replace(shop.app.url, (await testServer()).url);
    const send = () =>
      post(elsewhere, shop.buyers[0].token, toolCall("get_products", { buying_mode: "brief", brief }));
    expect(priceOf((await send()).body.result.structuredContent)).toBe(10);
    await shop.scope.db.bundle.updateMany({ data: { listPrice: "11" } });
    expect(priceOf((await send()).body.result.structuredContent)).toBe(11);
    await shop.scope.db.buyerToken.updateMany({ data: { revokedAt: new Date() } });
    expect((await send()).status).toBe(401);
    expect(await shop.rows()).toHaveLength(2);
  });
});

describe("identity", () => {
  test.each([["its id"], ["its brand and operator"]])(
    "an approved account, by %s, is verified and gets its terms",
    async (how) => {
      const reply = await ask({ brief, account: how === "its id" ? { account_id: accountId } : pair });
      expect([priceOf(reply), reply.cache_scope]).toEqual([9, "account"]);
      expect(await shop.rows()).toMatchObject([
        { advertiser: "x-brand.example", operator: "x-agency.example", accountId, verified: true },
      ]);
    },
  );

  test("another buyer who declares that pair gets public prices, and is shown as declared", async () => {
    const reply = await ask({ brief, account: pair }, shop.buyers[1]);
    expect([priceOf(reply), reply.cache_scope]).toEqual([10, "public"]);
    expect(await shop.rows()).toMatchObject([
      { advertiser: "x-brand.example", accountId: null, verified: false },
    ]);
    expect((await shop.pass()).fedBy).toEqual([]);
  });

  test("a brand with no account gets no terms, and what is missing stays null", async () => {
    expect(priceOf(await ask({ brief, brand: pair.brand }))).toBe(10);
    await ask({ brief });
    expect(await shop.rows()).toMatchObject([
      { advertiser: null, operator: null },
      { advertiser: "x-brand.example", operator: null },
    ]);
  });

  test("another buyer's account id is answered as an invented one", async () => {
    const theirs = await ask({ brief, account: { account_id: accountId } }, shop.buyers[1]);
    expect(theirs.adcp_error).toMatchObject({ code: "ACCOUNT_NOT_FOUND", field: "account.account_id" });
    expect(theirs).toEqual(await ask({ brief, account: { account_id: "acct_0" } }, shop.buyers[1]));
    expect(await shop.rows()).toEqual([]);
  });

  test("an account id with another brand or operator is rejected before discovery", async () => {
    const split = [
      await ask({ brief, account: { account_id: accountId }, brand: { domain: "other.example" } }),
      await ask({ brief, account: { account_id: accountId, operator: "other.example" } }),
    ];
    expect(split.map(({ adcp_error }) => [adcp_error.code, adcp_error.field])).toEqual([
      ["INVALID_REQUEST", "brand.domain"],
      ["INVALID_REQUEST", "account.operator"],
    ]);
    expect(await shop.rows()).toEqual([]);
  });

  test.each([
    ["pending", "ACCOUNT_SETUP_REQUIRED"],
    ["suspended", "ACCOUNT_SUSPENDED"],
  ])("a %s account gets %s by id, and no terms by its pair", async (status, code) => {
    await shop.scope.db.account.updateMany({ data: { status } });
    expect((await ask({ brief, account: { account_id: accountId } })).adcp_error.code).toBe(code);
    expect(priceOf(await ask({ brief, account: pair }))).toBe(10);
  });

  test("the sector is the stated one, or else the one set on the advertiser, and is never guessed", async () => {
    await shop.scope.db.advertiser.create({ data: { domain: "x-brand.example", sector: "retail" } });
    await ask({ brief, brand: { ...pair.brand, industries: ["automotive"] } });
    await ask({ brief, brand: pair.brand });
    await ask({ brief: "Sports display for a car maker", brand: { domain: "cars.example" } });
    expect((await shop.rows()).map((row) => row.category)).toEqual([null, "retail", "automotive"]);
  });

  test("sandbox calls are listed and counted nowhere", async () => {
    const sandbox = await addBuyer(shop.scope, { name: "Runner", sandbox: true, accounts: [] }, new Date());
    expect((await ask({ brief }, sandbox)).sandbox).toBe(true);
    await ask({ brief, account: { ...pair, sandbox: true } });
    expect(await shop.rows()).toMatchObject([{ sandbox: true, verified: false }, { sandbox: true }]);
    expect((await cells(shop, ["rfp_count"])).rfp_count.value).toBe(0);
  });
});

describe("idempotency", () => {
  const keyed = { brief, filters: budget(5000), idempotency_key: "one-key-for-one-brief" };

  test("ten calls with one key make one row, and the repeats get the first answer with their own context", async () => {
    const replies = await Promise.all(
      Array.from({ length: 10 }, (_, call) => ask({ ...keyed, context: { call } })),
    );
    const [first, ...others] = replies.filter((reply) => !reply.replayed);
    expect(others).toEqual([]);
    replies.forEach((reply, call) => expect(reply).toMatchObject({ ...first, context: { call } }));
    expect(await shop.rows()).toHaveLength(1);
  });

  test("the key conflicts with another request, is another buyer's to use, and expires", async () => {
    await ask(keyed);
    expect((await ask({ ...keyed, filters: budget(6000) })).adcp_error.code).toBe("IDEMPOTENCY_CONFLICT");
    expect((await ask(keyed, shop.buyers[1])).replayed).toBeUndefined();
    shop.clock.now = new Date(Date.now() + 86_400_001);
    expect((await ask(keyed)).adcp_error.code).toBe("IDEMPOTENCY_EXPIRED");
    expect(await shop.rows()).toHaveLength(2);
  });
});
