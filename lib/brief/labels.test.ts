import { expect, test } from "vitest";
import { channelLabel, countOf, countryLabel, sectorLabel } from "./labels";

test("known codes read as words", () => {
  expect(countryLabel("DE")).toBe("Germany");
  expect(channelLabel("olv")).toBe("Online video");
  expect(sectorLabel("food_beverage.non_alcoholic")).toBe("Food & beverage: non alcoholic");
});

test("a code that no list knows is still shown", () => {
  expect(countryLabel("not a country")).toBe("not a country");
  expect(channelLabel("constructor")).toBe("Constructor");
  expect(sectorLabel("Web 3.0 start-ups")).toBe("Web 3.0 start-ups");
});

test("a count agrees with its noun", () => {
  expect([0, 1, 1200].map((count) => countOf(count, "brief"))).toEqual([
    "0 briefs",
    "1 brief",
    "1,200 briefs",
  ]);
});
