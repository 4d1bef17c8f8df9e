import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import {
  cellsOf,
  expectView,
  idsOf,
  openLedger,
  rowsOf,
  sendBriefs,
  startSessionAs,
  tileOf,
  uniqueWord,
} from "./support/ledger";

const numbersIn = (text: string) =>
  (text.match(/\d[\d,.]*/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));

/** The text of one column, over every page of the list. */
async function readColumn(page: Page, column: string): Promise<string[]> {
  const next = page.getByRole("button", { name: "Next", exact: true });
  const texts = await cellsOf(page, column).allInnerTexts();
  while ((await next.getAttribute("aria-disabled")) === "false") {
    const [firstId] = await idsOf(page);
    await next.click();
    await expect(rowsOf(page).first()).not.toHaveId(firstId);
    texts.push(...(await cellsOf(page, column).allInnerTexts()));
  }
  return texts;
}

/** Clicks a tile, and returns what it says beside a column of the rows that it lists. */
async function openTile(page: Page, name: RegExp, key: string, column: string) {
  const tile = tileOf(page, name);
  await tile.click();
  await expectView(page, new RegExp(`tile=${key}`));
  await expect(tile.getByRole("button", { pressed: true })).toBeVisible();
  return { said: (await tile.innerText()).replace(/^.*\n/, ""), cells: await readColumn(page, column) };
}

// A browser far from the storefront, so that text which depended on either would fail to hydrate.
test.use({ timezoneId: "Pacific/Auckland", locale: "de-DE" });
test.beforeEach(({ page }) => startSessionAs(page, "seller"));

test.afterEach(async ({ page }) => expect(await page.pageErrors()).toEqual([]));

test("the strip opens on the year to date, explains itself and follows the period", async ({ page }) => {
  await openLedger(page);
  for (const name of [
    "Briefs YTD",
    "Answered",
    "Win rate",
    "Average grade",
    "Agent vs human",
    "Booked YTD",
  ]) {
    await expect(tileOf(page, name)).toBeVisible();
  }
  await expect(rowsOf(page)).toHaveCount(50);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await expectAccessible(page);

  await page.getByRole("button", { name: "About Win rate" }).click();
  await expect(page.getByRole("dialog")).toContainText("won or lost");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Last 90 days" }).click();
  await expectView(page, /period=90d/);
  await expect(tileOf(page, "Booked, last 90 days")).toBeVisible();
  await page.getByRole("button", { name: "Last year" }).click();
  await expect(tileOf(page, /^Briefs in \d{4}$/)).toBeVisible();
});

test("each tile lists exactly the rows that it counted", async ({ page }) => {
  await openLedger(page, "?period=90d&q=nothingmatchesthis");

  const briefs = await openTile(page, /^Briefs/, "briefs", "brief");
  const [total] = numbersIn(briefs.said);
  expect(briefs.cells).toHaveLength(total);
  expect(
    briefs.cells.filter((cell) => /\n(Imported|Sandbox|Draft|Evaluation|Practice)\b/.test(cell)),
  ).toEqual([]);

  const answered = await openTile(page, /^Answered/, "answered", "result");
  expect(numbersIn(answered.said).slice(1)).toEqual([answered.cells.length, total]);

  const decided = await openTile(page, /^Win rate/, "win-rate", "result");
  const won = decided.cells.filter((cell) => cell.startsWith("Won")).length;
  const lost = decided.cells.filter((cell) => cell.startsWith("Lost")).length;
  expect(decided.cells).toHaveLength(won + lost);
  expect(numbersIn(decided.said)).toEqual([
    Math.round((won / (won + lost)) * 100),
    won,
    won + lost,
    total - won - lost,
  ]);

  const graded = await openTile(page, /^Average grade/, "grade", "grade");
  const points = graded.cells.reduce((sum, grade) => sum + "FDCBA".indexOf(grade.trim()), 0);
  expect(graded.said).toContain(`${(points / graded.cells.length).toFixed(2)} of 4`);
  expect(graded.said).toContain(`\n${graded.cells.length} graded`);

  const led = await openTile(page, /^Agent vs human/, "led-by", "ledBy");
  const ledBy = (who: string) => led.cells.filter((cell) => cell.trim() === who).length;
  expect(numbersIn(led.said)).toEqual([ledBy("Agent"), ledBy("Human"), total]);

  const booked = await openTile(page, /^Booked/, "booked", "money");
  const centsByCurrency = (text: string) => {
    const cents: Record<string, number> = {};
    for (const [, currency, amount] of text.matchAll(/([A-Z]{3}) ([\d,.]+)/g)) {
      cents[currency] = (cents[currency] ?? 0) + Math.round(numbersIn(amount)[0] * 100);
    }
    return cents;
  };
  expect(Object.keys(centsByCurrency(booked.said)).length).toBeGreaterThan(1);
  expect(centsByCurrency(booked.said)).toEqual(
    centsByCurrency(booked.cells.map((cell) => cell.split("Won:")[1]).join("\n")),
  );
  await expectAccessible(page);

  await page.getByRole("button", { name: "Remove the Booked filter" }).click();
  await expectView(page, /\?period=90d$/);
});

