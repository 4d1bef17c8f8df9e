import type { Catalog } from "@/lib/catalog/catalog";
import { answer } from "../compose.fixture";

// Invented briefs. A language model labelled each with every product that a good salesperson might offer,
// before the engine had answered any of them. No products means that the right answer is an empty one.

type Labelled = [brief: string, right: string];

const REACH = "display_network display_network_reserved native_network";
const ALL_REACH = `${REACH} video_network video_network_reserved ctv_network ctv_network_auction podcast_network email_daily`;

export const SAMPLE_BRIEFS: Labelled[] = [
  ["Trail running shoes for weekend hikers", "outdoors_display outdoors_video outdoors_ctv"],
  ["Sponsor an outdoors newsletter", "email_daily"],
  [
    "A robo-advisor wants first-time investors, podcasts and display",
    "finance_podcast finance_display finance_native",
  ],
  ["Meal kit delivery for busy parents", "food_video food_display family_display family_ctv"],
  [
    "We sell payroll software to small companies. Reach founders and finance chiefs.",
    "business_display business_video business_podcast business_email",
  ],
  ["Launch of a hybrid pickup, video only", "autos_video"],
  ["Caribbean cruises for retirees", "travel_display travel_video"],
  ["Sports drink for the basketball playoffs, CTV and online video", "sports_ctv sports_video"],
  ["Cordless drills for weekend renovators", "home_display"],
  ["A new lipstick range, display", REACH],
  ["Pension provider, UK only, reaching business owners", "uk_business_display"],
  ["Electric car launch in Germany", "de_autos_video"],
  ["Host-read spots on a true crime podcast", "podcast_network"],
  [
    "Life insurance for new parents",
    "finance_display finance_native finance_podcast family_display family_ctv",
  ],
  [
    "Our airline is opening a route to Lisbon and wants people planning a trip",
    "travel_display travel_video",
  ],
  ["Mass awareness for a mobile carrier's new price plan", `${ALL_REACH} homepage_takeover`],
  ["Frozen pizza brand. The goal is to drive trial among home cooks.", "food_video food_display"],
  [
    "Ski resort season passes",
    "winter_sports_video outdoors_video outdoors_display outdoors_ctv travel_display travel_video",
  ],
  ["Out of home posters near stadiums", ""],
  ["Cloud security platform for IT leaders, newsletters", "business_email"],
  ["Car insurance quotes for young drivers, display", "autos_display finance_display finance_native"],
  ["Baby monitors", "family_display family_ctv"],
  [
    "Our bank is the engine of small business. We want to reach entrepreneurs.",
    "business_display business_video business_podcast business_email finance_display finance_native finance_podcast",
  ],
  [
    "A charity appeal for clean water, video",
    "video_network video_network_reserved ctv_network ctv_network_auction",
  ],
  ["Rugby shirts for fans in Britain", "uk_sports_ctv uk_football_video"],
  ["A fashion podcast sponsorship", "podcast_network"],
  ["Lawn mowers and patio furniture for the spring", "home_display"],
];

const GENERAL = "leaderboard mpu front";
const ALL_GENERAL = `${GENERAL} preroll morning daily_pod full_page`;

export const IMPORTED_BRIEFS: Labelled[] = [
  ["A tractor dealer wants to reach farmers", "farm"],
  ["Estate agent with new apartments for sale", "property"],
  ["We are hiring nurses and need applicants", "jobs health_pod"],
  ["A new Italian restaurant opening downtown", "eat kitchen whats_on"],
  ["Used car dealership, display", "wheels"],
  ["Yacht charter and boat repairs", "boating"],
  ["A law firm wants local awareness, banners", GENERAL],
  ["Publisher launching a thriller novel", "books crime_pod"],
  ["Credit union promoting savings accounts", "money_pod"],
  ["Sponsor a travel newsletter", "morning"],
  ["Summer camp for children", "parents"],
  ["Jazz festival tickets", "whats_on"],
  ["Podcast ads for a dental clinic", "health_pod"],
  ["A funeral home", "obits"],
  ["Seeds, compost and garden tools", "garden"],
  ["Brand awareness campaign for a jeweller", ALL_GENERAL],
  ["Accounting services for small businesses", "biz"],
  ["Sports bar showing every game, display and email", "dugout eat morning whats_on"],
  ["Connected TV for a furniture store", ""],
  ["Advertise on a true crime podcast", "crime_pod"],
  ["Mortgage broker looking for first-time home buyers", "money_pod property"],
  ["Video campaign for an optician", "preroll"],
  ["Animal feed and fertiliser supplier", "farm"],
  ["A science podcast sponsorship", "daily_pod"],
  ["Recruitment agency for warehouse staff", "jobs biz"],
  ["Print ad for a furniture sale", "full_page"],
  ["An independent bookshop's author evenings", "books whats_on"],
];

/** Every third brief is held out: the engine is never tuned on its answers. */
export function partOf(briefs: Labelled[], part: "tuning" | "held out"): Labelled[] {
  return briefs.filter((_, index) => (index % 3 === 2) === (part === "held out"));
}

/** The mean share of offered products that are right, and how often the first one is. */
export function precisionOn(catalog: Catalog, briefs: Labelled[]): { precision: number; first: number } {
  const marks = briefs.map(([brief, labels]) => {
    const right = labels.split(" ").filter(Boolean);
    const { ids } = answer(catalog, { brief });
    // An empty answer is wholly right or wholly wrong.
    return ids.length === 0 ? [right.length === 0] : ids.map((id) => right.includes(id));
  });
  const mean = (values: (number | boolean | undefined)[]): number =>
    values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
  return { precision: mean(marks.map(mean)), first: mean(marks.map(([first]) => first)) };
}
