import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { describeRoute, NobodyToApprove, sendLabel, sentWords } from "./send-route";

test.each([
  [null, false, "Send for approval", "wait for a colleague", true],
  ["storefront_auto_approve", false, "Send", "clear at once, because approval is set to auto", false],
  ["buyer_auto_approve", false, "Send", "clear at once, because this buyer is trusted", false],
  ["buyer_auto_approve", true, "Send for approval", "added value always needs a second person", true],
])("cleared by %s, with added value %s", (clearedBy, needsSecondPerson, label, words, invites) => {
  const route = (deciders) => ({ clearance: { clearedBy, deciders }, needsSecondPerson });
  const invitesAt = (deciders) =>
    renderToStaticMarkup(<NobodyToApprove {...route(deciders)} />).includes("Invite a colleague");
  expect(sendLabel(route(2))).toBe(label);
  expect(describeRoute(route(2))).toContain(words);
  expect([invitesAt(1), invitesAt(2)]).toEqual([invites, false]);
});

test("an upload's adjustment that clears at once is never called sent", () => {
  const route = { clearance: { clearedBy: "storefront_auto_approve" }, byHand: true };
  expect(sendLabel(route)).toBe("Apply");
  expect(sentWords({ state: "sent" }, route)).toMatch(/^Adjustment applied.*not gone to the client/);
  expect(sentWords({ state: "sent" }, { ...route, byHand: false })).toBe("Adjustment sent");
});
