import { beforeAll, expect, test } from "vitest";
import { cells, testStorefront } from "@/lib/testing/storefront";
import { reasonOf } from "./library.fixture";

let shop;
beforeAll(async () => {
  shop = await testStorefront({ timeZone: "America/New_York" });
});

const encode = (text) => Buffer.from(text).toString("base64");
const SHEET = `Date,Advertiser,Agency,Brief,Budget,Outcome,Won value,Date decided,What we sent,Grade,Notes
2024-03-01,Acme,Big Media,Boots for hikers,"$50,000",Won,"$42,500",2024-04-02,Our outdoors plan,a,Quick reply
2024-05-06,Bolt,,Savings launch,€20k - €30k,Lost - too dear,,,,,
2024-06-07,Cove,,Cruise offers,,,,,,,
someday,Dune,,Sandals,,,,,,,`;

test("a spreadsheet's rows keep their dates and outcomes, count nowhere, and load once", async () => {
  const file = encode(SHEET);
  const preview = await shop.use("preview_rfp_import", { file });
  expect(preview.counts).toEqual({ added: 3, alreadyImported: 0, refused: 1 });
  expect(preview.refused).toEqual([{ row: 5, name: "Dune", message: expect.stringContaining("someday") }]);
  expect(await reasonOf(shop.call("seller", "commit_rfp_import", { file }))).toBe("refused_rows");
  expect(await shop.rows()).toEqual([]);

  const commit = (text) => shop.use("commit_rfp_import", { file: encode(text), leaveOutRefused: true });
  const both = await Promise.all([commit(SHEET), commit(SHEET.replace("Boots for", "BOOTS  for"))]);
  expect(both.map(({ counts }) => counts.added).sort()).toEqual([0, 3]);
  const rows = await shop.rows();
  const unanswered = {
    origin: "imported",
    counted: false,
    respondedAt: null,
    elapsedMs: null,
    responseKind: "none",
  };
  expect(rows).toMatchObject([
    { ...unanswered, advertiser: "Cove", result: "pending", budget: null },
    {
      ...unanswered,
      result: "closed_lost",
      lossReason: "too dear",
      budget: { min: "20000.00", max: "30000.00", currency: "EUR" },
    },
    {
      ...unanswered,
      operator: "Big Media",
      receivedAt: "2024-03-01T05:00:00.000Z",
      decidedAt: "2024-04-02T04:00:00.000Z",
      resultLabel: "Won · from your history, not counted",
      wonValue: [{ amount: "42500.00", currency: "USD" }],
      grade: "A",
      feedback: "Quick reply",
      ledBy: "human",
    },
  ]);
  const range = { startDate: "2024-01-01", endDate: "2024-12-31" };
  const metrics = await cells(shop, ["rfp_count", "win_rate", "booked_budget", "average_grade"], { range });
  expect(Object.values(metrics).map(({ value }) => value)).toEqual([0, null, null, null]);
  expect(await shop.pass(rows[2].latestTurnId)).toMatchObject({
    responseState: "historical",
    products: [],
    responseArtifact: null,
  });

  const endorse = ({ id }) => shop.call("seller", "save_rfp", { action: "endorse", rfpId: id });
  expect((await endorse(rows[2])).data).toMatchObject({ responseKind: "material", bundleIds: [] });
  expect((await shop.use("get_pair", { rfpId: rows[2].id })).teaching).toBe("no_products");
  expect(await reasonOf(endorse(rows[0]))).toBe("no_response");
  // A later record derives the row again, and must find the same facts.
  await shop.use("save_rfp", {
    action: "record_feedback",
    rfpId: rows[2].id,
    turnId: rows[2].latestTurnId,
    grade: "B",
  });
  expect((await shop.rows())[2]).toEqual({ ...rows[2], grade: "B", endorsed: true });
});

test("an open question stops the import", async () => {
  const file = encode("Date,Brief\n01/02/2024,Boots");
  const commit = shop.call("seller", "commit_rfp_import", { file, leaveOutRefused: true });
  expect(await reasonOf(commit)).toBe("unanswered_question");
});

test("one brief is imported once, and never from the future", async () => {
  const past = { receivedOn: "2023-02-03", advertiser: "Echo", brief: "Headphones" };
  const { rfpId } = await shop.use("import_brief", past);
  expect(await shop.use("import_brief", past)).toMatchObject({ rfpId, alreadyImported: true });
  const fault = async (change) =>
    (await shop.call("seller", "import_brief", { ...past, ...change })).error.field;
  expect(await fault({ receivedOn: "2999-01-01" })).toBe("receivedOn");
  expect(await fault({ result: "closed_won" })).toBe("wonValue");
});
