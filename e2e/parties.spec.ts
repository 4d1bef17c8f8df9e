import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { rowsOf, startSessionAs, uniqueWord } from "./support/ledger";
import { tool } from "./support/tool";

const write = (name, input) => tool(name, { clientRequestId: randomUUID(), ...input });

test("a pass leads to its advertiser's own history, terms and figures, and a figure to its rows", async ({
  page,
}) => {
  const word = uniqueWord();
  const [advertiser, buyer] = [`Café 50%/${word}?`, `${word}.example`];
  async function decide(result, details) {
    const { rfpId, turnId } = await write("save_rfp", {
      action: "create",
      origin: { kind: "manual", advertiser, buyer },
      purpose: "live",
      request: { brief: "Sports video", budget: { amount: 9_000, currency: "USD" } },
    });
    await write("save_rfp", { action: "record_outcome", rfpId, turnId, outcome: { result, details } });
    return rfpId;
  }
  await decide("closed_lost", { reason: "Timing" });
  const rfpId = await decide("closed_won", { amount: 7_500, currency: "USD" });
  const { instructions } = await write("save_advertiser_instructions", {
    operatorDomain: buyer,
    discountPercent: 12,
  });

  await startSessionAs(page, "viewer");
  await page.goto(`/exchanges/${rfpId}`);
  await page.getByRole("heading", { level: 1 }).getByRole("link").click();
  const part = (name) => page.getByRole("region", { name, exact: true });
  await expect(part("History").getByRole("listitem")).toHaveText([/Won.*USD 7,500/, /Lost.*Timing/]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(advertiser);
  await expect(part("Terms")).toContainText(`Any brand through ${buyer} 12% off`);
  await expect(part("Totals")).toContainText("1 of 2 decided");
  await expect(part("Briefs over time").getByRole("link")).toHaveText([/2 briefs/]);
  await expect(part("Booked by operator").getByRole("link")).toHaveText([/1 win\s+USD 7,500/]);
  await expectAccessible(page);

  await part("Why we lost")
    .getByRole("link", { name: /Timing 1 brief\s+USD 9,000/ })
    .click();
  await expect(rowsOf(page)).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Rows behind a figure" })).toContainText(
    `Advertiser: ${advertiser}`,
  );

  await page.goto(`/operators/${buyer}`);
  await expect(part("Booked by advertiser")).toContainText(advertiser);
  await page.goto(`/operators/no-${buyer}`);
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
  await write("delete_advertiser_instructions", { id: instructions.id });
});
