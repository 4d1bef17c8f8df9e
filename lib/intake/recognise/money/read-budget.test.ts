import { describe, expect, it } from "vitest";
import { budgetOf, figuresOf, thread } from "../figures/figures.fixture";

const KINDS: Record<string, [text: string, expected: string][]> = {
  spellings: [
    ["Budget: €1.2M", "1200000 EUR"],
    ["Budget: CHF 120'000.–", "120000 CHF"],
    ["Das Mediabudget beträgt 1,5 Mio. Euro netto.", "1500000 EUR"],
    ["Etat: 85 TEUR", "85000 EUR"],
    ["Nous disposons d'un budget de 45 k€ HT.", "45000 EUR"],
    ["Le budget est de 1,2 million d'euros.", "1200000 EUR"],
    ["El presupuesto para la campaña es de 60 mil euros más IVA.", "60000 EUR"],
    ["Het budget is € 37.500,- excl. btw.", "37500 EUR"],
    ["Budget: Rs. 12,50,000/-", "1250000 INR"],
    ["Outlay: INR 1.5 crore", "15000000 INR"],
    ["Our budget is two hundred and fifty thousand pounds.", "250000 GBP"],
    ["We can spend half a million euros.", "500000 EUR"],
    ["Unser Budget liegt bei fünfundzwanzigtausend Euro.", "25000 EUR"],
    ["We have forty grand to spend.", "40000 ?"],
    ["Budget (€k): 85", "85000 EUR"],
    ["Budget (GBP): 42000", "42000 GBP"],
    ["Budget: $80,000 CAD", "80000 CAD"],
    ["Budget: A$95k", "95000 AUD"],
    ["Budget: £50k (about $63k)", "50000 GBP"],
  ],
  bounds: [
    ["Budget: £50-75k", "50000..75000 GBP"],
    ["Budget is between €800k and €1.2m.", "800000..1200000 EUR"],
    ["Budget: zwischen 40.000 und 60.000 €", "40000..60000 EUR"],
    ["The budget is between fifty and sixty thousand euros.", "50000..60000 EUR"],
    ["We can spend no more than £9,000.", "..9000 GBP"],
    ["Budget: £20k max", "..20000 GBP"],
    ["Budget: £20k+", "20000.. GBP"],
    ["Budget: £20k + VAT", "20000 GBP"],
    ["Presupuesto: hasta 30.000 €", "..30000 EUR"],
    ["Minimum budget: €10,000\nMaximum budget: €25,000", "10000..25000 EUR"],
    ["We will spend at least £30k and no more than £45k.", "30000..45000 GBP"],
    ["Option 1 - £20,000\nOption 2 - £35,000\nOption 3 - £60,000", "20000..60000 GBP"],
    ["Please send plans at £25k, £50k and £100k.", "25000..100000 GBP"],
    ["Budget: £25k / £50k / £75k", "25000..75000 GBP"],
  ],
  "other money": [
    ["Last year's budget was £80k. This year we have £55k.", "55000 GBP"],
    ["Last year we spent £80k, but this year the budget is £55k.", "55000 GBP"],
    ["Budget: £60,000\nProduction budget: £15,000\nTarget CPM: £8", "60000 GBP"],
    ["The total budget is £100k, of which £80k is working media.", "80000 GBP"],
    ["Budget is £90k: £60k for video and £30k for audio.", "90000 GBP"],
    ["Budget: £24,000 including VAT (£20,000 net)", "20000 GBP"],
    ["Our turnover is £4m and the prize is worth £5,000. Call 020 7946 0000.", "none"],
    ["The figure on the wall read £40,000.", "ask"],
    ["We want 2 million impressions. No budget yet.", "none"],
    ["Media: £70,000\nProduction: £10,000\nFees: £5,000\nTotal: £85,000", "70000 GBP"],
    ["Total campaign budget: £500,000\nBudget for this RFP: £80,000", "80000 GBP"],
    ["We have £15,000 to drive sales.", "15000 GBP"],
    ["Budget: £5k per month, £30k in total", "30000 GBP"],
    ["Market\tBudget\nUK\t£30,000\nIreland\t£10,000\nTotal\t£40,000", "40000 GBP"],
    ["Our annual marketing budget is £2m, and we have set aside £70k for this campaign.", "70000 GBP"],
  ],
  corrections: [
    ["Budget is £60k, not £80k.", "60000 GBP"],
    ["Budget is £60k. Sorry, make that £65k.", "65000 GBP"],
    [thread("The budget has been cut from £80k to £60k.", "Budget: £80k"), "60000 GBP"],
    [thread("The budget has gone up from £80k to £95k.", "Budget: £80k"), "95000 GBP"],
    [thread("Thanks, talk soon.", "Budget: £80k"), "80000 GBP"],
  ],
  questions: [
    ["Budget: £4,000 per month", "ask"],
    ["Monthly budget: £4,000", "ask"],
    ["Budget: €20k per market", "ask"],
    ["Budget: £24,000 including VAT", "ask"],
    ["Budget: £5O,OOO", "ask"],
    ["The budget is £60,000 gross, including 15% agency commission.", "ask"],
    [thread("We have a £15,000 slot free too.", "£90,000 + VAT across radio."), "ask"],
    ["Budget: £50,00O", "ask"],
    ["Budget: £40,000\n\nThe budget is £45,000.", "ask"],
    ["Budget: £30k for the UK and £20k for Ireland", "ask"],
    [thread("We can add another £20k to the budget.", "Budget: £80k"), "ask"],
    [thread("The budget has been cut.", "Budget: £80k"), "ask"],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(budgetOf(text)).toBe(expected));
});

describe("a bare dollar sign", () => {
  it.each([
    [{ markets: ["CA"] }, "CAD"],
    [{ markets: ["US", "GB"], addresses: ["US"] }, "USD"],
    [{ markets: ["US", "CA"] }, "?"],
    [{ markets: ["AU"], addresses: ["US"] }, "?"],
    [{ markets: ["GB"] }, "?"],
  ])("with %j is %s", (known, currency) =>
    expect(budgetOf("Budget: $9,000", known)).toBe(`9000 ${currency}`),
  );

  it("follows a note on all the figures", () => {
    expect(budgetOf("Budget: $9,000\n\nAll figures are in NZD.", { markets: ["AU", "NZ"] })).toBe("9000 NZD");
  });
});

it("offers only the markets' own dollars, and quotes a range from end to end", () => {
  const text = "Option A: $40,000\nOption B: $65,000";
  const { budget, text: whole } = figuresOf(text, { markets: ["US", "CA"] });
  expect(budget.question?.readings.map(({ label }) => label)).toEqual(["USD", "CAD"]);
  expect(whole.slice(budget.span?.start, budget.span?.end)).toBe(text);
});

it("offers each reading with its quote", () => {
  const { question } = figuresOf("Budget: £40,000\n\nThe budget is £45,000.").budget;
  expect(question?.readings.map(({ label, quote }) => [label, quote])).toEqual([
    ["GBP 40,000", "Budget: £40,000"],
    ["GBP 45,000", "The budget is £45,000."],
  ]);
});
