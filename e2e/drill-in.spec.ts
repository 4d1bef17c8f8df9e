import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { demoAccess } from "./support/server";
import { signIn } from "./support/sign-in";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a seller opens a row, sees what fed it, records the win and returns to the same place", async ({
  page,
}) => {
  const { people, buyers } = demoAccess();
  const marker = `ref${randomUUID().slice(0, 8)}`;
  const request = {
    brief: `Video and display for outdoor and sports fans in the US. Our reference is ${marker}.`,
    time_budget: { interval: 30, unit: "seconds" },
    filters: {
      budget_range: { min: 80_000, max: 80_000, currency: "USD" },
      countries: ["US"],
      required_metrics: ["impressions"],
    },
  };
  const reply = await sendBrief(request);
  const [kept, dropped] = [reply.products[0], reply.products.at(-1)];
  const sheet = (name: string) => page.getByRole("region", { name, exact: true });

  await signIn(
    page,
    people.find(({ role }) => role === "seller"),
  );
  await page.getByLabel("Search briefs").fill(marker);
  await page.waitForURL(new RegExp(marker));
  const ledgerUrl = page.url();
  const row = page.getByRole("row").filter({ hasText: marker });
  await row.getByRole("link").first().click();
  await page.waitForURL(/\/exchanges\//);
  const rfpId = new URL(page.url()).pathname.split("/").at(-1);

  await test.step("reads the brief", async () => {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(buyers[0].brand);
    await expect(page.getByText("Verified", { exact: true })).toBeVisible();
    for (const words of [
      `through ${buyers[0].operator}`,
      request.brief,
      "USD 80,000",
      "United States",
      "30 seconds allowed",
      "Reports must include impressions.",
    ]) {
      await expect(sheet("The brief")).toContainText(words);
    }
    await expect(sheet("The brief")).not.toContainText("Flight");
  });

  await test.step("expands a product to its chips", async () => {
    const plan = sheet("Plan appendix");
    await expect(plan.getByRole("rowheader")).toHaveText(
      reply.products.map(({ name }) => name),
      { useInnerText: true },
    );
    const chips = plan.getByRole("list", { name: `What fed ${kept.name}`, exact: true });
    await expect(chips).toBeHidden();
    await plan.getByRole("button", { name: kept.name, exact: true }).click();
    await expect(chips.getByRole("listitem").first()).toContainText("Inventory");
    await expect(plan.getByRole("heading", { name: "Why it is in the plan" })).toBeVisible();
    await expect(plan.getByRole("list", { name: "What fed the whole pass" })).toContainText("Playbook");
    await expect(plan.getByRole("heading", { name: "Considered and left out" })).toBeVisible();
  });

  await test.step("copies exactly what was asked and answered", async () => {
    await expect(page.locator("pre")).toHaveCount(0);
    const copyFrom = async (name: string) => {
      await sheet(name).getByText("Technical details").click();
      await sheet(name).getByRole("button", { name: "Copy JSON" }).click();
      await expect(sheet(name).getByText("Copied")).toBeVisible();
      return JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
    };
    expect(await copyFrom("The brief")).toMatchObject(request);
    expect(await copyFrom("Plan appendix")).toEqual(reply);
    await expectAccessible(page);
  });

  await test.step("sees the buyer's refine as a second pass", async () => {
    await sendBrief({
      buying_mode: "refine",
      refine: [
        { scope: "proposal", proposal_id: reply.proposals[0].proposal_id },
        { scope: "product", product_id: dropped.product_id, action: "omit" },
      ],
    });
    await page.reload();
    const ask = sheet("The refine")
      .getByRole("listitem")
      .filter({ hasText: `Drop ${dropped.name}` });
    await expect(ask).toContainText("Applied");
    const droppedRow = sheet("Plan appendix").getByRole("button", { name: dropped.name, exact: true });
    await expect(droppedRow).toHaveCount(0);
    await expect(sheet("Pass history").getByRole("link")).toHaveText(["Pass 1", "Pass 2"]);
    await expectAccessible(page);

    await sheet("Pass history").getByRole("link", { name: "Pass 1" }).click();
    await expect(droppedRow).toBeInViewport();
    await expect(page).toHaveURL(/pass=/);
  });

  await test.step("grades it and records the win", async () => {
    await page.getByRole("button", { name: "Grade: none" }).click();
    await page.getByRole("button", { name: "Grade B" }).click();
    await expect(page.getByRole("button", { name: "Grade: B" })).toBeVisible();

    await page.getByRole("button", { name: "Record won" }).click();
    await page.getByLabel("Amount won").fill("72 500.50");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Save as won" }).click();
    await expect(sheet("Outcome")).toContainText("USD 72,500.50");
    await expect(sheet("Timeline")).toContainText(/Refine received.*Won · USD 72,500.50Pass 1 · Recorded by/);
    await expectAccessible(page);
  });

  await test.step("returns to the same row", async () => {
    await page.keyboard.press("Escape");
    await expect(page).toHaveURL(`${ledgerUrl}#${rfpId}`);
    await expect(row).toContainText("72,500.50");
    await expect(row.and(page.locator(":focus-within"))).toBeVisible();
  });
});
