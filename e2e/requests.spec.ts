import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { composerOf, transferOf } from "./support/composer";
import { uniqueWord } from "./support/ledger";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

test("the owner loads messages, rules on one, makes it a rule and leaves with a draft", async ({ page }) => {
  const { people } = demoAccess();
  const desks = await Promise.all(people.map((person) => tool("get_request_desk", {}, person)));
  const owner = people[desks.findIndex(({ isOwner }) => isOwner)]!;
  await startSession(page, owner);
  const word = uniqueWord();
  const firm = `Quillon ${word}`;
  const row = (name, organization, day, ask) => `${name},${organization},2026-03-0${day},${ask}`;
  const week = [
    "Name,Organization,Date,Message",
    row("Ansel Brook", firm, 2, "Is your lighthouse photograph available as a print?"),
    row("Bryn Calder", firm, 3, "Which typeface is on your masthead?"),
    row("Cora Dunmore", `Tessel ${word}`, 4, "Who drew the heron on your calendar?"),
  ].join("\n");

  await page.goto("/requests");
  await expect(page.getByRole("button", { name: "Add messages" })).toBeEnabled();
  await page.dispatchEvent("main", "drop", { dataTransfer: await transferOf(page, { "week.csv": week }) });
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Load messages" }).click();
  await expect(dialog).toContainText("3 new. 3 are unsure");
  await expect(dialog.getByRole("row", { name: /Bryn Calder/ })).toContainText("Unsure");
  await expect(composerOf(page)).toHaveCount(0);
  await dialog.getByRole("link", { name: "Rule on the unsure" }).click();

  const search = page.getByRole("searchbox", { name: "Search this pile" });
  const pile = page.getByRole("list", { name: "Requests", exact: true }).getByRole("listitem");
  await search.fill(word);
  await expect(pile).toHaveCount(3);
  await expect(page.getByRole("article", { name: /Ansel Brook/ })).toBeVisible();
  await page.getByLabel("Note", { exact: true }).fill("They resell our artwork");
  await page.keyboard.press("Enter");
  await page.keyboard.press("d");

  // The ruling settles one request, and the next one opens.
  await expect(page.getByRole("article", { name: /Bryn Calder/ })).toContainText("Unsure");
  await expect(pile).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press("r");
  await expect(dialog.getByRole("region", { name: "What it would decide" })).toContainText("Bryn Calder");
  await dialog.getByRole("button", { name: "Make the rule" }).click();
  await expect(pile).toHaveText([/Cora Dunmore/]);
  await expect(page.getByRole("article", { name: /Cora Dunmore/ })).toBeVisible();

  await page.getByRole("link", { name: "Rules", exact: true }).click();
  const rule = page.getByRole("list", { name: "Standing rules" }).locator("> li").filter({ hasText: firm });
  await expect(rule).toContainText("Declines people");
  await expect(rule).toContainText("They resell our artwork");
  await rule.getByText("It has decided 1 request").click();
  await rule.getByRole("link", { name: /Bryn Calder/ }).click();

  const draft = page.getByRole("region", { name: "Draft" });
  await expect(draft).toContainText("Which typeface is on your masthead?");
  const { request } = await tool("get_request", { id: new URL(page.url()).searchParams.get("open") }, owner);
  expect(request.reasons.join()).toContain("standing rule");
  for (const reason of request.reasons) {
    await expect(page.getByRole("region", { name: "Why" })).toContainText(reason);
    await expect(draft).not.toContainText(reason);
  }
  await expect(draft).not.toContainText(/\brul(e|ing)\b|resell/i);

  const downloading = page.waitForEvent("download");
  await draft.getByRole("button", { name: "Download .eml" }).click();
  expect(await readFile(await (await downloading).path(), "utf8")).toContain("Bryn");
  await draft.getByRole("button", { name: "Mark as sent" }).click();
  await expect(page.getByRole("article", { name: /Bryn Calder/ })).toBeHidden();
  await page.goto(`/requests?pile=done&q=${word}`);
  await expect(pile).toHaveText([/Bryn Calder.*Marked as sent/]);
});
