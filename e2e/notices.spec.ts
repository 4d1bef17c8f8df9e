import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { asBuyer } from "./support/buyer";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

const posted = [];
const receiver = createServer(async (request, response) => {
  posted.push(JSON.parse(await text(request)).text);
  response.end("ok");
});
test.beforeAll(() => new Promise<void>((resolve) => receiver.listen(0, "127.0.0.1", resolve)));
test.afterAll(async () => {
  await tool("delete_webhook", { clientRequestId: crypto.randomUUID() });
  receiver.close();
});

test("an admin adds a webhook, and an assignment reaches it and the bell", async ({ page }) => {
  const [admin, seller] = ["admin", "seller"].map((role) =>
    demoAccess().people.find((one) => one.role === role),
  );
  await startSession(page, admin);
  await page.goto("/settings/notices");
  await page.getByLabel("Address").fill("hooks");
  await page.getByRole("button", { name: "Add webhook" }).click();
  await expect(page.getByText("Give a whole address")).toBeVisible();
  await expect(page.getByLabel("Address")).toHaveValue("hooks");
  await page.getByLabel("Address").fill(`http://127.0.0.1:${receiver.address().port}/hook`);
  await page.getByRole("button", { name: "Add webhook" }).click();
  await expect(page.getByRole("group", { name: "Signing secret" })).toContainText("whsec_");
  await page.getByRole("button", { name: "Send a test" }).click();
  await expect(page.getByText("The receiver took the test message.")).toBeVisible();

  const brand = { domain: "noticed-boots.example" };
  await asBuyer("get_products", { buying_mode: "brief", brief: "Sports video", brand });
  const [{ id }] = (await tool("search", { kind: "rfp", query: brand.domain })).objects.results;
  const { personId: ownerId } = await tool("get_notice_settings", {});
  const assignment = { action: "assign", rfpIds: [id], ownerId, clientRequestId: crypto.randomUUID() };
  await tool("change_rfps", assignment, seller);

  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  const name = page.getByRole("banner").getByText("Larkfield Media");
  expect(await name.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await page.getByRole("button", { name: /^Notices, .* unread/ }).click();
  const notice = page
    .getByRole("dialog")
    .getByRole("link", { name: /assigned the brief from noticed-boots/ })
    .first();
  await expect(notice.getByRole("img", { name: "Unread" })).toBeVisible();
  await expectAccessible(page);
  await notice.click();
  await expect(page).toHaveURL(new RegExp(`/exchanges/${id}`));
  await expect.poll(() => posted.join(), { timeout: 15_000 }).toContain(`/exchanges/${id}|`);
});
