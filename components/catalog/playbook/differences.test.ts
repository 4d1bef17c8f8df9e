import fc from "fast-check";
import { expect, test } from "vitest";
import { playbookRules } from "@/lib/catalog/records";
import { describeChanges } from "./describe-rules";
import { diffText } from "./diff-text";

const textOf = (blocks, without) =>
  blocks.flatMap(({ kind, parts }) => (kind === without ? [] : parts.map(({ text }) => text))).join("");

test("a text's diff holds both texts whole", () => {
  const text = fc
    .array(fc.constantFrom("Lead with video.", "Lead with audio.", "", "# Prices", "<b>é😀</b>"), {
      maxLength: 12,
    })
    .map((lines) => lines.map((line) => `${line}\n`).join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const blocks = diffText(before, after);
      expect([textOf(blocks, "added"), textOf(blocks, "removed")]).toEqual([before, after]);
    }),
    { seed: 3 },
  );
});

test("a reworded line marks its words, and unrelated texts replace each other", () => {
  const marked = diffText("Lead with video.", "Lead with audio.").map(({ parts }) =>
    parts.filter((part) => part.marked),
  );
  expect(marked).toMatchObject([[{ text: "video" }], [{ text: "audio" }]]);
  expect(diffText("a\n".repeat(25_000), "b\n".repeat(25_000)).map(({ kind }) => kind)).toEqual([
    "removed",
    "added",
  ]);
});

test("changes to rules are put in words", () => {
  const before = playbookRules.parse({
    blockedCategories: ["tobacco", "gambling"],
    priorities: ["ctv", "podcast"],
    minimumBudgets: [{ amount: "500.00", currency: "USD" }],
  });
  const after = playbookRules.parse({
    blockedCategories: ["gambling"],
    blockedAdvertisers: ["rival.example"],
    priorities: ["podcast", "ctv"],
    defaultPosture: "hold_value",
    doctrine: { thresholds: { minimumCategoryFit: 0.07, counterAppetite: 0.5, floorPosture: "hold_floor" } },
  });
  expect(describeChanges(before, before)).toEqual([]);
  expect(describeChanges(before, after)).toEqual([
    "No longer blocks advertising in tobacco.",
    "Blocks rival.example.",
    expect.stringMatching(/^The minimum budget in USD goes from \D*500\b.* to none\.$/),
    "The default posture goes from Direct fit to Hold value.",
    "The doctrine goes from None to Custom (a fit of at least 7%, at most 50% unmet, every floor holds).",
  ]);
});
