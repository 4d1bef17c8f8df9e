import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { DAY_MS } from "@/lib/core/days";
import { button, buyerAgent, lineIn, onPhone, openSheet, PHONE, region, sellers } from "./support/adjust";
import { expectAccessible } from "./support/axe";
import { closePages } from "./support/close-pages";
import { cellsOf, openLedger, rowsOf, uniqueWord } from "./support/ledger";
import { demoAccess } from "./support/server";
import { signIn } from "./support/sign-in";
import { tool } from "./support/tool";

test.afterAll(closePages);

const inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString();

// The storefront's own currency is USD, so a figure in pounds has not been converted.
test("a brief is adjusted, approved by a colleague, refined, booked and won", async ({ page, browser }) => {
  const [seller, colleague] = sellers();
  const { people } = await tool("list_people", {});
  const nameOf = ({ email }) => people.find((person) => person.email === email).name;
  const { accountId, brand } = demoAccess().buyers[0];
  const account = { account_id: accountId };
  const buyer = buyerAgent();
  const word = uniqueWord();

  const first = await buyer.getProducts({
    buying_mode: "brief",
    account,
    brief: `Sports video and display in the UK for the ${word} launch`,
    filters: { countries: ["GB"], budget_range: { min: 40_000, max: 40_000, currency: "GBP" } },
  });
  expect(first.error).toBeUndefined();
  const product = first.data.products.find((each) => each.pricing_options[0].fixed_price);
  const price = (product.pricing_options[0].fixed_price - 0.75).toFixed(2);
  const priceIn = ({ data }) =>
    data.products.find((each) => each.product_id === product.product_id).pricing_options[0];
  const refine = { scope: "proposal", proposal_id: first.data.proposals[0].proposal_id };
  const status = region(page, "With the buyer");
  const revision = region(page, "Open revision");

  await test.step("the seller drafts an adjustment, and sends it for approval", async () => {
    await signIn(page, seller);
    await openLedger(page, `?q=${word}`);
    await rowsOf(page).getByRole("link").click();
    await expect(status).toContainText("Pass 1 reached the buyer in the reply to their request");
    const sheet = await openSheet(page);
    const line = lineIn(sheet, product.name);
    await line.getByLabel("Set the price, GBP").fill(price);
    await expect(line).toContainText(new RegExp(`now GBP ${price}.*% off.*Distance to floor`));
    await expect(sheet.getByRole("status")).toContainText("It will wait for a colleague");
    await expectAccessible(page);
    await button(sheet, "Save draft").click();

    await expect(status).toContainText("The open revision has not reached the buyer. It is a draft.");
    await button(revision, "Send for approval").click();
    await expect(revision).toContainText("a colleague has to approve it");
    await expect(button(revision, "Approve")).toHaveCount(0);
  });

  const phone = await onPhone(browser, colleague);
  const rfpId = new URL(page.url()).pathname.split("/").at(-1);
  async function approve(where) {
    await phone.goto("/approvals");
    const card = phone
      .getByRole("article")
      .filter({ hasText: `GBP ${price}` })
      .filter(where)
      .last();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await button(card, "Approve").click();
    await expect(card).toContainText("You approved this");
  }

  await test.step("the colleague approves it on a phone, and it is sent but not delivered", async () => {
    await approve({ hasText: `${nameOf(seller)} asked` });
    await page.reload();
    await expect(status).toContainText("Pass 2 is sent, not delivered.");
    await expect(region(page, "Plan appendix")).toContainText(
      `Seller-adjustedSent by ${nameOf(seller)} · Approved by ${nameOf(colleague)}`,
    );
    await expect(page.getByRole("table", { name: "Products" })).toContainText(`GBP ${price}`);
    await expect(revision).toBeHidden();
    await expect(page.getByText("Adjustment sent not delivered")).toBeVisible();
  });

  const second = await buyer.getProducts({ buying_mode: "refine", account, refine: [refine] });
  expect(priceIn(second)).toMatchObject({ fixed_price: Number(price), currency: "GBP" });

  await test.step("the buyer books it, and the colleague approves the buy", async () => {
    const { pricing_option_id } = priceIn(second);
    const booking = await buyer.createMediaBuy({
      idempotency_key: randomUUID(),
      account,
      brand: { domain: brand },
      start_time: inDays(7),
      end_time: inDays(37),
      packages: [{ product_id: product.product_id, pricing_option_id, budget: 23_450 }],
    });
    expect(booking.status, booking.error).toBe("submitted");
    await page.reload();
    await expect(status).toContainText("Adjusted pass 2 reached the buyer in the answer to their refine");
    await expect(region(page, "Media buys")).toContainText("GBP 23,450Awaiting approval");
    await expect(page.getByRole("button", { name: /^Record (won|lost)/ })).toHaveCount(0);

    await approve({ hasText: "GBP 23,450" });
    expect((await booking.submitted.track()).status).toBe("completed");
  });

  await test.step("the row is won at the adjusted price, in pounds", async () => {
    await page.reload();
    await expect(region(page, "Outcome")).toContainText("WonGBP 23,450Based on the contracted budget.");
    await expect(region(page, "Media buys")).toContainText(`${product.name} GBP ${price}`);
    await expect(region(page, "Timeline").locator("li > p:first-of-type")).toHaveText([
      "Brief received",
      /^Answered in/,
      "Adjustment drafted",
      "Approval asked for",
      "Adjustment sent",
      "Refine received",
      /^Answered in|^Pass 2 reached the buyer/,
      /^Answered in|^Pass 2 reached the buyer/,
      "Media buy received",
      "Media buy accepted",
    ]);
    await expectAccessible(page);

    await openLedger(page, `?q=${word}`);
    await expect(rowsOf(page)).toHaveId(rfpId);
    await expect(cellsOf(page, "result")).toHaveText("Won · media buy accepted");
    await expect(cellsOf(page, "money")).toContainText("Won: GBP 23,450 contracted");
  });
  await phone.close();
});
