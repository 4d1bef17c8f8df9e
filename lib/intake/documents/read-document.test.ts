import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "@/lib/core/errors";
import { documentOfText } from "./document";
import { compound, docx, paragraph, pdf, relations, wordTable, zip } from "./files.fixture";
import { readDocument } from "./read-document";

const read = (content: string | Buffer, name = "file") => readDocument(Buffer.from(content), name);
const textOf = async (content: string | Buffer, name?: string) => (await read(content, name)).text;

describe("text", () => {
  test("keeps lines, and reads tabs, bars and wide gaps as cells", () => {
    const { text, blocks } = documentOfText(
      "# Brief\r\n\r\n\r\n| A | B |\n|---|---|\n| | 2 |\n\nBudget     £5,000\n-\tRadio",
    );
    expect(text).toBe("Brief\n\nA\tB\n\t2\n\nBudget\t£5,000\n- Radio");
    expect(blocks.map(({ kind, table }) => `${kind}${table ?? ""}`)).toEqual([
      "heading",
      "row0",
      "row0",
      "row1",
      "paragraph",
    ]);
  });

  test("every block is one line of the text, and its cells make it up", () => {
    const pieces = fc.constantFrom("a", "é", " ", "   ", "\t", "\n", "\r\n", "|", "\u200b", "# ", "\ud800");
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 60 }), (typed) => {
        const { text, blocks } = documentOfText(typed);
        const slice = ({ start, end }: { start: number; end: number }) => text.slice(start, end);
        expect(blocks.map(slice)).toEqual(text.split("\n").filter(Boolean));
        for (const block of blocks) expect((block.cells ?? [block]).map(slice).join("\t")).toBe(slice(block));
      }),
      { seed: 5 },
    );
  });

  test("reads what Windows saves", async () => {
    expect(await textOf(Buffer.from("Budget: \x805.000", "latin1"))).toBe("Budget: €5.000");
    expect(await textOf(Buffer.from("\ufeffBudget: €5.000", "utf16le"))).toBe("Budget: €5.000");
  });

  test("tells a CSV from prose with commas, and keeps an unquoted amount whole", async () => {
    expect(await read("Client;Ash\nBudget;1.200,50 €\nMarket;DE")).toMatchObject({
      format: "csv",
      text: "Client\tAsh\nBudget\t1.200,50 €\nMarket\tDE",
    });
    expect(await textOf("Client,Ash\nBudget,$52,500\nMarket,US")).toContain("Budget\t$52,500\n");
    expect((await read("Hi, Sam\nWe have $5,000, net\nThanks, Al")).format).toBe("text");
  });
});

test("HTML gives what a person sees", async () => {
  const page = `<!doctype html><title>No</title><style>.x{display:none}@media print{.y{display:none}}</style>
    <script>no()</script><p class="x">No</p><p hidden>No</p><div style="font-size:0">No<p style="font-size:14px" class="y">Yes</p></div>
    <table><tr><td><h2>Brief</h2><table><tr><td>Budget<td><del>£9</del> £8<tr><td>Media<td><ul><li>Radio<li>Print</ul></table></table>
    <blockquote>Older</blockquote>`;
  expect(await textOf(page)).toBe("Yes\n\nBrief\n\nBudget\t£8\nMedia\tRadio; Print\n\n> Older");
});

test("a label is kept apart from the value in the next element, and a word in two elements is not", async () => {
  const card =
    "<!doctype html><div><span>Budget</span><b>£8</b></div><div><b>Mc</b><b>Rae</b> <i>Ovel</i><i>s</i></div>";
  expect(await textOf(card)).toBe("Budget: £8\nMcRae Ovels");
});

test("a saved form gives what was entered and chosen, and nothing hidden", async () => {
  const form = `<!doctype html><label>Brand <input value="Ovel"></label><input type="hidden" value="No">
    <label>Budget <select><option>£5<option selected>£8</select></label><input type="password" value="No">`;
  expect(await textOf(form)).toBe("Brand\nOvel\nBudget\n£8");
});

test("a Word file gives its header, headings, lists and tables, as they stand after tracked changes", async () => {
  const changed = `<w:p><w:r><w:t>Spend </w:t></w:r><w:del><w:r><w:delText>9</w:delText></w:r></w:del>
    <w:r><w:rPr><w:vanish/></w:rPr><w:t>7</w:t></w:r><w:ins><w:r><w:t>8</w:t></w:r></w:ins></w:p>`;
  const body = [
    paragraph("Brief", '<w:pStyle w:val="Heading1"/><w:tabs><w:tab/></w:tabs>'),
    changed,
    paragraph("Radio", "<w:numPr/>"),
    wordTable([
      ["Markets", "Spain\nItaly"],
      ["", "Also"],
    ]),
  ];
  const document = await read(docx(body.join(""), paragraph("Ash &amp; Co")), "misnamed.pdf");
  expect(document.text).toBe("Ash & Co\n\nBrief\n\nSpend 8\n\n- Radio\n\nMarkets\tSpain; Italy\n\tAlso");
  expect([document.format, document.blocks[1]?.kind]).toEqual(["docx", "heading"]);
});

