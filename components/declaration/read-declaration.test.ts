import { expect, test } from "vitest";
import { overrides } from "@/lib/compose/declaration";
import { blankDeclaration, readDeclaration } from "./read-declaration";

const read = (typed) => readDeclaration({ ...blankDeclaration("EUR"), ...typed });
const [a, b] = ["a", "b"].map((id) => ({ id, name: id.toUpperCase() }));

test("a blank form declares nothing, and a full one is what the tools take", () => {
  expect(read({})).toEqual({ overrides: {}, problems: {}, summary: [] });
  const typed = { posture: "hold_value", priceChange: "-7.5", floor: "12.50", maxProducts: "3" };
  expect(overrides.parse(read({ ...typed, required: [a], excluded: [b] }).overrides)).toEqual({
    posture: { selectedPosture: "hold_value" },
    pricing: { priceAdjustmentBasisPoints: -750, floorCpm: { amount: "12.50", currency: "EUR" } },
    rules: { maxProducts: 3, requiredBundleIds: ["a"], excludedBundleIds: ["b"] },
  });
});

test.each([
  ["+10%", 1000],
  ["−0,07", -7],
  ["1.15", 115],
  ["-100", -10_000],
  ["1000", 100_000],
])("reads a price change of %s", (priceChange, points) => {
  expect(read({ priceChange }).overrides.pricing.priceAdjustmentBasisPoints).toBe(points);
});

test.each([
  [{ priceChange: "-100.01" }, "priceChange"],
  [{ priceChange: "1,000" }, "priceChange"],
  [{ floor: "cheap" }, "floor"],
  [{ maxProducts: "0" }, "maxProducts"],
  [{ maxProducts: "1", required: [a, b] }, "maxProducts"],
  [{ required: [a], excluded: [a] }, "excluded"],
])("names the field that is wrong in %j", (typed, field) => {
  expect(Object.keys(read(typed).problems)).toEqual([field]);
});
