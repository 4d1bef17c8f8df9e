import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it, vi } from "vitest";
import { ViewerProvider } from "@/components/shell/viewer-context";
import { PassPage } from "./pass-page";
import { artifact, chip, makeExchange, makePass, REQUEST, RESPONSE } from "./pass.fixture";
import { passFromSummary } from "./reading";

vi.mock("next/navigation", () => ({ useRouter: () => ({}) }));

function render({
  pass = makePass(),
  exchange = {},
  turns = [pass],
  role = "seller",
  loadError = null,
} = {}) {
  const viewer = { role, storefront: { timeZone: "Europe/Berlin", currency: "USD" } };
  const reading = {
    exchange: makeExchange(turns, exchange),
    pass,
    loadError,
    opening: turns[0] === pass ? null : turns[0],
    place: { rfpId: "rfp_1", from: "q=shoes" },
    timeZone: "Europe/Berlin",
  };
  const html = renderToStaticMarkup(
    <ViewerProvider viewer={viewer}>
      <PassPage reading={reading} viewer={viewer} />
    </ViewerProvider>,
  );
  const words = (markup) =>
    markup
      .replace(/<\/?bdi>/g, "")
      .replace(/<[^>]+>/g, " ")
      .replace(/\s+/g, " ");
  const [header, brief, plan, history, outcome, timeline] = html.split("<section").map(words);
  return { html, text: words(html), header, brief, plan, history, outcome, timeline };
}

const withLines = (change) => makePass().products.map((line) => ({ ...line, ...change }));
const expandable = (html) => html.match(/aria-controls=/g)?.length ?? 0;
const NO_OFFER = { responseKind: "none", products: [], proposalId: null };
const OVER_CAP = { originalBytes: 3 * 1024 ** 2, capBytes: 1024 ** 2 };

describe("identity", () => {
  it("says whether the pair is verified, and shows the account reference", () => {
    expect(render().header).toContain("shoes.example Operated by agency.example Declared, not verified");
    const { header } = render({ exchange: { verified: true, accountId: "acct_7" } });
    expect(header).toContain("Verified");
    expect(header).toContain("Account acct_7");
  });

  it("never puts the caller's name in place of a missing brand", () => {
    const pass = makePass({ briefArtifact: artifact({ brief: "Anything" }) });
    const { header, brief } = render({ pass, exchange: { advertiser: null, operator: null } });
    expect(header).toContain("Advertiser not supplied Buying operator not supplied");
    expect(header + brief).not.toMatch(/Agency agent|Unknown|erified/);
  });
});

describe("the brief", () => {
  it("comes from the artifact, with no condensed facts and no JSON until that is opened", () => {
    const { brief, html } = render();
    expect(brief).toContain("shoes.example , through agency.example Launch our trail shoe to runners.");
    expect(brief).toContain("Budget EUR 50,000 Markets Germany");
    expect(brief).toContain("Digest sha256:abc123");
    expect(brief).not.toMatch(/Condensed|Flight|Requirements/);
    expect(html).not.toContain("buying_mode");
  });

  it("says when the response did not apply the buyer's property list", () => {
    const briefArtifact = artifact({ ...REQUEST, property_list: { list_id: "family_safe" } });
    const responseArtifact = artifact({ ...RESPONSE, property_list_applied: false });
    expect(render({ pass: makePass({ briefArtifact, responseArtifact }) }).brief).toContain(
      "Property list family_safe The response says that it did not apply the property list.",
    );
  });

  it("folds a very long ask, and keeps markup as text", () => {
    const brief = `<img src=x> ${"word ".repeat(5_000)}THE END`;
    const { html } = render({ pass: makePass({ briefArtifact: artifact({ brief }) }) });
    expect(html).toContain("&lt;img src=x&gt;");
    expect(html).toContain("Read all of it");
    expect(html).not.toContain("THE END");
  });

  it("sets each ask of a refine beside its answer", () => {
    const refine = [
      { scope: "product", product_id: "banners", action: "omit" },
      { scope: "request", ask: "More audio" },
      { scope: "product", product_id: "gone" },
    ];
    const refinement_applied = [
      { status: "applied" },
      { status: "partial", notes: "One show." },
      { status: "unable" },
    ];
    const pass = makePass({
      id: "turn_2",
      turnNumber: 2,
      kind: "refine",
      briefArtifact: artifact({ refine }),
      responseArtifact: artifact({ ...RESPONSE, refinement_applied }),
    });
    const { brief, html } = render({ pass, turns: [makePass(), pass] });
    expect(brief).toContain("Drop Gear banners Applied");
    expect(brief).toContain(`The brief that began it ${REQUEST.brief} Budget EUR 50,000`);
    expect(brief).toContain("More audio Your agent answered: One show. Partly applied Keep gone Unable");
    expect(html).toContain('href="/exchanges/rfp_1?pass=turn_1&amp;from=q%3Dshoes#plan"');
  });
});

