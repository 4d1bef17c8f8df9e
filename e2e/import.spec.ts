import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { demoAccess, runProgram, startServer } from "./support/server";
import { startSession } from "./support/sign-in";

const SHEET = `Tideway rate card (invented);;

Placement;Rate;Blurb
Sailing MPU;12.50 CPM;Beside our sailing reports
Sailing newsletter;1.250 per week;Sent each Friday
Regatta film;on request;
`;

const csv = (text) => ({ name: "rates.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test.describe("the import page", () => {
  let server;
  test.beforeAll(async () => {
    server = await startServer({ demo: true });
  });
  test.afterAll(() => server.stop());

  async function openAs(page, role) {
    await startSession(
      page,
      demoAccess(server.dataDir).people.find((person) => person.role === role),
      server.url,
    );
    await page.goto(`${server.url}/catalog/import`);
  }

  test("asks, previews and imports a sheet, and its export comes back unchanged", async ({ page }) => {
    await openAs(page, "admin");
    await page.getByLabel("Spreadsheet").setInputFiles(csv("%PDF-1.7"));
    await expect(page.getByText("This is not a spreadsheet.")).toBeVisible();

    await page.getByLabel("Spreadsheet").setInputFiles(csv(SHEET));
    await expect(page.getByRole("button", { name: "Import", exact: true })).toBeDisabled();
    await expect(page.getByRole("list", { name: "Refused" })).toContainText(
      "Row 4Waiting for your answer above",
    );
    await page.getByRole("button", { name: "GBP" }).click();
    await page.getByRole("button", { name: "1250 (over a thousand)" }).click();
    const added = page.getByRole("list", { name: "Added" });
    await expect(added).toContainText("GBP 1,250.00 per week");

    await page.getByText("Using 2 of 3 columns").click();
    await page.getByLabel("Blurb").selectOption("Description");
    await expect(page.getByText("Using 3 of 3 columns")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Refused" }).click();
    await expect(page.getByRole("list", { name: "Refused" })).toContainText(
      "Row 6“Regatta film” has no price",
    );
    await expect(page.getByText("1 refused row will be left out.")).toBeVisible();
    await page.getByRole("button", { name: "Import the rest" }).click();
    await expect(page.getByRole("link", { name: "Try a brief" }).last()).toHaveAttribute("href", "/try");
    await expect(page.getByText("Added 2 products")).toBeVisible();

    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Inventory as XLSX" }).click();
    await page.getByLabel("Spreadsheet").setInputFiles(await (await downloading).path());
    await expect(page.getByText("Nothing to import")).toBeVisible();
    await expect(page.getByRole("list", { name: "Unchanged" })).toContainText("Sailing newsletter");
  });

  test("takes a file of many thousand rows", async ({ page }) => {
    await openAs(page, "admin");
    const rows = Array.from(
      { length: 19_000 },
      (_, index) => `Slot ${index},CHF 9.50,${"long words ".repeat(6)}`,
    );
    await page.getByLabel("Spreadsheet").setInputFiles(csv(["Name,CPM,Description", ...rows].join("\n")));
    await page.getByRole("button", { name: "Import", exact: true }).click({ timeout: 40_000 });
    await expect(page.getByText("Added 19,000 products")).toBeVisible({ timeout: 40_000 });
  });

  test("lets a viewer export and not import", async ({ page }) => {
    await openAs(page, "viewer");
    await expect(page.getByRole("button", { name: "Rate card as CSV" })).toBeEnabled();
    await expect(page.getByLabel("Spreadsheet")).toHaveCount(0);
    await expect(page.getByRole("link", { name: /import/i })).toHaveCount(0);
  });
});

test("the read command prints entries and problems, and refuses a missing file in one line", async () => {
  const folder = mkdtempSync(join(tmpdir(), "demand-inbox-read-"));
  const read = (name, ...flags) =>
    runProgram(["read", "--as", "rate-card", join(folder, name), ...flags]).exited;
  writeFileSync(join(folder, "rates.csv"), SHEET);
  const [found, missing] = await Promise.all([read("rates.csv", "--currency", "gbp"), read("none.csv")]);
  rmSync(folder, { recursive: true });

  expect(JSON.parse(found.stdout)).toEqual({
    entries: [
      { label: "Sailing MPU", pricingModel: "cpm", currency: "GBP", targetPrice: "12.50", floorPrice: null },
    ],
    problems: [
      { row: 5, message: expect.stringMatching(/1\.250.*1250 or 1\.25.*--decimal-mark/) },
      { row: 6, message: expect.stringContaining("on request") },
    ],
  });
  expect(missing).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^Cannot use .*\n$/) });
});
