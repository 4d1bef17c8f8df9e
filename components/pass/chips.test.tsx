import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Chips } from "./chips";
import { chip } from "./pass.fixture";

const render = (one) => renderToStaticMarkup(<Chips chips={[one]} label="Fed by" />);

test("an available chip links to its record, whatever its id holds", () => {
  const html = render({ ...chip("selling_point", "Loyal fans"), ingredientId: "a&b #1", changedSince: true });
  expect(html).toContain('href="/catalog/marketing?open=a%26b%20%231"');
  expect(html.replace(/<[^>]+>/g, "")).toBe("Your marketing Loyal fans · changed since");
});

test.each([
  ["pricing_fact", "ingredient_removed", true],
  ["pricing_fact", "owner_unavailable", false],
  ["buyer_instructions", "no_owner_surface", false],
])("a %s chip that is %s leads nowhere", (type, state, saysGone) => {
  const html = render(chip(type, "Name", state));
  expect(html).not.toContain("href");
  expect(html.includes("no longer exists")).toBe(saysGone);
});