test("a workbook gives its visible sheets, with numbers and dates as they are shown", async () => {
  const formats = ["[$$-C09]#,##0", "0%", "d/m/yy", "mmm-yy", "£#,##0,&quot;k&quot;"];
  const cells = [62500, 0.15, 46447, 46447, 75000].map(
    (value, style) => `<c s="${style}"><v>${value}</v></c>`,
  );
  const document = await read(
    zip({
      "xl/workbook.xml":
        '<w><sheet name="Plan" r:id="a.xml"/><sheet name="Costs" state="hidden" r:id="b.xml"/></w>',
      "xl/_rels/workbook.xml.rels": relations(
        ["worksheet", "a.xml"],
        ["worksheet", "b.xml"],
        ["styles", "s.xml"],
      ),
      "xl/s.xml": `<s>${formats.map((code, id) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`).join("")}
        <cellXfs>${formats.map((_, id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></s>`,
      "xl/a.xml": `<row>${cells.join("")}</row>`,
      "xl/b.xml": "<row><c><v>999</v></c></row>",
    }),
  );
  expect(document.text).toBe("AUD 62,500\t15%\t2027-03-01\tMarch 2027\t£75,000");
  expect(document.notices).toEqual(["The hidden sheet Costs was left out."]);
});

test("a deck is read in its shown order, each slide from the top", async () => {
  const words = (text: string) => `<a:p><a:r><a:t>${text}</a:t></a:r></a:p>`;
  const box = (text: string, x: number, y: number) => `<p:sp><a:off x="${x}" y="${y}"/>${words(text)}</p:sp>`;
  const slides = ["c.xml", "b.xml", "a.xml"];
  const document = await read(
    zip({
      "_rels/.rels": relations(["officeDocument", "ppt/presentation.xml"]),
      "ppt/_rels/presentation.xml.rels": relations(
        ...slides.toSorted().map((path): [string, string] => ["slide", path]),
      ),
      "ppt/presentation.xml": slides.map((id) => `<p:sldId id="1" r:id="${id}"/>`).join(""),
      "ppt/c.xml": `<p:sld>${box("£5", 9e5, 9e5)}${box("Budget", 0, 9e5)}<p:sp><p:ph type="title"/>${words("Ask")}</p:sp></p:sld>`,
      "ppt/b.xml": `<p:sld show="0">${box("Hidden", 0, 0)}</p:sld>`,
      "ppt/a.xml": `<p:graphicFrame><a:tr><a:tc>${words("Due")}</a:tc><a:tc>${words("1 May")}</a:tc></a:tr></p:graphicFrame>`,
    }),
  );
  expect(document.text).toBe("Ask\nBudget\t£5\n\nDue\t1 May");
  expect(document.parts.map(({ name }) => name)).toEqual(["Slide 1", "Slide 3"]);
});

describe("refusals", () => {
  const stream = new Uint8Array(8);
  const locked = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"11".repeat(32)}>/U<${"22".repeat(32)}>>>`;
  const swollen = docx(paragraph("Brief"));
  swollen.writeUInt32LE(300e6, swollen.indexOf("PK\x01\x02") + 24);

  test.each([
    ["empty", "It is empty", Buffer.alloc(0)],
    ["empty", "no text", docx("")],
    ["empty", "no text", pdf([[]])],
    ["encrypted", "password", pdf([[["Brief", 60, 60]]], locked)],
    ["encrypted", "password", compound({ EncryptedPackage: stream })],
    ["wrong_type", "Save it as DOCX", compound({ WordDocument: stream })],
    ["wrong_type", "Save it as XLSX", compound({ Workbook: stream })],
    ["wrong_type", "Save it as PPTX", compound({ "PowerPoint Document": stream })],
    ["wrong_type", "zip archive", zip({ "brief.txt": "Brief" })],
    ["wrong_type", ".gif file", Buffer.from("GIF89a\0\0\0\0\0\0")],
    ["damaged", "damaged", docx(paragraph("Brief")).subarray(0, 200)],
    ["damaged", "damaged", Buffer.from("%PDF-1.7\nnothing more")],
    ["too_large", "25 MB", Buffer.alloc(25 * 1024 * 1024 + 1)],
    ["too_large", "200 MB unpacked", swollen],
    ["too_many_pages", "500 pages", pdf(Array.from({ length: 501 }, () => []))],
  ])("%s: %s (%#)", async (reason, words, bytes) => {
    const error = await readDocument(bytes, "Our brief.dat").catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect(error.options.reason).toBe(reason);
    expect(error.message).toMatch(/^Cannot read Our brief\.dat\. /);
    expect(error.message).toContain(words);
  });
});
