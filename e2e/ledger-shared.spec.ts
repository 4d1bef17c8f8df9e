import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import {
  cellsOf,
  expectView,
  idsOf,
  openLedger,
  rowsOf,
  sendBriefs,
  startSessionAs,
  tileOf,
  uniqueWord,
} from "./support/ledger";

const boxOf = (page: Page) => page.getByRole("textbox", { name: "Feedback" });

async function openOwnRow(page: Page): Promise<void> {
  const word = uniqueWord();
  await sendBriefs(word, 1);
  await openLedger(page, `?q=${word}`);
}

async function saveInAnotherTab(page: Page, feedback: string): Promise<void> {
  const other = await page.context().newPage();
  await openLedger(other, new URL(page.url()).search);
  await other.getByRole("button", { name: "Add feedback" }).click();
  await boxOf(other).fill(feedback);
  await boxOf(other).press("Enter");
  await expect(boxOf(other)).toBeHidden();
  await other.close();
}

test.beforeEach(({ page }) => startSessionAs(page, "seller"));

test("a colleague's feedback is shown before it is replaced", async ({ page }) => {
  await openOwnRow(page);
  await page.getByRole("button", { name: "Add feedback" }).click();
  await boxOf(page).fill("Call on Monday");
  await saveInAnotherTab(page, "Too dear for them");

  await boxOf(page).press("Enter");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Too dear for them");
  await expect(boxOf(page)).toHaveValue("Call on Monday");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Replace theirs" }).click();
  await expect(boxOf(page)).toBeHidden();
  await page.reload();
  await expect(cellsOf(page, "feedback")).toHaveText("Call on Monday");
});

test("drafts outlast a reload, and end with a save or a sign-out", async ({ page }) => {
  await openOwnRow(page);
  const [id] = await idsOf(page);
  await page.getByRole("button", { name: "Add feedback" }).click();
  await boxOf(page).fill("Half a thought");

  await page.goto(`/exchanges/${id}`, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Record won" }).click();
  await page.getByLabel("Amount won").fill("4,500");
  await page.getByLabel("Note").fill("Signed");
  await page.reload();
  await expect(page.getByLabel("Amount won")).toHaveValue("4,500");
  await expect(page.getByLabel("Note")).toHaveValue("Signed");
  await page.getByRole("button", { name: "Save as won" }).click();
  await expect(page.getByRole("button", { name: "Correct the outcome" })).toBeVisible();

  await page.reload();
  await page.getByRole("button", { name: "Unsaved draft" }).click();
  await expect(boxOf(page)).toHaveValue("Half a thought");
  await expect(page.getByLabel("Amount won")).toBeHidden();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Account:/ }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL(/sign-in/);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Half a thought");
});

test("an open ledger follows colleagues and new briefs, and offers to sign in again", async ({ page }) => {
  await page.clock.install();
  await openOwnRow(page);
  await saveInAnotherTab(page, "Seen by a colleague");
  await page.clock.fastForward(30_000);
  await expect(cellsOf(page, "feedback")).toHaveText("Seen by a colleague");

  await openLedger(page);
  const counted = tileOf(page, "Briefs YTD").locator("p").first();
  const before = Number(await counted.innerText());
  await sendBriefs(uniqueWord(), 1);
  await expect(counted).toHaveText(String(before + 1));

  await page.context().clearCookies();
  await page.getByRole("link", { name: "Signed out" }).click();
  await expect(page).toHaveURL(/sign-in/);
});

test("a refine shows as a second pass when the tab is focused", async ({ page }) => {
  const word = uniqueWord();
  const filters = { budget_range: { max: 50_000, currency: "USD" } };
  const { proposals } = await sendBrief({ brief: `Sports video ${word}`, filters });
  await openLedger(page, `?q=${word}`);
  const time = cellsOf(page, "response").locator("time");
  const first = await time.getAttribute("datetime");
  await sendBrief({
    buying_mode: "refine",
    refine: [{ scope: "proposal", proposal_id: proposals[0].proposal_id, ask: "More video" }],
  });
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(cellsOf(page, "response")).toContainText("Proposal · pass 2");
  await expect(time).not.toHaveAttribute("datetime", first);
});

test("filters tell stages apart, and sandbox from live", async ({ page }) => {
  await openLedger(page, "?result=gone_quiet");
  await expect(rowsOf(page).first()).toBeVisible();
  await expect(cellsOf(page, "result").filter({ hasNotText: "gone quiet" })).toHaveCount(0);
  await expect(page.getByText("Figures cover all briefs")).toBeVisible();

  const word = uniqueWord();
  const account = { brand: { domain: "a.example" }, operator: "b.example", sandbox: true };
  await sendBrief({ brief: `Sports video ${word}`, account });
  await sendBriefs(word, 1);
  for (const [purposes, results] of [
    ["live", [/sent/]],
    ["sandbox", [/Sandbox/]],
    ["sandbox&purpose=draft", [/Sandbox/]],
    ["sandbox&purpose=live", [/sent/, /Sandbox/]],
  ] as const) {
    await openLedger(page, `?q=${word}&purpose=${purposes}`);
    await expect(cellsOf(page, "result")).toHaveText([...results]);
  }

  await page.keyboard.press("Shift+F");
  await expect(page.getByRole("group", { name: "Operators" })).toContainText("b.example");
  await expect(page.getByRole("group", { name: "Calling agents" })).toBeVisible();
});

test("the footer says which rows these are", async ({ page }) => {
  await openLedger(page);
  await expect(page.getByText(/^1–50 of/)).toBeVisible();
  await page.keyboard.press("]");
  await expectView(page, /cursor=/);
  await page.reload();
  await expect(page.getByText(/^51–100 of/)).toBeVisible();
});

test("a small laptop keeps the table, and a phone shows a row on its first screen", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openLedger(page, "?period=90d");
  await expect(page.getByRole("columnheader", { name: "Response" })).toBeVisible();
  await expect(rowsOf(page).nth(3)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1024);
  await expectAccessible(page);

  await page.setViewportSize({ width: 390, height: 844 });
  expect((await rowsOf(page).first().boundingBox()).y).toBeLessThan(520);
});
