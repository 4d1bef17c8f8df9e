import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { DAY_MS } from "@/lib/core/days";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { demoAccess } from "./support/server";
import { signIn, startSession } from "./support/sign-in";

const person = (role) => demoAccess().people.find((each) => each.role === role);

/** Books from the wholesale catalog, so that the buy has no exchange. */
async function bookUnattributed(request, poNumber) {
  const { adcpUrl, buyers } = demoAccess();
  const { token, accountId, brand } = buyers[0];
  const { products } = await sendBrief({ buying_mode: "wholesale" });
  const [offer] = products.flatMap(({ product_id, pricing_options }) =>
    pricing_options
      .filter((option) => option.pricing_model === "cpm" && option.fixed_price && option.currency === "USD")
      .map(({ pricing_option_id, min_spend_per_package = 0 }) => ({
        product_id,
        pricing_option_id,
        budget: Math.max(5000, min_spend_per_package),
      })),
  );
  const order = {
    idempotency_key: randomUUID(),
    account: { account_id: accountId },
    brand: { domain: brand },
    po_number: poNumber,
    start_time: "asap",
    end_time: new Date(Date.now() + 30 * DAY_MS).toISOString(),
    packages: [offer],
  };
  const reply = await request.post(adcpUrl, {
    headers: { authorization: `Bearer ${token}` },
    data: {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "create_media_buy", arguments: order },
    },
  });
  const { structuredContent } = (await reply.json()).result;
  expect(structuredContent.status, JSON.stringify(structuredContent)).toBe("submitted");
}

test("a seller takes a buy from approval to delivered spend, and a viewer only reads it", async ({
  page,
  request,
}) => {
  const poNumber = `PO${Date.now()}`;
  await sendBrief({ brief: `Sports display for ${poNumber}` });
  await bookUnattributed(request, poNumber);

  await signIn(page, person("seller"));
  await page.getByRole("link", { name: "Media buys" }).click();
  await page.getByLabel("Search media buys").fill(poNumber);
  await page.waitForURL(new RegExp(poNumber));
  const row = page.getByRole("row").filter({ hasText: poNumber });
  await expect(row).toContainText("Unattributed");
  await expectAccessible(page);
  await row.getByRole("link").click();
  await expect(page.getByText("This buy is not an order until someone approves it.")).toBeVisible();
  await expect(page.getByRole("button", { name: /Order sheet/ })).toHaveCount(0);
  const address = page.url();

  await page.getByRole("link", { name: "Open the approval" }).click();
  await page.waitForURL(/approvals#/);
  const card = page.locator(new URL(page.url()).hash);
  await card.getByRole("button", { name: "Approve" }).click();
  await expect(card.getByRole("button", { name: "Approve" })).toHaveCount(0);
  await page.goto(address);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Order sheet (CSV)" }).click();
  const [lineItem] = /^.*?pkg_\w+/m.exec(readFileSync(await (await download).path(), "utf8"));

  await page.getByRole("button", { name: "Link to an exchange" }).click();
  await page.getByRole("radio", { name: new RegExp(poNumber) }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save link" }).click();
  await expect(page.getByRole("link", { name: "Open exchange" })).toBeVisible();

  await page.getByRole("link", { name: "Load a report" }).click();
  const today = new Date().toISOString().slice(0, 10);
  const report = `Date;Line item;Revenue\n${today};${lineItem.replaceAll('"', "")};1.250\n${today};House promotion;3\n`;
  await page
    .getByLabel("Spreadsheet")
    .setInputFiles({ name: "today.csv", mimeType: "text/csv", buffer: Buffer.from(report) });
  await expect(page.getByRole("button", { name: "Load delivery" })).toBeDisabled();
  await page.getByRole("button", { name: "1250 (over a thousand)" }).click();
  await expect(page.getByRole("table", { name: "Delivered spend" })).toContainText("USD 1,250");
  await expect(page.getByRole("region", { name: /no package matches/ })).toContainText("House promotion");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Load delivery" }).click();
  await expect(page.getByText("Loaded. 1 figure recorded.")).toBeVisible();

  await page.goto(address);
  await page.getByRole("button", { name: "Record delivery" }).click();
  await page.getByLabel("Day", { exact: true }).fill("2099-01-01");
  await page.getByLabel("Spend (USD)").fill("1,300");
  await page.getByRole("button", { name: "Record", exact: true }).click();
  await expect(page.getByText("has not come yet")).toBeVisible();
  await page.getByLabel("Day", { exact: true }).fill(today);
  await page.getByRole("button", { name: "Record", exact: true }).click();
  await expect(page.getByRole("table", { name: "Delivery" })).toContainText("USD 1,300.00");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Open exchange" }).click();
  await page.waitForURL(/exchanges/);
  await expect(page.getByText("USD 1,300").first()).toBeVisible();

  await page.context().clearCookies();
  await startSession(page, person("viewer"));
  await page.goto(address);
  await expect(page.getByRole("main").getByRole("button")).toHaveText([/XLSX/, /CSV/]);
});
