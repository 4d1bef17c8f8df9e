import type { Prisma } from "@/lib/db/generated/client";

type Row = Omit<Prisma.AudienceCreateManyInput, "storefrontId">;

function audience(id: string, name: string, description: string, phrases: string, tags: string[] = []): Row {
  // Podcast listeners are not signed in, so no audience reaches them.
  const channels = ["display", "olv", "ctv", "email"];
  return { id, sourceId: "first_party", name, description, phrases: phrases.split(", "), tags, channels };
}

/** Invented data. */
export const AUDIENCES: Row[] = [
  audience(
    "sports_fans",
    "Sports fans",
    "Read or watched sport on four or more days in the past month.",
    "football fans, soccer fans, basketball fans, rugby fans, sports enthusiasts",
  ),
  audience(
    "outdoor_enthusiasts",
    "Outdoor enthusiasts",
    "Saved a trail or read gear reviews in the past 60 days.",
    "hikers, campers, climbers, adventure seekers, outdoor lovers",
  ),
  audience(
    "runners",
    "Runners and gym-goers",
    "Follow a training plan or read shoe reviews.",
    "runners, gym goers, fitness enthusiasts, cyclists",
  ),
  audience(
    "it_decision_makers",
    "IT decision makers",
    "Registered with a senior technology role.",
    "IT leaders, IT managers, IT buyers, CIOs, CTOs, technology decision makers, tech decision makers",
    ["b2b"],
  ),
  audience(
    "business_leaders",
    "Business leaders",
    "Registered as a director or above.",
    "executives, C-suite, CEOs, CFOs, business decision makers, finance leaders",
    ["b2b"],
  ),
  audience(
    "small_business_owners",
    "Small business owners",
    "Registered as the owner of a company of under 50 people.",
    "business owners, founders, entrepreneurs, SMB owners",
    ["b2b"],
  ),
  audience(
    "investors",
    "Active investors",
    "Use our portfolio tools every week.",
    "retail investors, private investors, self-directed investors, traders",
  ),
  audience(
    "affluent_households",
    "Affluent households",
    "In the top fifth by stated household income.",
    "affluent, high income, high net worth, high earners",
  ),
  audience(
    "car_shoppers",
    "In-market car shoppers",
    "Compared models or priced a car in the past 30 days.",
    "car shoppers, car buyers, auto intenders, EV intenders, EV buyers, in-market for a car, in-market for a new car",
    ["in-market"],
  ),
  audience(
    "trip_planners",
    "Trip planners",
    "Built an itinerary or compared hotels in the past 30 days.",
    "travel intenders, frequent travellers, frequent travelers, holidaymakers, planning a trip",
    ["in-market"],
  ),
  audience(
    "homeowners",
    "Homeowners",
    "Told us that they own their home.",
    "home owners, home improvers, DIYers, renovators",
  ),
  audience(
    "home_cooks",
    "Home cooks",
    "Saved three or more recipes in the past month.",
    "foodies, grocery shoppers, food lovers, bakers",
  ),
  audience(
    "parents",
    "Parents of young children",
    "Told us that they have a child under 12.",
    "parents, moms, mums, dads, young families",
  ),
  audience(
    "adults_25_54",
    "Adults 25-54",
    "Signed-in readers and viewers aged 25 to 54.",
    "A25-54, aged 25-54, ages 25-54, 25 to 54",
  ),
  audience(
    "adults_18_34",
    "Adults 18-34",
    "Signed-in readers and viewers aged 18 to 34.",
    "A18-34, aged 18-34, ages 18-34, 18 to 34, young adults",
  ),
];
