import fc from "fast-check";
import { expect, test } from "vitest";
import { overrides } from "@/lib/compose/declaration";
import { lineOf, readAdjustment, readLine, typeAdjustment, withLine, withRemoved } from "./typed-adjustment";

const open = (stored = {}) => typeAdjustment(stored, "EUR", (id) => id.toUpperCase());
const type = (typed, productId, change) => withLine(typed, { ...lineOf(typed, productId), ...change });

test("a blank sheet changes nothing, and neither does a line that was typed and emptied", () => {
  expect(readAdjustment(open())).toEqual({});
  expect(readAdjustment(type(open(), "a", { price: " " }))).toEqual({});
});

test("amending starts from exactly what was drafted", () => {
  const stored = {
    posture: { selectedPosture: "hold_value" },
    pricing: { priceAdjustmentBasisPoints: -750, floorCpm: { amount: "12.50", currency: "GBP" } },
    rules: { maxProducts: 3, requiredBundleIds: ["a"], excludedBundleIds: ["b"] },
    lines: [
      { productId: "a", price: "19.50", sharePercent: 40 },
      { productId: "c", addedValue: true },
    ],
  };
  expect(overrides.parse(readAdjustment(open(stored)))).toEqual(stored);
});

test("every stored price and price change reads back as the same number", () => {
  const stored = fc.tuple(fc.nat(9_999_999), fc.nat(4), fc.integer({ min: -10_000, max: 100_000 }));
  fc.assert(
    fc.property(stored, ([units, decimals, points]) => {
      const price = (units / 10_000).toFixed(decimals);
      const read = readAdjustment(
        open({ pricing: { priceAdjustmentBasisPoints: points }, lines: [{ productId: "a", price }] }),
      );
      expect(Number(read.lines[0].price)).toBe(Number(price));
      expect(read.pricing?.priceAdjustmentBasisPoints ?? 0).toBe(points);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("a free or removed line sets aside what was typed for it, and gets it back", () => {
  const typed = type(open({ rules: { requiredBundleIds: ["a"] } }), "a", { price: "9", share: "25%" });
  expect(readAdjustment(type(typed, "a", { addedValue: true })).lines).toEqual([
    { productId: "a", addedValue: true },
  ]);
  const removed = withRemoved(typed, { id: "a", name: "A" }, true);
  expect(readAdjustment(removed)).toEqual({ rules: { excludedBundleIds: ["a"] } });
  expect(readAdjustment(withRemoved(removed, { id: "a", name: "A" }, false))).toEqual({
    lines: [{ productId: "a", price: "9", sharePercent: 25 }],
  });
});

test.each([
  [{ price: "cheap" }, "price"],
  [{ price: "1.250" }, "price"],
  [{ price: "1.23456" }, "price"],
  [{ share: "0" }, "share"],
  [{ share: "12.5" }, "share"],
  [{ share: "101" }, "share"],
])("names the field that is wrong in %j, and gives no overrides", (change, field) => {
  const typed = type(open(), "a", change);
  expect(Object.keys(readLine(lineOf(typed, "a")).problems)).toEqual([field]);
  expect(readAdjustment(typed)).toBeNull();
});
