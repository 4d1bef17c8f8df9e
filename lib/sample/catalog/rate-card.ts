import type { Channel } from "@/lib/brief/vocabulary";
import type { RateHints } from "@/lib/catalog/records";
import type { Prisma } from "@/lib/db/generated/client";

// Invented data. A US bundle that no entry matches is sold at its list price.

type Row = Omit<Prisma.RateCardEntryCreateManyInput, "storefrontId">;
/** A target and a floor. */
type Rate = [string, string];

function entry(
  id: string,
  label: string,
  currency: string,
  [targetPrice, floorPrice]: Rate,
  hints: RateHints,
  more: Partial<Row> = {},
): Row {
  return {
    id: `${id}_${currency.toLowerCase()}`,
    label: `${label}, ${currency}`,
    currency,
    targetPrice,
    floorPrice,
    hints,
    ...more,
  };
}

const hard = { strength: "hard_floor" } as const;
const tagged = (channel: Channel, ...placementTags: string[]): RateHints => ({
  channels: [channel],
  placementTags,
});

const DOLLARS: Row[] = [
  entry(
    "display_auction",
    "Auction display",
    "USD",
    ["5.50", "4"],
    tagged("display", "non_guaranteed"),
    hard,
  ),
  entry("display_network", "Reserved network display", "USD", ["8.50", "7"], {
    bundleIds: ["display_network_reserved"],
  }),
  entry("display_lifestyle", "Lifestyle display", "USD", ["11", "8.50"], {
    ...tagged("display", "guaranteed"),
    publisherDomains: [
      "ridgeway.example",
      "hearth.example",
      "nestling.example",
      "farther.example",
      "saltbox.example",
    ],
  }),
  entry("display_considered", "Business, finance and autos display", "USD", ["17", "13"], {
    ...tagged("display", "guaranteed"),
    publisherDomains: ["ledgerline.example", "pennywell.example", "milepost.example"],
  }),
  entry("display_b2b", "Business display with a B2B audience", "USD", ["26", "21"], {
    ...tagged("display", "guaranteed"),
    publisherDomains: ["ledgerline.example"],
    signalTags: ["b2b"],
  }),
  entry("video_auction", "Auction pre-roll", "USD", ["15", "12"], tagged("olv", "non_guaranteed"), hard),
  entry("video", "Reserved pre-roll", "USD", ["22", "18"], { channels: ["olv"] }),
  entry("video_premium", "Premium pre-roll", "USD", ["29", "24"], tagged("olv", "premium"), hard),
  entry("video_in_market", "Premium pre-roll with an in-market audience", "USD", ["35", "29"], {
    ...tagged("olv", "premium"),
    signalTags: ["in-market"],
  }),
  entry("ctv_auction", "Auction CTV", "USD", ["23", "20"], tagged("ctv", "non_guaranteed"), hard),
  entry("ctv", "Reserved CTV", "USD", ["33", "27"], { channels: ["ctv"] }),
  entry("ctv_sports", "Live sports CTV", "USD", ["42", "36"], tagged("ctv", "sports"), hard),
  entry(
    "ctv_sports_q4",
    "Live sports CTV in the fourth quarter",
    "USD",
    ["48", "42"],
    { ...tagged("ctv", "sports"), seasonality: ["Q4"] },
    hard,
  ),
  entry(
    "podcast",
    "Produced podcast spots",
    "USD",
    ["18", "14"],
    { channels: ["podcast"] },
    { strength: "guidance" },
  ),
  entry("podcast_host", "Host-read podcast spots", "USD", ["32", "26"], tagged("podcast", "host-read")),
  entry(
    "podcast_flagship",
    "The Long Game sponsorship",
    "USD",
    ["42", "36"],
    { bundleIds: ["business_podcast"] },
    hard,
  ),
];

/** The same tiers in pounds and in euros: id, label, hints, the two rates, and the minimum spend. */
const TIERS: [string, string, RateHints, Rate, Rate, string][] = [
  [
    "display_auction",
    "Auction display",
    tagged("display", "non_guaranteed"),
    ["4.25", "3.25"],
    ["5", "3.75"],
    "500",
  ],
  ["display", "Reserved display", { channels: ["display"] }, ["8", "6.25"], ["9", "7.25"], "750"],
  [
    "display_business",
    "Business and finance display",
    tagged("display", "business", "finance"),
    ["14", "11"],
    ["16", "12.50"],
    "750",
  ],
  [
    "video_auction",
    "Auction pre-roll",
    tagged("olv", "non_guaranteed"),
    ["12", "9.50"],
    ["13.50", "11"],
    "500",
  ],
  ["video", "Reserved pre-roll", { channels: ["olv"] }, ["17.50", "14"], ["20", "16.50"], "1000"],
  ["video_premium", "Premium pre-roll", tagged("olv", "premium"), ["23", "19"], ["26", "22"], "1500"],
  ["ctv", "Reserved CTV", tagged("ctv", "guaranteed"), ["26", "22"], ["30", "25"], "1500"],
  ["ctv_premium", "Premium CTV", tagged("ctv", "premium"), ["34", "30"], ["39", "35"], "2000"],
  [
    "podcast",
    "Produced podcast spots",
    tagged("podcast", "run of network"),
    ["14.50", "11.50"],
    ["16.50", "13"],
    "750",
  ],
  ["email", "Daily newsletter", { bundleIds: ["email_daily"] }, ["19", "15"], ["22", "17.50"], "500"],
];

export const RATE_CARD: Row[] = [
  // The minimum is for a UK or German bundle that is bought in dollars.
  ...DOLLARS.map((row) => ({ ...row, minSpend: "1000" })),
  ...TIERS.flatMap(([id, label, hints, pounds, euros, minSpend]) => [
    entry(id, label, "GBP", pounds, hints, { minSpend }),
    entry(id, label, "EUR", euros, hints, { minSpend }),
  ]),
];
