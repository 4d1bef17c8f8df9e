import { beforeAll, expect, test } from "vitest";
import { budget } from "@/lib/testing/storefront";
import { codeOf, market, usd } from "./buys.fixture";

let shop, x;
beforeAll(async () => {
  shop = await market(
    [
      { id: "small", channels: ["olv"], monthlyImpressions: 310_000 },
      { id: "large", channels: ["olv"], monthlyImpressions: 3_100_000 },
      {
        id: "takeover",
        channels: ["dooh"],
        pricingModel: "time",
        pricingParameters: { timeUnit: "day" },
        listPrice: "9500",
      },
      { id: "spring", availableFrom: new Date("2027-03-01") },
      { id: "home", countries: ["US"], minSpend: "500" },
    ],
    { auto: true },
  );
  await shop.scope.db.storefront.updateMany({ data: { timeZone: "America/New_York" } });
  await shop.setRules({ minimumBudgets: [usd(1000)] });
  ({ x } = shop);
});

// At USD 10, the two take 100 and 1,000 a day in these months.
test.each([
  ["at its budget, where one line is too small for an even share", "2027-05", 10_000, 10, 10_000],
  ["at the total that it recommends, where the budget is more than there is", "2027-07", 50_000, 9, 10_989],
])("a proposal books %s", async (_, month, asked, share, recommended) => {
  const [start_date, end_date] = [`${month}-01`, `${month}-11`];
  const filters = { ...budget(asked), channels: ["olv"], start_date, end_date };
  const [proposal] = (await x.brief({ brief: "Sports", filters })).proposals;
  expect(proposal.allocations.find((each) => each.product_id === "small").allocation_percentage).toBe(share);
  expect(proposal.total_budget_guidance.recommended).toBe(recommended);
  const buy = await x.create({
    proposal_id: proposal.proposal_id,
    total_budget: { amount: recommended, currency: "USD" },
    start_time: `${start_date}T00:00:00Z`,
    end_time: `${end_date}T00:00:00Z`,
  });
  expect(buy).toMatchObject({ status: "completed", total_budget: recommended });
});

test("a plan recommends what a flight's days cost, and a buy that pays for more goes to a person", async () => {
  const filters = { ...budget(50_000), channels: ["dooh"], start_date: "2027-03-01", end_date: "2027-03-03" };
  const [{ proposal_id, total_budget_guidance }] = (await x.brief({ brief: "Sports", filters })).proposals;
  expect(total_budget_guidance.recommended).toBe(28_500);
  const book = (amount) =>
    x.create({ proposal_id, total_budget: { amount, currency: "USD" }, end_time: "2027-03-03T23:59:59Z" });
  expect(codeOf(await book(28_500))).toBe("completed");
  expect((await shop.approvalOf(await book(50_000))).summary.changes).toContain(
    "Sports takeover: Its budget pays for more periods than its flight has.",
  );
});

test("a bundle books from the start of its first day in UTC, and no sooner", async () => {
  expect(codeOf(await x.book("spring", 1_000))).toBe("completed");
  const early = { start_time: "2027-02-28T23:00:00Z" };
  expect(codeOf(await x.book("spring", 1_000, early))).toBe("PRODUCT_UNAVAILABLE");
});

test("a quote at its minimum spend goes to a person when the Playbook wants more, and a wholesale price is refused", async () => {
  const asked = await x.book("home", 500);
  expect((await shop.approvalOf(asked)).summary.changes).toContain(
    "It is under the Playbook’s minimum budget.",
  );
  await shop.decide(asked);
  expect((await x.poll(asked)).result.total_budget).toBe(500);
  const packages = [{ product_id: "home", pricing_option_id: "home_cpm_usd", budget: 500 }];
  expect(codeOf(await x.create({ packages }))).toBe("BUDGET_TOO_LOW");
});

test("a package cannot be aimed only where its product does not run", async () => {
  const line = await x.quoted("home", 1_000);
  const aimed = (geo_countries) =>
    x.create({ packages: [{ ...line, targeting_overlay: { geo_countries } }] });
  expect((await aimed(["JP"])).adcp_error.field).toBe("packages[0].targeting_overlay.geo_countries");
  expect(codeOf(await aimed(["US", "JP"]))).toBe("completed");
});

test("a callback's secret is kept while its request waits, and no longer", async () => {
  await shop.scope.db.storefront.updateMany({ data: { autoApprove: false } });
  const push_notification_config = { url: "https://buyer.example/hook", token: "a token of the buyer's" };
  const kept = async () =>
    (await shop.scope.db.mediaBuySecret.findMany()).map(({ request }) => request.push_notification_config);
  const asked = await x.book("home", 1_000, { push_notification_config });
  expect(await kept()).toEqual([push_notification_config]);
  await shop.decide(asked);
  expect(await kept()).toEqual([]);

  const buy = (await x.poll(asked)).result;
  const longer = { end_time: "2027-04-15T00:00:00Z", push_notification_config };
  await shop.decide(await x.update(buy, longer), "reject", "No room");
  await x.update(buy, longer);
  expect(await kept()).toEqual([push_notification_config]);
  await x.update(buy, { canceled: true, push_notification_config });
  expect(await kept()).toEqual([]);
});

test("an approver sees a line with an audience against that audience's rate and floor", async () => {
  const shop = await market([{ id: "news" }]);
  const audience = { name: "Golfers", tags: ["golf"] };
  const rate = { label: "Golfers", hints: { signalTags: ["golf"] }, strength: "hard_floor" };
  await shop.call("admin", "save_audience", audience);
  await shop.call("admin", "save_rate_card_entry", { ...rate, targetPrice: "26", floorPrice: "20" });
  const line = await shop.x.quoted("news", 1_000, { brief: "Sports news for golfers" });
  const { summary } = await shop.approvalOf(await shop.x.create({ packages: [line] }));
  expect(summary.lines).toMatchObject([{ listPrice: usd(26), discountPercent: 0, floor: usd(20) }]);
});
