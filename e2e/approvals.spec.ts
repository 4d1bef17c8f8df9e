import { randomUUID } from "node:crypto";
import { expect, type Page, type Route, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { closePages } from "./support/close-pages";
import { demoAccess } from "./support/server";
import { signIn } from "./support/sign-in";

test.afterAll(closePages);

/** Calls a tool by the route that the pages use, as whoever is signed in. */
function call(page: Page, tool: string, input: object) {
  return page.evaluate(
    async ({ tool, body }) => {
      const request = { method: "POST", headers: { "content-type": "application/json" }, body };
      return (await fetch(`/api/browser/tools/${tool}`, request)).json();
    },
    { tool, body: JSON.stringify({ clientRequestId: randomUUID(), ...input }) },
  );
}

test("an adjustment is rejected and then approved from a phone, once, and never by its drafter", async ({
  browser,
}) => {
  const { people } = demoAccess();
  const [drafter, phone, admin] = await Promise.all(
    [...people.filter(({ role }) => role === "seller"), people.find(({ role }) => role === "admin")!].map(
      async (person, index) => {
        const page = await browser.newPage(index === 1 ? { viewport: { width: 390, height: 844 } } : {});
        await signIn(page, person);
        return page;
      },
    ),
  );
  const name = `q${randomUUID().slice(0, 8)}`;
  await sendBrief({
    brief: "Display next to sports coverage.",
    account: { brand: { domain: `${name}.example` }, operator: "agency.example" },
    filters: { budget_range: { min: 20_000, max: 20_000, currency: "USD" } },
  });
  const rfpId = (await call(drafter, "search", { kind: "rfp", query: name })).data.objects.results[0].id;
  const exchange = async () => (await call(drafter, "get", { kind: "rfp", id: rfpId })).data.object;
  await call(drafter, "save_rfp", {
    action: "draft_revision",
    rfpId,
    overrides: { pricing: { priceAdjustmentBasisPoints: -500 } },
  });
  async function submit() {
    const { id: revisionId, submissionGeneration } = (await exchange()).openRevision;
    const submission = { rfpId, revisionId, expectedSubmissionGeneration: submissionGeneration };
    const { data } = await call(drafter, "save_rfp", { action: "submit_revision", ...submission });
    return { ...submission, expectedSubmissionGeneration: data.revision.submissionGeneration };
  }
  const item = (page: Page) => page.getByRole("article", { name: new RegExp(name) });
  const button = (page: Page, label: string) => item(page).getByRole("button", { name: label, exact: true });

  await test.step("the drafter cannot approve, and can withdraw", async () => {
    const submission = await submit();
    await drafter.goto("/approvals");
    await expect(button(drafter, "Approve")).toBeDisabled();
    const { error } = await call(drafter, "save_rfp", {
      action: "decide_revision",
      ...submission,
      decision: "approve",
    });
    expect(error.details.reason).toBe("self_approval");
    await expect(item(drafter)).toContainText(error.message);
    await button(drafter, "Withdraw").click();
    await expect(item(drafter)).toContainText("You withdrew this");
  });

  await test.step("a rejection needs a note, which outlasts a failure and a reload", async () => {
    await submit();
    await phone.goto("/approvals");
    await expect(phone.getByRole("link", { name: /^Approvals \d+ waiting/ })).toBeInViewport({ ratio: 1 });
    await expect(item(phone)).toContainText("5% off");
    await button(phone, "Reject").click();
    await button(phone, "Confirm rejection").click();
    await expect(item(phone).getByRole("alert")).toContainText("Add a note");
    await item(phone).getByRole("textbox").fill("Hold the price.");
    await expectAccessible(phone);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await phone.route("**/decide_approval", (route) => route.abort(), { times: 1 });
    await button(phone, "Confirm rejection").click();
    await expect(item(phone)).toContainText("The server cannot be reached");
    await phone.reload();
    await button(phone, "Confirm rejection").click();
    await expect(item(phone)).toContainText("You rejected this");
    expect((await exchange()).openRevision).toMatchObject({
      state: "draft",
      approval: { notes: "Hold the price." },
    });
  });

  await test.step("of two who approve at once, one is told that it is decided", async () => {
    const submission = await submit();
    const pages = [phone, admin];
    // Neither decision goes out until both people have pressed Approve.
    const held: Route[] = [];
    for (const page of pages) {
      await page.route("**/decide_approval", async (route) => {
        if (held.push(route) === pages.length) await Promise.all(held.map((each) => each.continue()));
      });
      await page.goto("/approvals");
    }
    await Promise.all(pages.map((page) => button(page, "Approve").click()));
    for (const page of pages) await expect(item(page)).toContainText("approved this");
    const told = () => Promise.all(pages.map((page) => item(page).getByText("already decided").count()));
    await expect.poll(async () => (await told()).sort()).toEqual([0, 1]);
    const late = await call(drafter, "save_rfp", {
      action: "decide_revision",
      ...submission,
      decision: "reject",
    });
    expect([late.error.details.reason, (await exchange()).turns.length]).toEqual(["already_decided", 2]);
  });

  await test.step("the audit log tells the story", async () => {
    await admin.goto("/settings/audit");
    await admin.getByRole("searchbox").fill(`${name} approved`);
    await admin.getByRole("button", { name: "Search" }).click();
    const entries = admin.getByRole("list", { name: "Entries" }).getByRole("listitem");
    await expect(entries).toHaveText([new RegExp(`approved the adjustment for ${name}`)]);
    await expectAccessible(admin);
    await entries.getByRole("link", { name: `${name}.example`, exact: true }).click();
    await expect(admin).toHaveURL(new RegExp(rfpId));
  });
});
