import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { demoAccess, startServer, type TestServer } from "./support/server";
import { startSession } from "./support/sign-in";

let server: TestServer;
test.beforeAll(async () => {
  test.setTimeout(90_000);
  server = await startServer({ demo: true });
});
test.afterAll(() => server.stop());

const STATEMENT = "A garden centre sold 1,400 more rose bushes in <b>one</b> spring.";

test("a case study is written and confirmed, and only then is the proof in a pitch", async ({ page }) => {
  const admin = demoAccess(server.dataDir).people.find(({ role }) => role === "admin");
  const pitch = page.getByRole("region", { name: "The pitch" });
  const sheet = page.getByRole("dialog");

  async function openNewPass() {
    const response = await page.request.post(`${server.url}/api/v3/tools/save_rfp`, {
      headers: { authorization: `Bearer ${admin.apiKey}` },
      data: {
        clientRequestId: crypto.randomUUID(),
        action: "create",
        origin: { kind: "quick" },
        purpose: "setup_test",
        request: { brief: "A media plan in display for our garden centres" },
      },
    });
    const { data, error } = await response.json();
    expect(error).toBeNull();
    await page.goto(`${server.url}/exchanges/${data.rfpId}`, { waitUntil: "networkidle" });
  }

  await startSession(page, admin, server.url);
  await page.goto(`${server.url}/catalog/marketing`);
  let reloads = 0;
  page.on("request", (request) => (reloads += Number(request.isNavigationRequest())));
  await page.getByRole("button", { name: "Add marketing item" }).click();
  await sheet.getByLabel("Kind").selectOption("Case study");
  await sheet.getByLabel("Title").fill("Roses on Hearth");
  await sheet.getByLabel("What the buyer reads").fill(STATEMENT);
  await sheet.getByLabel("Source").fill("Their till report");
  await sheet.getByRole("button", { name: "Add marketing item" }).click();
  await expect(sheet.getByLabel("Sectors")).toHaveAccessibleDescription(
    /Name a sector, a subject or a product/,
  );

  await sheet.getByLabel("Subjects").fill("gardening");
  await sheet.getByLabel("Subjects").press("Enter");
  await sheet.getByLabel("Products it ran on").fill("Hearth");
  await page.getByRole("option", { name: "Hearth Home and Garden Display" }).click();
  await sheet.getByRole("button", { name: "Add marketing item" }).click();
  await expect(sheet).toContainText("Not confirmed, so no pitch uses it");
  await expect(sheet).toContainText("Hearth Home and Garden Display");
  await expect(page.getByRole("main", { includeHidden: true })).toContainText("Roses on Hearth");
  await expectAccessible(page);
  expect(reloads).toBe(0);
  const address = page.url();

  await openNewPass();
  await expect(pitch).toContainText("Hearth Home and Garden Display");
  await expect(pitch).not.toContainText("rose bushes");

  await page.goto(address);
  await sheet.getByRole("button", { name: "Confirm" }).click();
  await expect(sheet).toContainText(/Confirmed by .+ on \d+ \w+ \d{4}/);

  await openNewPass();
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("The pitch");
  const appendix = page.getByRole("region", { name: "Plan appendix" });
  await expect(appendix.getByRole("table", { name: "Products" })).toBeVisible();
  await expect(appendix.getByRole("list", { name: "What fed the whole pass" })).toContainText(
    "Your marketing Roses on Hearth",
  );
  await pitch.getByRole("button", { name: STATEMENT }).press("Enter");
  await expectAccessible(page);
  await pitch
    .getByRole("group", { name: "Sources" })
    .getByRole("link", { name: /Roses on Hearth/ })
    .click();

  await expect(sheet.getByLabel("Source")).toHaveValue("Their till report");
  await sheet.getByLabel("What the buyer reads").fill("A garden centre sold 14,000 more.");
  await sheet.getByRole("button", { name: "Save", exact: true }).click();
  await expect(sheet).toContainText("Not confirmed");
});
