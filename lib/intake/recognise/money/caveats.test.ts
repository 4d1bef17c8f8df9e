import { describe, expect, it } from "vitest";
import { budgetOf, thread } from "../figures/figures.fixture";

const later = (reply: string) => thread(reply, "Budget: £80k");

const ASKED: Record<string, string[]> = {
  "matched or co-op funds": [
    "Budget: £20k, to be matched by the manufacturer.",
    "We have £15,000 in co-op funds.",
    "Our budget is £15,000. The brand will match this pound for pound.",
    "Budget: 20.000 € plus Werbekostenzuschuss",
    "Budget : 20 000 €, cofinancé par la région",
    "Presupuesto: 20.000 €, cofinanciado por la marca",
    "Budget: € 20.000, verdubbeld door de fabrikant",
  ],
  "payment in kind": [
    "Budget: £10,000 in kind",
    "Budget: 10.000 € als Sachleistung",
    "Budget : 10 000 € en échange marchandises",
    "Presupuesto: 10.000 € en especie",
    "Budget: € 10.000 in natura",
  ],
  "more than media": [
    "We have £50k to cover media and production.",
    "Budget: £90k all-in (media, production and talent)",
    "The budget is £90k. This must include production.",
    "Budget: 60.000 € inkl. Produktion",
    "Budget : 50 000 € HT, frais techniques inclus",
    "Presupuesto: 40.000 €, producción incluida",
    "Budget: € 40.000 voor media en productie",
  ],
  "a tolerance": [
    "Budget: £50k ±10%",
    "Budget: 50.000 € (+/- 10 %)",
    "Budget : 50 000 €, à 10 % près",
    "Presupuesto: 50.000 €, con un margen del 10%",
    "Budget: € 50.000, plus of min 10%",
  ],
  "all or nothing": [
    "Budget: £30k or nothing",
    "Budget: 30.000 € oder gar nichts",
    "Budget : 30 000 € ou rien",
    "Presupuesto: 30.000 € o nada",
    "Budget: € 30.000 of niets",
  ],
  "a saver's stake": [
    "Minimum investment: £25,000",
    "Mindestinvestition: 25.000 €",
    "Investissement minimum : 25 000 €",
    "Inversión mínima: 25.000 €",
    "Minimale investering: € 25.000",
  ],
  "a small limit beside a large amount": ["We have £40,000. A signup must not exceed £650."],
  "a later cut in scope": [
    "We're dropping Ireland, so please scale back accordingly.",
    "The client has cut the scope to radio only.",
    "The second burst is cancelled.",
    "Der Umfang wurde deutlich reduziert.",
    "Nous réduisons le périmètre.",
    "Hemos reducido el alcance.",
    "De campagne wordt afgeschaald.",
  ].map(later),
  "an amount on top, or a part": [
    "Q2 budget: £30,000\nQ3 budget: £30,000",
    "Budget: £30k in Q2 and £30k in Q3",
    "Budget: £20k video, £20k audio",
    "Budget: £40k guaranteed, with a further £20k available for the right idea.",
    "Budget: £1.25 million across all channels, of which £200k is earmarked for audio.",
  ],
};

describe.each(Object.entries(ASKED))("%s", (_, texts) => {
  it.each(texts)("%j", (text) => expect(budgetOf(text)).toBe("ask"));
});

it.each([
  ["The budget is £65k. This does not include production.", "65000 GBP"],
  ["Budget: £65k (production not included)", "65000 GBP"],
  ["Presupuesto: 40.000 €, producción no incluida", "40000 EUR"],
  ["Budget: £65k. Creative will be matched to context.", "65000 GBP"],
  ["The fund has a minimum investment of £25,000.", "none"],
  ["Our fund's minimum investment is £10,000. Budget: £60,000", "60000 GBP"],
  ["We plan a minimum investment of £25,000.", "25000.. GBP"],
  [later("We're scaling back to one region, but the budget is unchanged."), "80000 GBP"],
  [later("Understood, I'll scale it down."), "80000 GBP"],
  ["Budget levels: Good £25,000 / Better £50,000 / Best £75,000", "25000..75000 GBP"],
  ["Budget: £100,000 gross / £85,000 net", "85000 GBP"],
  ["Budget: £45,000 + 10% added value", "45000 GBP"],
  ["Please cost up £20k and £40k options.", "20000..40000 GBP"],
  ["FY27 budget is £300k, with £75k of that for this launch.", "75000 GBP"],
  ["Het budget ligt tussen de 30 en 40 duizend euro.", "30000..40000 EUR"],
  ["Can you let me know what £15k would get us?", "15000 GBP"],
  ["Budget\tCPM goal\tImpressions\n£40,000\t£8.00\t5,000,000", "40000 GBP"],
  ["We have £40,000. Cost per lead should not exceed £650.", "40000 GBP"],
  ["Der Preis pro Abschluss darf das Kostendach von 300 € nicht übersteigen.", "none"],
  ["IO amount: USD 48,000.00", "48000 USD"],
])("needs no question for %j", (text, expected) => expect(budgetOf(text)).toBe(expected));
