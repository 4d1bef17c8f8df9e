import { describe, expect, test } from "vitest";
import { aBundle, aCatalog, aPlaybook, usd } from "@/lib/catalog/catalog.fixture";
import { answer, asBase, budget, responseTo } from "../compose.fixture";
import { ground, retell } from "./ground";
import { anItem } from "./pitch.fixture";
import { pitchText, restorePitch, storePitch } from "./stored";

const BUNDLES = [
  aBundle("video", {
    name: "Road Test Video",
    description: "Pre-roll before our road tests.",
    tags: ["cars"],
    channels: ["olv"],
    listPrice: usd(30),
  }),
  aBundle("display", { name: "Motoring Display", tags: ["cars"], listPrice: usd(12) }),
  aBundle("food", { name: "Recipe Display", tags: ["food"], countries: [] }),
];
const SUV = { brief: "An electric SUV, in video and display", filters: budget(20_000, 30_000) };
const texts = (claims) => claims.map(({ text }) => text);
const withMarketing = (marketing, request: object = SUV) =>
  answer(aCatalog(BUNDLES, { marketing }), { ...request });

describe("the story", () => {
  test("plays the brief back, and argues from the plan", () => {
    const filters = { ...SUV.filters, countries: ["US"], start_date: "2027-03-01", end_date: "2027-04-30" };
    const { pitch, shares } = answer(aCatalog(BUNDLES), {
      brief: `${SUV.brief}, for test drives. No news.`,
      filters,
    });
    expect(texts(pitch.whatWeHeard)).toEqual([
      "You want to bring in test drives in the US with a campaign about cars, using video and display.",
      "You have USD 20,000–30,000 to spend, from 1 Mar to 30 Apr 2027.",
      "You asked us to leave out news content.",
    ]);
    expect(texts(pitch.thesis)).toEqual(["We cover cars, so your whole budget runs beside that coverage."]);
    for (const { productId, claims } of pitch.roles)
      expect(claims[0].text).toContain(`${shares[productId]}%`);
    expect(pitch.roles.map(({ role }) => role)).toEqual(["lead", "channel"]);
    expect(texts(pitch.valueCase)).toEqual([
      "Prices run from USD 12.00 to USD 30.00 CPM.",
      "Delivery is guaranteed on both lines.",
      "We hold these prices until 24 Feb 2027.",
    ]);
    expect(pitch).toMatchObject({ outcomeLinkage: [], honestCounter: [], decline: [], claimsDropped: 0 });
  });

  test("speaks of one line as one, from a name and a price alone", () => {
    const bare = aBundle("a", {
      name: "Beekeeping pages",
      description: "Beekeeping pages",
      tags: [],
      monthlyImpressions: null,
    });
    const text = pitchText(answer(aCatalog([bare]), { brief: "Display ads for beekeeping suits" }).pitch);
    expect(text).toContain(
      "matches your brief on “beekeeping”.\n\nWe recommend Beekeeping pages, at USD 10.00 CPM.\n\n",
    );
    expect(text).not.toMatch(/lines|these|impressions/i);
  });

  test("does not take a refused goal for the goal", () => {
    const { pitch } = answer(aCatalog(BUNDLES), {
      brief: "Car ads for sign-ups. This isn't about awareness.",
    });
    expect(pitch.whatWeHeard[0].text).toMatch(/^You want to bring in sign-ups with/);
  });

  test("says in one sentence what it could not include, and asks on that condition", () => {
    const { pitch } = answer(aCatalog(BUNDLES), { brief: "An SUV in display, cinema and print" });
    expect(texts(pitch.honestCounter)).toEqual(["We have not been able to include cinema or print."]);
    expect(pitch.invitation[0].text).toMatch(/^If you can work with that, /);
  });

  test("closes a confirmed plan without asking again", () => {
    const catalog = aCatalog(BUNDLES);
    const refine = [{ scope: "proposal", proposal_id: "plan_1", action: "finalize" }];
    const { pitch } = answer(catalog, { refine }, { basePass: asBase(answer(catalog, SUV)) });
    expect(texts(pitch.invitation)).toEqual(["The plan is confirmed, and ready for you to book."]);
  });

  test("is absent for wholesale and for an empty answer, and a decline has only its reason", () => {
    expect(answer(aCatalog(BUNDLES), {}).pitch).toBeNull();
    expect(answer(aCatalog([]), SUV).pitch).toBeNull();
    const playbook = aPlaybook({ blockedAdvertisers: ["no.example"] });
    const declined = answer(aCatalog(BUNDLES, { playbook }), { ...SUV, brand: { domain: "no.example" } });
    expect(pitchText(declined.pitch)).toBe(declined.reason);
    expect(declined.pitch.decline[0].fedBy).toMatchObject([{ ingredientType: "operating_instructions" }]);
  });

  test("reaches the buyer as words, and the ledger whole", () => {
    const answered = withMarketing([anItem("point:1")]);
    expect(responseTo(answered).ext).toEqual({ demand_inbox: { pitch: pitchText(answered.pitch) } });
    const unfed = retell(answered.pitch, (claims) =>
      claims.map(({ claimRef, text, sources }) => ({ claimRef, text, sources })),
    );
    expect(restorePitch(storePitch(answered.pitch))).toEqual({ ...unfed, claimsDropped: 0 });
  });
});

