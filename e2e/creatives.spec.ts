import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { asBuyer } from "./support/buyer";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";

test("a seller reads a creative as text, with nothing loaded, and the buyer reads the rejection", async ({
  page,
}) => {
  let connections = 0;
  const host = createServer((_, response) => response.end()).on("connection", () => (connections += 1));
  await new Promise<void>((resolve) => host.unref().listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(host.address() as AddressInfo).port}/ad`;
  const markup = `<img src="${url}"><script src="${url}"></script>`;
  const id = crypto.randomUUID();
  await asBuyer("sync_creatives", {
    idempotency_key: id,
    account: { account_id: demoAccess().buyers[0].accountId },
    creatives: [
      {
        creative_id: id,
        name: markup,
        format_kind: "html5",
        assets: {
          tag: { asset_type: "html", content: markup },
          backup: { asset_type: "image", url, width: 300, height: 250 },
        },
      },
    ],
  });

  await startSession(
    page,
    demoAccess().people.find(({ role }) => role === "seller")!,
  );
  await page.goto(`/media-buys/creatives?q=${id}`);
  const creative = page.getByRole("article", { name: markup });
  await expect(creative.locator("pre")).toHaveText(markup);
  await expect(creative.locator("code")).toHaveText(url);
  // The content security policy would hide an attempt to load, so look for the elements too.
  await expect(creative.locator("img, script, iframe, a")).toHaveCount(0);
  await expectAccessible(page);

  await creative.getByRole("button", { name: "Reject" }).click();
  await page.getByLabel("Reason").fill("Send it over HTTPS.");
  await page.getByRole("button", { name: "Reject the creative" }).click();
  await expect(creative).toContainText("The buyer is told: Send it over HTTPS.");
  expect((await asBuyer("list_creatives", { filters: { creative_ids: [id] } })).creatives).toMatchObject([
    { status: "rejected", ext: { demand_inbox: { reason: "Send it over HTTPS." } } },
  ]);
  expect(connections).toBe(0);
  host.close();
});
