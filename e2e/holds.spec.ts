import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { asBuyer } from "./support/buyer";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";

// The rule is in a currency that no other test's brief uses, so it holds none of theirs.
test("an admin adds a hold rule, releases the brief that it holds, and deletes it", async ({ page }) => {
  await startSession(
    page,
    demoAccess().people.find(({ role }) => role === "admin")!,
  );
  await page.goto("/settings/holds");
  await page.getByRole("button", { name: "Add rule" }).click();
  await expect(page.getByText("Choose a buyer, give a budget, or both")).toBeVisible();
  await page.getByLabel("Budget of at least").fill("750,000");
  await page.getByLabel("Currency").selectOption("NZD");
  await page.getByRole("button", { name: "Add rule" }).click();
  const rule = page.getByRole("listitem").filter({ hasText: "NZD 750,000 or more" });
  await expect(rule).toContainText("Held for up to 4 hours");
  await expectAccessible(page);

  const { task_id } = await asBuyer("get_products", {
    buying_mode: "brief",
    brief: "Sports video for a boot launch",
    brand: { domain: "held-boots.example" },
    filters: { budget_range: { max: 750_000, currency: "NZD" } },
  });
  await page.goto("/");
  const held = page.getByRole("region", { name: "Held for review" });
  await expect(held).toContainText("held-boots.example");
  await expectAccessible(page);
  await held.getByRole("button", { name: "Release the answer for held-boots.example" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Release" }).click();
  await expect(page.getByText("Answer released")).toBeVisible();
  await expect(held.getByText("held-boots.example")).toBeHidden();
  expect((await asBuyer("get_task_status", { task_id })).status).toBe("completed");

  await page.goto("/settings/holds");
  await rule.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("Rule deleted.")).toBeVisible();
  await expect(rule).toBeHidden();
});
