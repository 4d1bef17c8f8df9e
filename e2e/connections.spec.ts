import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { asBuyer } from "./support/buyer";
import { demoAccess } from "./support/server";
import { signIn, startSession } from "./support/sign-in";

test("an admin finds why a buyer's agent says that we are broken", async ({ page }) => {
  const { adcp_error: error } = await asBuyer("get_products", {
    buying_mode: "brief",
    adcp_major_version: 2,
  });
  await startSession(
    page,
    demoAccess().people.find(({ role }) => role === "admin"),
  );
  await page.goto("/catalog/buyers/connections");
  await page.getByRole("link", { name: "Copperleaf buying agent" }).click();

  const calls = page.getByRole("list", { name: "Calls" }).getByRole("listitem");
  await expect(async () => {
    await page.getByRole("button", { name: "Refresh" }).click();
    await expect(calls.first()).toContainText(error.code, { timeout: 500 });
  }).toPass();
  await expect(calls.first()).toContainText(error.message);
  await expect(calls.filter({ hasText: "Answered" }).first()).toBeVisible();
  await page.getByLabel("Calls to show").selectOption("Failed calls");
  await expect(calls.filter({ hasText: "Answered" })).toHaveCount(0);
  await expectAccessible(page);
});

test("an admin follows a notice to an account that an agent asked for, and rejects it", async ({ page }) => {
  const { people, buyers } = demoAccess();
  const account = { brand: { domain: `asked-${Date.now()}.example` }, operator: "agency.example" };
  const accounts = [{ ...account, billing: "operator" }];
  await asBuyer("sync_accounts", { idempotency_key: crypto.randomUUID(), accounts }, buyers[1].token);
  await signIn(
    page,
    people.find(({ role }) => role === "admin"),
  );
  await page.getByRole("button", { name: /^Notices, .* unread/ }).click();
  await page.getByRole("link", { name: `asks for an account for ${account.brand.domain}` }).click();
  await page.getByRole("button", { name: `Reject ${account.brand.domain}` }).click();
  await expect(page.getByText("Account rejected.")).toBeVisible();
  const listed = await asBuyer("list_accounts", { account }, buyers[1].token);
  expect(listed.accounts).toMatchObject([{ status: "rejected" }]);

  await page.getByRole("link", { name: "Recent calls and errors" }).click();
  await expect(page.getByRole("list", { name: "Calls" })).toBeVisible();
});