test("a sentence with no source, or with one that does not exist, is dropped and counted", () => {
  const real = { kind: "inventory_bundle", ref: "a" } as const;
  const chip = { ingredientType: "inventory_bundle", ingredientId: "a", label: "A" } as const;
  const draft = retell(withMarketing([]).pitch, () => []);
  draft.thesis = [
    { text: "Unsourced.", sources: [] },
    { text: "Half made up.", sources: [real, { kind: "corpus", ref: "a" }] },
    { text: "Not offered.", sources: [{ kind: "composed_product", ref: "b" }] },
    { text: "True.", sources: [real] },
  ];
  const { thesis, claimsDropped } = ground(draft, { lines: [{ productId: "a", fedBy: [chip] }], fedBy: [] });
  expect(thesis).toEqual([{ claimRef: "thesis.0", text: "True.", sources: [real], fedBy: [chip] }]);
  expect(claimsDropped).toBe(3);
});

describe("marketing", () => {
  const inSector = (sector) => ({ ...SUV, brand: { domain: "b.example", industries: [sector] } });

  test.each([
    ["its topic", { subjects: ["Cars"] }, SUV, true],
    ["another word of its topic", { subjects: ["motorcycles"] }, SUV, false],
    ["a refused subject", { subjects: ["food"] }, { brief: "SUV display, no food" }, false],
    [
      "a passing mention",
      { subjects: ["food"] },
      { brief: "Display for a car: an SUV, an EV. Free coffee." },
      false,
    ],
    ["its sector", { sectors: ["food_beverage"] }, inSector("food_beverage.alcohol"), true],
    ["a sister sector", { sectors: ["finance.banking"] }, inSector("finance.insurance"), false],
    ["a sector that nobody stated", { sectors: ["automotive"] }, SUV, false],
    ["a product on offer", { bundleIds: ["video"] }, SUV, true],
    ["a product not on offer", { subjects: ["cars"], bundleIds: ["food"] }, SUV, false],
    ["conditions that no one line meets", { bundleIds: ["video"], channels: ["display"] }, SUV, false],
    [
      "a market that nobody named",
      { subjects: ["food"], countries: ["DE"] },
      { brief: "Recipe display" },
      false,
    ],
    [
      "a named market",
      { subjects: ["food"], countries: ["DE"] },
      { brief: "Recipe display in Germany" },
      true,
    ],
  ])("a case study and %s", (_, fields, request, isUsed) => {
    const { pitch, fedBy } = withMarketing([anItem("s", { kind: "case_study", ...fields })], request);
    expect(texts(pitch.outcomeLinkage).includes("Words of s.")).toBe(isUsed);
    expect(fedBy.map(({ label }) => label)).toEqual(isUsed ? ["Title s"] : []);
  });

  test("the closest points are made, and only those become chips", () => {
    const { pitch, fedBy, lines } = withMarketing([anItem("any"), anItem("cars", { subjects: ["cars"] })]);
    expect(texts(pitch.thesis).slice(1)).toEqual(["Words of cars."]);
    expect(fedBy).toEqual([
      { ingredientType: "selling_point", ingredientId: "cars", label: "Title cars", version: 1 },
    ]);
    expect(lines.flatMap((line) => line.fedBy)).not.toContainEqual(fedBy[0]);
  });
});
