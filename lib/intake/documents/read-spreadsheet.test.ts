import { expect, test } from "vitest";
import { relations, zip } from "./files.fixture";
import { readDocument } from "./read-document";

test("hidden rows and columns are left out with a notice, and the table closes over them", async () => {
  const row = (cells, flags = "") =>
    `<row ${flags}>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("")}</row>`;
  const workbook = zip({
    "xl/workbook.xml": `<workbook><sheets><sheet name="RFP" r:id="sheet1.xml"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(["worksheet", "sheet1.xml"]),
    "xl/sheet1.xml": `<worksheet><cols><col min="2" max="2" hidden="true"/></cols><sheetData>${[
      row(["Advertiser", "Old Teas", "Ash Teas"]),
      row(["Budget", "$70,000", "$90,000"], 'hidden="1"'),
      row(["Budget", "$20,000", "$40,000"], 'hidden="false"'),
    ].join("")}</sheetData></worksheet>`,
  });
  expect(await readDocument(workbook, "rfp.xlsx")).toMatchObject({
    text: "Advertiser\tAsh Teas\nBudget\t$40,000",
    notices: ["The hidden rows or columns of the sheet RFP were left out."],
  });
});
