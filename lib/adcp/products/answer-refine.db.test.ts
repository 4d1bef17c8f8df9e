import { beforeEach, expect, test } from "vitest";
import { budget } from "@/lib/testing/storefront";
import { brief, pair, sportsShop } from "./products.fixture";

const refine = (entries, buyer) => ask({ buying_mode: "refine", refine: entries }, buyer);

let shop, ask, proposal;
beforeEach(async () => {
  ({ shop, ask } = await sportsShop());
  const first = await ask({ brief, account: pair, filters: budget(5000) });
  proposal = { scope: "proposal", proposal_id: first.proposals[0].proposal_id };
});

test("a refine that names our proposal joins its exchange, and keeps its budget and prices", async () => {
  const reply = await refine([proposal, { scope: "product", product_id: "b", action: "omit" }]);
  expect(reply.refinement_applied).toMatchObject([proposal, { product_id: "b", status: "applied" }]);
  const [row, ...others] = await shop.rows();
  expect([row.turnCount, row.brief, others]).toEqual([2, brief, []]);
  expect((await shop.exchange(row.id)).turns[1]).toMatchObject({
    kind: "refine",
    products: [{ productId: "a", pricing: { amount: "9.00" }, allocationValue: { amount: "5000.00" } }],
  });
});

test("several refines at once each get their own place in the history", async () => {
  await Promise.all([1, 2, 3, 4].map(() => refine([proposal])));
  const { turns } = await shop.exchange((await shop.rows())[0].id);
  expect(turns.map((turn) => turn.turnNumber)).toEqual([1, 2, 3, 4, 5]);
});

test("a refine that names no proposal starts a row", async () => {
  await refine([{ scope: "product", product_id: "a", ask: "Only this one" }]);
  expect(await shop.rows()).toMatchObject([{ brief: "Only this one", turnCount: 1 }, { turnCount: 1 }]);
});

test("a refine of another buyer's proposal is answered as an invented one", async () => {
  const theirs = await refine([proposal], shop.buyers[1]);
  expect(theirs.adcp_error).toMatchObject({ code: "PROPOSAL_NOT_FOUND", field: "refine[0].proposal_id" });
  expect(theirs).toEqual(await refine([{ ...proposal, proposal_id: "prop_0" }], shop.buyers[1]));
  expect(await shop.rows()).toMatchObject([{ turnCount: 1 }]);
});

test("a refine that came to nothing leaves the earlier proposal standing", async () => {
  const empty = await ask({ buying_mode: "refine", refine: [proposal], filters: { channels: ["radio"] } });
  expect(empty.products).toEqual([]);
  expect((await refine([{ ...proposal, action: "finalize" }])).proposals).toMatchObject([
    { proposal_status: "committed" },
  ]);
});

test("a refine that omits one proposal and keeps another joins the one that it keeps", async () => {
  const [{ proposal_id }] = (await ask({ brief, filters: budget(7000) })).proposals;
  await refine([
    { ...proposal, action: "omit" },
    { scope: "proposal", proposal_id },
  ]);
  expect((await shop.rows()).map((row) => row.turnCount)).toEqual([2, 1]);
});

test("a refine is refused past 100 passes", async () => {
  for (let pass = 2; pass <= 100; pass += 1)
    await shop.getProducts({ buying_mode: "refine", refine: [proposal] });
  expect((await refine([proposal])).adcp_error).toMatchObject({
    code: "INVALID_REQUEST",
    message: expect.stringContaining("100 passes"),
  });
  expect(await shop.rows()).toMatchObject([{ turnCount: 100 }]);
});

test("finalize commits one unexpired proposal", async () => {
  const finalize = { ...proposal, action: "finalize" };
  expect((await refine([finalize, { ...finalize, proposal_id: "prop_0" }])).adcp_error.code).toBe(
    "MULTI_FINALIZE_UNSUPPORTED",
  );
  const [committed] = (await refine([finalize])).proposals;
  expect(committed.proposal_status).toBe("committed");
  shop.clock.now = new Date(committed.expires_at);
  expect((await refine([finalize])).adcp_error.code).toBe("PROPOSAL_EXPIRED");
});
