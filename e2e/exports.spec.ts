import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { closePages } from "./support/close-pages";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

test.afterAll(closePages);

test("a seller gets a steered pass approved, exports it, shares it and revokes the link", async ({
  page,
  browser,
}) => {
  const seller = demoAccess().people.find(({ role }) => role === "seller")!;
  const brief = {
    action: "create",
    clientRequestId: crypto.randomUUID(),
    origin: { kind: "manual", advertiser: "Tern Kayaks" },
    purpose: "live",
    request: { brief: "Sports video and display", budget: { amount: 80_000, currency: "USD" } },
    strategy: { posture: "hold_value" },
  };
  const { rfpId, turnId } = await tool("save_rfp", brief, seller);
  const readPass = async () => (await tool("get", { kind: "rfp_turn", id: turnId })).object;
  await startSession(page, seller);
  await page.goto(`/exchanges/${rfpId}`);
  const open = page.getByRole("button", { name: "Export or share" });
  const dialog = page.getByRole("dialog", { name: "Export or share pass 1" });

  await open.click();
  await expect(dialog).toContainText("needs approval before it goes to a buyer");
  await expect(dialog.getByRole("button", { name: "Export", exact: true })).toBeDisabled();
  await expect(dialog.getByRole("button", { name: "Create link" })).toBeDisabled();
  await dialog.getByRole("button", { name: "Ask for approval" }).click();
  await expect(dialog).toContainText("waiting for a colleague’s approval");
  const { approvalId } = (await readPass()).release;
  await tool("decide_approval", { approvalId, decision: "approve", clientRequestId: crypto.randomUUID() });
  await page.keyboard.press("Escape");
  await expect(open).toBeFocused();

  await open.click();
  await expect(dialog.getByLabel("Language")).toHaveValue("en");
  await expect(dialog).not.toContainText("stays in English");
  for (const language of ["German", "Spanish", "Dutch", "French"]) {
    await dialog.getByLabel("Language").selectOption(language);
    await expect(dialog.getByText(new RegExp(`The pitch stays in English.*${language}`))).toBeVisible();
  }
  await expect(dialog.getByRole("region", { name: "Share links" })).toContainText("pitch stays in English");
  await dialog.getByRole("button", { name: "Export", exact: true }).click();
  const downloading = page.waitForEvent("download");
  await dialog.getByRole("link", { name: "Download PDF, French" }).click();
  const pdf = await readFile(await (await downloading).path());
  expect(pdf.toString("latin1", 0, 5)).toBe("%PDF-");
  const [{ downloadUrl }] = (await readPass()).representations;
  const withKey = (key: string) => fetch(downloadUrl, { headers: { authorization: `Bearer ${key}` } });
  expect(pdf.equals(Buffer.from(await (await withKey(seller.apiKey)).arrayBuffer()))).toBe(true);
  expect((await withKey("invented")).status).toBe(401);
  expect((await fetch(downloadUrl)).status).toBe(401);
  const signedOut = await fetch(downloadUrl, { headers: { accept: "text/html" }, redirect: "manual" });
  expect(signedOut.status).toBe(303);

  await dialog.getByRole("button", { name: "Create link" }).click();
  const url = await dialog.getByRole("group", { name: "Your new link" }).getByRole("code").innerText();
  await expectAccessible(page);
  await page.request.get(url);

  const client = await browser.newPage();
  await client.goto(url);
  await expect(client.getByRole("heading", { level: 1 })).toContainText("Tern Kayaks");
  await expect(client.getByRole("link", { name: "Plan média" })).toBeVisible();
  await expectAccessible(client);

  await page.reload();
  await expect(page.getByRole("region", { name: "With the buyer" })).toContainText("Pass 1: link opened.");
  await open.click();
  const link = dialog.getByRole("list", { name: "Links" });
  await expect(link).toContainText("Opened once");
  await link.getByRole("button", { name: /^Revoke/ }).click();
  await page
    .getByRole("dialog", { name: "Revoke this link?" })
    .getByRole("button", { name: "Revoke" })
    .click();
  await expect(link).toContainText("Revoked by");
  await client.reload();
  await expect(client.getByRole("heading")).toHaveText("This link is not available");
  await client.close();
});
