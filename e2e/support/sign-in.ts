import type { Page } from "@playwright/test";

export interface Credentials {
  email: string;
  password: string;
}

/** Fills in and sends the sign-in form that the page is showing. */
export async function submitSignIn(page: Page, { email, password }: Credentials): Promise<void> {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

/** Signs in through the form, and ends on the ledger. `origin` is for a server other than the shared one. */
export async function signIn(page: Page, person: Credentials, origin = ""): Promise<void> {
  await page.goto(`${origin}/sign-in`);
  await submitSignIn(page, person);
  await page.waitForURL((url) => url.pathname === "/");
}