test("filters live in the address, and an empty search offers to clear them", async ({ page }) => {
  await openLedger(page);
  await page.keyboard.press("Shift+F");
  for (const name of ["Buyer", "Advertiser", "Sector", "Owner"]) {
    await expect(page.getByRole("tab", { name })).toBeFocused();
    await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByRole("checkbox", { name: "Won" })).toBeVisible();
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await page.getByRole("tab", { name: "Currency" }).click();
  await page.getByRole("checkbox", { name: "USD" }).check();
  await expectView(page, /result=closed_won&currency=USD/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  const ids = await idsOf(page);
  expect(ids.length).toBeGreaterThan(0);
  // The currency is the budget's or the won value's, and those stand on either side of the result.
  await expect(rowsOf(page).filter({ hasText: "USD" }).filter({ hasText: /Won/ })).toHaveCount(ids.length);
  await openLedger(page, new URL(page.url()).search);
  expect(await idsOf(page)).toEqual(ids);

  await page.getByRole("searchbox").fill(uniqueWord());
  await page.getByRole("button", { name: "Clear filters" }).click();
  await expectView(page, /\/$/);
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await expect(rowsOf(page)).toHaveCount(50);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "No briefs match" })).toBeVisible();
});

test("every other filter lists only its own rows", async ({ page }) => {
  for (const [tab, column] of [
    ["Advertiser", "brief"],
    ["Sector", "brief"],
    ["Origin", "brief"],
    ["Purpose", "brief"],
    ["Led by", "ledBy"],
    ["Grade", "grade"],
  ]) {
    await openLedger(page);
    await page.keyboard.press("Shift+F");
    await page.getByRole("tab", { name: tab }).click();
    const choice = page.getByRole("tabpanel", { name: tab }).locator("label").nth(1);
    await choice.click();
    await expectView(page, /=/);
    await expect(rowsOf(page).first()).toBeVisible();
    await expect(cellsOf(page, column).filter({ hasNotText: await choice.innerText() })).toHaveCount(0);
  }

  await sendBriefs(uniqueWord(), 1);
  await openLedger(page);
  await page.keyboard.press("Shift+F");
  await page.getByRole("tab", { name: "Date" }).click();
  await page.getByRole("button", { name: "Today", exact: true }).click();
  await expectView(page, /start=.*&end=/);
  await expect(rowsOf(page).first()).toBeVisible();
  await expect(cellsOf(page, "received").filter({ hasNotText: "Today" })).toHaveCount(0);
});

test("a row shows who asked and for how much, and sorts by it", async ({ page }) => {
  const word = uniqueWord();
  const brief = `Sports video for the ${word} launch`;
  const declared = {
    brand: { domain: `${word}.example`, industries: ["food_beverage"] },
    operator: `${word}-media.example`,
  };
  await sendBrief({ brief, filters: { budget_range: { min: 20_000, max: 30_000, currency: "USD" } } });
  await sendBrief({ brief, account: declared, filters: { budget_range: { max: 90_000, currency: "USD" } } });
  await sendBrief({ brief, account: undefined });

  await openLedger(page);
  await page.keyboard.press("/");
  await page.keyboard.type(word);
  await expect(rowsOf(page)).toHaveCount(3);
  const [anonymous, unverified, verified] = await rowsOf(page).all();
  await expect(anonymous).toContainText(
    /Advertiser not supplied.*Buying operator not supplied.*Product offer sent/,
  );
  await expect(unverified).toContainText(`${word}-media.example · declared, not verified`);
  await expect(unverified).toContainText("Food & beverage");
  await expect(verified).toContainText(/Live AdCP.*Proposal sent · awaiting advertiser decision/);
  await expect(verified).not.toContainText("not verified");

  await page.getByRole("button", { name: "Budget", exact: true }).click();
  await expect(cellsOf(page, "money")).toHaveText(["Up to USD 90,000", "USD 20,000–30,000", "–"]);
  await page.getByRole("button", { name: "Budget", exact: true }).click();
  await expect(cellsOf(page, "money")).toHaveText(["USD 20,000–30,000", "Up to USD 90,000", "–"]);
  await expect(page.getByRole("columnheader", { name: "Budget" })).toHaveAttribute("aria-sort", "ascending");

  await page.getByRole("button", { name: "Filter", exact: true }).click();
  await page.getByLabel("Find buyer").fill(word);
  await page.getByRole("checkbox", { name: `${word}-media.example` }).check();
  await expect(cellsOf(page, "money")).toHaveText(["Up to USD 90,000"]);
});

