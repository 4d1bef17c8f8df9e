import { randomUUID } from "node:crypto";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { demoAccess, startServer, type TestServer } from "./support/server";
import { startSession } from "./support/sign-in";

let server: TestServer;
test.beforeAll(async () => {
  server = await startServer({ demo: true });
});
test.afterAll(() => server.stop());

const personWith = (role: string) =>
  demoAccess(server.dataDir).people.find((person) => person.role === role)!;

/** Calls a tool as an admin who is not at this browser. */
async function elsewhere(tool: string, input: object) {
  const response = await fetch(`${server.url}/api/v3/tools/${tool}`, {
    method: "POST",
    headers: { authorization: `Bearer ${personWith("admin").apiKey}`, "content-type": "application/json" },
    body: JSON.stringify({ ...input, clientRequestId: randomUUID() }),
  });
  const { data, error } = await response.json();
  expect(error).toBeNull();
  return data;
}

async function visit(page: Page, role: string, path: string): Promise<Locator> {
  await startSession(page, personWith(role), server.url);
  await page.goto(`${server.url}/catalog/${path}`);
  return page.getByRole("dialog").first();
}

const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();
const field = (sheet: Locator, label: string) => sheet.getByLabel(label, { exact: true });

test("an admin adds a bundle, is told that it has no price, and prices it with a rate", async ({ page }) => {
  const { unpriced } = await elsewhere("list_bundles", {});
  const sheet = await visit(page, "admin", "inventory");
  await press(page, "Add bundle");
  await field(sheet, "Name").fill("Beekeeping weekly");
  // The sample's rates cover all display that is sold by CPM.
  await field(sheet, "Pricing model").selectOption("flat_rate");
  await field(sheet, "Markets").fill("Germny");
  await press(sheet, "Add bundle");
  await expect(sheet.getByRole("alert")).toContainText("“Germny” is not in the list");
  await field(sheet, "Markets").fill("germ");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await press(sheet, "Add bundle");
  await expect(page.getByText(`${unpriced + 1} bundles have no price`)).toBeVisible();
  await press(page, "Show");
  await expect(page.getByRole("row")).toHaveCount(unpriced + 2);
  await expect(page.getByRole("row", { name: /Beekeeping weekly/ })).toContainText(/DE.*No price/);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Rate card" }).click();
  await press(page, "Add rate");
  await field(sheet, "Label").fill("Bees");
  await field(sheet, "Pricing model").selectOption("flat_rate");
  await field(sheet, "Target").fill("1,250.5");
  await field(sheet, "Floor").fill("1.200");
  await field(sheet, "Bundles").fill("beekeeping");
  await sheet.getByRole("option", { name: "Beekeeping weekly" }).click();
  await expect(sheet.getByText("Covers 1 bundle: Beekeeping weekly.")).toBeVisible();
  await press(sheet, "Add rate");
  await expect(sheet.getByRole("alert")).toContainText("could mean 1200 or 1.2");
  await field(sheet, "Floor").fill("1200");
  await expectAccessible(page);
  await press(sheet, "Replay recent briefs");
  const replay = page.getByRole("dialog", { name: "Replay recent briefs" });
  await expect(replay.getByText("Replaying…")).toBeHidden();
  await expect(replay.getByRole("alert")).toHaveCount(0);
  await press(replay, "Close");
  await press(sheet, "Add rate");
  await expect(page.getByRole("row", { name: /^Bees/ })).toContainText(/USD 1,250.50.*1,200.00.*1 bundle/);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Inventory" }).click();
  await page.getByLabel("Search bundles").fill("beekeeping");
  await expect(page.getByRole("row")).toHaveText([/Bundle/, /USD 1,250.50.*On sale/]);
  await page.getByRole("link", { name: "Beekeeping weekly" }).click();
  await press(sheet, "Delete");
  const question = page.getByRole("dialog", { name: "Delete Beekeeping weekly?" });
  await expect(question).toContainText("deleted too: “Bees”");
  await press(question, "Delete");
  await expect(page.getByRole("heading", { name: "No bundles match" })).toBeVisible();
});

