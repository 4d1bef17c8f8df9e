import type { SampleBundle } from "./sample-bundle";

/** Invented data. The UK and German editions. */
export const EUROPEAN_BUNDLES: SampleBundle[] = [
  {
    id: "uk_football_video",
    name: "Touchline UK Football Video",
    description: "Pre-roll before football highlights and match previews.",
    tags: "sports, football",
    runs: { kind: "video", market: "GB", site: "touchline", millions: 7 },
    terms: { price: "23", minSpend: "1000", premium: true },
  },
  {
    id: "uk_sports_ctv",
    name: "Touchline UK Sports CTV",
    description: "Breaks in live rugby, cricket and women's football.",
    tags: "sports, rugby, cricket, football",
    runs: { kind: "ctv", market: "GB", site: "touchline", millions: 3 },
    terms: { price: "35", minSpend: "2000", premium: true },
  },
  {
    id: "uk_business_display",
    name: "Ledgerline UK Business and Money Display",
    description: "Banners on company analysis, pensions and small-business guides.",
    tags: "business, finance, technology",
    runs: { kind: "display", market: "GB", site: "ledgerline", millions: 5 },
    terms: { price: "15", minSpend: "750" },
  },
  {
    id: "uk_living_display",
    name: "Saltbox UK Food and Home Display",
    description: "Banners on weeknight recipes, interiors and gardening.",
    tags: "food, home, family",
    runs: { kind: "display", market: "GB", site: "saltbox", millions: 11 },
    terms: { price: "8", minSpend: "500" },
  },
  {
    id: "de_autos_video",
    name: "Milepost Germany Autos Video",
    description: "Pre-roll before German-language road tests and electric car reviews.",
    tags: "cars, ev",
    runs: { kind: "video", market: "DE", site: "milepost", millions: 3.5 },
    terms: { price: "26", minSpend: "1000", premium: true },
  },
  {
    id: "de_business_display",
    name: "Ledgerline Germany Business Display",
    description: "Banners on German-language coverage of industry, software and investing.",
    tags: "business, technology, finance",
    runs: { kind: "display", market: "DE", site: "ledgerline", millions: 4 },
    terms: { price: "17", minSpend: "750" },
  },
  {
    id: "de_outdoors_display",
    name: "Ridgeway Germany Outdoors and Sports Display",
    description: "Banners on German-language hiking, cycling and football pages.",
    tags: "outdoors, sports, cycling",
    runs: { kind: "display", market: "DE", site: "ridgeway", millions: 8 },
    terms: { price: "9", minSpend: "500" },
  },
];
