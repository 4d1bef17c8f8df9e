import type { Prisma } from "@/lib/db/generated/client";

// Invented data: no advertiser, survey or result here is real.

type Item = Omit<Prisma.MarketingItemCreateManyInput, "storefrontId" | "kind">;

const SELLING_POINTS: Item[] = [
  {
    id: "marketing_own_titles",
    title: "We own every title",
    statement:
      "We own and edit every title that we sell, so you always know the page or the show that you are on.",
    source: "Media kit, page 2",
    evidence: "The ads.txt of each site lists only our own seller accounts. We resell nothing.",
  },
  {
    id: "marketing_live_sport",
    title: "Live games are watched to the end",
    statement: "People stay for live games: 96% of the spots in our sports streams play to the end.",
    source: "Ad server completion report",
    evidence: "Touchline CTV, last two quarters: 96.2% and 96.4% completed.",
    bundleIds: ["sports_ctv", "uk_sports_ctv"],
    subjects: ["sports"],
  },
  {
    id: "marketing_host_reads",
    title: "Hosts read their own ads",
    statement:
      "Our hosts write and read each spot themselves, and no episode carries more than three sponsors.",
    source: "Audio advertising policy",
    evidence: "Section 3 of the policy. The producers check it for each episode.",
    bundleIds: ["sports_podcast", "business_podcast", "finance_podcast"],
  },
  {
    id: "marketing_ledgerline_readers",
    title: "Ledgerline readers approve purchases",
    statement:
      "In our last reader survey, 58% of Ledgerline readers said that they approve software purchases.",
    source: "Ledgerline reader survey",
    evidence: "2,140 registered readers answered. Question 11: 1,241 said yes.",
    bundleIds: ["business_display", "business_video", "business_email"],
    subjects: ["business", "technology"],
  },
  {
    id: "marketing_milepost_intent",
    title: "Milepost readers are about to buy",
    statement: "Four in ten Milepost readers tell us that they will change their car within the year.",
    source: "Milepost on-site poll",
    evidence: "5,310 answers over six weeks. 41% chose “within 12 months”.",
    bundleIds: ["autos_video", "autos_display"],
  },
  {
    id: "marketing_saltbox_lists",
    title: "Saltbox recipes become shopping lists",
    statement:
      "Saltbox readers turn 900,000 recipes a month into shopping lists, so you meet them before the store.",
    source: "Saltbox product analytics",
    evidence: "“Add to list” events, averaged over twelve months: 912,000.",
    bundleIds: ["food_video", "food_display"],
    subjects: ["food"],
  },
  {
    id: "marketing_ridgeway_tests",
    title: "Ridgeway buys the gear that it tests",
    statement:
      "Ridgeway buys every piece of gear that it reviews, and readers come to it when they are choosing their own.",
    source: "Ridgeway editorial code",
    evidence: "Reviews and buying guides were 63% of page views last year.",
    bundleIds: ["outdoors_display", "outdoors_video", "de_outdoors_display"],
  },
  {
    id: "marketing_pennywell_guides",
    title: "Pennywell readers are comparing",
    statement:
      "Two thirds of Pennywell visits begin on a comparison guide, while the reader is still choosing a provider.",
    source: "Pennywell site analytics",
    evidence: "Landing pages by template, last quarter: 67% were comparison guides.",
    bundleIds: ["finance_display", "finance_native"],
  },
  {
    id: "marketing_ctv_breaks",
    title: "Short breaks on CTV",
    statement: "Our streaming breaks last 90 seconds at most, and never hold two brands from one category.",
    source: "Larkfield TV ad specifications",
    evidence: "Break length and competitive separation are set in the ad server for every channel.",
    channels: ["ctv"],
  },
  {
    id: "marketing_german_desk",
    title: "A newsroom in Hamburg",
    statement: "Our German editions are written by their own newsroom in Hamburg, not translated.",
    source: "Media kit, page 14",
    evidence: "The masthead lists 22 editors.",
    countries: ["DE"],
  },
];

const CASE_STUDIES: Item[] = [
  {
    id: "marketing_ev_launch",
    title: "Electric SUV launch on Milepost",
    statement:
      "An electric SUV launch ran for eight weeks beside our road tests and booked 1,900 test drives.",
    source: "Wrap report for Veloce Motors",
    evidence: "1,912 bookings through the advertiser's form. They agreed to be quoted without their name.",
    bundleIds: ["autos_video", "autos_display"],
    sectors: ["automotive"],
    subjects: ["cars"],
  },
  {
    id: "marketing_trail_shoe",
    title: "Trail shoe on Ridgeway",
    statement:
      "A trail shoe brand raised purchase intent by 14 points in six weeks, against a control group.",
    source: "Brand lift study",
    evidence: "Exposed 38%, control 24%, with 800 people in each group.",
    bundleIds: ["outdoors_display", "outdoors_video"],
    sectors: ["sports_fitness"],
    subjects: ["running", "hiking"],
  },
  {
    id: "marketing_savings_account",
    title: "Savings account on Pennywell",
    statement: "An online bank opened 4,200 savings accounts in one quarter, at 31% below its target cost.",
    source: "The advertiser's quarterly review",
    evidence: "Their own attribution, with a seven-day click window. Shared by email with leave to quote.",
    bundleIds: ["finance_display", "finance_native"],
    sectors: ["finance.banking"],
    subjects: ["savings", "banking"],
  },
  {
    id: "marketing_software_trials",
    title: "Software trials from Ledgerline",
    statement:
      "A cloud software company won 640 trial sign-ups in a month, and a third came from firms on its target list.",
    source: "Wrap report and the advertiser's CRM export",
    evidence: "640 trials, of which 219 matched their account list.",
    bundleIds: ["business_display", "business_email"],
    sectors: ["technology.software"],
    subjects: ["software"],
  },
  {
    id: "marketing_pasta_sauce",
    title: "Pasta sauce on Saltbox",
    statement: "A pasta sauce sold 9% more in the regions that saw its ads than in those that did not.",
    source: "Matched-market sales test",
    evidence: "Twelve test regions and twelve controls, over ten weeks of retailer data.",
    bundleIds: ["food_video", "food_display"],
    sectors: ["food_beverage"],
    subjects: ["grocery", "sauce", "recipes"],
  },
];

/** Left for a person to confirm, so that the sample shows what that step is. */
const UNCONFIRMED: Item = {
  id: "marketing_city_breaks",
  title: "City breaks on Farther",
  statement: "A hotel group took 2,700 direct bookings from a spring campaign beside our city guides.",
  source: "A call with the agency",
  evidence: "The figure was given by phone. We have asked for it in writing.",
  bundleIds: ["travel_display", "travel_video"],
  sectors: ["travel_hospitality"],
  subjects: ["hotels"],
};

export function sampleMarketing(now: Date): Omit<Prisma.MarketingItemCreateManyInput, "storefrontId">[] {
  const confirmed = { confirmedBy: "Larkfield marketing", confirmedAt: now };
  return [
    ...SELLING_POINTS.map((item) => ({ ...item, ...confirmed, kind: "selling_point" as const })),
    ...CASE_STUDIES.map((item) => ({ ...item, ...confirmed, kind: "case_study" as const })),
    { ...UNCONFIRMED, kind: "case_study" },
  ];
}
