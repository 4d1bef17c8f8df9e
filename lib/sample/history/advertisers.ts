import type { Channel } from "@/lib/brief/vocabulary";

// Every company here is invented.

export const AGENCIES = {
  "harbourline-media.example": "Harbourline buying agent",
  "northgate-partners.example": "Northgate planner",
  "kestrel-and-co.example": "Kestrel trading desk",
  "mediawerk-sued.example": "Mediawerk Süd agent",
  "brightpath-agency.example": "Brightpath autopilot",
} as const;

export interface SampleAdvertiser {
  brand: string;
  agency: keyof typeof AGENCIES;
  /** The brand buys for itself, through the agency's agent. */
  direct?: boolean;
  /** It has no approved account, so its briefs are declared, not verified. */
  declared?: boolean;
  market: "US" | "GB" | "DE";
  sector: string | null;
  /** A usual budget, in thousands. */
  size: number;
  /** How often we win, when a brief is decided. */
  odds: number;
  asks: [text: string, channels: Channel[]][];
}

export const ADVERTISERS: SampleAdvertiser[] = [
  {
    brand: "veloce-motors.example",
    agency: "harbourline-media.example",
    market: "US",
    sector: "automotive",
    size: 140,
    odds: 0.65,
    asks: [
      [
        "Launch of our compact electric SUV. We want premium CTV and video in front of people shopping for a car.",
        ["ctv", "olv"],
      ],
      [
        "Dealer event support: display next to car reviews and buying guides, driving test-drive bookings.",
        ["display"],
      ],
      [
        "Big-screen sports presence for the new performance model, with live games if you have them.",
        ["ctv"],
      ],
    ],
  },
  {
    brand: "summit-trail.example",
    agency: "harbourline-media.example",
    market: "US",
    sector: "sports_fitness",
    size: 45,
    odds: 0.7,
    asks: [
      [
        "New waterproof hiking boot. Reach hikers and campers with video and display in outdoor content.",
        ["olv", "display"],
      ],
      ["Trail running range, aimed at runners and fitness fans who train outdoors.", []],
      ["End-of-season sale on tents and packs, for campers. Connected TV and video.", ["ctv", "olv"]],
    ],
  },
  {
    brand: "ledgerly.example",
    agency: "northgate-partners.example",
    market: "US",
    sector: "technology.software",
    size: 35,
    odds: 0.55,
    asks: [
      [
        "Accounting software for small businesses. Host-read podcast spots on business shows, to drive free trials.",
        ["podcast"],
      ],
      [
        "Reach founders and IT decision makers in business and technology coverage ahead of our annual conference.",
        [],
      ],
    ],
  },
  {
    brand: "pinecrest-bank.example",
    agency: "northgate-partners.example",
    market: "US",
    sector: "finance.banking",
    size: 90,
    odds: 0.45,
    asks: [
      [
        "High-yield savings account for professionals who manage their own money. Personal finance context only.",
        ["display", "email"],
      ],
      ["Mortgage campaign for first-time buyers and movers, in home and money sections.", ["display", "olv"]],
    ],
  },
  {
    brand: "oatfield-kitchen.example",
    agency: "brightpath-agency.example",
    market: "US",
    sector: "food_beverage",
    size: 28,
    odds: 0.5,
    asks: [
      ["Weeknight meal kits for busy parents. Recipe video and food display, please.", ["olv", "display"]],
      ["Introduce our oat-based baking range to home cooks.", []],
    ],
  },
  {
    brand: "nestwell-home.example",
    agency: "brightpath-agency.example",
    direct: true,
    market: "US",
    sector: "home_garden",
    size: 18,
    odds: 0.35,
    asks: [
      [
        "Modular sofas, sold direct. Homeowners planning a renovation, in home and garden articles.",
        ["display"],
      ],
      [
        "Auction display across your network for a furniture clearance, at the keenest CPM you can do.",
        ["display"],
      ],
    ],
  },
  {
    brand: "tinytide.example",
    agency: "brightpath-agency.example",
    declared: true,
    market: "US",
    sector: null,
    size: 12,
    odds: 0.25,
    asks: [
      ["Swim lessons app for young children. We need family and parenting content, brand safe.", []],
      ["Roadside billboards near leisure centres for the school holidays.", ["ooh"]],
    ],
  },
  {
    brand: "fernway-rail.example",
    agency: "kestrel-and-co.example",
    market: "GB",
    sector: "travel_hospitality",
    size: 55,
    odds: 0.6,
    asks: [
      [
        "City breaks by train. UK travellers planning a weekend away, with video to inspire and display to convert.",
        ["olv", "display"],
      ],
      ["Awareness on connected TV for our new sleeper service across the UK.", ["ctv"]],
    ],
  },
  {
    brand: "marlow-mutual.example",
    agency: "kestrel-and-co.example",
    market: "GB",
    sector: "finance.insurance",
    size: 40,
    odds: 0.4,
    asks: [
      ["Pensions guidance for UK savers and investors. Trusted business and money environments.", []],
      ["Regional radio for our car insurance renewal push.", ["radio"]],
      ["Home insurance for UK homeowners, with broad display reach.", ["display"]],
    ],
  },
  {
    brand: "touchline-kit.example",
    agency: "kestrel-and-co.example",
    direct: true,
    market: "GB",
    sector: "fashion_apparel.sportswear",
    size: 22,
    odds: 0.6,
    asks: [["New football boot for the season. UK football fans, around match coverage and highlights.", []]],
  },
  {
    brand: "rheinrad.example",
    agency: "mediawerk-sued.example",
    market: "DE",
    sector: "sports_fitness.equipment",
    size: 38,
    odds: 0.55,
    asks: [
      ["E-bike launch in Germany. Sports and outdoor readers, with video first.", ["olv", "display"]],
      ["Cargo bikes for German families: broad display reach ahead of the riding season.", ["display"]],
    ],
  },
  {
    brand: "alpenstrom.example",
    agency: "mediawerk-sued.example",
    market: "DE",
    sector: "energy_utilities",
    size: 65,
    odds: 0.4,
    asks: [
      ["Green electricity tariff. Brand awareness across Germany on CTV and online video.", ["ctv", "olv"]],
      ["Home charging for electric cars, for German drivers reading about autos and technology.", []],
    ],
  },
];

export const BLOCKED: SampleAdvertiser = {
  brand: "luckyharbor-bets.example",
  agency: "brightpath-agency.example",
  declared: true,
  market: "US",
  sector: "gambling_betting",
  size: 80,
  odds: 0,
  asks: [["Sports betting app with a sign-up bonus, in and around live sports.", ["ctv", "display"]]],
};

export const REFINE_ASKS = [
  "More video and less display, please.",
  "We like the shape. Can you keep to guaranteed lines only?",
  "Shift the weight toward display.",
];

export const WON_NOTES = [
  "Liked that the plan led with the right section.",
  "Fastest answer they had, and the price held up.",
  "They asked for the same mix next quarter.",
];

export const LOSSES: [reason: string, feedback: string][] = [
  ["Price", "CPM came in about 15% above the winning bid."],
  ["Reach", "They wanted more scale than we have in this market."],
  ["Budget withdrawn", "The campaign was paused on their side."],
  ["Chose another publisher", "Went with a partner that bundled creative production."],
];
