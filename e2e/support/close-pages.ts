import type { Browser } from "@playwright/test";

/** For `test.afterAll`. A page that a test opened by itself would go on polling through every later file. */
export async function closePages({ browser }: { browser: Browser }): Promise<void> {
  await Promise.all(browser.contexts().map((context) => context.close()));
}
