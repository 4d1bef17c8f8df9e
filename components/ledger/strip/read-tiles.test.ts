import { expect, test } from "vitest";
import { formatRate } from "./read-tiles";

test("rounding never claims none or all", () => {
  expect([0, 0.004, 0.375, 0.996, 1].map(formatRate)).toEqual(["0%", "<1%", "38%", ">99%", "100%"]);
});
