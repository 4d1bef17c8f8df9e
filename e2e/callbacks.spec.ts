import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import { DAY_MS } from "@/lib/core/days";
import { expectAccessible } from "./support/axe";
import { asBuyer } from "./support/buyer";
import { demoAccess } from "./support/server";
import { signIn } from "./support/sign-in";

test("the running server calls a buyer back, and an admin sees why it failed and replaces the key", async ({
  page,
}) => {
  const receiver = createServer((_, response) => response.writeHead(410).end());
  const called = new Promise((resolve) => receiver.once("request", resolve));
  await new Promise<void>((resolve) => receiver.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  // A sandbox buy calls back at once, and counts in no figure that another test reads.
  const brand = { domain: "called-back.example" };
  const account = { brand, operator: "agency.example", sandbox: true };
  const [{ product_id, pricing_options }] = (
    await asBuyer("get_products", { buying_mode: "brief", brief: "Display banners", account })
  ).products;
  const { status } = await asBuyer("create_media_buy", {
    idempotency_key: crypto.randomUUID(),
    account,
    brand,
    start_time: "asap",
    end_time: new Date(Date.now() + 30 * DAY_MS).toISOString(),
    packages: [{ product_id, pricing_option_id: pricing_options[0].pricing_option_id, budget: 40_000 }],
    push_notification_config: { url: `http://${host}/private-path` },
  });
  expect(status).toBe("submitted");
  await signIn(
    page,
    demoAccess().people.find(({ role }) => role === "admin")!,
  );
  await called;
  receiver.close();

  const row = page.getByRole("listitem").filter({ hasText: host });
  await expect(async () => {
    await page.goto("/settings/callbacks");
    await expect(row).toContainText("Failed", { timeout: 2_000 });
  }).toPass();
  await row.getByText("1 attempt").click();
  await expect(row.getByRole("listitem")).toContainText("The receiver answered 410.");
  await expect(row).not.toContainText("private-path");
  await expectAccessible(page);

  const published = async () => (await fetch(`${demoAccess().adcpUrl}/jwks.json`)).text();
  const before = await published();
  await page.getByRole("button", { name: "Replace the signing key" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Replace" }).click();
  await expect(page.getByText("The key is replaced.")).toBeVisible();
  expect(await published()).not.toBe(before);
});
