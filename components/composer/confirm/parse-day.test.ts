import { expect, test } from "vitest";
import { parseDay } from "./parse-day";

const FROM = "2027-06-10";

test.each([
  ["2027-09-01", "first", "2027-09-01"],
  ["1 Sep 2027", "first", "2027-09-01"],
  ["September 3rd, 2027", "first", "2027-09-03"],
  ["25/09/27", "first", "2027-09-25"],
  ["3.9.2027", "first", "2027-09-03"],
  ["15 juillet", "first", "2027-07-15"],
  ["15 March", "first", "2028-03-15"],
  ["Q4 2027", "first", "2027-10-01"],
  ["Q4", "last", "2027-12-31"],
  ["Feb 2028", "last", "2028-02-29"],
] as const)("reads %s", (typed, end, day) => {
  expect(parseDay(typed, end, FROM)).toEqual({ day });
});

test("asks which number is the month", () => {
  expect(parseDay("03/09/2027", "first", FROM).problem).toMatch("3 Sep 2027 or 9 Mar 2027");
});

test.each(["soon", "31 Feb 2028", "7", "45000"])("refuses %s", (typed) => {
  expect(parseDay(typed, "first", FROM).problem).toMatch("Type a date");
});
