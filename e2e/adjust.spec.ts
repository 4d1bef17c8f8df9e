import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { UNADJUSTABLE } from "@/lib/revisions/refusals";
import { button, buyerAgent, lineIn, onPhone, openSheet, PHONE, region, sellers } from "./support/adjust";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { closePages } from "./support/close-pages";
import { cutOff, uniqueWord } from "./support/ledger";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

test.afterAll(closePages);

const read = async (id) => (await tool("get", { kind: "rfp", id })).object;
const write = (name, input, person?) => tool(name, { ...input, clientRequestId: randomUUID() }, person);
const budget = (amount, currency) => ({ budget_range: { min: amount, max: amount, currency } });

/** Sends a brief of this test's own, and opens its pass as the first seller. */
async function openExchange(page, send = (brief) => sendBrief({ brief, filters: budget(90_000, "USD") })) {
  const word = uniqueWord();
  const reply = await send(`Live sports on CTV and premium video for the ${word} launch`);
  const { objects } = await tool("search", { kind: "rfp", query: word });
  const { id, turns } = await read(objects.results[0].id);
  await startSession(page, sellers()[0]);
  await page.goto(`/exchanges/${id}`);
  return { id, lines: turns[0].products, reply };
}

test("a price under the floor is refused at its line, and closing the sheet leaves no record", async ({
  page,
}) => {
  const { id } = await openExchange(page);
  const before = await read(id);
  const { summary } = await tool("preview_revision", { rfpId: id, overrides: {} });
  const { name, floor } = summary.lines.find((line) => line.floor);
  await expect(region(page, "With the buyer")).toContainText("10 adjustments left");
  const sheet = await openSheet(page);
  const line = lineIn(sheet, name);
  const price = line.getByLabel("Set the price");
  const send = button(sheet, "Send for approval");
  await expect(send).toBeDisabled();

  await price.fill((Number(floor.amount) - 0.01).toFixed(2));
  await expect(line.getByRole("alert")).toContainText(`under its hard floor of USD ${floor.amount}`);
  await expect(send).toBeDisabled();
  await expectAccessible(page);

  // The last figures must not pass for those of a price whose preview never came.
  const reconnect = await cutOff(page, "preview_revision");
  await price.fill(floor.amount);
  await expect(sheet.getByRole("alert")).toContainText("There is no preview of what you typed");
  await expect(sheet.getByRole("status")).toHaveText("The figures are out of date.");
  await expect(send).toBeDisabled();
  await reconnect();
  await button(sheet, "Try again").click();
  await expect(line).toContainText("At the floor");
  await expect(send).toBeEnabled();

  await page.keyboard.press("Escape");
  await expect(button(page, "Adjust")).toBeFocused();
  await openSheet(page);
  await expect(price).toHaveValue(floor.amount);
  await button(sheet, "Cancel").click();
  await openSheet(page);
  await expect(price).toHaveValue("");
  await button(sheet, "Close").click();
  expect(await read(id)).toEqual(before);
});

