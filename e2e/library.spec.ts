import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { button, region } from "./support/adjust";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { transferOf } from "./support/composer";
import { rowsOf, startSessionAs, uniqueWord } from "./support/ledger";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

/** Sends a live brief, and gives its exchange and its first product. */
async function ask(brief: string) {
  const { products } = await sendBrief({ brief });
  const [{ id }] = (await tool("search", { kind: "rfp", query: brief })).objects.results;
  return { id, lead: products[0].name };
}

test("what we sent is attached and endorsed, teaches a similar brief, and is unendorsed", async ({
  page,
}) => {
  // Subjects that no other test's brief has, so that the lesson changes none of their answers.
  const subject = `${uniqueWord()} ${uniqueWord()}`;
  const first = await ask(`A display campaign for ${subject}`);
  await startSessionAs(page, "seller");
  await page.goto(`/exchanges/${first.id}`);
  const [library, dialog] = [region(page, "Library"), page.getByRole("dialog")];

  await button(library, "Attach what we sent").click();
  await button(dialog, "Attach").click();
  await expect(dialog).toContainText("Choose a file or paste the text.");
  const buffer = Buffer.from(`For ${subject}: Farther Travel Display, and Milepost Autos Display.`);
  const dataTransfer = await transferOf(page, { "proposal.txt": buffer.toString() });
  await dialog.getByLabel("Or paste the text").dispatchEvent("drop", { dataTransfer });
  await button(dialog, "Attach").click();
  await expect(library.getByRole("link", { name: "proposal.txt" })).toBeVisible();

  await button(library, "Endorse").click();
  await dialog.getByRole("button", { name: /Remove Milepost/ }).click();
  await dialog.getByLabel("Commentary").fill("Travellers loved it");
  await expectAccessible(page);
  await button(dialog, "Endorse").click();
  await expect(library.getByRole("listitem")).toHaveText(["Farther Travel Display"]);
  await page.goto(`/?library=endorsed&q=${subject}`);
  await expect(rowsOf(page)).toContainText(["Endorsed"]);

  const second = await ask(`Display ads for ${subject}`);
  expect([first.lead === second.lead, second.lead]).toEqual([false, "Farther Travel Display"]);
  await page.goto(`/exchanges/${second.id}`);
  await page.getByRole("link", { name: /Taught guidance/ }).click();
  await expect(dialog).toContainText("Travellers loved it");
  await button(dialog, "Unendorse").click();
  await expect(dialog).toContainText("Not endorsed, so it shapes no answer.");
  await expectAccessible(page);
  expect((await ask(`Display ads for ${subject}`)).lead).toBe(first.lead);

  await dialog.getByRole("link", { name: "proposal.txt" }).click();
  await expect(dialog).toContainText(buffer.toString());
  const download = page.waitForEvent("download");
  await dialog.getByRole("link", { name: /Download/ }).click();
  expect((await download).suggestedFilename()).toBe("proposal.txt");

  await page.goto(`/exchanges/${second.id}`);
  await library.getByRole("link", { name: "Ask for missing material" }).click();
  await dialog.getByLabel("What is missing").fill(`A case study on ${subject}`);
  await button(dialog, "Ask").click();
  const wanted = page.getByRole("listitem").filter({ hasText: subject });
  await expect(wanted.getByRole("link", { name: "Open the pass" })).toHaveAttribute(
    "href",
    new RegExp(second.id),
  );
  await expectAccessible(page);
  await button(wanted, "Supply it").click();
  await dialog.getByLabel("Or paste the text").fill("First draft");
  await button(dialog, "Add").click();
  await wanted.getByRole("link", { name: "First draft" }).click();
  await button(dialog, "Replace").click();
  const replacing = page.getByRole("dialog", { name: "Replace" });
  await replacing.getByLabel("Or paste the text").fill("Final wording");
  await button(replacing, "Replace").click();
  await expect(page.getByRole("dialog", { name: "First draft" })).toContainText("Final wording");
});

