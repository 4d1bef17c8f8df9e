import { expect, test } from "vitest";
import { readReport } from "./read-report";

const ID = `pkg_${"0a".repeat(16)}`;

test.each([
  ["All", ["All,3000,30.00", "Mobile,1000,10.00", "Desktop,2000,20.00"], ["10", "20"]],
  ["a blank", ["Mobile,1000,10.00", "Desktop,2000,20.00", ",3000,30.00"], ["10", "20"]],
  ["one device", ["(All devices),1000,10.00", "Mobile,1000,10.00"], ["10"]],
  ["an unknown device", ["Mobile,1000,10.00", ",500,5.00"], ["10", "5"]],
  [
    "a device as large as the rest",
    ["TV,3000,30.00", "Mobile,1000,10.00", "Desktop,2000,20.00"],
    ["30", "10", "20"],
  ],
])("a breakdown with %s counts each impression once", async (_, rows, spends) => {
  const file = ["Date,Line item,Device,Impressions,Revenue", ...rows.map((row) => `2027-03-14,${ID},${row}`)];
  const { lines } = await readReport(Buffer.from(file.join("\n")), {});
  expect(lines.map(({ measures }) => measures.values.spend)).toEqual(spends);
});
