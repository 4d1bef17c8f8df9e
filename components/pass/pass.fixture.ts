import type { Artifact, ChipView, Pass } from "@/lib/ledger/shapes";
import type { AdjustableExchange } from "@/lib/revisions/shapes";

// An invented exchange: one brief with an exact budget, answered with a plan of two products.

export function chip(ingredientType, label, ownerState = "available"): ChipView {
  const granularity = ingredientType.endsWith("instructions") ? "run" : "product_line";
  return {
    ingredientType,
    ingredientId: label,
    label,
    granularity,
    version: null,
    ownerState,
    changedSince: null,
  } as ChipView;
}

export function artifact(content, truncation = null): Artifact {
  return {
    id: "art_1",
    schema: "adcp/3.1/get-products",
    source: "adcp",
    digest: "sha256:abc123",
    bytes: 2048,
    redactions: [],
    truncation,
    content,
  };
}

export const REQUEST = {
  buying_mode: "brief",
  brief: "Launch our trail shoe to runners.",
  account: { brand: { domain: "shoes.example" }, operator: "agency.example" },
  filters: { budget_range: { min: 50000, max: 50000, currency: "EUR" }, countries: ["DE"] },
};

export const RESPONSE = {
  products: [
    {
      product_id: "video",
      name: "Trail video",
      description: "Pre-roll before race films.",
      brief_relevance: "Matches trail and runners.",
      publisher_properties: [{ publisher_domain: "films.example" }],
      channels: ["olv"],
      format_ids: [{ id: "video_standard_30s" }],
      included_signals: [{ name: "Trail runners" }],
      reporting_capabilities: {
        available_metrics: ["completed_views"],
        available_reporting_frequencies: ["daily"],
      },
      pricing_options: [
        {
          pricing_option_id: "q1",
          pricing_model: "cpm",
          currency: "USD",
          fixed_price: 24,
          min_spend_per_package: 5000,
        },
      ],
    },
    {
      product_id: "banners",
      name: "Gear banners",
      pricing_options: [
        {
          pricing_option_id: "q2",
          pricing_model: "cpm",
          currency: "USD",
          floor_price: 6.5,
          price_guidance: { p25: 6, p50: 8 },
        },
        {
          pricing_option_id: "other",
          pricing_model: "cpa",
          currency: "GBP",
          fixed_price: 0.9,
          event_type: "app_install",
        },
      ],
    },
  ],
  proposals: [
    {
      proposal_id: "prop_1",
      name: "Trail launch",
      description: "Video leads and banners follow.",
      allocations: [
        {
          product_id: "video",
          allocation_percentage: 70,
          rationale: "The closest match. Matches trail and runners.",
        },
      ],
    },
  ],
};

const AT = "2031-03-09T14:05:00.000Z";
const BUDGET = { min: "50000.00", max: "50000.00", currency: "EUR" };

export function makePass(changes = {}): Pass {
  const expiresAt = "2031-03-23T14:05:00.000Z";
  return {
    id: "turn_1",
    rfpId: "rfp_1",
    turnNumber: 1,
    parentTurnId: null,
    kind: "brief",
    origin: "agent",
    author: null,
    receivedAt: AT,
    respondedAt: AT,
    elapsedMs: 12,
    responseState: "ready",
    responseKind: "proposal",
    reason: null,
    proposalId: "prop_1",
    committed: false,
    posture: "direct_fit",
    plans: [],
    rateHolds: [],
    bidDecision: null,
    playbookVersion: 3,
    briefFacts: {
      budget: BUDGET,
      startDate: null,
      endDate: null,
      markets: ["DE"],
      channels: [],
      timeBudgetSeconds: null,
    },
    products: [
      {
        productId: "video",
        quoteId: "q1",
        name: "Trail video",
        pricing: { amount: "24.00", currency: "USD", model: "cpm", kind: "fixed", minSpend: "5000.00" },
        allocationPercent: 70,
        allocationValue: { amount: "35000.00", currency: "EUR" },
        expiresAt,
        fedBy: [chip("inventory_bundle", "Race films"), chip("pricing_fact", "Video CPM")],
      },
      {
        productId: "banners",
        quoteId: "q2",
        name: "Gear banners",
        pricing: { amount: "6.50", currency: "USD", model: "cpm", kind: "floor", minSpend: null },
        allocationPercent: 30,
        allocationValue: { amount: "15000.00", currency: "EUR" },
        expiresAt,
        fedBy: [],
      },
    ],
    fedBy: [chip("operating_instructions", "Version 3")],
    considered: {
      total: 10,
      leftOut: { market: 2, channel: 6 },
      nearestMisses: [{ bundleId: "b", name: "Trail podcast", reason: "market", detail: "US only" }],
    },
    delivery: { status: "delivered", lane: "reply", at: AT },
    result: "pending",
    pitch: null,
    pitchStatus: "absent",
    pitchAbsentReason: "nothing_grounded",
    captureState: "captured",
    briefArtifact: artifact(REQUEST),
    responseArtifact: artifact(RESPONSE),
    ...changes,
  };
}

export function makeExchange(turns: Pass[], changes = {}): AdjustableExchange {
  return {
    id: "rfp_1",
    state: "released",
    origin: "inbound",
    purpose: "live",
    sandbox: false,
    counted: true,
    duplicateOf: null,
    pursued: false,
    original: null,
    confirmedBuyer: null,
    marks: [],
    brief: REQUEST.brief,
    advertiser: "shoes.example",
    operator: "agency.example",
    buyer: "Agency agent",
    accountId: null,
    verified: false,
    enteredBy: null,
    category: null,
    budget: BUDGET,
    markets: ["DE"],
    channels: [],
    receivedAt: AT,
    respondedAt: AT,
    elapsedMs: 12,
    respondBy: null,
    responseState: "ready",
    responseKind: "proposal",
    result: "pending",
    resultLabel: "Proposal sent · awaiting advertiser decision",
    goneQuiet: false,
    decidedAt: null,
    decidedBy: null,
    lossReason: null,
    wonValue: [],
    wonBasis: [],
    grade: null,
    feedback: null,
    ledBy: "agent",
    owner: null,
    ownerId: null,
    buyerFeedback: null,
    buyerFeedbackHistory: [],
    commentCount: 0,
    deadlineSource: null,
    dueAt: null,
    endorsed: false,
    turnCount: turns.length,
    latestTurnId: turns.at(-1).id,
    turns,
    outcomes: [],
    hold: null,
    erased: false,
    erasures: [],
    lostDemand: null,
    mediaBuys: [],
    hold: null,
    revisions: [],
    baseTurnId: turns.at(-1).id,
    adjustable: true,
    adjustabilityReason: null,
    adjustmentsLeft: 10,
    openRevision: null,
    ...changes,
  };
}
