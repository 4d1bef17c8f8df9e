import { randomUUID } from "node:crypto";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { sellers } from "./support/adjust";
import { expectAccessible } from "./support/axe";
import {
  cellsOf,
  cutOff,
  expectView,
  openLedger,
  rowsOf,
  sendBriefs,
  startSessionAs,
  uniqueWord,
} from "./support/ledger";
import { tool } from "./support/tool";

const write = (name, input, person?) => tool(name, { ...input, clientRequestId: randomUUID() }, person);
const read = async (id) => (await tool("get", { kind: "rfp", id })).object;
const tabOf = (page: Page, name: string) =>
  page.getByRole("group", { name: "Views" }).getByRole("button", { name: new RegExp(`^${name}`) });

/** Presses a key, and types into the panel that it opens. */
async function act(page: Page, key: string, typed: string): Promise<void> {
  await page.keyboard.press(key);
  await expect(page.getByRole("dialog").locator(":focus")).toBeVisible();
  await page.keyboard.type(typed);
}

/** Presses a key until it has brought the focus to the target. */
async function reach(page: Page, key: string, target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  const arrived = () => target.evaluate((element) => element.matches(":focus-within"));
  for (let presses = 0; presses < 80 && !(await arrived()); presses++) await page.keyboard.press(key);
  expect(await arrived()).toBe(true);
}

async function stepToView(page: Page, name: string): Promise<void> {
  const open = page.getByRole("group", { name: "Views" }).getByRole("button", { pressed: true });
  for (let steps = 0; steps < 9 && !(await open.innerText()).startsWith(name); steps++) {
    const [before] = (await open.innerText()).split("\n");
    await page.keyboard.press("v");
    await expect(open).not.toContainText(before);
  }
  await expect(open).toContainText(name);
  await expectView(page, /view=/);
}

test.afterEach(async ({ page }) => expect(await page.pageErrors()).toEqual([]));

