import { describe, expect, test } from "vitest";
import { writeSheet } from "@/lib/sheets/write-sheet";
import { Fault } from "./choices";
import { readReport } from "./read-report";

const ID = `pkg_${"0a".repeat(16)}`;

const read = (lines, choices = {}) => readReport(Buffer.from(lines.join("\r\n")), choices);
const plain = ({ lines }) =>
  lines.map(({ ids, span, measures }) => {
    const fault = [span, measures].find((each) => each instanceof Fault);
    return fault ? (fault.question?.id ?? fault.message) : { ids, ...span, ...measures.values };
  });

describe("one day's delivery, as ad servers write it", () => {
  const expected = [
    {
      ids: [ID],
      first: "2027-03-14",
      last: "2027-03-14",
      spend: "1250.5",
      impressions: "125050",
      clicks: "31",
    },
  ];

  test.each([
    [
      "a title block, a total and near-miss columns",
      [
        "Report name,Weekly",
        "Date range,3/8/27 - 3/14/27",
        "",
        "Date,Line item,Goal quantity,Ad server impressions,Total Active View viewable impressions,Ad server clicks,Ad server CTR,Ad server CPM and CPC revenue ($)",
        `3/14/27,Acme | ${ID},"900,000","125,050","70,000",31,0.02%,"1,250.50"`,
        `Total,,,"125,050","70,000",31,0.02%,"1,250.50"`,
      ],
    ],
    [
      "a dump in micros",
      [
        "Dimension.DATE,Dimension.LINE_ITEM_NAME,Column.TOTAL_LINE_ITEM_LEVEL_IMPRESSIONS,Column.AD_SERVER_CLICKS,Column.AD_SERVER_ALL_REVENUE",
        `2027-03-14,acme_${ID}_v2,125050,31,1250500000`,
      ],
    ],
    [
      "revenue beside cost",
      [
        "day,line_item_code,imps,clicks,cost,booked_revenue",
        `2027-03-14 00:00:00,${ID},125050,31,400,1250.500000`,
      ],
    ],
    [
      "counted ads",
      [
        "Event Date\tPlacement Name\tNet Counted Ads\tDelivered Clicks\tRun Revenue",
        `14-Mar-2027\t${ID.toUpperCase()}\t125050\t31\tUSD 1250.50`,
      ],
    ],
    [
      "German",
      [
        "Datum;Werbebuchung;Impressionen;Klicks;Umsatz (EUR)",
        `14.03.2027;${ID};125.050;31;1.250,50 €`,
        "Gesamt;;125.050;31;1.250,50 €",
      ],
    ],
    [
      "a period in its title",
      [
        "Start date: March 14, 2027",
        "End date: March 14, 2027",
        "Flight,Downloads,Clicks,TrueRevenue",
        `${ID},125050,31,1250.5`,
      ],
    ],
    [
      "an advertiser called Total",
      ["Date,Advertiser,Order,Impressions,Clicks,Spend", `20270314,Total,${ID},125050,31,1250.5`],
    ],
    [
      "a row of units, and an exponent",
      ["Date,Line item,Impressions,Clicks,Spend", ",,count,count,USD", `2027-03-14,${ID},125050,31,1.2505E3`],
    ],
    [
      "a subtotal",
      [
        "Date,Line item,Device,Impressions,Clicks,Spend",
        `2027-03-14,${ID},Phone,125050,31,1250.5`,
        `2027-03-14,${ID},Total,125050,31,1250.5`,
        `,${ID} Total,,125050,31,1250.5`,
      ],
    ],
  ])("%s", async (_, lines) => {
    expect(plain(await read(lines))).toEqual(expected);
  });

  test("a workbook", async () => {
    const rows = [
      ["Date", "Line item", "Impressions", "Clicks", "Revenue"],
      ["2027-03-14", ID, { amount: "125050" }, { amount: "31" }, { amount: "1250.5" }],
    ];
    expect(plain(await readReport(await writeSheet("Data", rows, "xlsx"), {}))).toEqual(expected);
  });
});

test.each([
  ["Month and year", "March 2027", "2027-03-01", "2027-03-31"],
  ["Week", "2027-03-08", "2027-03-08", "2027-03-14"],
  ["Week", '"Monday, March 8, 2027 – Sunday, March 14, 2027"', "2027-03-08", "2027-03-14"],
  ["Period", '"Mar 1 - Mar 9, 2027"', "2027-03-01", "2027-03-09"],
])("reads %s %s", async (heading, text, first, last) => {
  expect(plain(await read([`${heading},Line item,Spend`, `${text},${ID},5`]))).toMatchObject([
    { first, last },
  ]);
});

test.each([
  ["dateOrder", "day_first", ["Date,Line item,Spend", `02/03/2027,${ID},5`], { first: "2027-03-02" }],
  ["decimalMark", ",", ["Date;Line item;Spend", `2027-03-02;${ID};1.250`], { spend: "1250" }],
  ["period", "2027-03-01 to 2027-03-07", ["Line item,Spend", `${ID},5`], { last: "2027-03-07" }],
])("asks for %s, and takes the answer", async (id, answer, lines, expected) => {
  expect(plain(await read(lines))).toEqual([id]);
  expect(plain(await read(lines, { [id]: answer }))).toMatchObject([expected]);
});

test("asks which of two differing revenues is the spend", async () => {
  const lines = ["Date,Line item,Gross revenue,Net revenue", `2027-03-02,${ID},100,85`];
  expect((await read(lines)).questions).toMatchObject([{ id: "spend" }]);
  const answered = await read(lines, { spend: "Net revenue" });
  expect([answered.questions, plain(answered)]).toMatchObject([[], [{ spend: "85" }]]);
});

test.each([
  [`2027-03-02,${ID},10,-5`, "not a number of zero or more"],
  [`2027-03-02,${ID},10,(5.00)`, "not a number of zero or more"],
  [`2027-03-02,${ID},1.2E+06,5`, "not a number"],
  [`2027-03-02,${ID},10.5,5`, "not a count"],
  [`2027-03-02,${ID},10,1,250.50`, "more cells than the header"],
  [`2027-02-30,${ID},10,5`, "not a date"],
])("refuses %s", async (row, message) => {
  expect(plain(await read(["Date,Line item,Impressions,Spend", row]))[0]).toContain(message);
});

test("refuses a file that is no report", async () => {
  await expect(read(["Product,CPM", "Sports,12"])).rejects.toThrow("No header was found");
});

test("booked revenue is what was earned, except beside a booked quantity", async () => {
  const spendUnder = async (quantity) =>
    (await read([`Date,Line item,${quantity},Clicks,Booked revenue`, `2027-03-14,${ID},500000,31,9000.00`]))
      .columns.spend?.heading;
  expect(await spendUnder("Impressions")).toBe("Booked revenue");
  expect(await spendUnder("Booked impressions")).toBeUndefined();
});
