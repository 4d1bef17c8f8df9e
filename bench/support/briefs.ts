import { diceFor } from "@/lib/sample/history/dice";

const GOODS = [
  "running shoe",
  "electric car",
  "savings account",
  "meal kit",
  "hotel chain",
  "project software",
  "garden tool",
  "family holiday",
];
const READERS = [
  "sports fans",
  "people shopping for a car",
  "investors",
  "home cooks",
  "frequent travellers",
  "IT decision makers",
  "homeowners",
  "parents",
];
const MEDIA = [
  "Premium video and CTV",
  "Display and native",
  "Podcasts and newsletters",
  "Online video and display",
  "Any format",
];
const GOALS = ["build awareness", "drive sign-ups", "support a seasonal sale", "reach new households"];
const MARKETS = [
  ["US", "USD"],
  ["US", "USD"],
  ["GB", "GBP"],
  ["DE", "EUR"],
] as const;

/** The account that the example seller's mock knows. To us it is a declared pair. */
const ACCOUNT = { brand: { domain: "acmeoutdoor.example" }, operator: "pinnacle-agency.example" };

/** Distinct get_products calls, the same for every seller. Half have a budget, and so get a plan. */
export function variedBriefs(count: number): string[] {
  return Array.from({ length: count }, (_, id) => {
    const { pick, chance, roll } = diceFor(`brief ${id}`);
    const [country, currency] = pick(MARKETS);
    const brief = `${pick(MEDIA)} for a ${pick(GOODS)}, campaign ${id}. We want to ${pick(GOALS)} among ${pick(READERS)}, adults 25-54.`;
    const max = 10_000 + Math.round(roll() * 200) * 1000;
    const filters = chance(0.5) && {
      filters: { countries: [country], budget_range: { min: max / 2, max, currency } },
    };
    const request = { adcp_version: "3.1", buying_mode: "brief", brief, account: ACCOUNT, ...filters };
    return JSON.stringify({
      jsonrpc: "2.0",
      id,
      method: "tools/call",
      params: { name: "get_products", arguments: request },
    });
  });
}
