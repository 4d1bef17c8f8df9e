import { randomUUID } from "node:crypto";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

const person = (role: string) => demoAccess().people.find((entry) => entry.role === role);
const sheet = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

const read = async (id: string) => (await tool("get", { kind: "rfp", id })).object;

/** A new exchange of this test's own, with a second pass when `refined`. */
async function newExchange({ refined = false, words = "", filters = {} } = {}) {
  const marker = `ref${randomUUID().slice(0, 8)}`;
  const { proposals } = await sendBrief({
    brief: `Video and display for sports fans, reference ${marker}. ${words}`,
    filters: { budget_range: { min: 40_000, max: 60_000, currency: "USD" }, ...filters },
  });
  if (refined) {
    const refine = [{ scope: "proposal", proposal_id: proposals[0].proposal_id, ask: "More video" }];
    await sendBrief({ buying_mode: "refine", refine });
  }
  const { objects } = await tool("search", { kind: "rfp", query: marker });
  return read(objects.results[0].id);
}

async function open(page: Page, id: string, role = "seller") {
  await startSession(page, person(role));
  await page.goto(`/exchanges/${id}`, { waitUntil: "networkidle" });
}

test("a mistake in the outcome is named beside its field, and nothing typed is lost", async ({ page }) => {
  await open(page, (await newExchange()).id);
  await page.getByRole("button", { name: "Record won" }).click();
  const amount = page.getByLabel("Amount won");
  const save = page.getByRole("button", { name: "Save as won" });
  await amount.fill("12.500");
  await page.getByLabel("Note").fill("Signed on the call");
  await save.click();
  await expect(amount).toHaveAccessibleDescription(/could mean 12500 or 12.5/);
  await expect(amount).toBeFocused();

  await amount.fill("12,500.50");
  await page.getByLabel("Currency").fill("jpy");
  await save.click();
  await expect(amount).toHaveAccessibleDescription("JPY has no decimals");
  await expectAccessible(page);

  await save.focus();
  await page.keyboard.press("Escape");
  await amount.fill("12,500");
  await save.click();
  await expect(sheet(page, "Outcome")).toContainText("JPY 12,500");
  await expect(sheet(page, "Timeline")).toContainText("Signed on the call");
});

test("a save whose answer is lost is recorded once when it is tried again", async ({ page }) => {
  const { id } = await newExchange();
  await open(page, id);
  await page.route(
    "**/tools/save_rfp",
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await page.getByRole("button", { name: "Record lost" }).click();
  await page.getByLabel("Why it was lost").fill("Went to a cheaper seller");
  await page.getByRole("button", { name: "Save as lost" }).click();
  await expect(sheet(page, "Outcome").getByRole("alert")).toContainText("cannot be reached");
  await page.getByRole("button", { name: "Save as lost" }).click();
  await expect(sheet(page, "Outcome")).toContainText(
    /USD 40,000–60,000Lost demand.*Went to a cheaper seller/,
  );
  expect((await read(id)).outcomes).toHaveLength(1);
});

test("a deal that a colleague recorded on another pass is corrected there, not counted twice", async ({
  page,
}) => {
  const { id, turns } = await newExchange({ refined: true });
  await open(page, id);
  await page.getByRole("button", { name: "Record won" }).click();
  await page.getByLabel("Amount won").fill("45,000");

  await tool("save_rfp", {
    action: "record_outcome",
    clientRequestId: randomUUID(),
    rfpId: id,
    turnId: turns[0].id,
    outcome: { result: "closed_won", details: { amount: "50000", currency: "USD" } },
  });
  await page.getByRole("button", { name: "Save as won" }).click();
  await expect(sheet(page, "Outcome")).toContainText(/USD 50,000.*recorded since this page loaded/);

  await page.getByLabel("Reason for the change").fill("The order came in lower");
  await page.getByRole("button", { name: "Save correction" }).click();
  await expect(sheet(page, "Timeline")).toContainText("Won · USD 45,000Pass 1 · Corrected by");
  expect((await read(id)).wonValue).toEqual([{ amount: "45000.00", currency: "USD" }]);
});

test("a viewer reads the pass, changes nothing, and takes the link back", async ({ page }) => {
  const { id } = await newExchange();
  await open(page, id, "viewer");
  await expect(sheet(page, "Plan appendix")).toContainText("Shares only");
  await expect(page.getByRole("button", { name: /Record|Grade|Feedback|Led by|Adjust|share/ })).toHaveCount(
    0,
  );
  await page.getByRole("link", { name: "Back to the ledger" }).click();
  await expect(page).toHaveURL(`/#${id}`);
});

test("an empty answer says why", async ({ page }) => {
  const { id, turns } = await newExchange({ filters: { channels: ["cinema"] } });
  await open(page, id);
  await expect(sheet(page, "The response")).toContainText(`Nothing matched${turns[0].reason}`);
  await expect(sheet(page, "The response")).toContainText("Other channel");
  await expectAccessible(page);
});

test("a very long brief folds, and the page fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const words = `${"x".repeat(200)} ${"We also care about reach. ".repeat(400)}That is all.`;
  await open(page, (await newExchange({ words })).id);
  await expect(sheet(page, "The brief")).not.toContainText("That is all.");
  await page.getByRole("button", { name: "Read all of it" }).click();
  await expect(sheet(page, "The brief")).toContainText("That is all.");
  await sheet(page, "Plan appendix").getByRole("button").first().click();
  await sheet(page, "Plan appendix").getByText("Technical details").click();
  await expect(page.locator("pre")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test("an unknown exchange, and a pass of another exchange, are not found", async ({ page }) => {
  const [one, other] = [await newExchange(), await newExchange()];
  await startSession(page, person("seller"));
  for (const path of ["nothing", "%00", `${one.id}?pass=${other.latestTurnId}`]) {
    const response = await page.goto(`/exchanges/${path}`);
    expect(response.status(), path).toBe(404);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("There is no such exchange or pass");
  }
  await expectAccessible(page);
});
