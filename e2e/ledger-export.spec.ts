import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import Papa from "papaparse";
import { expectAccessible } from "./support/axe";
import { closePages } from "./support/close-pages";
import { cutOff, idsOf, openLedger, sendBriefs, startSessionAs, uniqueWord } from "./support/ledger";

test.afterAll(closePages);

test("a viewer downloads the rows shown, and looks the tool up", async ({ page, request }) => {
  const word = uniqueWord();
  await sendBriefs(word, 2);
  await startSessionAs(page, "viewer");
  await openLedger(page, `?q=${word}`);
  await page.getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "CSV" }).click(),
  ]);
  const text = await readFile(await download.path(), "utf8");
  const { data } = Papa.parse<{ Id: string }>(text, { header: true, skipEmptyLines: true });
  expect(data).toHaveLength(2);
  expect(data.map(({ Id }) => Id)).toEqual(await idsOf(page));
  expect((await request.get(download.url())).status()).toBe(401);

  const restore = await cutOff(page, "export_ledger");
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("button", { name: "XLSX" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Not exported");
  await restore();

  await openLedger(page, `?q=${uniqueWord()}`);
  await page.getByRole("button", { name: "Export" }).click();
  await expect(page.getByRole("button", { name: "XLSX" })).toBeDisabled();

  await page.goto("/settings/api-reference");
  await page.getByRole("searchbox", { name: "Search the documentation" }).fill("exporting the ledger");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Tools: Exporting the ledger")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "export_ledger", exact: true }).click();
  await expect(page.getByText('"csv" by default')).toBeVisible();
  await expectAccessible(page);
});
