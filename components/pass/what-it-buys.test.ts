import { expect, test } from "vitest";
import { whatItBuys } from "./what-it-buys";

const daily = { amount: "4500.00", currency: "GBP", model: "time", kind: "fixed", minSpend: null };
const pounds = (amount) => ({ amount, currency: "GBP" });

test.each([
  ["10000.00", {}, "day", "2 days, GBP 1,000 over"],
  ["4500.00", {}, "week", "1 week"],
  ["0.30", { amount: "0.10" }, null, "3 periods"],
  ["5000.50", { model: "flat_rate" }, null, "1 flat fee, GBP 500.50 over"],
  ["10000.00", { model: "cpm" }, null, null],
  ["10000.00", { kind: "floor" }, "day", null],
  ["10000.00", { currency: "USD" }, "day", null],
  ["10000.00", { amount: "0.00" }, "day", null],
])("GBP %s at %j per %s buys %s", (amount, price, unit, words) => {
  expect(whatItBuys(pounds(amount), { ...daily, ...price }, unit)).toBe(words);
});
