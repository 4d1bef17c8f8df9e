import type { Brief } from "@/lib/brief/brief";
import type { PricingModel } from "@/lib/brief/vocabulary";
import type { Catalog, SeededPrice } from "@/lib/catalog/catalog";
import type { Money } from "@/lib/money/money";
import type { Pitch } from "./pitch/types";
import type { Posture } from "./postures";

export interface ComposeInput {
  brief: Brief;
  buyer: BuyerIdentity;
  catalog: Catalog;
  declaration?: Declaration;
  /** The pass that a refine builds on. */
  basePass?: BasePass;
  /** In the sandbox, the set of products that the buyer has just seeded. Those that are chosen are listed first. */
  leadingSet?: number | undefined;
  now: Date;
}

export interface BuyerIdentity {
  brand: string | null;
  operator: string | null;
  /** An approved account, or a person, vouches for the pair. Only then do its terms apply. */
  verified: boolean;
  sector: string | null;
}

/** How a person steers a pass. */
export interface Declaration {
  /** Decline the brief, in these words. */
  passReason?: string;
  posture?: Posture;
  /** Applied to each line's price. A hard floor still holds. */
  priceAdjustmentBasisPoints?: number;
  /** The least price for CPM lines in its currency. */
  floorCpm?: Money;
  maxProducts?: number;
  requiredBundleIds?: readonly string[];
  excludedBundleIds?: readonly string[];
  /** The endorsed pair to learn from, however unlike its brief is. */
  requiredPairId?: string;
  /** Words from the Library that the pitch must quote. The caller has checked that this buyer may read them. */
  quotations?: readonly Quotation[];
  /** A simulation, or any pass that a person runs. It never converts a currency or holds a rate. */
  draft?: true;
  /** Reworks `basePass` itself, in place of answering a refine. It makes no new conversion and no new hold. */
  adjusts?: true;
  /** For an adjustment. */
  lines?: readonly LineOverride[];
}

export interface Quotation {
  section: "thesis" | "outcomeLinkage";
  texts: readonly string[];
  chip: Chip;
}

export interface LineOverride {
  productId: string;
  /** In the line's currency. */
  price?: string | undefined;
  sharePercent?: number | undefined;
  addedValue?: boolean | undefined;
}

export interface BasePass {
  /** The exchange's briefs so far, oldest first: the first brief, then each refine. Erased ones are missing. */
  briefs: Brief[];
  /** Every proposal id that the exchange has given this buyer. */
  proposalIds: string[];
  /** Those of the latest pass that offered something. */
  latestProposalIds?: string[];
  /** The latest pass that offered something. */
  lines: { productId: string; price: Price; percent: number | null; fedBy: Chip[] }[];
  fedBy: Chip[];
  hasPlan: boolean;
  /** The plans of that pass. A line's own `percent` is its share of the first. */
  plans?: BasePlan[];
  /** The posture that it was composed with. */
  posture?: Posture;
  /** A person set some of these terms, in that pass or one before it. */
  adjusted?: boolean;
  /** That pass is an adjustment which the buyer has not had yet. */
  revised?: boolean;
  rateHolds?: RateHold[];
  expiresAt: Date;
}

export interface BasePlan {
  id: string;
  name: string;
  allocations: { productId: string; percent: number }[];
  /** The ids under which the buyer knows this rung, from before a person adjusted its ladder. */
  replaces?: string[];
}

export interface Composition {
  /** `no_match` is an honest empty answer; `declined` is a refusal by the Playbook or a person. */
  disposition: "offer" | "no_match" | "declined";
  /** Why there are no products, in words that the buyer may read. */
  reason: string | null;
  lines: Line[];
  /** Empty for a product offer. A ladder has up to three, from lean to premium, each over some of the lines. */
  plans: Plan[];
  bidDecision: BidDecision;
  /** Null for wholesale, and when there is nothing to ground one. */
  pitch: Pitch | null;
  rateHolds: RateHold[];
  /** What fed the whole response rather than one line. */
  fedBy: Chip[];
  considered: Considered;
  /** One answer for each entry of `brief.refine`, in order. */
  refinements: { status: "applied" | "partial" | "unable"; notes?: string }[];
  posture: Posture;
  playbookVersion: number | null;
  /** Whether this buyer's terms shaped a price, so that no other buyer may reuse the answer. */
  accountPriced: boolean;
  /** When the quotes and plans lapse. */
  expiresAt: Date;
  /** How each of the buyer's own filters narrowed the catalog, by the filter's name. */
  filterEffects?: Record<string, FilterEffect>;
}