test("a sales lead clears the morning by keyboard alone", async ({ page }) => {
  const [lead, colleague] = sellers();
  const word = uniqueWord();
  await tool("record_visit", { caughtUp: true }, lead);
  await sendBriefs(word, 4);
  const ids = (await tool("search", { kind: "rfp", query: word })).objects.results.map(({ id }) => id);
  const [first, second, overdue, adjusted] = ids;
  const row = (id) => page.locator(`#${id}`);
  await write("change_rfps", { action: "set_deadline", rfpIds: [overdue], date: "2020-01-06" });
  const overrides = { pricing: { priceAdjustmentBasisPoints: -300 } };
  await write("save_rfp", { action: "draft_revision", rfpId: adjusted, overrides }, colleague);
  const { id: revisionId, submissionGeneration } = (await read(adjusted)).openRevision;
  const submission = { rfpId: adjusted, revisionId, expectedSubmissionGeneration: submissionGeneration };
  await write("save_rfp", { action: "submit_revision", ...submission }, colleague);

  await startSessionAs(page, "seller");
  await openLedger(page);

  await test.step("see what needs them, without filtering", async () => {
    await expect(tabOf(page, "New")).toHaveText("New 4");
    await expect(tabOf(page, "Due")).toContainText("overdue");
    await stepToView(page, "Needs you");
    await expect(tabOf(page, "Needs you")).toHaveText(`Needs you ${await rowsOf(page).count()}`);
    await expect(rowsOf(page).filter({ hasText: word })).toHaveCount(2);
    await expect(row(adjusted)).toContainText("To approve");
    await expect(row(overdue)).toContainText("Was due");
  });

  await test.step("approve a colleague's adjustment", async () => {
    await stepToView(page, "To approve");
    await reach(page, "j", row(adjusted));
    await page.keyboard.press("Enter");
    const approve = page.getByRole("button", { name: "Approve", exact: true });
    await reach(page, "Tab", approve);
    await page.keyboard.press("Enter");
    await expect(approve).toBeHidden();
    await page.keyboard.press("Escape");
    await expectView(page, /\/\?view=approval/);
    await expect(tabOf(page, "To approve")).toBeVisible();
    await expect(row(adjusted)).toBeHidden();
  });

  await test.step("select none of the last view's rows under a tab that did not load", async () => {
    await stepToView(page, "New");
    const restore = await cutOff(page, "search");
    await page.keyboard.press("v");
    await expect(page.getByRole("region", { name: "Ledger" }).getByRole("alert")).toBeVisible();
    await page.keyboard.press("Shift+X");
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
    await restore();
    await page.keyboard.press("Shift+V");
    await expectView(page, /view=new/);
  });

  await test.step("close what is overdue, losing no words to a failed save", async () => {
    await stepToView(page, "Due");
    await reach(page, "j", row(overdue));
    const restore = await cutOff(page, "change_rfps");
    await act(page, "c", "Never came back\n");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Not saved");
    await restore();
    await page.keyboard.press("Enter");
    await expect(row(overdue)).toBeHidden();
    expect(await read(overdue)).toMatchObject({ result: "closed_lost", lossReason: "Never came back" });
  });

  await test.step("take, date and grade what is new", async () => {
    await stepToView(page, "New");
    await page.keyboard.press("j");
    await page.keyboard.press("Shift+J");
    await expect(page.getByRole("group", { name: "Selection" })).toContainText("2 selected");
    await act(page, "a", "");
    await expectAccessible(page);
    await page.keyboard.type("me\n");
    await expect(page.getByText("2 briefs assigned to you")).toBeVisible();
    await expect(row(second).getByRole("link")).toBeFocused();
    expect((await read(first)).owner).not.toBeNull();

    await page.keyboard.press("Shift+X");
    await act(page, "g", "b");
    await expect(cellsOf(page, "grade")).toHaveText(["B", "B", "B", "B"]);

    await page.keyboard.type("xjx");
    await act(page, "d", "t");
    await expect(page.getByText("1 refused: It is already lost.")).toBeVisible();
    await expect(row(second)).toContainText("Due today");
    await expect(row(overdue).getByRole("checkbox")).toBeChecked();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("group", { name: "Selection" })).toBeHidden();

    await page.keyboard.press("Shift+N");
    await expect(page.getByRole("heading", { name: "All clear" })).toBeVisible();
  });

  await test.step("keep a view and the columns, and come back to them from another page", async () => {
    await openLedger(page, `?q=${word}&owner=me`);
    await act(page, "s", "");
    await reach(page, "Tab", page.getByLabel("Save this view as"));
    await page.keyboard.type(`Mine ${word}\n`);
    await expect(page.getByRole("dialog")).toBeHidden();
    await act(page, "ControlOrMeta+k", "columns\n");
    await expect(page.getByRole("checkbox", { name: "Budget and won" })).toBeFocused();
    const saved = page.waitForResponse("**/save_columns");
    await page.keyboard.press("Space");
    await saved;
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();

    await act(page, "ControlOrMeta+k", "rate card\n");
    await expect(page).toHaveURL(/rate-card/);
    await act(page, "ControlOrMeta+k", word);
    await expect(page.getByRole("option")).toContainText([
      `Mine ${word}`,
      "Search for",
      word,
      word,
      word,
      word,
    ]);
    await expectAccessible(page);
    // Saved views can load after the typing, and then leave the highlight where it was.
    await page.keyboard.press("Home");
    await expect(page.getByRole("option", { selected: true })).toContainText(`Mine ${word}`);
    await page.keyboard.press("Enter");
    await expect(rowsOf(page)).toHaveCount(2);
    await expect(cellsOf(page, "money")).toHaveCount(0);
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Close as lost");
  });

  await tool("save_columns", { columns: null }, lead);
  const { views } = await tool("get_ledger_preferences", {}, lead);
  await tool("delete_view", { id: views.find(({ name }) => name.includes(word)).id }, lead);
});

test("a viewer has the views, and nothing that the server would refuse", async ({ page }) => {
  await startSessionAs(page, "viewer");
  await openLedger(page);
  await expect(tabOf(page, "Needs you")).toBeVisible();
  await page.keyboard.type("jxac");
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  await act(page, "ControlOrMeta+k", "");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(page.getByRole("option", { name: "API keys" })).toBeAttached();
  await expect(page.getByRole("option", { name: /Add a brief|People|Select/ })).toHaveCount(0);
});
