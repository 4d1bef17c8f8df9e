import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resultLabel } from "./result-label";
import { summarise } from "./summary";

const day = (number) => new Date(Date.UTC(2027, 2, number));
const facts = { budget: null, markets: [], channels: [], timeBudgetSeconds: null };
const pass = (id, changes = {}) => ({
  id,
  receivedAt: day(1),
  respondedAt: day(1),
  deliveryLane: "reply",
  responseState: "ready",
  responseKind: "proposal",
  author: null,
  steered: false,
  facts,
  ...changes,
});
const outcome = (turnId, result, changes = {}) => ({
  turnId,
  result,
  amount: result === "closed_won" ? "100" : null,
  currency: result === "closed_won" ? "USD" : null,
  reason: "Why",
  personName: "Sam",
  recordedAt: day(2),
  ...changes,
});
const live = { origin: "inbound", purpose: "live", sandbox: false, receivedAt: day(1) };
const of = (history) =>
  summarise({ exchange: live, passes: [pass("a"), pass("b")], feedback: [], outcomes: [], ...history });

test("won if any pass is won; otherwise lost if a pass is lost; otherwise pending", () => {
  const reports = fc.array(
    fc.tuple(fc.constantFrom("a", "b"), fc.constantFrom("pending", "closed_won", "closed_lost")),
  );
  fc.assert(
    fc.property(reports, (given) => {
      const standing = [...new Map(given).values()];
      const { summary, wins } = of({ outcomes: given.map(([turnId, result]) => outcome(turnId, result)) });
      expect(summary.result).toBe(
        ["closed_won", "closed_lost"].find((result) => standing.includes(result)) ?? "pending",
      );
      expect(wins).toHaveLength(standing.filter((result) => result === "closed_won").length);
      expect(summary.state).toBe(summary.result === "pending" ? "released" : "closed");
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("correcting a win's amount keeps the day it was won; winning again after a loss does not", () => {
  const first = outcome("a", "closed_won");
  const later = outcome("a", "closed_won", { amount: "90", recordedAt: day(20) });
  expect(of({ outcomes: [first, later] }).wins).toEqual([
    { amount: "90.00", currency: "USD", basis: "reported", wonAt: day(2) },
  ]);
  expect(of({ outcomes: [first, outcome("a", "closed_lost"), later] }).wins[0].wonAt).toEqual(day(20));
});

test("grade and feedback start empty, led-by starts with the agent, and each keeps its last value", () => {
  expect(of({}).summary).toMatchObject({ grade: null, feedback: null, ledBy: "agent" });
  const feedback = [{ grade: "B", feedback: "Good", ledBy: "human" }, { grade: "A" }, { feedback: null }];
  expect(of({ feedback }).summary).toMatchObject({ grade: "A", feedback: null, ledBy: "human" });
});

describe("the result's label", () => {
  const label = (exchange, changes = {}, outcomes = [], now = day(3)) => {
    const row = { ...live, ...exchange };
    return resultLabel(
      { ...row, ...of({ exchange: row, passes: [pass("a", changes)], outcomes }).summary },
      now,
    );
  };

  test.each([
    [{}, {}, "Proposal sent · awaiting advertiser decision"],
    [{}, { responseKind: "product_offer" }, "Product offer sent · awaiting advertiser decision"],
    [{}, { responseKind: "none" }, "No matching products · buyer informed"],
    [{}, { responseKind: "none", responseState: "passed" }, "Declined · reason given to the buyer"],
    [{ origin: "uploaded" }, { deliveryLane: null }, "Proposal ready · not sent to the client"],
    [{ origin: "imported" }, {}, "Imported reference · not sent to a buyer"],
    [{ sandbox: true }, {}, "Sandbox response · no real buyer"],
    [{ purpose: "draft" }, {}, "Draft response · not sent to a buyer"],
    [{ purpose: "evaluation" }, {}, "Evaluation response · no buyer"],
    [{ purpose: "practice" }, {}, "Practice response · no buyer"],
    [{ purpose: "setup_test" }, {}, "Setup test response · no buyer"],
    [{ purpose: "simulation" }, {}, "Simulated response · no buyer"],
    [{ purpose: "probe" }, {}, "Probe response · no buyer"],
    [{ purpose: "probe" }, { responseState: "failed" }, "Response failed · buyer told to retry"],
  ])("%j with %j reads %s", (exchange, changes, expected) => {
    expect(label(exchange, changes)).toBe(expected);
  });

  test("names who reported a result", () => {
    expect(label({}, {}, [outcome("a", "closed_won")])).toBe("Won · reported by Sam");
    expect(label({}, {}, [outcome("a", "closed_lost")])).toBe("Lost · reported by Sam");
  });

  test("silence goes quiet on the 14th day, and only where the buyer has an offer", () => {
    expect(label({}, {}, [], new Date(day(15) - 1))).toMatch(/awaiting/);
    expect(label({}, {}, [], day(15))).toBe("Proposal sent · gone quiet");
    expect(label({}, { responseKind: "none" }, [], day(15))).not.toMatch(/quiet/);
    expect(label({ origin: "manual" }, { deliveryLane: null }, [], day(15))).not.toMatch(/quiet/);
  });
});

test("linked buys decide a row in place of any report, and their money adds up by currency", () => {
  const buy = fc.record({
    turnId: fc.constantFrom("a", "b"),
    state: fc.constantFrom("waiting", "accepted", "rejected", "canceled"),
    currency: fc.constantFrom("EUR", "USD"),
    spent: fc.constantFrom(null, 0, 40),
  });
  const wasAccepted = ({ state }) => state === "accepted" || state === "canceled";
  fc.assert(
    fc.property(
      fc.array(buy, { minLength: 1 }),
      fc.constantFrom("closed_won", "closed_lost"),
      (given, reported) => {
        const buys = given.map(({ currency, spent, ...rest }) => ({
          ...rest,
          budget: { amount: "100", currency },
          delivered: spent !== null && wasAccepted(rest) ? { amount: String(spent), currency } : null,
          acceptedAt: wasAccepted(rest) ? day(5) : null,
          closedAt: ["rejected", "canceled"].includes(rest.state) ? day(9) : null,
          reason: null,
        }));
        const { summary, wins } = of({ buys, outcomes: [outcome("a", reported)] });
        const won = given.filter(
          ({ state, spent }) => state === "accepted" || (state === "canceled" && spent),
        );
        const waits = given.some(({ state }) => state === "waiting");
        expect(summary.result).toBe(won.length > 0 ? "closed_won" : waits ? "pending" : "closed_lost");
        expect(
          wins.map(({ currency, amount, basis, wonAt }) => [currency, Number(amount), basis, wonAt]).sort(),
        ).toEqual(
          won
            .map(({ currency, spent }) => [
              currency,
              spent ?? 100,
              spent === null ? "contracted" : "delivered",
              day(5),
            ])
            .sort(),
        );
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});
