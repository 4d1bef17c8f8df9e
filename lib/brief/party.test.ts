import { expect, test } from "vitest";
import { domainNamed } from "./party";

const domains = ["ash-teas.example", "pikeandrook.example"];

test.each([
  ["Ash Teas", "ash-teas.example"],
  ["The AshTeas Co. (UK) Ltd.", "ash-teas.example"],
  ["Ash Tea’s S.A.", "ash-teas.example"],
  ["Pike & Rook", "pikeandrook.example"],
  ["Ash", undefined],
  ["Ash Teas Cafe", undefined],
  ["ash.teas", undefined],
  ["Ltd", undefined],
])("%j names %s", (name, named) => {
  expect(domainNamed(name, domains)).toBe(named);
});
