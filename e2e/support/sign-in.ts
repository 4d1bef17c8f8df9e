import { expect, type Page } from "@playwright/test";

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

/** Signs in as the form does but opens no page, which saves a test that starts elsewhere two page loads. */
export async function startSession(
  { request }: Page,
  { email, password }: Credentials,
  origin = "",
): Promise<void> {
  const { csrfToken } = await (await request.get(`${origin}/api/auth/csrf`)).json();
  const form = { email, password, csrfToken, json: "true" };
  await expect(await request.post(`${origin}/api/auth/callback/credentials`, { form })).toBeOK();
}

/** Signs in through the form, and ends on the ledger. `origin` is for a server other than the shared one. */
export async function signIn(page: Page, person: Credentials, origin = ""): Promise<void> {
  await page.goto(`${origin}/sign-in`);
  await submitSignIn(page, person);
  await page.waitForURL((url) => url.pathname === "/");
}
