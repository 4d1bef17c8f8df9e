import { expect, type JSHandle, type Locator, type Page } from "@playwright/test";

export const composerOf = (page: Page): Locator => page.getByRole("complementary", { name: "Composer" });
export const entryOf = (page: Page, name: string): Locator => composerOf(page).getByRole("article", { name });

/** Files, by name and text, as a drag carries them. */
export const transferOf = (page: Page, files: Record<string, string>): Promise<JSHandle> =>
  page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(given)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);

/** Drops files on the page, once it is ready to take them. */
export async function dropFiles(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await transferOf(page, files);
  await expect(async () => {
    await page.dispatchEvent("main", "dragover", { dataTransfer });
    await expect(page.getByText(/^(Drop a brief or|A viewer cannot)/)).toBeVisible({ timeout: 250 });
  }).toPass();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function pasteText(page: Page, text: string): Promise<void> {
  await page.evaluate((given) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", given);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
