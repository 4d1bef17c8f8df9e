import { ADCPMultiAgentClient } from "@adcp/sdk";
import type { Browser, Locator, Page } from "@playwright/test";
import { demoAccess } from "./server";
import { type Credentials, signIn } from "./sign-in";

export const PHONE = { width: 390, height: 844 };

export const sellers = () => demoAccess().people.filter(({ role }) => role === "seller");
export const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

/** The AdCP SDK's own client, as the sample's first buyer. */
export function buyerAgent() {
  const { adcpUrl, buyers } = demoAccess();
  return new ADCPMultiAgentClient(
    [{ id: "seller", name: "Seller", agent_uri: adcpUrl, protocol: "mcp", auth_token: buyers[0].token }],
    // Left to itself, the client would fetch a request's property list from the address that it names.
    { validation: { productPropertyPolicy: false } },
  ).agent("seller");
}

/** A second person, signed in on a phone of their own. */
export async function onPhone(browser: Browser, person: Credentials): Promise<Page> {
  const page = await browser.newPage({ viewport: PHONE });
  await signIn(page, person);
  return page;
}

/** Opens the Adjust sheet, and waits for its first preview. */
export async function openSheet(page: Page, opener = "Adjust"): Promise<Locator> {
  await button(page, opener).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("list", { name: "Lines" }).waitFor();
  return sheet;
}

/** One line of a before-and-after. */
export function lineIn(summary: Locator, name: string): Locator {
  return summary
    .getByRole("list", { name: "Lines" })
    .getByRole("listitem")
    .filter({ has: summary.page().getByText(name, { exact: true }) });
}
