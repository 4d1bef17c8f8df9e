import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { sendBrief } from "./support/buyer";
import { demoAccess } from "./support/server";
import { startSession } from "./support/sign-in";
import { tool } from "./support/tool";

test("a seller takes a row, dates it and comments, and a lost reply loses and doubles nothing", async ({
  page,
}) => {
  const marker = `ref${randomUUID().slice(0, 8)}`;
  await sendBrief({ brief: `Video for sports fans, reference ${marker}.` });
  const [{ id }] = (await tool("search", { kind: "rfp", query: marker })).objects.results;
  const read = async () => (await tool("get", { kind: "rfp", id })).object;
  await startSession(page, demoAccess().people[1]);
  await page.goto(`/exchanges/${id}`);
  const team = page.getByRole("region", { name: "Team" });
  await expect(team.getByRole("button", { name: "Post" })).toBeEnabled();

  await team.getByLabel("Owner").selectOption("Sam Lindqvist");
  await team.getByLabel("Deadline").fill("2020-03-09");
  await team.getByRole("button", { name: "Update" }).click();
  await expect(team.getByText("Was due 9 Mar 2020")).toBeVisible();
  await expect(team.getByLabel("Owner").locator(":checked")).toHaveText("Sam Lindqvist");

  const box = team.getByLabel("Add a comment");
  await page.route("**/tools/add_comment", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await box.fill("<b>Call</b> them");
  await box.press("Control+Enter");
  await expect(team.getByText("cannot be reached")).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue("<b>Call</b> them");
  await team.getByRole("button", { name: "Post" }).click();
  await expect(box).toBeEmpty();
  await expect(team.getByRole("listitem")).toHaveText([/took this/, /set the deadline/, /<b>Call<\/b> them/]);
  expect(await read()).toMatchObject({ owner: "Sam Lindqvist", commentCount: 1 });
  await expectAccessible(page);

  await team.getByRole("button", { name: "Clear the deadline" }).click();
  await expect(team.getByText("Was due")).toBeHidden();
  await team.getByRole("button", { name: /^Remove/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(team.getByText("left a comment that was removed")).toBeVisible();
  expect(await read()).toMatchObject({ dueAt: null, commentCount: 0 });
});
