import { expect, test } from "vitest";
import { mergeValues, readAmount, typedAmount } from "./values";

test.each(["12.50", "12.345", "0.125", "1200.500", "1.0850", "500"])(
  "a stored %s reads back unchanged",
  (stored) => {
    expect(Number(readAmount("price", typedAmount(stored)))).toBe(Number(stored));
  },
);

test("a merge takes their changes, keeps what was typed, and marks where both changed", () => {
  const base = { name: "A", price: "1", tags: ["x"], notes: "" };
  const { values, changes } = mergeValues(
    base,
    { ...base, name: "Mine", notes: "Typed" },
    { ...base, name: "Theirs", tags: ["x", "y"] },
  );
  expect(values).toEqual({ name: "Mine", price: "1", tags: ["x", "y"], notes: "Typed" });
  expect(changes).toEqual([
    { name: "name", theirs: "Theirs", clash: true },
    { name: "tags", theirs: ["x", "y"], clash: false },
  ]);
});
