import { describe, expect, it } from "vitest";
import { budgetOf, thread } from "../figures/figures.fixture";

const KINDS: Record<string, [text: string, expected: string][]> = {
  "a limit, wherever it stands": [
    ["The budget is £120k. Treat that as a floor.", "120000.. GBP"],
    ["Bids above £75,000 will be rejected.", "..75000 GBP"],
    ["Budget: sub £20k", "..20000 GBP"],
    ["Budget: over £50k", "50000.. GBP"],
    ["Our budget tops out at £18,000.", "..18000 GBP"],
    ["The budget will be no lower than £25,000.", "25000.. GBP"],
    ["Das Budget ist auf 45.000 Euro gedeckelt.", "..45000 EUR"],
    ["Mehr als 30.000 Euro können wir nicht ausgeben.", "..30000 EUR"],
    ["Toute offre supérieure à 50 000 € HT sera écartée.", "..50000 EUR"],
    ["El presupuesto no excederá los 50.000 euros.", "..50000 EUR"],
    ["Het budget mag de € 50.000 niet overschrijden.", "..50000 EUR"],
  ],
  "a limit of something else": [
    ["Up to three partners will share a budget of £55k.", "55000 GBP"],
    ["To reach adults under 35 we have a budget of £55k.", "55000 GBP"],
    ["Budget: £55k, with a minimum of 70% viewability", "55000 GBP"],
    ["Das Budget für Oktober bis Dezember beträgt 30.000 Euro.", "30000 EUR"],
    ["Wir verfügen über 50.000 Euro netto.", "50000 EUR"],
    ["Budget: £60,000 to maximise reach", "60000 GBP"],
    ["Budget is £6,000 for our limited edition.", "6000 GBP"],
  ],
  "tax and fees": [
    ["Budget: £60,000 inc. VAT", "ask"],
    ["Budget: £60,000. This includes VAT.", "ask"],
    ["Budget: £100k, of which £15k is our fee", "ask"],
    ["The all-in budget is £66,000, which has to cover our 10% fee.", "ask"],
    ["The budget is £60,000 with VAT on top.", "60000 GBP"],
    ["Budget: £50,000 (excl. VAT at 20%, £60,000 incl.)", "50000 GBP"],
    ["Of the £100k budget, £70k goes to media and £30k to production.", "70000 GBP"],
    ["Line\tAmount\nMedia\t£50,000\nCreative\t£8,000\nTotal\t£58,000", "50000 GBP"],
    ["Budget: €60,000 HT, honoraires d'agence en sus", "60000 EUR"],
  ],
  "an amount that recurs": [
    ["Budget: £20k for each of the three regions", "ask"],
    ["Chaque magasin dispose de 2 000 €.", "ask"],
    ["Budget: £3,000 x 6 months", "ask"],
    ["Budget: 5.000 € mtl.", "ask"],
    ["Spend will be Rs. 2,00,000/- per month.", "ask"],
    ["Budget: £25k in May and the same again in June", "ask"],
    ["Budget: £25k per year for three years", "ask"],
    ["Budget: £40k across three posts a week", "40000 GBP"],
  ],
  "the seller's part": [
    ["We have £250k overall, and are looking to place about £60k of it with you.", "60000 GBP"],
    ["Total budget across all partners is £400k. Your share would be £90k.", "90000 GBP"],
    ["Search has its own budget of £50,000, managed in-house. For this brief we have £90,000.", "90000 GBP"],
    ["Our total annual budget is £900k. This campaign gets £110k.", "110000 GBP"],
    ["The budget is £200k. £140k is already committed to TV, leaving £60k.", "60000 GBP"],
    ["Budget: 20% of our £500k annual spend", "ask"],
    ["Vom Budget (200.000 €) entfallen 45.000 € auf Radio, und nur darum geht es hier.", "ask"],
  ],
  "lists and forms": [
    ["Budget:\n☐ Under £10k\n☒ £10k–£25k\n☐ £25k–£50k\n☐ £50k+", "10000..25000 GBP"],
    ["Budget: [ ] <£10k [ ] £10-25k [x] £25-50k [ ] £50k+", "25000..50000 GBP"],
    ["Options at £25/50/75k please.", "25000..75000 GBP"],
    ["Bitte drei Varianten zu 20.000, 35.000 und 50.000 Euro.", "20000..50000 EUR"],
    ["Scenario\tBudget\nConservative\t£40,000\nRecommended\t£60,000\nAmbitious\t£90,000", "40000..90000 GBP"],
    ["Lot 1 (radio): £20,000\nLot 2 (outdoor): £30,000\nTotal for both lots: £50,000", "50000 GBP"],
    ["Budget: R450 000", "450000 ZAR"],
    ["Budget: 12k5 €", "ask"],
    ["Budget is a couple of hundred thousand pounds.", "ask"],
    ["Budget is thirty or forty thousand pounds.", "ask"],
  ],
  "terse or unusual cues": [
    ["UK only. Radio. £22k. May.", "22000 GBP"],
    ["Ballpark £44k.", "44000 GBP"],
    ["Uns schweben etwa 18.000 Euro vor.", "18000 EUR"],
    ["Hemos reservado 18.000 euros.", "18000 EUR"],
    ["We mikken op 18.000 euro.", "18000 EUR"],
    ["Value: £45,000", "45000 GBP"],
    ["Please don't go over £12,000.", "..12000 GBP"],
    ["Merci de ne pas dépasser 30 000 €.", "..30000 EUR"],
    ["What's left is £45k.", "45000 GBP"],
    ["Ga uit van 30.000 euro.", "30000 EUR"],
    ["Kshs 900,000 exclusive of VAT", "900000 KES"],
    ["Budget: 1,5 MSEK", "1500000 SEK"],
    ["We'd like search ads at £60 a day.", "ask"],
  ],
  "other people's money": [
    ["Audience: IT managers controlling budgets of $1m+\nBudget: $80,000 USD", "80000 USD"],
    ["Target: investors with £100,000 or more to invest", "none"],
    ["The campaign aims to raise £500,000 for the hospice.", "none"],
    ["The jackpot is £2 million and the campaign runs 1-30 June.", "none"],
    ["We insure homes up to £750,000.", "none"],
    ["We're launching an e-bike at £3,499.", "none"],
    ["The stadium's £80m investment is the story. We can put £45,000 behind it.", "45000 GBP"],
    ["We hoped for a budget of £80k but it wasn't approved.", "none"],
  ],
  "money that is put into something else": [
    ["We've put £120,000 towards a refurbishment.", "none"],
    ["The council has approved £400,000 for the new library.", "none"],
    ["We have £300,000 of stock to clear.", "none"],
    ["Wir haben 400.000 Euro in den Umbau investiert.", "none"],
    ["We hebben 250.000 euro in de verbouwing gestoken.", "none"],
    ["They turned a £90,000 radio budget into £700,000.", "ask"],
    ["Monthly spend: £4,000\nTypical order value: £900", "ask"],
    ["Thanks for your proposal for the campaign (1-30 June, £80,000).", "none"],
    ["I gather your minimum spend is £10,000. We have £25,000.", "25000 GBP"],
    ["If we had a budget of £100k we'd do TV. We have £15k.", "15000 GBP"],
    ["We have £25k. Next year's budget will be £100k.", "25000 GBP"],
    ["£40k + VAT. The £20k shoot is behind us.", "40000 GBP"],
    ["Holidays from £2,400. No budget is given.", "none"],
  ],
  "amounts that explain one another": [
    ["The maximum budget is £60,000 including VAT (£50,000 excluding VAT).", "..50000 GBP"],
    ["£50,000 before VAT (£60,000 with).", "50000 GBP"],
    [
      "Item\tSpend\nRadio\t£20,000\nPrint\t£30,000\nSubtotal\t£50,000\nVAT\t£10,000\nTotal\t£60,000",
      "50000 GBP",
    ],
    ["Budget is £8k a month for six months (£48k).", "48000 GBP"],
    ["Budget is £5k a month, and £20k for radio.", "ask"],
    ["Budget: £50k, could stretch to £60k", "50000..60000 GBP"],
    ["Budget: £60,000 -> £45,000", "45000 GBP"],
    ["Phase 1 budget: £20k\nPhase 2: £30k", "ask"],
    ["Radio budget: £40k\nOutdoor: £20k", "ask"],
    ["Budget: fifty thousand pounds (£5,000)", "ask"],
    ["The project budget is £2.4m, of which advertising is £90,000.", "90000 GBP"],
    ["Budget: £1/4m", "ask"],
    ["Budget: €450 tys", "ask"],
  ],
  "a note that stands apart": [
    ["Alle Beträge inkl. MwSt.\nBudget: 11.900 €", "ask"],
    ["Budget: £4,000\nBudget period: monthly", "ask"],
    ["Budget: £40,000\nIncludes VAT? Yes", "ask"],
    ["Budget: £30k for radio (and £10k for outdoor)", "ask"],
    ["All figures in thousands.\nBudget: £400", "ask"],
    ["The budget is £40,000. Bids above this will be rejected.", "..40000 GBP"],
    ["The budget is £40,000. We could go above that.", "ask"],
  ],
  "a later word": [
    [thread("The budget has been cut by 10%. And then by another 5%.", "Budget: £80k"), "ask"],
    [thread("The budget is up by £10k. Sorry, I mean by £15k.", "Budget: £80k"), "ask"],
    [thread("The budget has been cut by 25%.", "Budget: £80k"), "60000 GBP"],
    [thread("Das Budget wurde um 10.000 Euro erhöht.", "Budget: 80.000 €"), "90000 EUR"],
    [thread("We need to knock 10% off.", "Budget: £80k"), "ask"],
    [thread("Finance took ten grand back.", "Budget: £80k"), "ask"],
    [thread("Go with the lower option.", "Budget: £50k or £80k"), "ask"],
    [thread("No, we can't stretch to £95k.", "Budget: £80k"), "80000 GBP"],
    ["Shall we assume £60,000?\nNo, it's £88,000.", "88000 GBP"],
    ["Budget: £45k\n\nPS: just heard it's £50k.", "50000 GBP"],
    [thread("Please take £15k off the budget.", "Budget: £80k"), "65000 GBP"],
    [thread("Finance have cut us by a quarter.", "Budget: £80k"), "ask"],
    [thread("Please ignore the budget below, new number to follow.", "Budget: £80k"), "ask"],
    [thread("Can you do it for 65?", "Budget: £80k"), "ask"],
    [thread("The £80k is a maximum.", "Budget: £80k"), "..80000 GBP"],
    [thread("That budget is per month, by the way.", "Budget: £8k"), "ask"],
    [thread("Sorry, that should be euros.", "Budget: £80k"), "ask"],
    [thread("They've added £8k, which takes us to £68k.", "Budget: £60k"), "68000 GBP"],
    [thread("Er komt 10.000 euro bij.", "Budget: € 60.000"), "ask"],
    ["Das Budget wurde von 80.000 auf 65.000 Euro gekürzt.", "65000 EUR"],
    [thread("Dates moved to 5 April - 2 May, budget as it was.", "Budget: £80k"), "80000 GBP"],
    ["Is it still £70k?\nNo, the budget is £54k.", "54000 GBP"],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(budgetOf(text)).toBe(expected));
});

it("counts in the unit that a column names", () => {
  const plan = "City\tMedium\tBudget (INR lakh)\nPune\tRadio\t14\nSurat\tPrint\t11\nTotal\tAll\t25";
  expect(budgetOf(plan)).toBe("2500000 INR");
});

it("asks about a dollar whose country does not levy the tax that is named", () => {
  expect(budgetOf("Budget: $9,000 plus GST", { markets: ["US"] })).toBe("9000 ?");
  expect(budgetOf("Budget: $9,000 plus GST", { markets: ["NZ"] })).toBe("9000 NZD");
});

it("leaves out the seller's own offer, unless the buyer agrees to it", () => {
  const haggling = (reply: string) =>
    thread(reply, "Could you go to £95,000?").replace("From: Ada\n", "From: Ben\n") +
    "\n\n-----Original Message-----\nFrom: Ada\nSent: Friday, January 1, 2027 9:00 AM\n\nWe have £70,000.";
  expect(budgetOf(haggling("No, sorry."))).toBe("70000 GBP");
  expect(budgetOf(haggling("Yes, go ahead."))).toBe("ask");
});
