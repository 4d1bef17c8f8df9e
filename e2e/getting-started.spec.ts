import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { startServer } from "./support/server";

// An invented publisher's rate card as a German Excel saves it: Windows-1252, semicolons, a title, gaps and notes.
const MESSY_SHEET = Buffer.from(
  [
    "Küstenpost Media rate card 2027 (invented);;;;",
    "All prices net of VAT;;;;",
    ";;;;",
    "PLACEMENT;Description;Rate (CPM);Floor;Min. spend",
    "Display;;;;",
    "Sailing leaderboard;Banners beside our sailing and regatta reports;\x80 14,50;\x80 11,00;\x80 2.000,00",
    "Property MPU;Display in the homes and property section;\x80 9,80;\x80 7,25;\x80 1.000,00",
    ";;;;",
    "Video;;;;",
    "Regatta pre-roll;Video before sailing race highlights;\x80 32,00;\x80 26,75;\x80 5.000,00",
    "Harbour film;A made-to-order film;on request;;",
  ].join("\r\n"),
  "latin1",
);

let server;
test.beforeAll(async () => {
  server = await startServer({ demo: true });
});
test.afterAll(() => server.stop());

test("a new admin goes from the set-up link and a messy spreadsheet to a pitched answer and a live brief", async ({
  page,
}) => {
  const checklist = page.getByRole("region", { name: "Getting started" });
  const ledger = () => page.getByRole("link", { name: "Ledger", exact: true }).click();

  await test.step("set up", async () => {
    await page.goto(/\S+\/set-up\/\S+/.exec(server.output)![0]);
    await page.getByLabel("Your name").fill("Noor Haddad");
    await page.getByLabel("Email").fill("noor@kuestenpost.example");
    await page.getByLabel("Password", { exact: true }).fill("a long and private phrase");
    await page.getByLabel("Storefront name").fill("Küstenpost");
    await page.getByLabel("Main currency").selectOption("EUR");
    await page.getByRole("button", { name: "Create storefront" }).click();
    await expect(checklist).toContainText("0 of 5 done");
    await expectAccessible(page);
  });

  await test.step("details", async () => {
    await checklist.getByRole("link", { name: "Add details" }).click();
    await page.getByLabel("Publisher domains").fill("https://Kuestenpost.example/, nonsense");
    await page.getByLabel("Time zone").selectOption("Europe/Berlin");
    await page.getByRole("button", { name: "Save and continue" }).click();
    await expect(page.getByText("nonsense is not a domain")).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Publisher domains").fill("https://Kuestenpost.example/");
    await page.getByRole("button", { name: "Save and continue" }).click();
  });

  await test.step("import", async () => {
    await page
      .getByLabel("Spreadsheet")
      .setInputFiles({ name: "rates.csv", mimeType: "text/csv", buffer: MESSY_SHEET });
    await expect(page.getByRole("list", { name: "Added" })).toContainText("EUR 14.50");
    await page.getByRole("button", { name: "Import the rest" }).click();
    await expect(page.getByText("Added 3 products")).toBeVisible();
  });

  await test.step("try a brief", async () => {
    await page.getByRole("link", { name: "Try a brief" }).click();
    await page
      .getByLabel("Brief", { exact: true })
      .fill("A new sailing jacket. Video and display for sailing fans.");
    await page.getByLabel("Budget in EUR").fill("20,000");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Answer this brief" }).click();
    await expect(page.getByRole("heading", { name: "Plan appendix" })).toBeVisible();
    const products = page.getByRole("table").first();
    await expect(products.getByRole("row", { name: /Regatta pre-roll/ })).toContainText("32.00");
    await expect(products.getByRole("row", { name: /Sailing leaderboard/ })).toContainText("14.50");
    await expect(products).not.toContainText("Property MPU");

    await products.getByRole("button", { name: "Regatta pre-roll" }).click();
    await products.getByRole("link", { name: /Inventory.*Regatta pre-roll/ }).click();
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Regatta pre-roll");
    await page.keyboard.press("Escape");
    await ledger();
    await expect(checklist).toContainText("3 of 5 done");
    await expect(page.getByRole("row", { name: /sailing jacket/ })).toContainText("Setup test");
  });

  await test.step("connect a buyer, whose brief is answered with no floor in it", async () => {
    await checklist.getByRole("link", { name: "Connect" }).click();
    await page.getByLabel("Name", { exact: true }).fill("An agency's agent");
    await page.getByRole("button", { name: "Add buyer" }).click();
    const shown = (name) => page.getByRole("group", { name }).getByRole("code").innerText();
    const [token, address] = [await shown("New token"), await shown("Your AdCP address")];
    const reply = await sendBrief(
      { brief: "Sailing video", account: undefined },
      { token } as never,
      address,
    );
    expect(reply.products).toMatchObject([
      { name: "Regatta pre-roll", pricing_options: [{ fixed_price: 32, currency: "EUR" }] },
    ]);
    expect(JSON.stringify(reply)).not.toContain("26.75");
    await page.goto(server.url);
    await expect(checklist).toContainText("4 of 5 done");
    await checklist.getByRole("button", { name: "Hide" }).click();
    await expect(checklist).toBeHidden();
  });

  await test.step("switch to the sample, and delete it", async () => {
    const stale = await page.context().newPage();
    await stale.goto(`${server.url}/try`);
    await page.getByRole("button", { name: "Account: Noor Haddad" }).click();
    await page.getByRole("button", { name: "Larkfield Media (sample)" }).click();
    await expect(page.getByText("Invented sample data")).toBeVisible();
    await stale.getByLabel("Brief", { exact: true }).fill("Meant for the other storefront");
    await stale.getByRole("button", { name: "Answer this brief" }).click();
    await expect(stale.getByText("You switched to Larkfield Media in another tab")).toBeVisible();

    await page.getByRole("link", { name: "Settings" }).click();
    await page.getByRole("button", { name: "Delete the sample storefront" }).click();
    await page.getByRole("button", { name: "Delete", exact: true }).click();
    await expect(page.getByRole("row", { name: /Sailing video/ })).toBeVisible();
    await page.getByRole("button", { name: "Account: Noor Haddad" }).click();
    await expect(page.getByRole("group", { name: "Switch storefront" })).toHaveCount(0);
    await page.keyboard.press("Escape");
  });

  await test.step("erase a brief", async () => {
    await page
      .getByRole("row", { name: /Sailing video/ })
      .getByRole("link")
      .first()
      .click();
    await page.getByRole("button", { name: "Erase documents" }).click();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText("The brief, response and pitch of 1 pass");
    await dialog.getByLabel("Reason").fill("The client asked");
    await dialog.getByRole("button", { name: "Erase", exact: true }).click();
    await expect(page.getByText("Artifact unavailable.").first()).toBeVisible();
    await expect(page.getByRole("main")).toContainText("Noor Haddad erased this exchange’s documents");
    await expect(page.getByRole("main")).not.toContainText("adjustments left");
    await expect(page.getByRole("main")).toContainText("The client asked");
    await expect(page.getByRole("main")).toContainText("Regatta pre-roll");
    await expect(page.getByRole("main")).not.toContainText("Sailing video");
    await expect(page.getByRole("button", { name: /^(Erase documents|Endorse)$/ })).toHaveCount(0);
  });

  await test.step("delete the storefront", async () => {
    await page.goto(`${server.url}/settings/storefront`);
    await page.getByRole("button", { name: "Delete this storefront" }).click();
    const dialog = page.getByRole("dialog");
    const confirm = async (name) => {
      await dialog.getByLabel("to confirm").fill(name);
      await dialog.getByRole("button", { name: "Delete", exact: true }).click();
    };
    await confirm("Something else");
    await expect(dialog.getByRole("alert")).toContainText("exactly as it is shown");
    await confirm("Küstenpost");
    await page.waitForURL(/\/sign-in/);
  });
});
