import { expect, test } from "vitest";
import { listOf } from "./list";

test.each([
  ["", ""],
  ["a", "a"],
  ["ab", "a or b"],
  ["abc", "a, b or c"],
  ["abcd", "a, b or 2 more"],
])("%j with room for two reads %j", (letters, words) => {
  expect(listOf([...letters], "or", 2)).toBe(words);
});
