import { expect, test } from "vitest";
import { planHold } from "./plan-hold";

const receivedAt = new Date("2027-03-01T09:00:00Z");
const rule = (fields) => ({ buyerId: null, minBudget: null, deadlineMinutes: 60, ...fields });
const LARGE = rule({ minBudget: { amount: "50000.00", currency: "USD" } });

function plan(rules, { budget = null, timeBudgetSeconds = null, expiresAt = undefined } = {}) {
  const held = planHold(rules, {
    buyer: { id: "x", name: "Agent X" },
    facts: { budget, timeBudgetSeconds },
    budgetInWords: () => null,
    receivedAt,
    expiresAt,
  });
  return held && { ...held, seconds: (held.dueAt.getTime() - receivedAt.getTime()) / 1000 };
}

test.each([
  [{ min: "50000.00", max: "50000.00", currency: "USD" }, true],
  [{ min: "49999.99", max: "49999.99", currency: "USD" }, false],
  [{ min: "10.00", max: "60000.00", currency: "USD" }, true],
  [{ min: "50000.00", max: null, currency: "USD" }, true],
  [{ min: "900000.00", max: "900000.00", currency: "EUR" }, false],
  [null, false],
])("a rule for USD 50,000 or more and a budget of %j: held is %s", (budget, held) => {
  expect(plan([LARGE], { budget }) !== null).toBe(held);
});

test("a brief meets all that a rule names, and the shortest matching deadline wins", () => {
  expect(plan([rule({ buyerId: "y" }), { ...LARGE, buyerId: "x" }])).toBeNull();
  const budget = { min: null, max: "50000.00", currency: "USD" };
  expect(plan([LARGE, { ...LARGE, buyerId: "x", deadlineMinutes: 10 }], { budget })).toMatchObject({
    rule: "Briefs from Agent X with a budget of USD 50,000 or more",
    limitedBy: "rule",
    seconds: 600,
  });
});

test("a hold ends inside the time budget and early in a quote's life", () => {
  const rules = [rule({ buyerId: "x", deadlineMinutes: 4320 })];
  expect(plan(rules, { timeBudgetSeconds: 119 })).toBeNull();
  expect(plan(rules, { timeBudgetSeconds: 120 })).toMatchObject({ limitedBy: "time_budget", seconds: 90 });
  expect(plan(rules, { expiresAt: new Date("2027-03-02T09:00:00Z") })).toMatchObject({
    limitedBy: "quote_expiry",
    seconds: 43_200,
  });
});