describe("the plan", () => {
  it("opens with its name, scale and argument, and keeps each price in its own currency", () => {
    const { plan, history } = render();
    expect(plan).toContain("Trail launch Proposal · 2 products · EUR 50,000 Video leads and banners follow.");
    expect(plan).toContain("USD 24.00 CPM 70% EUR 35,000");
    expect(history).toContain("Gear banners from USD 6.50 CPM 30% EUR 15,000");
  });

  it("says when the pass shown is not the latest", () => {
    const pass = makePass();
    const turns = [pass, makePass({ id: "turn_2", turnNumber: 2 })];
    expect(render({ pass, turns }).header).toContain("This is pass 1 of 2. Open the latest");
    expect(render().header).not.toContain("latest");
  });

  it("shows shares only against a range", () => {
    const { plan, history } = render({ pass: makePass({ products: withLines({ allocationValue: null }) }) });
    expect(plan).toContain("Shares only");
    expect(history).toContain("70%");
    expect(plan + history).not.toMatch(/EUR|Amount/);
  });

  it("is a product offer when there is no proposal", () => {
    const products = withLines({ allocationPercent: null, allocationValue: null });
    const { plan } = render({
      pass: makePass({ responseKind: "product_offer", proposalId: null, products }),
    });
    expect(plan).toContain("Product offer 2 products");
    expect(plan).not.toMatch(/Proposal|Share|Trail launch/);
  });

  it("explains each product", () => {
    const { plan } = render();
    for (const sentence of [
      "Why it is in the plan The closest match. Matches trail and runners. How it is priced",
      "Fixed price, with a minimum spend of USD 5,000.",
      "Quoted until 23 Mar 2031, 15:05",
      "Where it runs Properties films.example Channels Online video Formats 30-second video",
      "Who it reaches Audience Trail runners",
      "What it reports Metrics Completed views Schedule Daily",
      "from USD 6.50 CPM Selected Auction.",
      "This price is between the 25th percentile and the median.",
      "GBP 0.90 CPA Fixed price per app install.",
    ]) {
      expect(plan).toContain(sentence);
    }
  });

  it("counts what was left out, commonest first, and names the nearest misses", () => {
    const { plan } = render();
    expect(plan).toContain("8 of 10 bundles");
    expect(plan).toContain(
      "Other channel 6 Other market 2 Nearest misses Trail podcast Other market · US only",
    );
  });

  it.each([
    ["Nothing matched No podcasts in Peru.", { reason: "No podcasts in Peru." }],
    [
      "Declined Betting is blocked. The buyer was told: “Not this time.”",
      {
        responseState: "passed",
        reason: "Not this time.",
        considered: { total: 0, leftOut: {}, nearestMisses: [], declinedBecause: "Betting is blocked." },
      },
    ],
    [
      "Failed to compose The catalog could not be read. The buyer was told: “SERVICE_UNAVAILABLE: Retry.”",
      {
        responseState: "failed",
        reason: "The catalog could not be read.",
        responseArtifact: artifact({ errors: [{ code: "SERVICE_UNAVAILABLE", message: "Retry." }] }),
      },
    ],
  ])("says %s", (expected, changes) => {
    const { plan, html } = render({ pass: makePass({ ...NO_OFFER, ...changes }) });
    expect(plan).toContain(expected);
    expect(html).not.toContain("<table");
  });

  it("renders whatever a response artifact holds", () => {
    const keys = [
      ...Object.keys(RESPONSE.products[0]),
      "forecast",
      "placements",
      "performance_standards",
      "ext",
    ];
    const product = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 3 }));
    const response = fc.oneof(
      fc.jsonValue(),
      product.map((fields) => ({ products: [{ ...fields, product_id: "video" }], proposals: fields.name })),
    );
    fc.assert(
      fc.property(response, (content) => {
        const { plan } = render({ pass: makePass({ responseArtifact: artifact(content) }) });
        expect(plan).toContain("USD 24.00 CPM 70%");
        expect(plan).not.toMatch(/undefined|NaN|\[object/);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("the pitch", () => {
  const claim = (text) => ({ claimRef: text, text, sources: [], fedBy: [] });
  const empty = {
    whatWeHeard: [],
    outcomeLinkage: [],
    valueCase: [],
    honestCounter: [],
    invitation: [],
    decline: [],
  };
  const pitch = {
    ...empty,
    thesis: [claim("We cover trails.")],
    roles: [{ claims: [claim("Video leads.")] }],
  };

  it("opens the page, with only the passages that it has, over the appendix and then the brief", () => {
    const { text } = render({ pass: makePass({ pitch, posture: "hold_value" }) });
    expect(text).toMatch(
      /The pitch Why us We cover trails. The plan Video leads.*Plan appendix.*Trail video.*The brief/,
    );
    expect(text).toContain("Posture Hold value. Premium inventory first");
    expect(render().text).not.toMatch(/pitch|appendix|Posture/);
  });

  it("shows each of a ladder's plans with its own shares, and a rate hold", () => {
    const plan = (name, productId) => ({
      proposalId: name,
      name,
      allocations: [{ productId, percent: 100, value: { amount: "50000.00", currency: "EUR" } }],
    });
    const rateHolds = [
      { fromCurrency: "USD", toCurrency: "EUR", rate: "0.91", expiresAt: "2031-03-16T14:05:00.000Z" },
    ];
    const { plan: sheet } = render({
      pass: makePass({ plans: [plan("Lean", "banners"), plan("Premium", "video")], rateHolds }),
    });
    expect(sheet).toContain(
      "2 plans to choose from Lean Gear banners 100% EUR 50,000 Premium Trail video 100%",
    );
    expect(sheet).not.toContain("70%");
    expect(sheet).toContain("1 USD = 0.91 EUR, until 16 Mar 2031, 15:05");
  });
});

describe("fed by", () => {
  it("keeps a line's chips in its row and the pass's under the table", () => {
    const { html } = render();
    const [, table, below] = html.slice(0, html.indexOf("Pass history")).split(/<\/?table/);
    expect(table).toMatch(/Race films.*Video CPM/);
    expect(table).not.toContain("Version 3");
    expect(below).toMatch(/Fed the whole pass.*Playbook.*Version 3/);
    expect(below).not.toContain("Race films");
  });

  it("says that an ingredient no longer exists only when it was removed", () => {
    const shown = (state) =>
      render({ pass: makePass({ fedBy: [chip("buyer_instructions", "Agency deal", state)] }) });
    expect(shown("ingredient_removed").plan).toContain("Buyer terms Agency deal · no longer exists");
    for (const state of ["available", "no_owner_surface", "owner_unavailable"]) {
      expect(shown(state).plan).toContain("Buyer terms Agency deal");
      expect(shown(state).html).not.toMatch(/no longer|deleted|removed/i);
    }
  });
});

describe("a capture that is not whole", () => {
  it("reads artifact unavailable, with labelled facts, and expands only the row that has chips", () => {
    const { brief, plan, html } = render({ pass: makePass({ briefArtifact: null, responseArtifact: null }) });
    expect(brief).toMatch(/Artifact unavailable.*Condensed facts.*Budget EUR 50,000/);
    expect(brief).not.toContain(REQUEST.brief);
    expect(plan).toMatch(/Artifact unavailable.*Proposal 2 products/);
    expect(html).not.toMatch(/Technical details|Truncated/);
    expect([expandable(render().html), expandable(html)]).toEqual([2, 1]);
  });

  it("keeps the product rows when only the snapshots were dropped", () => {
    const products = RESPONSE.products.map(({ product_id, name, pricing_options }) => ({
      product_id,
      name,
      pricing_options,
    }));
    const responseArtifact = artifact(
      { ...RESPONSE, products },
      { dropped: "product_snapshots", ...OVER_CAP },
    );
    const { plan } = render({ pass: makePass({ responseArtifact }) });
    expect(plan).toContain(
      "The response was 2 MiB over the 1 MiB cap, so the per-product snapshots were dropped.",
    );
    expect(plan).toMatch(/Trail launch.*Trail video.*How it is priced/);
    expect(plan).not.toMatch(/unavailable|Where it runs/);
  });

  it("calls a dropped body truncated, never unavailable", () => {
    const dropped = artifact(null, { dropped: "body", ...OVER_CAP });
    const { brief, plan, text } = render({
      pass: makePass({ briefArtifact: dropped, responseArtifact: dropped }),
    });
    expect(brief).toMatch(/Truncated capture. The request .* its body was not stored. Condensed facts/);
    expect(plan).toMatch(/Truncated capture. The response .* its body was not stored.*Digest sha256:abc123/);
    expect(text).not.toContain("unavailable");
  });

  it("offers a retry when the pass fails to load, and claims nothing about its artifacts", () => {
    const { text } = render({ pass: passFromSummary(makePass()), loadError: "The database is busy." });
    expect(text).toMatch(
      /could not be loaded. The database is busy. Try again.*Condensed facts.*Trail video/,
    );
    expect(text).not.toContain("unavailable");
  });
});

describe("the outcome", () => {
  it("shows won money a currency at a time, with its basis and who recorded it", () => {
    const wonValue = [
      { amount: "1200.50", currency: "EUR" },
      { amount: "90000", currency: "JPY" },
    ];
    const outcome = {
      turnId: "turn_1",
      result: "closed_won",
      recordedBy: "Ada",
      recordedAt: "2031-03-10T09:00:00Z",
    };
    const page = render({
      pass: makePass({ result: "closed_won" }),
      exchange: {
        result: "closed_won",
        wonValue,
        wonBasis: ["reported"],
        outcomes: [
          { ...outcome, value: wonValue[1] },
          { ...outcome, value: wonValue[0], recordedBy: "Bo", reason: "Wrong invoice" },
        ],
      },
    });
    expect(page.outcome).toContain(
      "Won EUR 1,200.50 JPY 90,000 Based on a reported amount. Correct the outcome",
    );
    expect(page.timeline).toMatch(
      /Brief received.*Answered in 12 ms.*Reached the buyer.*Recorded by Ada.*Corrected by Bo “Wrong invoice”/,
    );
  });

  it("shows a loss as lost demand with its reason", () => {
    const lostDemand = { min: "2000.00", max: "4000.00", currency: "GBP" };
    const { outcome } = render({ exchange: { result: "closed_lost", lostDemand, lossReason: "Too dear" } });
    expect(outcome).toMatch(/Lost GBP 2,000–4,000 Lost demand.*Too dear/);
  });

  it("can be recorded by a seller on live demand, and by nobody otherwise", () => {
    expect(render().outcome).toContain("Record won Record lost");
    expect(render({ exchange: { sandbox: true } }).outcome).not.toContain("Record");
    expect(render({ role: "viewer" }).outcome).not.toContain("Record");
    expect(render({ exchange: { purpose: "practice" } }).outcome).not.toContain("Record");
  });
});
