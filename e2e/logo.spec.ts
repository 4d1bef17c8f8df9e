import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { button, region } from "./support/adjust";
import { expectAccessible } from "./support/axe";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";

test("an admin is refused a drawing, uploads a logo and removes it", async ({ page }) => {
  await startSession(
    page,
    demoAccess().people.find(({ role }) => role === "admin"),
  );
  await page.goto("/settings/storefront");
  const section = region(page, "Logo");
  async function upload(buffer: Buffer): Promise<void> {
    const chooser = page.waitForEvent("filechooser");
    await section.getByRole("button", { name: /^(Upload|Replace) logo$/ }).click();
    await (await chooser).setFiles({ name: "logo.png", mimeType: "image/png", buffer });
  }

  await upload(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
  await expect(section.getByRole("alert")).toHaveText("A logo must be a PNG or a JPEG image.");

  await upload(
    await sharp({ create: { width: 600, height: 150, channels: 3, background: "teal" } })
      .png()
      .toBuffer(),
  );
  await expect(section.getByRole("img", { name: "Your logo" })).toHaveJSProperty("naturalWidth", 600);
  await expect(section.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);

  await page.reload();
  await button(section, "Remove the logo").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expect(section).toContainText("No logo yet");
});
