import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { DAY_MS } from "@/lib/core/days";
import { button } from "./support/adjust";
import { expectAccessible } from "./support/axe";
import { composerOf, entryOf } from "./support/composer";
import { openLedger, rowsOf, signInAs, uniqueWord } from "./support/ledger";
import { demoAccess } from "./support/server";
import { tool } from "./support/tool";

const boxOf = (page: Page): Locator => composerOf(page).getByRole("textbox", { name: "Message" });
const stepsOf = (reply: Locator): Locator => reply.getByRole("list", { name: "Steps" }).locator("> li");
const write = (name: string, input: object) => tool(name, { ...input, clientRequestId: crypto.randomUUID() });

async function openComposer(page: Page): Promise<void> {
  await openLedger(page);
  await button(page, "Composer").click();
}

async function say(page: Page, text: string): Promise<Locator> {
  await boxOf(page).fill(text);
  await boxOf(page).press("Enter");
  return entryOf(page, text.slice(0, 60)).last();
}

async function addBrief(advertiser: string, category: string, result?: string): Promise<string> {
  const { rfpId, turnId } = await write("save_rfp", {
    action: "create",
    origin: { kind: "manual", advertiser, category },
    purpose: "live",
    request: { brief: "Sports display for a spring launch" },
  });
  if (result)
    await write("save_rfp", {
      action: "record_outcome",
      rfpId,
      turnId,
      outcome: { result, details: { reason: "Price" } },
    });
  return rfpId;
}

test("one sentence runs three steps, with three right results", async ({ page }) => {
  const word = uniqueWord();
  const seller = demoAccess().people.find(({ role }) => role === "seller");
  const lost = await addBrief(`Coupe ${word}`, "automotive", "closed_lost");
  const undecided = await addBrief(`Van ${word}`, "automotive");
  const elsewhere = await addBrief(`Cruise ${word}`, "travel", "closed_lost");
  await signInAs(page, "seller");
  await openComposer(page);

  const reply = await say(
    page,
    "show me this quarter's losses in automotive, export them, and remind me on Friday to call the agency",
  );
  const steps = stepsOf(reply);
  await expect(steps).toHaveText([/Find briefs done/, /Export briefs done/, /Set a reminder done/]);

  await test.step("the table, the ledger and the file have the same rows", async () => {
    await expect(steps.first().getByRole("link", { name: word })).toHaveAttribute(
      "href",
      `/exchanges/${lost}`,
    );
    const downloading = page.waitForEvent("download");
    await steps
      .nth(1)
      .getByRole("link", { name: /^Download/ })
      .click();
    const file = await readFile(await (await downloading).path(), "utf8");
    const exported = [...new Set(file.match(/rfp_[0-9a-f]{32}/g))];
    expect(exported).toContain(lost);
    expect(exported).not.toContain(undecided);
    expect(exported).not.toContain(elsewhere);

    await steps.first().getByRole("link", { name: "Open in the ledger" }).click();
    await expect(rowsOf(page)).toHaveCount(exported.length);
    for (const id of exported) await expect(page.locator(`tr[data-row]#${id}`)).toBeAttached();
  });

  await test.step("the reminder is set for the coming Friday", async () => {
    const { reminders, timeZone } = await tool("list_reminders", {}, seller);
    const { id, at } = reminders.findLast(({ text }) => /^call the agency$/i.test(text));
    expect(new Date(at).toLocaleDateString("en", { weekday: "long", timeZone })).toBe("Friday");
    expect(Date.parse(at) - Date.now()).toBeLessThan(8 * DAY_MS);
    await tool("cancel_reminder", { id }, seller);
  });

  await test.step("it says why, and is still there after a reload", async () => {
    await page.reload();
    await openComposer(page);
    await expect(steps).toHaveCount(3);
    await reply.getByText("Why this?").click();
    await expect(reply.getByRole("definition")).toContainText(["Several steps", "Analyst"]);
    await expectAccessible(page);
  });

  await test.step("a change waits for a yes", async () => {
    const resultOf = async () =>
      (await tool("search", { kind: "rfp", filter: { id: undecided } })).objects.results[0].result;
    const asked = await say(page, `mark Van ${word} as lost because of price`);
    await expect(button(asked, "Yes")).toBeVisible();
    expect(await resultOf()).toBe("pending");
    await button(asked, "Yes").click();
    await expect(asked).toContainText("Saved for");
    expect(await resultOf()).toBe("closed_lost");
  });
});

test("a failure is put right and tried again, and a brief is never sent as a message", async ({
  page,
  context,
}) => {
  const scout = { name: `Scout ${uniqueWord()}`, description: "Invented.", tools: ["find_rows"] };
  const { persona } = await write("save_persona", scout);
  const sent = [];
  page.on("request", (call) => call.url().endsWith("send_message") && sent.push(call.postDataJSON()));
  await signInAs(page, "seller");
  await openComposer(page);
  const request = `ask ${scout.name} to export this year's briefs`;

  await test.step("a lost answer keeps the text, and sending it again runs it once", async () => {
    await page.route("**/tools/send_message", (call) => call.fetch().then(() => call.abort()), { times: 1 });
    await say(page, request);
    await expect(composerOf(page).getByRole("alert")).toContainText("cannot be reached");
    await expect(boxOf(page)).toHaveValue(request);
    await boxOf(page).press("Enter");
    await expect(stepsOf(composerOf(page))).toHaveText([/Export briefs failed.*does not have the tool/]);
    expect(sent).toEqual([sent[0], sent[0]]);
  });

  await test.step("once an admin allows it, “try again” finishes the first request", async () => {
    await write("save_persona", { ...scout, id: persona.id, tools: ["find_rows", "export_rows"] });
    const again = await say(page, "try again");
    await expect(again.getByRole("link", { name: /^Download/ })).toBeVisible();
    await expect(button(composerOf(page), "Try again")).toHaveCount(0);
    await again.getByText("Why this?").click();
    await expect(again.getByRole("definition")).toContainText([request, scout.name]);
    await write("delete_persona", { id: persona.id });
  });

  await test.step("a pasted brief is not sent, and a typed one goes to the same confirmation", async () => {
    const brief = (advertiser: string) =>
      `Please send us a proposal.\nAdvertiser: ${advertiser}\nBudget: USD 45,000\nChannels: Online video and display`;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), brief("Stride"));
    await boxOf(page).press("ControlOrMeta+v");
    await boxOf(page).press("Enter");
    await expect(entryOf(page, "Pasted text")).toContainText("A brief for Stride");
    expect(sent).toHaveLength(3);
    await say(page, brief("Amble"));
    await expect(entryOf(page, "Pasted text").last()).toContainText("A brief for Amble");
  });

  await test.step("a new conversation leaves this one among the earlier ones", async () => {
    await button(page, "New conversation").click();
    await expect(entryOf(page, "try again")).toHaveCount(0);
    await button(page, "Earlier conversations").click();
    await composerOf(page)
      .getByRole("button", { name: new RegExp(`^ask ${scout.name}`, "i") })
      .click();
    await expect(entryOf(page, "try again")).toBeVisible();
  });
});