test("past briefs come in from a spreadsheet, and singly beside their response", async ({ page }) => {
  const word = uniqueWord();
  await startSessionAs(page, "seller");
  await page.goto("/library/import");
  const buffer = Buffer.from(
    `Date,Advertiser,Brief,Result,Won value\n01/02/2019,${word},Kites,Won,$900\nsoon,Bad,Hats,,`,
  );
  await page.getByLabel("Spreadsheet").setInputFiles({ name: "past.csv", mimeType: "text/csv", buffer });
  await page.getByRole("button", { name: /Feb/ }).click();
  await expect(page.getByRole("list", { name: "Rows left out" })).toHaveText(/^Row 3, Bad/);
  await expectAccessible(page);
  await button(page, "Import 1 RFP").click();
  await expect(page.getByText("Imported 1 RFP.")).toBeVisible();

  await page.getByRole("link", { name: "Materials" }).click();
  await button(page, "Add material").click();
  await page.getByLabel("Or paste the text").fill(`Our ${word} proposal`);
  await page.keyboard.press("Escape");
  await expect(page.getByText("What you typed is not saved.")).toBeVisible();
  await button(page, "Add").click();
  await button(page, "Enter a past brief").click();
  const form = page.getByRole("dialog", { name: "Enter a past brief" });
  await form.getByLabel("Brief").fill(`Yo-yos from ${word}`);
  await form.getByLabel("Date received").fill("2999-01-01");
  await button(form, "Import brief").click();
  await expect(form).toContainText("cannot be dated after today");
  await form.getByLabel("Date received").fill("2019-05-06");
  await button(form, "Import brief").click();
  await expect(page.getByRole("dialog").getByRole("link", { name: /Yo-yos/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/?q=${word}`);
  await expect(rowsOf(page)).toContainText([/Yo-yos.*Not answered here/s, /Kites.*Won/s]);
  await rowsOf(page).last().getByRole("link").first().click();
  await expect(page.getByText("Your agent did not answer it.")).toBeVisible();
});

test("an admin clears a passage and accepts a claim, and a new pass quotes the passage", async ({ page }) => {
  const word = uniqueWord();
  const [claim, passage] = [
    `Six in ten ${word} fans read us daily.`,
    `We have covered ${word} from the start.`,
  ];
  const site = createServer((_, response) =>
    response.end(`<html><p>${claim}</p><h2>History</h2><p>${passage}</p></html>`),
  );
  await once(site.listen(0, "127.0.0.1").unref(), "listening");
  const { id } = await ask(`A display campaign for ${word}`);
  await startSession(
    page,
    demoAccess().people.find(({ role }) => role === "admin")!,
  );
  await page.goto("/library");
  await button(page, "Add material").click();
  await page.getByLabel("Source").selectOption("site");
  await page.getByLabel("Address").fill(`http://127.0.0.1:${site.address().port}/advertise`);
  await button(page, "Add").click();

  const candidates = page.getByRole("list", { name: "Candidates" });
  await button(candidates, "Accept").click();
  site.close();
  // A subject that no other test's brief has, so that the item joins none of their pitches.
  await page.getByLabel("Subjects").fill(word);
  await button(page, "Confirm").click();
  await expect(candidates).toContainText("Corrected");
  await page.getByText("Passages (2, none reusable)").click();
  await button(page, "Mark reusable").last().click();
  await expect(page.getByText("Passages (2, 1 reusable)")).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/exchanges/${id}`);
  await button(page, "Quote a passage").click();
  await page.getByLabel(passage).check();
  await button(page, "Answer again").click();
  await expect(page.getByRole("link", { name: /Quoted from/ }).first()).toBeVisible();
  await expect(page.getByRole("main")).toContainText(passage);
  await button(page, "File this answer").click();
  await expect(page.getByRole("dialog")).toContainText(claim);
});
