import { type Browser, expect, type Page, test } from "@playwright/test";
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

async function openAs(browser: Browser, role: string): Promise<Page> {
  const page = await browser.newPage();
  await startSession(
    page,
    demoAccess(server.dataDir).people.find((person) => person.role === role)!,
    server.url,
  );
  await page.goto(`${server.url}/catalog/playbook`);
  if (role === "admin") await expect(saveOf(page)).toBeEnabled();
  return page;
}

const saveOf = (page: Page) => page.getByRole("button", { name: "Save", exact: true });
const guidanceOf = (page: Page) => page.getByLabel("Guidance", { exact: true });

test("a rule is replayed, saved, compared and taken back", async ({ browser }) => {
  const page = await openAs(browser, "admin");
  const { buyers, adcpUrl } = demoAccess(server.dataDir);
  const offered = async () =>
    (await sendBrief({ brief: "Sports video" }, buyers[0], adcpUrl)).products.length;
  expect(await offered()).toBeGreaterThan(0);
  await expect(page.getByText("The agent does not read it")).toBeVisible();

  const blocked = page.getByLabel("Blocked advertisers");
  await blocked.fill("Not a domain");
  await guidanceOf(page).fill("<b>Lead with video.</b>");
  await page.getByLabel("Note for this version").fill("Unpaid invoices");
  await saveOf(page).click();
  await expect(page.getByText("“Not a domain” is not a domain")).toBeVisible();
  await page.getByRole("button", { name: "Remove Not a domain" }).click();
  await blocked.fill(`https://www.${buyers[0].brand.toUpperCase()}/about`);
  await blocked.press("Enter");
  await page.getByLabel("Priorities").fill("milepost");
  const option = page.getByRole("option", { name: "Milepost" }).first();
  const bundle = await option.innerText();
  await option.click();
  await expect(page.getByRole("button", { name: `Remove ${bundle}` })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Replay recent briefs" }).click();
  await expect(page.getByRole("dialog")).toContainText(buyers[0].brand);
  await page.keyboard.press("Escape");
  expect(await offered()).toBeGreaterThan(0);

  await saveOf(page).click();
  await expect(page.getByText("Version 2 is active.")).toBeVisible();
  expect(await offered()).toBe(0);

  await page.getByRole("link", { name: "Changes in version 2" }).click();
  const changes = page.getByRole("region", { name: "Changes from version 1 to version 2" });
  await expect(changes.getByRole("listitem")).toHaveText([
    `Blocks ${buyers[0].brand}.`,
    `Favours ${bundle}.`,
  ]);
  await expect(changes.getByRole("insertion")).toContainText("<b>Lead with video.</b>");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Version 1", exact: true }).click();
  await page.getByRole("button", { name: "Make this version active" }).click();
  await page.getByRole("button", { name: "Activate" }).click();
  await expect(page.getByText("Version 1 is active.")).toBeVisible();
  expect(await offered()).toBeGreaterThan(0);
});

test("a save from a stale base keeps the typed text and the other person's rule", async ({ browser }) => {
  const [mine, theirs] = [await openAs(browser, "admin"), await openAs(browser, "admin")];
  await guidanceOf(mine).fill("An afternoon's writing.");
  await theirs.getByLabel("Default posture").selectOption("Hold value");
  await expect(theirs.getByText("Premium inventory first")).toBeVisible();
  await saveOf(theirs).click();
  await expect(theirs.getByText("Saved.")).toBeVisible();

  await saveOf(mine).click();
  await expect(mine.getByText("Default posture is now: Hold value")).toBeVisible();
  await expect(guidanceOf(mine)).toHaveValue("An afternoon's writing.");
  await mine.getByRole("link", { name: "See all that it changed" }).click();
  await expect(mine.getByText("The default posture goes from Direct fit to Hold value.")).toBeVisible();
  await mine.getByRole("link", { name: "Back to the editor" }).click();
  await saveOf(mine).click();
  await expect(mine.getByText("Saved.")).toBeVisible();

  await theirs.reload();
  await expect(guidanceOf(theirs)).toHaveValue("An afternoon's writing.");
  await expect(theirs.getByLabel("Default posture")).toHaveValue("hold_value");
});

test("a seller reads the Playbook, and a wrong version says so", async ({ browser }) => {
  const page = await openAs(browser, "seller");
  await expect(page.getByRole("heading", { name: "Rules for the agent" })).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await page.goto(`${server.url}/catalog/playbook?version=99999999999`);
  await expect(page.getByRole("heading", { name: "There is no version 99999999999" })).toBeVisible();
});
