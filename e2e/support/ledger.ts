import { randomBytes } from "node:crypto";
import { expect, type Locator, type Page } from "@playwright/test";
import { sendBrief } from "./buyer";
import { demoAccess } from "./server";
import { signIn, startSession } from "./sign-in";

export const rowsOf = (page: Page): Locator => page.locator("tr[data-row]");
export const cellsOf = (page: Page, column: string): Locator => page.locator(`td[data-column=${column}]`);
export const idsOf = (page: Page): Promise<string[]> =>
  rowsOf(page).evaluateAll((rows) => rows.map((row) => row.id));
export const tileOf = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("region", { name: "Metrics" }).getByRole("group", { name });

const personWith = (role: string) => demoAccess().people.find((person) => person.role === role)!;

export async function signInAs(page: Page, role: "seller" | "viewer"): Promise<void> {
  await signIn(page, personWith(role));
}

export async function startSessionAs(page: Page, role: "seller" | "viewer"): Promise<void> {
  await startSession(page, personWith(role));
}

/** Opens the ledger and waits until it answers the keyboard. */
export async function openLedger(page: Page, query = ""): Promise<void> {
  await page.goto(`/${query}`);
  const search = page.getByRole("searchbox");
  await expect(async () => {
    await page.keyboard.press("/");
    await expect(search).toBeFocused({ timeout: 250 });
  }).toPass();
  await search.blur();
}

/** Waits for the address to match, and for the rows and the strip to follow it. */
export async function expectView(page: Page, address: RegExp): Promise<void> {
  await expect(page).toHaveURL(address);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

/** A word that no other brief holds, so that a test can find its own rows on the shared server. */
export const uniqueWord = (): string => `zq${randomBytes(5).toString("hex")}`;

export async function sendBriefs(word: string, count: number): Promise<void> {
  for (let sent = 0; sent < count; sent++) await sendBrief({ brief: `Sports video for the ${word} launch` });
}

/** Makes the page's calls to a tool fail as on a dropped connection, until the result is called. */
export async function cutOff(page: Page, tool: string): Promise<() => Promise<void>> {
  const route = `**/tools/${tool}`;
  await page.route(route, (call) => call.abort());
  return () => page.unroute(route);
}
