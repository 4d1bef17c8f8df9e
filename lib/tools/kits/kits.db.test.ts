import { beforeAll, expect, test } from "vitest";
import { testStorefront } from "@/lib/testing/storefront";
import { PROSE, SLIDES, TABLE } from "./kits.fixture";

let shop;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true });
  await shop.scope.db.storefront.updateMany({ data: { name: "Larkfield Media" } });
});

const fileOf = (name, text) => ({ name, file: Buffer.from(text).toString("base64") });
const check = async (source) => (await shop.call("seller", "check_media_kit", source)).data;
const verdicts = ({ passages }) =>
  passages.map(({ claims }) => claims.map(({ label, verdict }) => `${label} ${verdict}`).join("; "));
async function confirm(text, statement = text) {
  const { data } = await shop.call("admin", "confirm_kit_claims", { text, passages: [{ at: 0, statement }] });
  return data.results[0];
}

test("prose is judged sentence by sentence, and what is not offered is no claim", async () => {
  const before = await shop.scope.db.marketingItem.count();
  expect(verdicts(await check({ text: PROSE }))).toEqual([
    "Display backed; Podcast backed; CTV backed; United States backed; United Kingdom backed",
    "Email contradicted; France contradicted",
    "9,000,000 impressions a month backed",
    "$39 CPM contradicted",
    "14,000,000 visitors unchecked; 58% unchecked",
    "Sports fans backed; Beekeepers unchecked",
    "Podcast backed; From $18 CPM backed; CTV backed; From $15 CPM contradicted",
  ]);
  expect(await shop.scope.db.marketingItem.count()).toBe(before);
});

test("a row is judged against its own product, model and currency", async () => {
  const month = "impressions a month";
  expect(verdicts(await check(fileOf("rates.csv", TABLE)))).toEqual([
    `United States backed; 15-second backed; 10,000,000 ${month} backed; $22 CPM backed`,
    `Germany contradicted; 970x250 contradicted; 40,000,000 ${month} contradicted; $11 CPC contradicted`,
    `United States backed; 30-second backed; 1,000,000 ${month} unchecked; $0.035 CPCV backed`,
    `United States backed; 60-second backed; 1,000,000 ${month} backed; ¥4000 CPM unchecked`,
    `United States unchecked; 30-second unchecked; 1,000,000 ${month} unchecked; $18 CPM unchecked`,
  ]);
});

test("a slide's lines are about its title", async () => {
  expect(verdicts(await check({ text: SLIDES }))).toEqual([
    "30-second backed; 60-second backed",
    "250,000 downloads unchecked",
    "$42 CPM backed; Minimum spend of $2,500 backed",
    "970x250 backed; HTML5 backed",
    "$9,500 per week contradicted",
    "Out of home contradicted",
    "Digital out-of-home contradicted; London contradicted",
  ]);
});

test("of a brief with a kit attached, only the kit is checked", async () => {
  const mail = `From: ines@agency.example\nSubject: RFP\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nPlease send a proposal for radio in Spain.\n--b\nContent-Type: text/plain\nContent-Disposition: attachment; filename=kit.txt\n\n${PROSE}\n--b--\n`;
  const source = fileOf("rfp.eml", mail);
  expect((await shop.call("seller", "read_document", source)).data.attachedKits).toEqual(["kit.txt"]);
  const report = await check(source);
  expect([report.name, verdicts(report)]).toEqual(["kit.txt", verdicts(await check({ text: PROSE }))]);
});

test.each([
  ["Premium video from €13.50 CPM.", "Video backed; From €13.50 CPM contradicted"],
  ["Display CPMs range from $5 to $20.", "Display backed; From $5 to $20 CPM contradicted"],
  ["The Homepage Takeover is $9,500 a day.", "$9,500 per day backed"],
  ["Touchline Live Sports CTV is $48 CPM in Q4.", "$48 CPM backed"],
])("%s is held to what it names", async (text, expected) => {
  expect(verdicts(await check({ text }))).toEqual([expected]);
});

test("the claims are bounded", async () => {
  const { passages, truncated } = await check({ text: "We sell podcasts.\n\n".repeat(300) });
  expect([passages.length, truncated]).toEqual([200, true]);
});

test("a backed sentence is confirmed once, scoped to its product", async () => {
  const text = "Saltbox Recipe Video delivers 8 million impressions a month.";
  const { marketingId } = await confirm(text, "Cooks see 8 million impressions a month.");
  expect(await confirm(text)).toMatchObject({ marketingId, created: false });
  expect((await check({ text })).passages[0].marketingId).toBe(marketingId);
  expect((await shop.call("viewer", "get_marketing_item", { id: marketingId })).data.item).toMatchObject({
    statement: "Cooks see 8 million impressions a month.",
    source: "Media kit: Pasted text",
    evidence: expect.stringContaining("10,000,000"),
    bundleIds: ["food_video"],
    confirmedBy: "Test admin",
  });
});

test("an unbacked claim, a price and a product withdrawn since are each refused", async () => {
  const refusal = async (...words) => (await confirm(...words)).refusal;
  const text = "Milepost Autos Display runs in the US.";
  expect(await refusal("We sell podcasts and radio.", "We sell podcasts.")).toContain("“Radio”");
  expect(await refusal("Podcasts start from $18 CPM.")).toContain("Prices stay out");
  expect(await refusal(text, "It has 50 million impressions a month.")).toContain("not backed");
  expect((await check({ text })).passages[0].obstacle).toBeNull();
  await shop.scope.db.bundle.updateMany({
    where: { id: "autos_display" },
    data: { active: false, revision: 2 },
  });
  expect(await refusal(text)).toContain("not backed");
});
