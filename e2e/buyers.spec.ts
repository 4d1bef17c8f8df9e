import { exec } from "node:child_process";
import { promisify } from "node:util";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { closePages } from "./support/close-pages";
import { demoAccess, startServer, type TestServer } from "./support/server";
import { startSession } from "./support/sign-in";

test.afterAll(closePages);

let server: TestServer;
test.beforeAll(async () => {
  server = await startServer({ demo: true });
});
test.afterAll(() => server.stop());

async function visit(page: Page, role: string, path: string): Promise<void> {
  await startSession(
    page,
    demoAccess(server.dataDir).people.find((person) => person.role === role)!,
    server.url,
  );
  await page.goto(`${server.url}/catalog/buyers${path}`);
}

const shown = (page: Page, name: string) => page.getByRole("group", { name }).getByRole("code").innerText();

async function addBuyer(page: Page, name: string): Promise<{ token: string; command: string }> {
  await visit(page, "admin", "?open=new");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("button", { name: "Add buyer" }).click();
  return { token: await shown(page, "New token"), command: await shown(page, "A request to try") };
}

/** Runs a command as a person's terminal would, but never through a proxy. */
async function paste(command: string) {
  return JSON.parse((await promisify(exec)(command, { env: { PATH: process.env.PATH } as never })).stdout);
}

test("a new buyer's request works as pasted, until its token is revoked", async ({ page }) => {
  const { token, command } = await addBuyer(page, "Northwind's agent");
  expect(await shown(page, "Your AdCP address")).toBe(demoAccess(server.dataDir).adcpUrl);
  expect((await paste(command)).result.structuredContent.products.length).toBeGreaterThan(0);
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await page.mouse.click(100, 400);
  await expect(page.getByText("Copy it, then press Done.")).toBeVisible();
  expect(await shown(page, "New token")).toBe(token);
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByLabel("Brand").fill("half-typ");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Northwind's agent" }).click();
  await expect(page.getByLabel("Brand")).toHaveValue("half-typ");
  await page.getByLabel("Brand").fill("heron.example");
  await page.getByLabel("Operator").fill("northwind.example");
  await page.getByRole("button", { name: "Add account" }).click();
  await expect(page.getByText("Through northwind.example")).toBeVisible();
  await expect(page.getByLabel("Brand")).toHaveValue("");

  await page.getByRole("button", { name: "Issue another token" }).click();
  const second = await shown(page, "A request to try");
  expect(await page.content()).not.toContain(token);
  await page.getByRole("button", { name: `Revoke the token ending in ${token.slice(-4)}` }).click();
  await page.getByRole("button", { name: "Revoke", exact: true }).click();
  await expect(page.getByText("Revoked", { exact: true })).toBeVisible();
  expect((await paste(command)).error.data.adcp_error.code).toMatch(/^AUTH_/);
  expect((await paste(second)).result.structuredContent.products.length).toBeGreaterThan(0);

  await page.getByLabel("Buyer’s name").fill("Northwind");
  await page.getByRole("button", { name: "Rename" }).click();
  await expect(page.getByRole("heading", { name: "Northwind", exact: true })).toBeVisible();
  await expect(page.getByLabel("Buyer’s name")).toHaveValue("Northwind");
});

test("a declared account is approved, and gets its terms and its sector", async ({ page }) => {
  const { token } = await addBuyer(page, "Quayside");
  const { buyers, adcpUrl } = demoAccess(server.dataDir);
  const account = { brand: { domain: "kestrel.example" }, operator: "quayside.example" };
  async function priced(): Promise<number> {
    const { products } = await sendBrief(
      { brief: "Sports video", account },
      { ...buyers[0], token },
      adcpUrl,
    );
    const prices = products.map(({ pricing_options: [option] }) => option.fixed_price ?? 0);
    return prices.reduce((sum, price) => sum + price);
  }
  const publicPrices = await priced();
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByText("Waiting for approval")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Approve kestrel.example through quayside.example" }).click();
  await expect(page.getByText("Approved", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Close" }).click();

  await page.getByRole("link", { name: "Terms" }).click();
  await page.getByRole("button", { name: "Add terms" }).click();
  await page.getByLabel("Brand").fill("https://www.Kestrel.example/shop");
  await page.getByLabel("Discount").fill("150");
  await page.getByRole("button", { name: "Add terms" }).click();
  await expect(page.getByText("from 0 to 100")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Discount").fill("5%");
  await page.getByRole("button", { name: "Add terms" }).click();
  const link = await page.getByRole("link", { name: "kestrel.example" }).getAttribute("href");
  expect(await priced()).toBeLessThan(publicPrices);

  await page.getByRole("link", { name: "Sectors" }).click();
  await page.getByRole("button", { name: "Add sector" }).click();
  await page.getByLabel("Advertiser", { exact: true }).fill("Kestrel.example");
  await page.getByLabel("Sector", { exact: true }).fill("Pets");
  await page.getByRole("button", { name: "Add sector" }).click();
  await expect(page.getByRole("row", { name: "kestrel.example Pets" })).toBeVisible();
  await page.goto(`${server.url}/?q=kestrel`);
  await expect(page.getByRole("row", { name: /kestrel\.example.*Pets/ })).toHaveCount(2);

  await page.goto(`${server.url}/catalog/buyers${link}`);
  await expect(page.getByLabel("Discount", { exact: false }).last()).toHaveValue("5");
  await page.goto(`${server.url}/catalog/buyers?open=terms_gone`);
  await expect(page.getByText("This set of terms no longer exists")).toBeVisible();
});

test("trusting a buyer takes a colleague, who can change nothing else", async ({ page, browser }) => {
  await addBuyer(page, "Trusted");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByText("skip the approval queue")).toBeVisible();
  await page.getByRole("button", { name: "Turn on" }).click();
  await expect(page.getByText("Waiting for a colleague")).toBeVisible();
  await expect(page.getByRole("button", { name: "Approve", exact: true })).toHaveCount(0);

  const seller = await browser.newPage();
  await visit(seller, "seller", new URL(page.url()).search);
  await seller.getByRole("button", { name: "Approve", exact: true }).click();
  await expect(seller.getByRole("region", { name: "Auto-approve" })).toContainText("approved it.");
  await expect(seller.getByRole("dialog").getByRole("button")).toHaveText(["", "Copy"]);
});
