import { join } from "node:path";
import { expect, test } from "vitest";
import { isMisread, judge, scoreFolder, shareRight, type Facts } from "./score";

test.each([..."abcdefgijklm"])(
  "reads 19 in 20 of the facts of set %s, and misreads no amount or date",
  async (set) => {
    const marks = await scoreFolder(join(import.meta.dirname, "../fixtures", set));
    expect(marks.filter(isMisread)).toEqual([]);
    expect(shareRight(marks)).toBeGreaterThanOrEqual(0.95);
  },
);

const LABEL: Facts = {
  isBrief: true,
  advertiser: "Ovel Bikes",
  operator: null,
  budget: { min: "10", max: "20", currency: "EUR" },
  flight: { start: "2027-05-01", end: "2027-05-31" },
  respondBy: null,
  countries: ["DE", "ES"],
  channels: [],
  ask: ["respondBy"],
};

test.each([
  ["advertiser", { advertiser: "OVEL BIKES Ltd." }, "right"],
  ["advertiser", { advertiser: "Ovel" }, "wrong"],
  ["operator", { operator: "Wren Tusk" }, "wrong"],
  ["countries", { countries: ["ES", "DE"] }, "right"],
  ["countries", { countries: ["ES"] }, "missed"],
  ["budget", { budget: null, ask: ["budget"] }, "asked"],
  ["budget", { budget: { min: "10", max: "20", currency: null }, ask: ["currency"] }, "asked"],
  ["budget", { budget: { min: null, max: "20", currency: "EUR" } }, "wrong"],
  ["flight", { flight: { start: "2027-05-01", end: null } }, "missed"],
  ["respondBy", { ask: [] }, "missed"],
  ["respondBy", { respondBy: "2027-03-02", ask: [] }, "wrong"],
] as const)("marks %s of %j as %s", (field, found, verdict) => {
  expect(judge(field, LABEL, { ...LABEL, ...found } as Facts)).toBe(verdict);
});
