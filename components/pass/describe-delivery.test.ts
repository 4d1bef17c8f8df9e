import { expect, test } from "vitest";
import { describeDelivery } from "./describe-delivery";
import { momentsOf } from "./moments";
import { makeExchange, makePass } from "./pass.fixture";

const LATER = "2031-03-10T09:30:00.000Z";
const UNSENT = { status: "not_delivered", lane: null, at: null };
const by = (lane) => ({ status: "delivered", lane, at: LATER });
const pass = (turnNumber, changes = {}) => makePass({ id: `turn_${turnNumber}`, turnNumber, ...changes });
const adjusted = (turnNumber, delivery = UNSENT) =>
  pass(turnNumber, { origin: "seller_adjusted", author: "Ana", respondedAt: LATER, delivery });

function said(turns, changes = {}) {
  const exchange = makeExchange(turns, changes);
  return describeDelivery(exchange, exchange.latestTurnId, "Europe/Berlin").map(
    ({ reached, headline, detail }) => `${reached ? "yes" : "no"}: ${headline} ${detail}`,
  );
}

test("a sent adjustment is not delivered until there is a record, and then names its lane and time", () => {
  expect(said([pass(1), adjusted(2)])).toEqual([
    "yes: Pass 1 reached the buyer in the reply to their request, 9 Mar 2031, 15:05.",
    expect.stringMatching(/^no: Pass 2 is sent, not delivered\..*their next refine/),
  ]);
  expect(said([pass(1), adjusted(2, by("refine")), pass(3)])).toEqual([
    "yes: Adjusted pass 2 reached the buyer in the answer to their refine, 10 Mar 2031, 10:30.",
    expect.stringMatching(/^yes: Pass 3 /),
  ]);
});

test("no refine is promised for an adjustment that a later one replaced, or without a proposal", () => {
  expect(said([pass(1), adjusted(2), adjusted(3)])[1]).toContain("A later pass has taken its place");
  expect(said([pass(1, { proposalId: null }), adjusted(2)])[1]).toContain("has no proposal to refine");
});

test("a failure, a held answer and a pass that a person tried out have reached nobody", () => {
  const hold = { state: "waiting" };
  expect(said([pass(1, { responseState: "failed" })])).toEqual([
    "no: Pass 1 failed. No offer reached the buyer.",
  ]);
  expect(said([pass(1, { delivery: UNSENT })], { hold })).toEqual([
    expect.stringMatching(/^no: Nothing has/),
  ]);
  expect(said([pass(1), pass(2, { author: "Ana", delivery: UNSENT })])[1]).toMatch(
    /^no: Pass 2 has not reached/,
  );
});

test("the timeline of a held brief credits the delivery to the adjustment, and the approval to the setting", () => {
  const hold = { state: "adjusted", rule: "Large budgets", endedAt: LATER, endedBy: "Ana" };
  const send = { mode: "auto", autoApproveReason: "buyer_auto_approve" };
  const revisions = [{ state: "sent", sentTurnId: "turn_2", composedAt: LATER, composedBy: "Ana", send }];
  const turns = [pass(1, { delivery: UNSENT }), adjusted(2, by("hold"))];
  const moments = momentsOf(makeExchange(turns, { hold, revisions }));
  expect(moments.map(({ title }) => title)).toEqual([
    "Brief received",
    "Composed in 12 ms",
    "Held for review",
    "Adjustment drafted",
    "Adjustment sent",
    "Hold ended with an adjustment",
    "Pass 2 reached the buyer",
  ]);
  expect(moments[1].notes).toContain("Not delivered to a buyer");
  expect(moments[4].notes).toContain("Approved automatically, because this buyer is trusted");
});
