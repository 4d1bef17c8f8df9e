import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import {
  cellsOf,
  cutOff,
  expectView,
  idsOf,
  openLedger,
  rowsOf,
  sendBriefs,
  startSessionAs,
  tileOf,
  uniqueWord,
} from "./support/ledger";
import { startServer } from "./support/server";

test("an empty ledger says where briefs go, and invents no figure", async ({ page }) => {
  const server = await startServer();
  try {
    await page.goto(/\S+\/set-up\/\S+/.exec(server.output)![0]);
    await page.getByLabel("Your name").fill("Noor Haddad");
    await page.getByLabel("Email").fill("noor@harbour.example");
    await page.getByLabel("Password", { exact: true }).fill("a long and private phrase");
    await page.getByLabel("Storefront name").fill("Harbour Press");
    await page.getByRole("button", { name: "Create storefront" }).click();

    await expect(page.getByRole("heading", { name: "No briefs yet" })).toBeVisible();
    await expect(page.getByText(`${server.url}/api/adcp/`)).toBeVisible();
    await expect(tileOf(page, "Briefs YTD").getByText("0", { exact: true })).toBeVisible();
    for (const name of ["Answered", "Win rate", "Average grade", "Agent vs human", "Booked YTD"]) {
      await expect(tileOf(page, name)).toContainText("Unavailable");
      await expect(tileOf(page, name)).not.toContainText("0");
    }
    await expectAccessible(page);
  } finally {
    await server.stop();
  }
});

test("a viewer reads the annotations and has nothing to edit them with", async ({ page }) => {
  await startSessionAs(page, "viewer");
  await openLedger(page, "?grade=A");
  await expect(cellsOf(page, "grade").first()).toHaveText("A");
  await expect(rowsOf(page).getByRole("button")).toHaveCount(0);
  await page.keyboard.type("jglfj");
  await expect(rowsOf(page).nth(1).getByRole("link")).toBeFocused();
  await expectAccessible(page);
});

test.describe("as a seller", () => {
  test.beforeEach(({ page }) => startSessionAs(page, "seller"));

  test("markup and very long text stay text, inside their cells", async ({ page }) => {
    const word = uniqueWord();
    const markup = `<img src=x onerror="document.title='${word}'"></script><b>bold</b>`;
    await sendBrief({ brief: `${markup} ${word} video ${"w".repeat(5_000)}` });
    await openLedger(page, `?q=${word}`);
    await page.getByRole("button", { name: "Add feedback" }).click();
    await page.getByRole("textbox", { name: "Feedback" }).fill(markup);
    await page.getByRole("button", { name: "Save", exact: true }).click();

    await expect(cellsOf(page, "feedback")).toHaveText(markup);
    await expect(cellsOf(page, "brief")).toContainText(markup);
    await expect(rowsOf(page).locator("img, b")).toHaveCount(0);
    for (const width of [1440, 390]) {
      await page.setViewportSize({ width, height: 900 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });

  test("a failed save says so and keeps what was typed", async ({ page }) => {
    const word = uniqueWord();
    await sendBriefs(word, 1);
    await openLedger(page, `?q=${word}`);
    const box = page.getByRole("textbox", { name: "Feedback" });
    const problem = page.getByRole("dialog").getByRole("alert");
    const restore = await cutOff(page, "save_rfp");

    await page.getByRole("button", { name: "Grade: none" }).click();
    await page.getByRole("button", { name: "Grade A" }).click();
    await expect(problem).toContainText("Not saved");
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Add feedback" }).click();
    await box.fill("x".repeat(2_003));
    await expect(problem).toHaveText("Too long by 3 characters.");
    await box.fill("Call them on Monday");
    await box.press("Enter");
    await expect(problem).toContainText("Not saved");
    // A stray click closes the editor, and must not open the row beneath it.
    await rowsOf(page).getByRole("link").click();

    await restore();
    await page.getByRole("button", { name: "Unsaved draft" }).click();
    await expect(box).toHaveValue("Call them on Monday");
    await box.press("Enter");
    await expect(box).toBeHidden();
    await page.reload();
    await expect(cellsOf(page, "feedback")).toHaveText("Call them on Monday");
    await expect(page.getByRole("button", { name: "Grade: none" })).toBeVisible();
  });

  test("a failed load keeps what was shown and can be tried again", async ({ page }) => {
    await openLedger(page);
    const ids = await idsOf(page);
    const restore = await cutOff(page, "*");
    await page.getByRole("button", { name: "Last 90 days" }).click();
    await page.getByRole("button", { name: "Next", exact: true }).click();

    const problems = page.getByRole("main").getByRole("alert");
    await expect(problems).toContainText(["figures could not be loaded", "briefs could not be loaded"]);
    expect(await idsOf(page)).toEqual(ids);
    await expect(tileOf(page, "Briefs YTD")).toBeVisible();
    await expectAccessible(page);

    await restore();
    await problems.last().getByRole("button", { name: "Try again" }).click();
    await expect(rowsOf(page).first()).not.toHaveId(ids[0]);
    await problems.getByRole("button", { name: "Try again" }).click();
    await expect(tileOf(page, "Briefs, last 90 days")).toBeVisible();
    await expect(problems).toHaveCount(0);
  });

  test("a mangled address or a stale cursor gives the first page", async ({ page }) => {
    await openLedger(page);
    const ids = await idsOf(page);
    await openLedger(page, "?period=never&sort=%00&grade=Z&start=2027-02-30&tile=__proto__&q=%00#%");
    expect(await idsOf(page)).toEqual(ids);

    await openLedger(page, "?cursor=stale");
    await expect(page.getByText("That page is no longer there")).toBeVisible();
    expect(await idsOf(page)).toEqual(ids);
  });

  test("the last row of a page is still there on return, after a new brief has displaced it", async ({
    page,
  }) => {
    await openLedger(page);
    const lastId = (await idsOf(page))[49];
    await cellsOf(page, "money").last().click();
    await expect(page).toHaveURL(new RegExp(`/exchanges/${lastId}`));
    await sendBriefs(uniqueWord(), 1);
    await page.locator(`main a[href$="#${lastId}"]`).click();
    await expect(page.locator(`#${lastId} a`)).toBeFocused();
    await expect(page.getByRole("button", { name: "1 new brief" })).toBeVisible();
  });

  test("rows fetch nothing until one is opened", async ({ page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await openLedger(page);
    await rowsOf(page).last().getByRole("link").hover();
    await page.waitForResponse("**/tools/search");
    expect(fetched.filter((url) => url.includes("/exchanges/"))).toEqual([]);
  });

  test("on a phone the ledger is a list that still sorts and edits", async ({ page }) => {
    const word = uniqueWord();
    await sendBriefs(word, 2);
    await page.setViewportSize({ width: 390, height: 844 });
    await openLedger(page, "?period=90d");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    await expectAccessible(page);

    await page.getByRole("searchbox").fill(word);
    await expect(rowsOf(page)).toHaveCount(2);
    const [, olderId] = await idsOf(page);
    await rowsOf(page).last().getByRole("button", { name: "Grade: none" }).click();
    await page.getByRole("button", { name: "Grade C" }).click();
    await expect(cellsOf(page, "grade").last()).toHaveText("C");
    await page.getByRole("combobox", { name: "Sort" }).selectOption({ label: "Grade, best first" });
    await expectView(page, /sort=grade/);
    await expect(rowsOf(page).first()).toHaveId(olderId);
  });
});
