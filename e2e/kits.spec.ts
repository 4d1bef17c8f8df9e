import { expect, test } from "@playwright/test";
import { PROSE } from "@/lib/tools/kits/kits.fixture";
import { expectAccessible } from "./support/axe";
import { dropFiles, entryOf } from "./support/composer";
import { demoAccess } from "./support/server";
import { signIn } from "./support/sign-in";
import { tool } from "./support/tool";

test("an admin reads a kit's report and confirms a backed claim into marketing", async ({ page }) => {
  await signIn(
    page,
    demoAccess().people.find(({ role }) => role === "admin"),
  );
  await dropFiles(page, { "kit.txt": PROSE });
  const entry = entryOf(page, "kit.txt");
  await entry.getByText("Contradicted").click();
  await expect(entry.getByRole("listitem").filter({ hasText: "$39 CPM" })).toContainText(
    "The public price is",
  );

  await entry.locator("summary", { hasText: "Backed" }).click();
  const reach = entry.getByRole("listitem").filter({ hasText: "9 million impressions" });
  await reach.getByRole("button", { name: "Add to marketing" }).click();
  const words = reach.getByLabel("What buyers will read");
  await words.fill("Live sports for $42 CPM.");
  await reach.getByRole("button", { name: "Confirm selling point" }).click();
  await expect(reach).toContainText("Prices stay out of pitches");
  await expectAccessible(page);

  await words.fill("Live games, with 9 million impressions a month.");
  await reach.getByRole("button", { name: "Confirm selling point" }).click();
  await reach.getByRole("link", { name: "a selling point" }).click();
  await expect(page.getByRole("dialog")).toContainText("9,000,000 impressions a month");
  const id = new URL(page.url()).searchParams.get("open");
  await tool("delete_marketing_item", { id, expectedRevision: 1, clientRequestId: crypto.randomUUID() });
});
