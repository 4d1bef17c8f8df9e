import { aBundle, aCatalog, usd } from "@/lib/catalog/catalog.fixture";

// Invented data: a regional publisher's catalog as a spreadsheet leaves it, with no tags and no countries.

const ROWS = [
  ["leaderboard", "Leaderboard 728x90", "display", 6, ""],
  ["mpu", "MPU, all pages", "display", 7, ""],
  ["front", "Front Page Billboard", "display", 18, "The top slot on the front page."],
  ["dugout", "The Dugout", "display", 9, "High school and college football coverage."],
  ["property", "Property Pages", "display", 12, "Listings, open houses and market reports."],
  ["jobs", "Jobs Board Banner", "display", 10, "Beside vacancies and careers advice."],
  ["farm", "Farm & Field", "display", 11, "Crop prices, livestock sales and machinery reviews."],
  ["whats_on", "What's On Guide", "display", 8, "Gigs, theatre and festivals this weekend."],
  ["wheels", "Wheels", "display", 13, "Road tests and used car listings."],
  ["boating", "Harbour & Helm", "display", 14, "Sailing, marinas and tide tables."],
  ["obits", "Obituaries and Notices", "display", 5, ""],
  ["preroll", "Pre-roll 15s", "olv", 19, "Before our news clips."],
  ["kitchen", "Test Kitchen Video", "olv", 24, ""],
  ["garden", "The Potting Shed", "olv", 21, "Weekly gardening how-to videos."],
  ["morning", "Morning Briefing", "email", 28, "Our daily email to all subscribers."],
  ["biz", "Boardroom Weekly", "email", 45, "For owners and executives of local businesses."],
  ["eat", "Eat Local Newsletter", "email", 32, "Restaurant openings and reviews."],
  ["parents", "The School Run", "email", 30, "Things to do with kids, for parents."],
  ["books", "Between the Covers", "email", 26, "Book reviews and author interviews."],
  ["daily_pod", "Today in Ten", "podcast", 20, "The day's news in ten minutes."],
  ["crime_pod", "Cold Harbour", "podcast", 34, "Our true crime series."],
  ["money_pod", "Common Cents", "podcast", 29, "Saving, pensions and mortgages explained."],
  ["health_pod", "Second Opinion", "podcast", 31, "Doctors answer listeners' health questions."],
  ["full_page", "Full Page, Saturday Edition", "print", 40, ""],
] as const;

export const IMPORTED_CATALOG = aCatalog(
  ROWS.map(([id, name, channel, price, description]) =>
    aBundle(id, {
      name,
      description,
      channels: [channel],
      listPrice: usd(price),
      tags: [],
      countries: [],
      monthlyImpressions: null,
    }),
  ).sort((a, b) => (a.id < b.id ? -1 : 1)),
);