test("pages turn both ways, and a pass leads back to the same row", async ({ page }) => {
  await openLedger(page);
  const firstPage = await idsOf(page);
  await page.keyboard.press("]");
  await expectView(page, /cursor=/);
  const secondPage = await idsOf(page);
  expect(secondPage[0] < firstPage[49]).toBe(true);

  for (let step = 0; step < 30; step++) await page.keyboard.press(step % 2 ? "j" : "ArrowDown");
  const link = page.locator(`#${secondPage[29]} a`);
  await expect(link).toBeFocused();
  const place = await link.boundingBox();
  for (const comeBack of [
    () => page.goBack(),
    () => page.locator(`main a[href$="#${secondPage[29]}"]`).click(),
  ]) {
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(new RegExp(`/exchanges/${secondPage[29]}`));
    await expect(rowsOf(page)).toHaveCount(0);
    await comeBack();
    await expect(link).toBeFocused();
    await expect.poll(() => link.boundingBox()).toEqual(place);
  }

  await page.reload();
  await expect(link).toBeFocused();
  await expect(link).toBeInViewport();
  await page.keyboard.press("[");
  await expect.poll(() => idsOf(page)).toEqual(firstPage);

  await rowsOf(page).last().scrollIntoViewIfNeeded();
  await expect(page.getByRole("columnheader", { name: "Received" })).toBeInViewport();
  await page.getByRole("button", { name: "Received", exact: true }).click();
  await expectView(page, /dir=asc/);
  await expect(rowsOf(page).first()).toBeInViewport();
});

test("grade, feedback and led-by are edited by keyboard alone, and the strip follows", async ({ page }) => {
  const word = uniqueWord();
  await sendBriefs(word, 2);
  await openLedger(page, `?period=90d&q=${word}`);
  const row = rowsOf(page).nth(1);
  const [, , graded] = numbersIn(await tileOf(page, "Average grade").innerText());
  const [agentLed, humanLed] = numbersIn(await tileOf(page, "Agent vs human").innerText());

  const edit = async (shortcut: string, typed: string) => {
    await page.keyboard.press(shortcut);
    await expect(page.getByRole("dialog").locator(":focus")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.type(typed);
    await expect(row.getByRole("link")).toBeFocused();
  };
  await page.keyboard.type("jj");
  await edit("g", "b");
  await edit("l", "h");
  await edit("f", "Liked the plan; just too dear\n");

  await expect(
    tileOf(page, "Average grade").getByText(`${graded + 1} graded`, { exact: true }),
  ).toBeVisible();
  await expect(tileOf(page, "Agent vs human")).toContainText(`${agentLed - 1} vs ${humanLed + 1}`);
  await page.reload();
  await expect(row).toContainText("BHumanLiked the plan; just too dear");
  await expect(rowsOf(page).first().getByRole("button", { name: "Grade: none" })).toBeVisible();
});

test("live briefs announce themselves, and neither they nor an edit move the rows", async ({ page }) => {
  await sendBriefs(uniqueWord(), 1);
  await openLedger(page);
  const ids = await idsOf(page);
  const place = await rowsOf(page).first().boundingBox();

  const word = uniqueWord();
  await sendBriefs(word, 3);
  await expect(page.getByRole("status").filter({ hasText: "3 new briefs" })).toBeAttached();
  await expect(page.getByRole("button", { name: "3 new briefs" })).toBeInViewport();
  await rowsOf(page).first().getByRole("button", { name: "Grade: none" }).click();
  await page.getByRole("button", { name: "Grade A" }).click();
  await expect(cellsOf(page, "grade").first()).toHaveText("A");
  await expectView(page, /\/$/);
  expect(await idsOf(page)).toEqual(ids);
  expect(await rowsOf(page).first().boundingBox()).toEqual(place);

  await page.keyboard.press("n");
  await expect(rowsOf(page).filter({ hasText: word })).toHaveCount(3);
  expect((await idsOf(page)).slice(3)).toEqual(ids.slice(0, -3));
  await expect(page.getByRole("button", { name: /new brief/ })).toBeHidden();
  await expectAccessible(page);
});
