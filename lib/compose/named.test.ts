import { expect, test } from "vitest";
import { aBundle, aCatalog } from "@/lib/catalog/catalog.fixture";
import { answer, budget } from "./compose.fixture";

const bare = (id, name, description) => aBundle(id, { name, description, tags: [] });
const catalog = aCatalog([
  bare("takeover", "Homepage Takeover", "Own the homepage for a day"),
  bare("business", "Business Leaderboard", "728x90 in business and finance news"),
  bare("puzzles", "Daily Teaser", "Beside the crossword"),
  bare("food", "Food MPU", "Beside recipes"),
]);
const idsFor = (brief) => answer(catalog, { brief, filters: budget(10_000, 10_000) }).ids.toSorted();

test("a product that the buyer names is offered, however far it is from the subject", () => {
  expect(idsFor("I want the Daily Teaser and the Business Leaderboard for our bank")).toEqual([
    "business",
    "puzzles",
  ]);
});

test("so is a placement that the buyer asks for", () => {
  expect(idsFor("A takeover for a bank launch, and business readers")).toEqual(["business", "takeover"]);
});

test("but not a product that they refuse by name", () => {
  expect(idsFor("Business readers for our bank. No Daily Teaser.")).toEqual(["business"]);
});
