import { expect, test } from "vitest";
import { documentOfText } from "@/lib/intake/documents/document";
import { budgetOf } from "../figures/figures.fixture";
import { passagesOf } from "../figures/passages";
import { readStructure } from "../structure/read-structure";
import { amountsOf } from "./amounts-of";

function amounts(text: string): string {
  const structure = readStructure(documentOfText(text));
  return passagesOf(structure)
    .flatMap((passage) => amountsOf(passage, structure.language))
    .map(({ high, currencies }) => `${high} ${currencies[0] ?? "?"}`)
    .join(", ");
}

test.each([
  ["We had £20,000. Make it 25.", "20000 GBP, 25000 GBP"],
  ["We had €1.2m, and are down to 900.", "1200000 EUR, 900000 EUR"],
  ["We have £20,000. Make it 6 weeks.", "20000 GBP"],
  ["We have £20,000. The start is now 14 May.", "20000 GBP"],
  ["Make it 25.", ""],
  ["Un millón y medio de euros", "1500000 EUR"],
  ["Zweieinhalb Millionen Euro", "2500000 EUR"],
  ["The cap rises from $40,000 to $55,000.", "40000 USD, 55000 USD"],
  ["Contamos con $850,000 M.N.", "850000 MXN"],
  ["We have a quarter mil, net", "250000 ?"],
  ["Presupuesto: S/ 320,000", "320000 PEN"],
  ["We have 27 000 e.", "27000 EUR"],
  ["We have 90,000 dirhams for radio", "90000 AED"],
  ["Eine Viertelmillion Euro", "250000 EUR"],
  ["All figures in thousands\nMedium\tRegion\tNet\nRadio\tKent\t35", "35000 ?"],
  ["- [ ] Budget: €58,000\n- [ ] Under €5,000", "58000 EUR"],
])("%j has the amounts %j", (text, expected) => {
  expect(amounts(text)).toBe(expected);
});

test.each([
  ["Budget: 70k", ["GB"], [], "GBP"],
  ["Budget: 70k", ["DE", "AT"], [], "EUR"],
  ["Budget: 70k", ["US"], ["GB"], "?"],
  ["Budget: 70k", ["KE"], [], "?"],
  ["Budget: $70k", ["MX"], [], "?"],
  ["Budget: 70,000 riyals", ["QA"], [], "QAR"],
])("%j for %j from %j is in %s", (text, markets, addresses, currency) => {
  expect(budgetOf(text, { markets, addresses })).toBe(`70000 ${currency}`);
});
