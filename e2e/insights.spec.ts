import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { asBuyer } from "./support/buyer";
import { rowsOf, signInAs, uniqueWord } from "./support/ledger";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

// Nothing else uses this currency or decides a cinema brief, so those figures are these tests' alone.
const currency = "ISK";

const card = (page, name) => page.getByRole("region", { name, exact: true });
const link = (within, name) => within.getByRole("link", { name });

async function decide(domain, budget, outcome) {
  const word = uniqueWord();
  await asBuyer("get_products", {
    buying_mode: "brief",
    brief: `Sports video for the ${word} launch`,
    brand: { domain },
    filters: { budget_range: { max: budget, currency }, channels: ["cinema"] },
  });
  const [{ id }] = (await tool("search", { kind: "rfp", query: word })).objects.results;
  const [{ id: turnId }] = (await tool("search", { kind: "rfp_turn", filter: { rfpId: id } })).objects
    .results;
  await tool("save_rfp", {
    action: "record_outcome",
    rfpId: id,
    turnId,
    outcome,
    clientRequestId: randomUUID(),
  });
}

test.beforeAll(async () => {
  const lost = (reason) => ({ result: "closed_lost", details: { reason } });
  await decide("geyser-tours.example", 700_000, lost("Chose cinema"));
  await decide("geyser-tours.example", 200_000, lost("chose  cinema"));
  await decide("puffin-wool.example", 50_000, lost("Too late"));
  await decide("geyser-tours.example", 400_000, {
    result: "closed_won",
    details: { amount: 300_000, currency },
  });
});

test("three clicks say where we lose and how much, and each tab's marks open their rows", async ({
  page,
}) => {
  await signInAs(page, "viewer");
  await link(page.getByRole("navigation", { name: "Main" }), "Insights").click();
  const losses = card(page, "Where we lose");
  await losses.getByRole("link", { name: currency, exact: true }).click();
  await expect(losses.getByRole("list", { name: "Lost demand by loss reason" }).getByRole("link")).toHaveText(
    [/^Chose cinema 2 briefs\s+ISK 900,000$/i, /^Too late 1 brief\s+ISK 50,000$/],
  );
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  await expect(page.getByRole("button", { name: /(a|Change) target/ })).toHaveCount(0);
  await expectAccessible(page);

  async function expectRows(mark, count) {
    await mark.click();
    await expect(rowsOf(page)).toHaveCount(count);
    await page.goBack();
  }
  await expectRows(link(losses, /geyser-tours.example 2 briefs\s+ISK 900,000/), 2);
  await expectRows(link(card(page, "Demand over time").getByRole("figure"), /ISK 1,350,000/), 4);

  await link(losses, "By advertiser").click();
  await expect(link(card(page, "Win rate by advertiser"), /\.example$/).first()).toHaveAttribute(
    "href",
    /^\/advertisers\/.*currency=ISK/,
  );
  await link(page, /^Channel$/).click();
  const rate = link(card(page, "Win rate by channel").getByRole("row", { name: /^Cinema/ }), /decided/);
  await expect(rate).toHaveText("25% 1 of 4 decided few cases");
  await expectRows(rate, 4);

  await link(page, /^Pipeline$/).click();
  await expectRows(link(card(page, "Booked by owner"), /Unassigned 1 win\s+ISK 300,000/), 1);

  await link(page, /^Unmet demand$/).click();
  const unmet = card(page, "Why demand went unmet")
    .getByRole("listitem")
    .filter({ hasText: "Channel not offered" });
  await expectRows(link(unmet, "ISK 1,350,000"), 4);

  await page.setViewportSize({ width: 390, height: 844 });
  await link(page, "Ingredients that win").click();
  await link(page, "Sort by Win rate").click();
  await expect(page.getByRole("columnheader", { name: "Win rate" })).toHaveAttribute(
    "aria-sort",
    "descending",
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Change the dates" }).click();
  await page.getByLabel("From").fill("2020-01-01");
  await page.getByRole("button", { name: "Show", exact: true }).click();
  await expect(page.getByText("A period is at most 366 days.")).toBeVisible();
  await page.getByLabel("Until").fill("2020-03-31");
  await page.keyboard.press("Enter");
  await expect(page.getByText("No briefs in this period")).toBeVisible();
  await expect(page).toHaveURL(/tab=ingredients.*period=2020-01-01\.\.2020-03-31/);
});

test("an admin sets a yearly target, sees booked money against it, and removes it", async ({ page }) => {
  await startSession(
    page,
    demoAccess().people.find(({ role }) => role === "admin"),
  );
  await page.goto(`/insights?period=ytd&currency=${currency}`);
  const booked = card(page, "Booked over time");
  await booked.getByRole("button", { name: "Set a target" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("Currency")).toHaveValue(currency);
  await dialog.getByLabel("Amount").fill("1,200,000.50");
  await dialog.getByRole("button", { name: "Save target" }).click();
  await expect(dialog.getByRole("alert")).toHaveText("ISK has no decimals");
  await expect(dialog.getByLabel("Amount")).toHaveValue("1,200,000.50");

  await dialog.getByLabel("Amount").fill("1,200,000");
  await dialog.getByRole("button", { name: "Save target" }).click();
  await expect(booked).toContainText(/ISK 300,000 is 25% of the \d{4} target of ISK 1,200,000/);
  await expect(link(booked, /Booked so far ISK 300,000/)).toHaveCount(1);

  await booked.getByRole("button", { name: "Change target" }).click();
  await dialog.getByRole("button", { name: "Remove the ISK target" }).click();
  await expect(page.getByText(/No ISK target for/)).toBeVisible();
});
