import { expect, test } from "vitest";
import { aBundle, aCatalog, anAudience, aPlaybook } from "@/lib/catalog/catalog.fixture";
import { answer } from "./compose.fixture";
import { readAsk } from "./words/read-ask";

const catalog = aCatalog(
  [
    aBundle("finance", { tags: ["investing"] }),
    aBundle("football", { tags: ["football"] }),
    aBundle("golf_podcast", { tags: ["golf"], channels: ["podcast"] }),
    aBundle("knitting", { tags: ["knitting"], countries: ["GB"] }),
    aBundle("network", { tags: ["run of network"] }),
    aBundle("network_ctv", { tags: ["run of network"], channels: ["ctv"] }),
    aBundle("news", { tags: ["news", "finance"] }),
  ],
  { audiences: [anAudience("owners", "Homeowners", { phrases: ["home owners"], channels: ["display"] })] },
);

test.each([
  ["A new mortgage", ["finance", "news"]],
  ["Knitted jumpers", ["knitting"]],
  ["Sports podcasts", ["golf_podcast"]],
  ["Sports, no podcasts", ["football"]],
  ["Sports. Podcasts are not needed.", ["football"]],
  ["Sports, but avoid football", ["golf_podcast"]],
  ["A bank. Avoid sports, politics and news sites.", ["finance"]],
  ["A no-fee savings account, not next to news", ["finance"]],
  ["Football on display and CTV", ["football", "network_ctv"]],
  ["A campaign in the U.K.", ["knitting"]],
  ["Tell us about knitting", ["knitting"]],
  ["Football tours to Spain", ["football", "golf_podcast"]],
  ["Brand awareness campaign, US, CTV video", ["network_ctv"]],
  ["Display for a perfume", ["network"]],
  ["A cinema chain wants football fans on display", ["football"]],
  ["Billboards for a football club", []],
  ["Radio only", []],
  ["Football in Japan", []],
  ["A Swiss campaign", []],
  ["qwzx vbnm plork", []],
  ["Purple elephants dancing on the moon", []],
])("%j gets %j", (brief, ids) => {
  expect(answer(catalog, { brief }).ids.toSorted()).toEqual(ids);
});

test("everyday words name no subject, though they share a stem or a word with one", () => {
  const topicsIn = (text) => readAsk(text).wishes.flatMap(({ topic }) => topic ?? []);
  const chatter =
    "Good news: we'd like you to develop two executions, and we'll reply in five business days.";
  expect(topicsIn(chatter)).toEqual([]);
  expect(topicsIn("Weddings, wellness and developers")).toEqual(["family", "health", "technology"]);
});

test("the closest match leads", () => {
  expect(answer(catalog, { brief: "Golf" }).ids[0]).toBe("golf_podcast");
  expect(answer(catalog, { brief: "Football" }).ids[0]).toBe("football");
});

test("a filter overrules the prose on channels and markets", () => {
  const filters = { channels: ["podcast"], countries: ["US"] };
  expect(answer(catalog, { brief: "Sports billboards in Japan", filters }).ids).toEqual(["golf_podcast"]);
});

test("an audience is layered on only where it is asked for and can be used", () => {
  const audiences = (brief: string) =>
    Object.fromEntries(
      answer(catalog, { brief }).lines.map((line) => [line.product.product_id, line.fedBy[1]?.label]),
    );
  expect(audiences("Sports, for home owners")).toEqual({ football: "Homeowners", golf_podcast: undefined });
  expect(audiences("Sports, for a home brand").football).toBeUndefined();
  expect(audiences("Sports, excluding homeowners").football).toBeUndefined();
});

test("among equals, priorities, preferred delivery and the season decide", () => {
  const bundles = [
    aBundle("a", { availableFrom: "2026-11-01", availableUntil: "2027-03-31" }),
    aBundle("b"),
    aBundle("c", { deliveryType: "non_guaranteed" }),
  ];
  const first = (request: object, fields = {}) =>
    answer(aCatalog(bundles, fields), { brief: "Sports", ...request }).ids[0];
  expect(first({})).toBe("a");
  expect(first({}, { playbook: aPlaybook({ priorities: ["b"] }) })).toBe("b");
  expect(first({ preferred_delivery_types: ["non_guaranteed"] })).toBe("c");
  expect(first({ brief: "Sports in Q3" })).toBe("b");
});

test("an answer has six lines at most, or fewer when asked", () => {
  const many = aCatalog(Array.from({ length: 40 }, (_, index) => aBundle(`b${index}`)));
  expect(answer(many, { brief: "Sports" }).considered.leftOut).toEqual({ outranked: 34 });
  expect(answer(many, { brief: "Sports", pagination: { max_results: 2 } }).ids).toHaveLength(2);
  expect(answer(many, { brief: "Sports" }, { declaration: { maxProducts: 3 } }).ids).toHaveLength(3);
});

test("the last words of the longest brief still count", () => {
  const brief = "We would like to say more about it. ".repeat(2_770) + "Golf podcasts.";
  expect(answer(catalog, { brief }).ids).toEqual(["golf_podcast"]);
});

test("a product is the same object in every answer from one catalog", () => {
  expect(answer(catalog, { brief: "Golf" }).lines[0]?.product).toBe(
    answer(catalog, { brief: "Podcasts" }).lines[0]?.product,
  );
});

test.each([
  ["Premium display", "select"],
  ["Premium inventory", "select"],
  ["Display for a premium perfume", "network"],
  ["Elektroauto", "wheels"],
])("%j leads with %s", (brief, id) => {
  const bundles = [
    aBundle("network", { tags: ["run of network"], auction: true }),
    aBundle("select", { premium: true }),
    aBundle("wheels", { tags: ["cars"] }),
  ];
  expect(answer(aCatalog(bundles), { brief }).ids[0]).toBe(id);
});

test("content that we lack is not answered with another section, though any product finds a home", () => {
  const sections = ["Cloud Weekly", "Money Matters", "Football Daily"].map((name, at) =>
    aBundle(`section_${at}`, { name, tags: [], channels: ["email"] }),
  );
  const daily = aBundle("daily", { name: "Daily Newsletter", tags: [], channels: ["email"] });
  const ids = (bundles, brief) => answer(aCatalog(bundles), { brief }).ids;
  expect(ids(sections, "Sponsor an outdoors newsletter")).toEqual([]);
  expect(ids(sections, "Newsletters about camping")).toEqual([]);
  expect(ids([daily, ...sections], "Sponsor an outdoors newsletter")).toEqual(["daily"]);
  expect(ids([daily, ...sections], "Sponsor a knitting newsletter")).toEqual(["daily"]);
  for (const brief of [
    "Newsletter ads for a tent maker",
    "A mattress newsletter campaign",
    "A dedicated newsletter",
  ])
    expect(ids(sections, brief)).toHaveLength(3);
});