test("a conflict, a reload and a deletion lose no typed text", async ({ page }) => {
  const { id } = await elsewhere("save_bundle", { name: "Zither hour", listPrice: "10" });
  const sheet = await visit(page, "admin", `inventory?open=${id}`);
  await field(sheet, "Description").fill("Typed with care.");
  await field(sheet, "List price").fill("12");
  await elsewhere("save_bundle", { id, expectedRevision: 1, listPrice: "15", countries: ["FR"] });
  await page.reload();
  await expect(field(sheet, "Description")).toHaveValue("Typed with care.");

  await press(sheet, "Save");
  await expect(sheet.getByText("List price is now: 15.00")).toBeVisible();
  await expect(sheet.getByText("Markets is now: France")).toBeVisible();
  await expect(field(sheet, "List price")).toHaveValue("12");
  await expectAccessible(page);
  await press(sheet, "Save");
  await expect(sheet).toBeHidden();
  expect((await elsewhere("get_bundle", { id })).bundle).toMatchObject({
    description: "Typed with care.",
    listPrice: "12.00",
    countries: ["FR"],
  });

  await page.goto(`${server.url}/catalog/inventory?open=${id}`);
  await field(sheet, "Name").fill("Zither hour, again");
  await elsewhere("delete_bundle", { id });
  await press(sheet, "Save");
  await press(sheet, "Save as new");
  await expect(sheet).toBeHidden();
  expect((await elsewhere("list_bundles", { query: "zither" })).items).toMatchObject([
    { name: "Zither hour, again" },
  ]);
  await page.goto(`${server.url}/catalog/inventory?open=${id}`);
  await expect(sheet.getByRole("heading", { name: "This bundle no longer exists" })).toBeVisible();
});

test("an admin adds an exchange rate, a source and an audience, and deletes the source", async ({ page }) => {
  const sheet = await visit(page, "admin", "exchange-rates");
  await press(page, "Add exchange rate");
  await field(sheet, "The buyer pays in").selectOption("NZD");
  await field(sheet, "Rate").fill("1.6");
  await expect(sheet).toContainText("USD 1 = NZD 1.6, so NZD 1 ≈ USD 0.625");
  await press(sheet, "Add exchange rate");
  await expect(page.getByRole("row", { name: /USD to NZD/ })).toContainText("quoted as NZD 32.00");

  await page.getByRole("link", { name: "Audiences" }).click();
  await press(page, "Sources");
  await press(sheet, "Add source");
  await field(sheet, "Name").fill("Survey panel");
  await press(sheet, "Add source");
  await expect(sheet.getByRole("button", { name: "Rename Survey panel" })).toBeVisible();
  await press(sheet, "Close");
  await press(page, "Add audience");
  await field(sheet, "Name").fill("Apiarists");
  await field(sheet, "Phrases that ask for it").fill("beekeepers, hive owners");
  await field(sheet, "Source").selectOption("Survey panel");
  await press(sheet, "Add audience");
  await expect(page.getByRole("row", { name: /Apiarists/ })).toContainText("“beekeepers”, “hive owners”");

  await press(page, "Sources");
  await press(sheet, "Delete Survey panel");
  const question = page.getByRole("dialog", { name: "Delete Survey panel?" });
  await expect(question).toContainText("0 bundles and 1 audience go with it");
  await press(question, "Delete");
  await expect(question).toBeHidden();
  expect((await elsewhere("list_audiences", { query: "apiarists" })).total).toBe(0);
});

test("a seller reads a rate and has nothing to change it with", async ({ page }) => {
  const { id } = await elsewhere("save_rate_card_entry", {
    label: "Clicks",
    pricingModel: "cpc",
    targetPrice: "2",
  });
  const sheet = await visit(page, "seller", `rate-card?open=${id}`);
  await expect(field(sheet, "Target")).toHaveValue("2.00");
  await expect(field(sheet, "Target")).toBeDisabled();
  await expect(sheet.getByRole("button")).toHaveCount(1);
  await expectAccessible(page);
  await press(sheet, "Close");
  await expect(page.getByRole("link", { name: "Clicks" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Add rate" })).toHaveCount(0);
});

test("opening a sheet while a save is still refreshing the list does not reload the page", async ({
  page,
}) => {
  const { items } = await elsewhere("list_audiences", {});
  const sheet = await visit(page, "admin", `audiences?open=${items[0].id}`);
  await field(sheet, "Name").fill("A renamed audience");

  let loads = 0;
  page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  let answer = () => {};
  const slowServer = new Promise<void>((resolve) => (answer = resolve));
  await page.route(/_rsc=/, (route) => slowServer.then(() => route.continue()));
  const refreshing = page.waitForRequest(
    (request) => request.url().includes("_rsc=") && !request.headers()["next-router-prefetch"],
  );
  await press(sheet, "Save");
  await refreshing;
  await page.getByRole("link", { name: items[1].name }).click();
  await expect(field(sheet, "Name")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(sheet).toBeHidden();
  answer();

  await expect(page.getByRole("link", { name: "A renamed audience" })).toBeVisible();
  await expect(page).toHaveURL(/audiences$/);
  expect(loads).toBe(0);

  await page.getByRole("searchbox").fill("renamed");
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("link", { name: "Rate card" }).click();
  await expect(page.getByRole("searchbox", { name: /rate/i })).toHaveValue("");
});