export const BID_DISPOSITIONS = ["pitch", "counter_pitch", "pass"] as const;
export const GAP_KINDS = [
  "subject",
  "channel",
  "market",
  "format",
  "currency",
  "flight",
  "audience",
  "budget",
  "capacity",
  "price",
  "measurement",
  "requirement",
] as const;

export interface BidDecision {
  /** `counter_pitch` is an offer with gaps. `pass` is any answer with no products. */
  disposition: (typeof BID_DISPOSITIONS)[number];
  gaps: Gap[];
}

/** Something that the brief asked for and the answer does not meet. A buyer may read it. */
export interface Gap {
  kind: (typeof GAP_KINDS)[number];
  /** As a noun, such as "podcasts" or "CHF". */
  asked: string;
  /** A whole sentence. */
  words: string;
}

/** An exchange rate that stands for a pass's quotes until it expires. */
export interface RateHold {
  rateId: string;
  fromCurrency: string;
  toCurrency: string;
  rate: string;
  /** ISO 8601 instants. */
  heldAt: string;
  expiresAt: string;
}

export interface FilterEffect {
  /** How many bundles on sale fail this filter, whatever the others do. */
  count: number;
  notes?: string;
}

/** An AdCP product without its price or anything else that depends on the brief. */
export interface ProductSnapshot {
  readonly product_id: string;
  readonly name: string;
  readonly [field: string]: unknown;
}

export interface Line {
  /** The prices of a product that was seeded in the sandbox, which keep their ids. */
  seededPrices?: readonly SeededPrice[];
  /** The same object for the same product of the same catalog, so that callers can cache by identity. */
  product: ProductSnapshot;
  price: Price;
  /** Why it is here, for the buyer. Null for wholesale. */
  relevance: string | null;
  /** The audience layered on it. */
  audience?: { id: string; name: string; description: string };
  /** The fields that AdCP requires beside a price of this model. */
  pricingFields?: Record<string, unknown>;
  fedBy: Chip[];
  /** For an adjustment, and for the seller only. */
  benchmark?: Benchmark;
}

/** What a price is judged against, in its own currency. */
export interface Benchmark {
  /** The rate card's price, before any buyer's terms. */
  listPrice: Money | null;
  /** The highest hard floor. */
  floor: Money | null;
  /** The floor of the entry that prices it, which a person may cross unless it is hard. */
  softFloor: Money | null;
}

export interface Price extends Money {
  readonly model: PricingModel;
  /** `floor` is an auction line. */
  readonly kind: "fixed" | "floor";
  /** In the price's currency. */
  readonly minSpend: string | null;
  /** A person gave the line free. It takes no share of the budget, and no floor binds it. */
  readonly addedValue?: true;
}

export interface Plan {
  name: string;
  description: string;
  briefAlignment: string;
  committed: boolean;
  /** Whole percentages that add up to 100. */
  allocations: { productId: string; percent: number; rationale: string }[];
  budgetGuidance: { min?: string; recommended?: string; max?: string; currency: string } | null;
}

export const INGREDIENT_TYPES = [
  "inventory_bundle",
  "signal",
  "pricing_fact",
  "exchange_rate",
  "operating_instructions",
  "buyer_instructions",
  "selling_point",
  "case_study",
  "taught_guidance",
  "library_unit",
] as const;

/** An ingredient as it stood when the engine read it. */
export interface Chip {
  ingredientType: (typeof INGREDIENT_TYPES)[number];
  ingredientId: string;
  label: string;
  /** The source of a bundle or an audience. */
  sourceId?: string;
  /** The Playbook's version, or the record's revision. */
  version?: number;
}

/** What the engine looked at and left out. For the seller only. */
export interface Considered {
  /** How many bundles the catalog had. */
  total: number;
  /** A count for each reason of lib/compose/reasons.ts. */
  leftOut: Record<string, number>;
  /** The 20 most relevant of them. */
  nearestMisses: { bundleId: string; name: string; reason: string; detail?: string }[];
  /** For a decline: which rule, in words for the seller. */
  declinedBecause?: string;
  /** Lines that a declared price change would have taken under a hard floor. */
  heldAtFloor?: { bundleId: string; name: string; asked: Money; floor: Money }[];
  /** Required bundles that could not be offered, each with a reason of lib/compose/reasons.ts. */
  requiredLeftOut?: { bundleId: string; name: string; reason: string }[];
}
