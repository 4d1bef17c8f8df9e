import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { scratchLocation } from "@/lib/testing/scratch-location";
import { button, onPhone, region, sellers } from "./support/adjust";
import { expectAccessible } from "./support/axe";
import { closePages } from "./support/close-pages";
import { composerOf, dropFiles, entryOf, pasteText } from "./support/composer";
import { cutOff, signInAs, startSessionAs, uniqueWord } from "./support/ledger";
import { demoAccess, startServer } from "./support/server";
import { signIn } from "./support/sign-in";
import { storedFiles, storedRows } from "./support/stored";
import { tool } from "./support/tool";

test.afterAll(closePages);

const YEAR = new Date().getFullYear() + 1;

// Invented. Its dollars could be of either market.
const brief = (advertiser: string) => `Hello,

Please send us a proposal for this campaign.

Advertiser: ${advertiser}
Agency: Lantern Media
Objective: Awareness of a new range of running shoes among sports fans
Budget: $45,000
Flight: 1 March ${YEAR} to 30 April ${YEAR}
Markets: United States and Canada
Channels: Online video and display
`;

const email = (advertiser: string) =>
  `From: Ines Duarte <ines@lantern-media.example>
To: sales@publisher.example
Subject: RFP: spring running campaign
Date: ${new Date().toUTCString()}
Content-Type: text/plain; charset=utf-8

${brief(advertiser)}`;

const rowsFor = async (query) => (await tool("search", { kind: "rfp", query })).objects.results;

test("a dropped email is checked, corrected and confirmed once, and comes back as a PDF", async ({
  page,
  browser,
}) => {
  const word = uniqueWord();
  const advertiser = `Stride ${word}`;
  const form = page.getByRole("dialog", { name: "Check this brief" });
  const confirm = form.getByRole("button", { name: "Confirm", exact: true });
  await startSessionAs(page, "seller");
  await page.goto("/approvals");

  await test.step("each file is read, or refused by name", async () => {
    await dropFiles(page, {
      "rfp.eml": email(advertiser),
      "blank.pdf": "",
      "lunch.txt": "Shall we try the new noodle place on the corner? I can book a table.",
    });
    await expect(entryOf(page, "rfp.eml")).toContainText(`A brief for ${advertiser}Unconfirmed`);
    await expect(entryOf(page, "blank.pdf").getByRole("alert")).toContainText(/blank\.pdf.*empty/);
    await expect(entryOf(page, "lunch.txt")).toContainText("does not look like a brief");
  });

  await test.step("a field leads to its quote, and Confirm waits for the question", async () => {
    await entryOf(page, "rfp.eml").getByRole("button", { name: "Check and confirm" }).click();
    await form.getByLabel("Flight ends").focus();
    await expect(form.locator("mark[aria-current]").first()).toContainText("1 March");
    await expectAccessible(page);
    await expect(confirm).toBeDisabled();
    await confirm.press("Enter");
    await expect(form.locator("[data-open-question] input").first()).toBeFocused();
    await form.getByRole("radio", { name: /USD|US dollar/i }).check();
    await expect(confirm).toBeEnabled();
  });

  await test.step("a correction is never guessed at, and outlasts a move to another page", async () => {
    await form.getByLabel("Flight ends").fill(`05/06/${YEAR}`);
    await confirm.click();
    await expect(form.getByRole("alert")).toContainText(`5 Jun ${YEAR} or 6 May ${YEAR}`);
    await form.getByLabel("Flight ends").fill("6 May");
    await form.getByLabel("Budget", { exact: true }).fill("40-50k");
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Media buys" }).click();
    await page.waitForURL("**/media-buys");
    page.once("dialog", (asked) => void asked.dismiss());
    await Promise.all([page.waitForEvent("dialog"), page.evaluate(() => location.reload())]);
    await entryOf(page, "rfp.eml").getByRole("button", { name: "Check and confirm" }).click();
    await expect(form.getByText("Read as USD 40,000–50,000")).toBeVisible();
    expect(await rowsFor(word)).toEqual([]);
  });

  await test.step("a lost answer and a double click make one row", async () => {
    await page.route("**/tools/confirm_brief", (call) => call.fetch().then(() => call.abort()), { times: 1 });
    await confirm.click();
    await expect(form.getByRole("alert")).toContainText("cannot be reached");
    await confirm.dblclick();
    await page.waitForURL("**/exchanges/*");
    const rows = await rowsFor(word);
    expect(rows).toMatchObject([
      { origin: "uploaded", advertiser, operator: "Lantern Media", responseKind: "proposal" },
    ]);
    expect(rows[0].budget).toEqual({ min: "40000.00", max: "50000.00", currency: "USD" });
    await expect(page).toHaveURL(`/exchanges/${rows[0].id}`);
    await expect(page.getByRole("main")).toContainText(`6 May ${YEAR}`);
    await expect(composerOf(page)).toBeHidden();
    await button(page, "Composer 1 to check").click();
    await expect(
      entryOf(page, "lunch.txt").getByRole("button", { name: "Enter it as a brief anyway" }),
    ).toBeVisible();
    await page.keyboard.press("ControlOrMeta+j");
    await expect(composerOf(page)).toBeHidden();
  });

  await test.step("Pursue opens Adjust, and an approved adjustment goes nowhere by itself", async () => {
    const dialog = page.getByRole("dialog");
    await button(page, "Pursue").click();
    await button(dialog, "Pursue").click();
    await dialog.getByLabel("Price change, %").fill("2");
    await button(dialog, "Send for approval").click();
    await expect(region(page, "Open revision")).toContainText("Waiting for approval");
    const colleague = await onPhone(browser, sellers()[1]);
    await colleague.goto(page.url());
    await button(colleague, "Approve").click();
    await expect(colleague.getByText("Approved. The new pass has not gone to the client.")).toBeVisible();
    await button(colleague, "More").click();
    await colleague.getByRole("link", { name: "Settings" }).click();
    await colleague.waitForURL(/settings/);
    await colleague.close();
    await page.reload();
    await expect(region(page, "With the buyer")).toContainText("Nothing has gone to the client.");
  });

  await test.step("the pass downloads as a proposal for that advertiser", async () => {
    await page.getByRole("button", { name: "Export or share" }).click();
    await page.getByRole("button", { name: "Export", exact: true }).click();
    const downloading = page.waitForEvent("download");
    await page.getByRole("link", { name: /^Download PDF/ }).click({ timeout: 60_000 });
    const file = await readFile(await (await downloading).path(), "base64");
    const { document } = await tool("read_document", { file, name: "proposal.pdf" });
    expect(document.format).toBe("pdf");
    expect(document.text).toContain(advertiser);
    await page.keyboard.press("Escape");
  });

  await test.step("the row says that it was sent once a person marks it so", async () => {
    await button(page, "Mark as sent").click();
    await button(page.getByRole("dialog", { name: "Mark pass 2 as sent?" }), "Mark as sent").click();
    await expect(region(page, "With the buyer")).toContainText("Adjusted pass 2 was marked as sent by");
    await expect(button(page, "Mark as sent")).toHaveCount(0);
  });

  await test.step("the same document is pointed out, and its correction replaces it", async () => {
    const [first] = await rowsFor(word);
    await dropFiles(page, { "again.eml": email(advertiser) });
    await expect(entryOf(page, "again.eml")).toContainText("already in the ledger");
    await pasteText(page, brief(advertiser).replace("$45,000", "USD 70,000"));
    await entryOf(page, "Pasted text").getByRole("button", { name: "Check and confirm" }).click();
    await expect(form.getByRole("link", { name: advertiser })).toHaveAttribute(
      "href",
      `/exchanges/${first.id}`,
    );
    await form.getByRole("checkbox", { name: "Mark it as a duplicate" }).check();
    await confirm.click();
    await page.waitForURL(({ pathname }) => !pathname.endsWith(first.id));
    const [second, replaced] = await rowsFor(word);
    expect(replaced).toMatchObject({ id: first.id, duplicateOf: second.id });
  });
});

