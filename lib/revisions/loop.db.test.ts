import fc from "fast-check";
import { expect, test } from "vitest";
import { openLoop } from "./loop.fixture";
import { adjustableShop } from "./revisions.fixture";

const mostly = fc.constantFrom(true, true, true, false);
const step = fc.noBias(
  fc.record({
    pick: fc.nat(10_000),
    person: fc.constantFrom("seller", "seller", "seller", "admin", "admin", "admin", "viewer"),
    asAuthor: mostly,
    approve: mostly,
    variant: fc.nat(7),
  }),
);

test("random steps never give a self-approval, a double send, a double booking or a draft to the buyer", async () => {
  const shop = await adjustableShop();
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 30 }), async (steps) => {
      const take = await openLoop(shop);
      for (const each of steps) seen.add(await take(each));
    }),
    { seed: 4, numRuns: Number(process.env.MODEL_RUNS ?? 8), endOnFailure: true },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "draft refused open_revision_exists",
      "amend done",
      "withdraw done",
      "discard done",
      "decide approve",
      "decide reject",
      "decide refused self_approval",
      "decide refused stale_submission",
      "refine delivered",
      "decideBuy accepted",
      "decideBuy rejected",
      "decideBuy refused already_decided",
      "cancel done",
    ]),
  );
}, 240_000);
