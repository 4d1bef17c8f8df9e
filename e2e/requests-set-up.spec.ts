import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";

// It saves only a sender who never writes, so no other test's request is judged differently.
test("an admin sees every gap at once, loses no text, and finds the earlier version", async ({ page }) => {
  await startSession(
    page,
    demoAccess().people.find(({ role }) => role === "admin")!,
  );
  await page.goto("/settings/requests");
  const [goals, known] = [
    page.getByLabel("Your goals", { exact: true }),
    page.getByLabel("Senders you know"),
  ];
  const [savedGoals, savedKnown] = [await goals.inputValue(), await known.inputValue()];
  const withSender = `${savedKnown}\nQuill ${Date.now()}`;
  await known.fill(withSender);
  await goals.fill("");
  await page.getByLabel("Yes from").fill("40");
  await page.getByRole("button", { name: "Save changes" }).click();
  await expect(goals).toBeFocused();
  await expect(goals).toHaveAccessibleDescription("Name at least one goal");
  await expect(page.getByLabel("Yes from")).toHaveAccessibleDescription(/highest total is 12/);
  await page.getByRole("button", { name: "Add criterion" }).click();
  await expect(page.getByLabel("Words that score 2")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Remove criterion 1" }).click();

  await page.reload();
  await expect(known).toHaveValue(withSender);
  await goals.fill(savedGoals);
  await page.getByLabel("Yes from").fill("9");
  await page.getByRole("button", { name: "Save changes" }).click();
  const versions = page.getByRole("region", { name: "Versions" }).locator("details");
  await expect(versions.first().locator("summary")).toContainText(/Changed: Senders you know$/);
  await versions.nth(1).locator("summary").click();
  await expect(versions.nth(1).getByText("Ask the owner")).toBeVisible();
});
