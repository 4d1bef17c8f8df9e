import type { PlaybookRules } from "@/lib/catalog/records";
import type { Scope } from "@/lib/db/scope";
import { AUDIENCES } from "./audiences";
import { EUROPEAN_BUNDLES } from "./european-bundles";
import { SOURCES } from "./kinds";
import { sampleMarketing } from "./marketing";
import { NETWORK_BUNDLES } from "./network-bundles";
import { RATE_CARD } from "./rate-card";
import { bundleRow } from "./sample-bundle";
import { SECTION_BUNDLES } from "./section-bundles";

// Larkfield Media is invented, as are its titles, its prices and its customers.

const BUNDLES = [...NETWORK_BUNDLES, ...SECTION_BUNDLES, ...EUROPEAN_BUNDLES];

const GUIDANCE = `Lead with the title that is closest to the brief, and add network reach only to fill a channel.

Live sports and The Long Game sell out, so hold their price. Display has room, and is where to give ground.

We take no gambling advertising: a large part of our sports audience watches with their children.`;

const RULES: PlaybookRules = {
  blockedCategories: ["gambling"],
  blockedAdvertisers: ["quickcash-loans.example"],
  minimumBudgets: [
    { amount: "1000.00", currency: "USD" },
    { amount: "800.00", currency: "GBP" },
    { amount: "900.00", currency: "EUR" },
  ],
  buyCeilings: [{ amount: "250000.00", currency: "USD" }],
  priorities: ["ctv", "premium"],
  defaultPosture: "direct_fit",
  doctrine: null,
};

const TERMS = [
  { id: "terms_harbourline", operator: "harbourline-media.example", discountPercent: "8" },
  {
    id: "terms_veloce",
    brand: "veloce-motors.example",
    discountPercent: "12",
    notes: "Annual commitment, renewed each spring. Offer them Milepost launches first.",
  },
];

const EXCHANGE_RATES = [
  { id: "rate_usd_cad", fromCurrency: "USD", toCurrency: "CAD", rate: "1.37", holdDays: 10 },
  { id: "rate_usd_chf", fromCurrency: "USD", toCurrency: "CHF", rate: "0.88", holdDays: 7 },
];

/** Fills a storefront with Larkfield Media's catalog, and activates its Playbook. */
export function seedCatalog(scope: Scope, now: Date): Promise<void> {
  return scope.transaction(async ({ db, storefrontId }) => {
    const own = <Row>(rows: Row[]): { data: (Row & { storefrontId: string })[] } => ({
      data: rows.map((row) => ({ ...row, storefrontId })),
    });
    const bundles = BUNDLES.map((bundle) => bundleRow(bundle, now));
    await db.source.createMany(own(SOURCES));
    await db.bundle.createMany(own(bundles));
    await db.audience.createMany(own(AUDIENCES));
    await db.rateCardEntry.createMany(own(RATE_CARD));
    await db.marketingItem.createMany(own(sampleMarketing(now)));
    await db.exchangeRate.createMany(own(EXCHANGE_RATES));
    await db.buyerTerms.createMany(own(TERMS));
    await db.playbookVersion.createMany(
      own([{ version: 1, guidance: GUIDANCE, rules: RULES, createdAt: now }]),
    );
    const publisherDomains = [...new Set(bundles.map((bundle) => bundle.publisherDomain))];
    await db.storefront.updateMany({ data: { playbookVersion: 1, publisherDomains } });
  });
}