test("an upload that is cancelled, discarded or abandoned leaves nothing stored", async ({ page }) => {
  const word = uniqueWord();
  // A server of its own, where nothing else writes meanwhile.
  const location = await scratchLocation(process.env.E2E_SAMPLE_DIR);
  const server = await startServer({ demo: true, location });
  try {
    const seller = demoAccess(server.dataDir).people.find(({ role }) => role === "seller")!;
    // The ledger notes the time of each look at it, which has nothing to do with an upload.
    await cutOff(page, "record_visit");
    await signIn(page, seller, server.url);
    const stored = async () => ({
      rows: await storedRows(location),
      files: await storedFiles(server.dataDir, word),
      browser: await page.evaluate(async () => [
        { ...localStorage },
        { ...sessionStorage },
        await indexedDB.databases(),
      ]),
    });
    const before = await stored();
    expect(Object.values(before.rows).flat().join()).toContain(seller.email);

    // The server has the whole of this one, and its answer is held back until the person has cancelled.
    const received = new Promise((resolve) => {
      void page.route("**/tools/read_document", (call) => call.fetch().then(resolve), { times: 1 });
    });
    await dropFiles(page, { "cancelled.eml": email(`First ${word}`) });
    await received;
    await expect(entryOf(page, "cancelled.eml").getByRole("progressbar")).toBeVisible();
    await Promise.all([
      page.waitForEvent("requestfailed", (request) => request.url().endsWith("read_document")),
      page.getByRole("button", { name: "Cancel cancelled.eml" }).click(),
    ]);
    await expect(entryOf(page, "cancelled.eml")).toContainText("Cancelled");

    await dropFiles(page, {
      "discarded.eml": email(`Second ${word}`),
      "abandoned.eml": email(`Third ${word}`),
    });
    await entryOf(page, "discarded.eml").getByRole("button", { name: "Discard" }).click();
    await entryOf(page, "abandoned.eml").getByRole("button", { name: "Check and confirm" }).click();
    await page.getByLabel("Audience").fill(`Runners ${word}`);
    page.once("dialog", (asked) => void asked.accept());
    await page.reload();
    await expect(page.getByRole("button", { name: "Composer", exact: true })).toBeVisible();

    const after = await stored();
    expect(after).toEqual(before);
    expect(after.files.holding).toEqual([]);
  } finally {
    await server.stop();
    await location.remove();
  }
});

test("a viewer can chat, but is told that they cannot add briefs, and none is sent", async ({ page }) => {
  const sent = [];
  page.on("request", (request) => request.url().endsWith("read_document") && sent.push(request));
  await signInAs(page, "viewer");
  await dropFiles(page, { "rfp.eml": email("Stride") });
  await expect(composerOf(page)).toContainText("As a viewer, you cannot add briefs");
  await expect(button(page, "Choose files")).toHaveCount(0);
  await composerOf(page).getByRole("textbox").fill("What can you do?");
  await page.keyboard.press("Enter");
  await expect(entryOf(page, "What can you do?")).toContainText("I never approve");
  expect(sent).toEqual([]);
});
