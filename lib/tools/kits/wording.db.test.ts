import { beforeAll, expect, test } from "vitest";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { answer } from "@/lib/compose/compose.fixture";
import { testStorefront } from "@/lib/testing/storefront";

let shop;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true });
  await shop.scope.db.storefront.updateMany({ data: { name: "Larkfield Media" } });
});

const check = async (text) => (await shop.call("seller", "check_media_kit", { text })).data.passages;
async function confirm(text, statement = text) {
  const { data } = await shop.call("admin", "confirm_kit_claims", { text, passages: [{ at: 0, statement }] });
  return data.results[0];
}
const monthly = (count) => `${count} impressions a month`;

test.each([
  [
    "a strapline leaves its title in force",
    "PENNYWELL\nMoney, made simple\n• Now live in Germany\n• 80M monthly impressions",
    `Germany contradicted; ${monthly("80,000,000")} contradicted`,
  ],
  [
    "a site's name governs the paragraphs under it, until the next title",
    "Pennywell\n\nMoney made simple.\n\nReach\n\n80 million impressions a month\n\nThe network\n\nAvailable in Germany",
    `${monthly("80,000,000")} contradicted; Germany backed`,
  ],
  [
    "“it” is the site just named",
    "Pennywell is our finance site. It sells display in Germany. We sell video in Germany.",
    "Display contradicted; Germany contradicted; Video backed; Germany backed",
  ],
  [
    "a site governs its whole sentence",
    "Saltbox has display in the US and video in Germany.",
    "Display backed; United States backed; Video contradicted; Germany contradicted",
  ],
  [
    "case studies and plans are no offer",
    "COMING IN 2028\n• Podcasts in Spain\n\nCASE STUDY\nA bank spent $250,000 on display.",
    "",
  ],
  ["nor is a past campaign", "One client paid $3 CPC for display.", ""],
  [
    "a channel compared with is no claim",
    "Unlike radio, our podcasts reach more than 2 million listeners.",
    "Podcast backed; 2,000,000 listeners unchecked",
  ],
  [
    "a general sentence is not about the one before",
    "Run of network native is $0.85 per click. Campaigns start from $1,000.",
    "$0.85 CPC backed; From $1,000 unchecked",
  ],
  [
    "a row has country codes, and a wrong format hides none of its figures",
    "Placement\tGeo\tUnits\tMonthly imps\tCPM\nHearth Home and Garden Display\tUS/CA\t970x250\t16M\t$7\nLedgerline Germany Business Display\tDE\tMPU\t9M\t€16",
    `United States backed; Canada contradicted; 970x250 contradicted; ${monthly("16,000,000")} backed; $7 CPM contradicted; ` +
      `Germany backed; MPU backed; ${monthly("9,000,000")} contradicted; €16 CPM backed`,
  ],
  [
    "German",
    "Milepost Germany Autos Video\nReichweite: 3,5 Mio. Ad Impressions pro Monat\nSpotlänge: 30 Sekunden\n\nPrintwerbung ist nicht verfügbar.",
    `${monthly("3,500,000")} backed; 30-second backed`,
  ],
  [
    "French",
    "Saltbox Recipe Video diffuse 40 millions d'impressions par mois, avec des spots de 15 secondes.",
    `${monthly("40,000,000")} contradicted; 15-second backed`,
  ],
])("%s", async (_, text, expected) => {
  const claims = (await check(text)).flatMap((passage) => passage.claims);
  expect(claims.map(({ label, verdict }) => `${label} ${verdict}`).join("; ")).toBe(expected);
});

test.each([
  ["• Connected TV", "We offer CTV advertising."],
  ["Our CTV guarantees a 100% sales lift.", "We offer CTV advertising."],
  [
    "• CTV in Germany, podcasts in Britain",
    "We offer CTV advertising in Germany. We offer Podcast advertising in United Kingdom.",
  ],
])("%s is suggested in words that hold only what was checked", async (text, statement) => {
  expect((await check(text))[0].statement).toBe(statement);
});

test.each(["is free this month", "is 20% off", "has a CPM of twelve"])(
  "a deal that %s is refused",
  async (deal) => {
    expect((await confirm(`Ridgeway pre-roll runs in the US and ${deal}.`)).refusal).toContain(
      "Prices stay out",
    );
  },
);

test("a confirmed claim is pitched for a brief that it fits, and for no other", async () => {
  const text = "Hearth Home and Garden Display delivers 15 million impressions a month.";
  await confirm(text);
  const catalog = await loadCatalog(shop.scope);
  const pitch = (brief) => JSON.stringify(answer(catalog, { brief }).pitch);
  expect(pitch("Display for a garden and DIY retailer in the US")).toContain(text);
  expect(pitch("Sports podcasts in the US")).not.toContain(text);
});

test("a general claim that many products back is scoped by its channel, not to the first of them", async () => {
  const { scope } = shop;
  const like = await scope.db.bundle.findFirst({ where: { id: "sports_podcast" } });
  const data = Array.from({ length: 60 }, (_, at) => ({ ...like, id: `show_${at}`, name: `Show ${at}` }));
  await scope.db.bundle.createMany({ data });
  const { marketingId } = await confirm("We sell podcasts in the US.");
  expect(await scope.db.marketingItem.findFirst({ where: { id: marketingId } })).toMatchObject({
    bundleIds: [],
    channels: ["podcast"],
    countries: ["US"],
  });
});
