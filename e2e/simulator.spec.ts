import { randomUUID } from "node:crypto";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { demoAccess, startServer, type TestServer } from "./support/server";
import { signIn, startSession } from "./support/sign-in";

// These tests edit the catalog, so they have an installation of their own.
let server: TestServer;
test.beforeAll(async () => {
  server = await startServer({ demo: true });
});
test.afterAll(() => server.stop());

const person = (role: string) => demoAccess(server.dataDir).people.find((each) => each.role === role);
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function tool(name: string, input: object) {
  const response = await fetch(`${server.url}/api/v3/tools/${name}`, {
    method: "POST",
    headers: { authorization: `Bearer ${person("admin").apiKey}`, "content-type": "application/json" },
    body: JSON.stringify({ clientRequestId: randomUUID(), ...input }),
  });
  const { data, error } = await response.json();
  expect(error).toBeNull();
  return data;
}

/** A counted brief that one new bundle answers, priced at USD 20 by an entry of its own. */
async function aPassAbout(subject: string) {
  const bundle = await tool("save_bundle", { name: `${subject} weekly`, tags: [subject], listPrice: "10" });
  const hints = { bundleIds: [bundle.id] };
  const entry = await tool("save_rate_card_entry", { label: `${subject} rate`, targetPrice: "20", hints });
  const { rfpId } = await tool("save_rfp", {
    action: "create",
    origin: { kind: "manual", advertiser: `${subject}.example` },
    purpose: "live",
    request: {
      brief: subject,
      budget: { amount: 10_000, currency: "USD" },
      constraints: { productCount: 1 },
    },
  });
  return { entry, address: `${server.url}/exchanges/${rfpId}` };
}

test("a chip leads to its record, and after an edit the pass can be run on today's catalog", async ({
  page,
}) => {
  const { entry, address } = await aPassAbout("Origami");
  await startSession(page, person("admin"), server.url);
  await page.goto(address);
  await expect(region(page, "Changed since")).toHaveCount(0);
  await page
    .locator("#plan")
    .getByRole("button", { name: /Origami weekly/ })
    .click();
  await page
    .getByRole("list", { name: "What fed Origami weekly" })
    .getByRole("link", { name: /Origami rate/ })
    .click();
  await expect(page).toHaveURL(`${server.url}/catalog/rate-card?open=${entry.id}`);
  const editor = page.getByRole("dialog");
  await editor.getByLabel("Label").fill("Folding rate");
  await editor.getByLabel(/^Target/).fill("25");
  await editor.getByRole("button", { name: /^Save/ }).click();
  await page.getByRole("link", { name: "Back to the pass" }).click();

  const changed = region(page, "Changed since");
  await expect(changed.getByRole("listitem")).toHaveText(["Rate card Origami rate · changed since"]);
  await changed.getByRole("button", { name: "Run this brief on today’s catalog" }).click();
  await expect(region(page, "This pass")).toContainText("USD 20.00");
  await expect(region(page, "Today’s catalog")).toContainText(/USD 25\.00 CPM\+25%was USD 20\.00/);
  await expect(page.locator("#plan")).toContainText("USD 20.00");
  await expectAccessible(page);

  // The browser's own way back is fresh too, and a removed record is no longer a link.
  await changed.getByRole("link", { name: /Origami rate/ }).click();
  await expect(editor.getByLabel("Label")).toHaveValue("Folding rate");
  await tool("delete_rate_card_entry", { id: entry.id });
  await page.goBack();
  await expect(changed.getByRole("listitem")).toHaveText(["Rate card Origami rate · no longer exists"]);
  await expect(changed.getByRole("listitem").getByRole("link")).toHaveCount(0);
});

test("the rate-card editor replays recent briefs on an unsaved price", async ({ page }) => {
  const { entry } = await aPassAbout("Falconry");
  await startSession(page, person("admin"), server.url);
  await page.goto(`${server.url}/catalog/rate-card?open=${entry.id}`);
  await page.getByLabel(/^Target/).fill("22");
  await page.getByRole("button", { name: "Replay recent briefs" }).click();
  const replay = page.getByRole("dialog", { name: "Replay recent briefs" });
  const row = replay.getByRole("listitem").filter({ hasText: "falconry.example" });
  await expect(row).toContainText("Falconry weekly: USD 20.00 → USD 22.00 (+10%)");
  await expect(row).toContainText("Price effect +USD 1,000");
  await expectAccessible(page);

  const opened = page.waitForEvent("popup");
  await row.getByRole("link").click();
  await expect((await opened).locator("#plan")).toContainText("Falconry weekly");
  await replay.getByRole("button", { name: "Close" }).click();
  await expect(page.getByLabel(/^Target/)).toHaveValue("22");
  expect((await tool("get_rate_card_entry", { id: entry.id })).entry.targetPrice).toBe("20.00");
});

