import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { DAY_MS } from "@/lib/core/days";
import { demoAccess, startPair, startProcess } from "./support/server";

// Two app processes share a PostgreSQL server. The embedded database serves one, so there the calls race within it.

const ROUNDS = 6;

let server, urls, admin, author, colleague, buyers;
test.beforeAll(async () => {
  server = await (process.env.TEST_DATABASE_URL ? startPair : startProcess)({ demo: true });
  urls = (server.processes ?? [server, server]).map(({ localUrl }) => localUrl);
  ({
    people: [admin, author, colleague],
    buyers,
  } = demoAccess(server.dataDir));
});
test.afterAll(() => server.stop());

async function post(turn, path, token, body) {
  const response = await fetch(urls[turn % 2] + path, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  return response.json();
}

const call = (turn, person, name, input) =>
  post(turn, `/api/v3/tools/${name}`, person.apiKey, { clientRequestId: randomUUID(), ...input });

async function use(person, name, input) {
  const { data, error } = await call(0, person, name, input);
  expect(error).toBeNull();
  return data;
}

async function task(turn, buyer, name, args) {
  const params = { name, arguments: { account: { account_id: buyer.accountId }, ...args } };
  const body = { jsonrpc: "2.0", id: 1, method: "tools/call", params };
  return (await post(turn, "/api/adcp/sample", buyer.token, body)).result.structuredContent;
}

/** A product that only a brief with its own word gets, at a flat list price of 10. */
async function newProduct(terms = {}) {
  const word = `zq${randomUUID().slice(0, 8)}`;
  const bundle = { name: word, channels: ["dooh"], deliveryType: "guaranteed", listPrice: "10", ...terms };
  const { id } = await use(admin, "save_bundle", bundle);
  async function offerTo(buyer) {
    const filters = { channels: ["dooh"], budget_range: { min: 6000, max: 6000, currency: "USD" } };
    const reply = await task(0, buyer, "get_products", { buying_mode: "brief", brief: word, filters });
    expect(reply.products.map((product) => product.product_id)).toEqual([id]);
    const [row] = (await use(author, "search", { kind: "rfp", limit: 1 })).objects.results;
    return { buyer, rfpId: row.id, proposal_id: reply.proposals[0].proposal_id };
  }
  return { offerTo };
}

async function waitingRevision(product) {
  const offer = await product.offerTo(buyers[0]);
  const { rfpId } = offer;
  const overrides = { pricing: { priceAdjustmentBasisPoints: -500 } };
  const named = ({ revision }) => ({
    rfpId,
    revisionId: revision.id,
    expectedSubmissionGeneration: revision.submissionGeneration,
  });
  const draft = named(await use(author, "save_rfp", { action: "draft_revision", rfpId, overrides }));
  const submission = named(await use(author, "save_rfp", { action: "submit_revision", ...draft }));
  const read = async () => (await use(author, "get", { kind: "rfp", id: rfpId })).object;
  const approvalId = (await read()).openRevision.approval.id;
  return {
    ...offer,
    read,
    sent: async () => (await read()).turns.filter(({ origin }) => origin === "seller_adjusted").length,
    onPass: (turn, person, decision) =>
      call(turn, person, "save_rfp", { action: "decide_revision", ...submission, decision }),
    inQueue: (turn, person, decision) => call(turn, person, "decide_approval", { approvalId, decision }),
  };
}

const order = ({ buyer, proposal_id }) => ({
  idempotency_key: randomUUID(),
  brand: { domain: buyer.brand },
  proposal_id,
  total_budget: { amount: 6000, currency: "USD" },
  start_time: new Date(Date.now() + DAY_MS).toISOString(),
  end_time: new Date(Date.now() + 31 * DAY_MS).toISOString(),
});

const wonBy = async ({ rfpId }) =>
  (await use(author, "get", { kind: "rfp", id: rfpId })).object.wonValue.map(({ amount }) => Number(amount));

async function waitingFor(offers) {
  const { items } = await use(author, "list_approvals", { limit: 100 });
  return items.filter(({ rfpId }) => offers.some((offer) => offer.rfpId === rfpId));
}

test("of simultaneous decisions one stands, and it is never the author's approval", async () => {
  const product = await newProduct();
  for (let round = 0; round < ROUNDS; round += 1) {
    const revision = await waitingRevision(product);
    const [own, ...others] = await Promise.all([
      revision.inQueue(round, author, "approve"),
      revision.onPass(round, colleague, "approve"),
      revision.inQueue(round + 1, admin, "approve"),
      revision.onPass(round + 1, admin, "reject"),
    ]);
    expect(["self_approval", "already_decided"]).toContain(own.error.details.reason);
    const reasons = others.map(({ error }) => error?.details.reason ?? "stands");
    expect(reasons.toSorted()).toEqual(["already_decided", "already_decided", "stands"]);
    expect(await revision.sent()).toBe(reasons[2] === "stands" ? 0 : 1);
  }
});

test("a refine that races an approval gets the new price only if it was approved", async () => {
  const product = await newProduct();
  for (let round = 0; round < ROUNDS; round += 1) {
    const revision = await waitingRevision(product);
    const refine = [{ scope: "proposal", proposal_id: revision.proposal_id }];
    // Later rounds give the approval a start, so that both orders come about.
    const later = async () => {
      for (let wait = 0; wait < round; wait += 1) await fetch(`${urls[0]}/api/health`);
      return task(round + 1, buyers[0], "get_products", { buying_mode: "refine", refine });
    };
    const [{ error }, reply] = await Promise.all([revision.inQueue(round, colleague, "approve"), later()]);
    expect([
      error?.details.reason ?? "sent",
      await revision.sent(),
      reply.products[0].pricing_options[0].fixed_price,
    ]).toEqual(error ? ["stale_submission", 0, 10] : ["sent", 1, 9.5]);
  }
});

test("one order sent ten times at once, and approved twice at once, is booked once", async () => {
  const offer = await (await newProduct()).offerTo(buyers[0]);
  const request = order(offer);
  const replies = await Promise.all(
    Array.from({ length: 10 }, (_, turn) => task(turn, offer.buyer, "create_media_buy", request)),
  );
  expect(new Set(replies.map((reply) => `${reply.status} ${reply.task_id}`)).size).toBe(1);
  const waiting = await waitingFor([offer]);
  expect(waiting).toHaveLength(1);

  const verdict = { approvalId: waiting[0].id, decision: "approve" };
  const results = await Promise.all(
    [author, colleague].map((person, turn) => call(turn, person, "decide_approval", verdict)),
  );
  expect(results.filter(({ data }) => data)).toHaveLength(1);
  expect(await wonBy(offer)).toEqual([6000]);
});

// Each order is for 600,000 impressions in a month.
const LIMITED = { exclusive: { exclusivity: "exclusive" }, "nearly full": { monthlyImpressions: 1_000_000 } };

for (const [kind, terms] of Object.entries(LIMITED)) {
  test(`two waiting buys of one ${kind} product, approved at once, sell it once`, async () => {
    for (let round = 0; round < ROUNDS; round += 1) {
      const product = await newProduct(terms);
      const offers = [await product.offerTo(buyers[0]), await product.offerTo(buyers[1])];
      for (const offer of offers) await task(0, offer.buyer, "create_media_buy", order(offer));
      const waiting = await waitingFor(offers);
      expect(waiting).toHaveLength(2);
      await Promise.all(
        waiting.map(({ id }, turn) =>
          call(turn, colleague, "decide_approval", { approvalId: id, decision: "approve" }),
        ),
      );
      expect((await Promise.all(offers.map(wonBy))).flat()).toEqual([6000]);
    }
  });
}

test("with approval on auto, simultaneous buys of a limited product sell it once", async () => {
  await use(admin, "set_approval_mode", { mode: "auto" });
  const { request } = await use(admin, "get_approval_setting", {});
  await use(colleague, "decide_approval", { approvalId: request.id, decision: "approve" });
  for (const terms of Object.values(LIMITED)) {
    const product = await newProduct(terms);
    const offers = [];
    for (let round = 0; round < ROUNDS; round += 1) offers.push(await product.offerTo(buyers[round % 2]));
    const replies = await Promise.all(
      offers.map((offer, turn) => task(turn, offer.buyer, "create_media_buy", order(offer))),
    );
    expect(replies.map((reply) => reply.adcp_error?.code ?? reply.status).toSorted()).toEqual([
      ...Array(ROUNDS - 1).fill("PRODUCT_UNAVAILABLE"),
      "completed",
    ]);
    expect((await Promise.all(offers.map(wonBy))).flat()).toEqual([6000]);
  }
});
