import { expect, test } from "vitest";
import { enteredBrief, toBrief } from "@/lib/brief/entered-brief";
import { aBundle, aCatalog } from "@/lib/catalog/catalog.fixture";
import { answer } from "./compose.fixture";

const general = (id, more) => aBundle(id, { name: `Network ${id}`, tags: ["run of network"], ...more });
const catalog = aCatalog([
  aBundle("sports"),
  general("all"),
  general("clicks", { pricingModel: "cpc" }),
  general("flagship", { premium: true }),
  general("audio", { channels: ["podcast"] }),
  aBundle("recipes", { name: "Recipes", tags: ["food"], pricingModel: "cpcv" }),
]);
const ask = (entered) => answer(catalog, toBrief(enteredBrief.parse({ brief: "Sports", ...entered }), {}));
const gaps = ({ bidDecision }) => bidDecision.gaps.map(({ words }) => words);

test.each([
  [[], []],
  [["lead", "context"], []],
  [["Awareness"], ["all"]],
  [
    ["direct_response", "high-impact"],
    ["clicks", "flagship"],
  ],
  [["channel"], ["audio"]],
  [["podcast"], ["audio"]],
])("the roles %j add %j", (planRoles, added) => {
  const answered = ask({ constraints: { planRoles } });
  expect([answered.ids.toSorted(), gaps(answered)]).toEqual([["sports", ...added].sort(), []]);
});

test("the pitch says which line plays a role", () => {
  const { roles } = ask({ dimensions: { planRoles: ["conversion", "anchor"] } }).pitch;
  expect(roles.map(({ productId, claims }) => [productId, claims.at(-1).text])).toEqual([
    ["sports", "It plays the anchor role that you asked for."],
    ["clicks", "It plays the conversion role that you asked for."],
  ]);
});

test.each([
  [{ constraints: { planRoles: ["engagement"] } }, "engagement"],
  [{ constraints: { plan_roles: ["retargeting"] } }, "retargeting"],
  [{ constraints: { planRoles: ["support"], productCount: 1 } }, "support"],
  [{ constraints: { planRoles: ["channel"] }, dimensions: { channels: ["display"] } }, "channel"],
])("a role that %j leaves no line for is countered", (entered, role) => {
  const answered = ask(entered);
  expect([answered.ids, gaps(answered)]).toEqual([["sports"], [`No line here plays the role “${role}”.`]]);
});
