import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { asBuyer } from "./support/buyer";
import { closePages } from "./support/close-pages";
import { rowsOf, signInAs, startSessionAs } from "./support/ledger";
import { tool } from "./support/tool";

test.afterAll(closePages);

const BUDGET_BYTES = 250_000;

const write = (name, input) => tool(name, { ...input, clientRequestId: randomUUID() });

// The rule is in a currency that no other test's brief uses, so it holds none of theirs.
test("the ledger's script is within its budget with a brief held, and its controls open", async ({
  browser,
  page: signedIn,
}) => {
  const minBudget = { amount: "900000", currency: "SGD" };
  const rule = await write("save_hold_rule", { minBudget, deadlineMinutes: 60 });
  await asBuyer("get_products", {
    buying_mode: "brief",
    brief: "Sports video for a kite launch",
    brand: { domain: "held-kites.example" },
    filters: { budget_range: { max: 900_000, currency: "SGD" } },
  });
  await write("delete_hold_rule", { id: rule.id });

  // A second browser, whose cache is empty.
  await signInAs(signedIn, "seller");
  const page = await browser.newPage({ storageState: await signedIn.context().storageState() });
  const sizes: Promise<{ responseBodySize: number }>[] = [];
  page.on("request", (request) => request.resourceType() === "script" && sizes.push(request.sizes()));
  await page.goto("/", { waitUntil: "networkidle" });
  const release = page.getByRole("button", { name: "Release the answer for held-kites.example" });
  await expect(release).toBeEnabled();
  const bytes = (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);

  // The very first key opens a dialog whose code has yet to be fetched.
  const dialog = page.getByRole("dialog");
  await release.press("Enter");
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(release).toBeFocused();
  await release.click();
  await dialog.getByRole("button", { name: "Release" }).click();
  await expect(page.getByText("Answer released")).toBeVisible();
  await page.close();
});

test("a menu whose code cannot be fetched says so, and the ledger stays", async ({ page }) => {
  await startSessionAs(page, "seller");
  await page.goto("/", { waitUntil: "networkidle" });
  await page.route("**/_next/static/**", (call) => call.abort());
  await page.getByRole("button", { name: "Filter", exact: true }).click();
  await expect(page.getByText("That could not be opened")).toBeVisible();
  await expect(page.getByRole("table", { name: "Briefs" })).toBeVisible();
});

test("the rows that come with the page fill the window before any script has run", async ({ page }) => {
  await startSessionAs(page, "seller");
  await page.route("**/_next/static/**/*.js", (call) => call.abort());
  await page.goto("/");
  await expect(rowsOf(page).first()).toBeInViewport();
  await expect(rowsOf(page).last()).not.toBeInViewport();
});
