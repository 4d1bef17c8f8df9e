import { expect, test } from "vitest";
import { SIMILAR, subjectsOf } from "./teach";
import { readAsk } from "./words/read-ask";

function likeness(a, b) {
  const [one, other] = [a, b].map((text) => subjectsOf(readAsk(text)));
  return Object.entries(one).reduce((sum, [term, weight]) => sum + weight * (other[term] ?? 0), 0);
}

const TEMPLATE = "Dear partner, kindly submit your deck and rate sheet for our forthcoming awareness push on";

test.each([
  ["Video for a new mortgage offer", "Promote our savings account with display", true],
  ["Hiking boots for weekend campers", "We sell tents and hiking gear. Podcasts, please", true],
  ["Beekeeping starter kits", "A display campaign for beekeeping kits", true],
  ["Video for a new mortgage offer", "Video for a new pizza offer", false],
  ["Display for beekeeping supplies", "Display for embroidery supplies", false],
  [`${TEMPLATE} electric cars`, `${TEMPLATE} hotels`, false],
  ["Sports video", "Video, but no sports", false],
])("%s, beside %s: similar is %s", (a, b, similar) => {
  expect(likeness(a, b) >= SIMILAR).toBe(similar);
});