test("variants stand beside a baseline, outlast a reload and fit a phone", async ({ page }) => {
  await tool("save_rate_card_entry", { label: "Never under 3", floorPrice: "3", strength: "hard_floor" });
  await signIn(page, person("viewer"), server.url);
  await page.getByRole("link", { name: "Simulator" }).click();
  await expect(page.getByText("Choose a sample")).toBeVisible();
  await page.getByRole("group", { name: "Sample briefs" }).getByRole("button").first().click();
  const names = region(page, "Baseline").getByRole("listitem").locator("p:first-child");
  const first = await names.first().innerText();
  const add = page.getByRole("button", { name: "Add variant" });

  await add.click();
  await page.getByLabel("Price change").fill("ten");
  await expect(page.getByText("Variant A is left out until it is corrected.")).toBeVisible();
  await page.getByLabel("Price change").fill("10");
  await expect(region(page, "Variant A").getByRole("listitem").first()).toContainText("+10%");
  await add.click();
  await page.getByRole("combobox", { name: "Excluded bundles" }).fill(first);
  await page.getByRole("option", { name: first, exact: true }).click();
  await expect(region(page, "Variant B").getByRole("listitem").first()).toHaveText(`${first}Dropped`);
  await add.click();
  await page.getByLabel("Posture").selectOption("tradeoff_ladder");
  await page.getByLabel("Price change").fill("-90");
  await expect(region(page, "Variant C")).toContainText("is held at its floor of USD 3.00");
  await expect(add).toHaveCount(0);

  await page.reload();
  await expect(region(page, "Variant C")).toContainText("Trade-off ladder · Prices −90%");
  const [left, right] = [
    await region(page, "Baseline").boundingBox(),
    await region(page, "Variant C").boundingBox(),
  ];
  expect([right.y, right.x > left.x]).toEqual([left.y, true]);
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test("a saved scenario keeps its catalog while variants change, until it is revised", async ({ page }) => {
  const { entry } = await aPassAbout("Bonsai");
  await startSession(page, person("seller"), server.url);
  await page.goto(`${server.url}/simulator`);
  await page.getByLabel("Brief", { exact: true }).fill("Bonsai");
  await page.getByRole("button", { name: "Add variant" }).click();
  await page.getByLabel("Price change").fill("10");
  await page.getByRole("button", { name: "Save scenario" }).click();
  await page.getByLabel("Title").fill("Small trees");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Small trees" })).toBeVisible();
  await expect(region(page, "Variant A")).toContainText("USD 22.00");

  await tool("save_rate_card_entry", { id: entry.id, expectedRevision: entry.revision, targetPrice: "40" });
  await page.getByRole("button", { name: "Change Variant A" }).click();
  await page.getByLabel("Price change").fill("50");
  await page.getByRole("button", { name: "Save and run" }).click();
  await expect(region(page, "Variant A")).toContainText("USD 30.00");
  await page.getByText("Variant A (replaced)").click();
  await page.getByRole("button", { name: "Run again" }).click();
  await expect(page.getByText("Offer, the same as before")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Run on today’s catalog" }).click();
  await page.getByRole("button", { name: "Save a new revision" }).click();
  await expect(region(page, "Variant A")).toContainText("USD 60.00");
  await page.getByLabel("Revision", { exact: true }).selectOption("Revision 1");
  await expect(region(page, "Variant A")).toContainText("USD 30.00");
  await page.getByRole("button", { name: "Delete this scenario" }).click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByText("Nothing is saved yet")).toBeVisible();
});

test("a past brief is found by search and kept in the address", async ({ page }) => {
  await aPassAbout("Topiary");
  await startSession(page, person("seller"), server.url);
  await page.goto(`${server.url}/simulator`);
  await page.getByLabel("Brief", { exact: true }).fill("My own words");
  await page.getByRole("button", { name: "Past brief" }).click();
  await page.getByLabel("Search past briefs").fill("topiary");
  await page.getByRole("button", { name: /topiary\.example/ }).click();
  await expect(page).toHaveURL(/\?pass=pass_/);
  await page.reload();
  await expect(region(page, "Baseline")).toContainText("Topiary weekly");
  await expect(page.getByText("The baseline against its pass: no difference.")).toBeVisible();

  await page.goto(`${server.url}/simulator?pass=pass_invented`);
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("There is no such pass.");
  await page.getByRole("button", { name: "Sample or typed" }).click();
  await expect(page.getByLabel("Brief", { exact: true })).toHaveValue("My own words");
});