test("a rejection returns the draft with its note, and the amendment is approved on the pass", async ({
  page,
  browser,
}) => {
  const { id, lines } = await openExchange(page);
  const revision = region(page, "Open revision");
  const sheet = await openSheet(page);
  await sheet.getByLabel("Price change, %").fill("-4");
  await button(lineIn(sheet, lines.at(-1).name), "Remove").click();

  // The draft is saved but its answer is lost, so the second try must not count again.
  await page.route("**/tools/save_rfp", (call) => call.fetch().then(() => call.abort()), { times: 1 });
  await button(sheet, "Send for approval").click();
  await expect(sheet.getByRole("alert")).toContainText("cannot be reached");
  await expect(sheet.getByLabel("Price change, %")).toHaveValue("-4");
  await button(sheet, "Send for approval").click();
  await expect(revision).toContainText("Waiting for approval");
  await expect(button(page, "Adjust")).toBeDisabled();
  await expect(page.getByText(`${UNADJUSTABLE.open_revision_exists} 9 adjustments left`)).toBeVisible();

  const phone = await onPhone(browser, sellers()[1]);
  await phone.goto(`/exchanges/${id}`);
  await button(phone, "Reject").click();
  await phone.getByLabel("Why are you rejecting it?").fill("Two percent is enough");
  await expectAccessible(phone);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await button(phone, "Confirm rejection").click();
  await expect(region(phone, "Open revision")).toContainText("Rejected, back in draft");

  await page.reload();
  await expect(revision).toContainText(/Rejected by .*Two percent is enough/);
  await openSheet(page, "Amend");
  await expect(sheet.getByLabel("Price change, %")).toHaveValue("-4");
  await expect(lineIn(sheet, lines.at(-1).name)).toContainText("Dropped");
  await sheet.getByLabel("Price change, %").fill("-2");
  await button(sheet, "Send for approval").click();
  await expect(revision).toContainText(/Waiting for approval.*Prices go down by 2%/);
  await expect(revision).not.toContainText("Two percent is enough");

  await phone.reload();
  await button(phone, "Approve").click();
  await expect(region(phone, "With the buyer")).toContainText(
    /Pass 2 is sent, not delivered.*8 adjustments left/,
  );
  await expect(region(phone, "Plan appendix")).toContainText("Excluded by you");
  expect((await read(id)).resultLabel).toBe("Adjustment sent · not delivered");
  expect((await read(id)).turns[1].products).toHaveLength(lines.length - 1);
  await phone.close();
});

test("a revision that the buyer's refine overtakes is withdrawn and discarded", async ({ page }) => {
  const { id, lines, reply } = await openExchange(page);
  const revision = region(page, "Open revision");
  const sheet = await openSheet(page);
  await lineIn(sheet, lines.at(-1).name).getByLabel("Free, as added value").check();
  await expect(sheet.getByRole("status")).toContainText("added value always needs a second person");
  await button(sheet, "Send for approval").click();
  await expect(revision).toContainText(/Waiting for approval.*Given free/);

  const refine = [{ scope: "proposal", proposal_id: reply.proposals[0].proposal_id, ask: "More video" }];
  await sendBrief({ buying_mode: "refine", refine });
  await page.reload();
  await expect(revision).toContainText(/Superseded.*The buyer has had a newer answer/);
  await button(revision, "Withdraw").click();
  await expect(button(revision, "Amend")).toBeVisible();
  await expect(button(revision, "Send for approval")).toHaveCount(0);
  await button(revision, "Discard").click();
  await button(page, "Discard the draft").click();
  await expect(region(page, "Timeline")).toContainText("Draft discarded");
  await expect(button(page, "Adjust")).toBeEnabled();
  expect(await read(id)).toMatchObject({ openRevision: null, adjustmentsLeft: 9, turnCount: 2 });
});

test("a held brief shows its deadline, and reaches the buyer when it is released", async ({ page }) => {
  // No other test's budget is this large, so the rule holds none of theirs.
  const minBudget = { amount: "9876543", currency: "USD" };
  const rule = await write("save_hold_rule", { minBudget, deadlineMinutes: 60 });
  const { id, reply } = await openExchange(page, (brief) =>
    buyerAgent()
      .getProducts({ buying_mode: "brief", brief, filters: budget(9_876_543, "USD") })
      .finally(() => write("delete_hold_rule", { id: rule.id })),
  );
  const status = region(page, "With the buyer");
  expect(reply.status).toBe("submitted");
  await expect(status).toContainText(/Held for review until.*Nothing has reached the buyer yet/);
  await expect(status.locator("time")).toHaveAttribute("datetime", (await read(id)).hold.dueAt);

  const sheet = await openSheet(page);
  await sheet.getByLabel("Price change, %").fill("5");
  await expect(sheet.getByRole("status")).toContainText("it answers the held brief");
  await button(sheet, "Cancel").click();

  await status.getByRole("button", { name: "Release" }).click();
  await button(page.getByRole("dialog"), "Release").click();
  await expect(status).toContainText("Pass 1 reached the buyer as the answer to their held brief");
  await expect(region(page, "Timeline")).toContainText(/Held for review.*Hold released.*reached the buyer/);
  expect((await reply.submitted.track()).status).toBe("completed");
});
