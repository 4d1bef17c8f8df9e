import type { Brief } from "@/lib/brief/brief";
import { carryOver, factsOf } from "@/lib/brief/facts";
import { compose } from "@/lib/compose/compose";
import { storePitch } from "@/lib/compose/pitch/stored";
import { toResponse } from "@/lib/compose/response";
import type { ComposeInput, Composition, ProductSnapshot } from "@/lib/compose/types";
import { digestOf, keepCanonicalParts } from "@/lib/core/canonical";
import { merged } from "@/lib/core/merged";
import { captureRequest, captureResponse } from "./artifact";
import { artifactId, newTurnId, proposalId, quoteId } from "./ids";
import type { NewRows, Row } from "./insert-rows";
import type { ArtifactRecord } from "./shapes";
import type { PassFacts } from "./summary";

type Json = Record<string, unknown>;

interface Holder {
  /** Null for an uploaded brief, whose quotes no agent holds. */
  buyerId: string | null;
  accountId: string | null;
}

interface Person {
  author: string;
  steered: boolean;
}

/** Who asked, when, and where the pass belongs. */
export interface PassSetting {
  rfpId: string;
  /** The pass that this one follows, and this one's number. A first pass has none. */
  follows?: { parent: PassFacts; turnNumber: number };
  brief: Brief;
  /** The request as it arrived, which is what the artifact keeps. */
  request: Json;
  /** A buyer, a person, or both: a person who sends an adjustment, and the buyer whose quotes those are. */
  by: Holder | Person | (Holder & Person);
  arrival: Arrival;
  respondBy?: Date | undefined;
}

/** When a request arrived, and how long ago that was. */
export interface Arrival {
  at: Date;
  elapsedMs(): number;
  /** For the log, where the request came over HTTP. */
  requestId?: string | undefined;
}

export function arrivalAt(at: Date, requestId?: string): Arrival {
  const started = performance.now();
  return { at, requestId, elapsedMs: () => Math.ceil(performance.now() - started) };
}

export interface MadePass {
  turn: Row<"rfp_turn"> & PassFacts & { responseArtifact: ArtifactRecord };
  rows: NewRows;
  /** Exactly what the caller is answered. */
  response: Json;
}

/** Runs the engine and prepares every record of the pass. It writes nothing. */
export function composePass(
  setting: PassSetting,
  engine: Omit<ComposeInput, "brief" | "now">,
  envelope: (body: Json) => Json = (body) => body,
): MadePass {
  const composition = compose(merged(engine, { brief: setting.brief, now: setting.arrival.at }));
  return passFrom(setting, composition, engine.catalog.version, envelope);
}

/** Every record of a pass that is already composed. */
export function passFrom(
  setting: PassSetting,
  composition: Composition,
  catalogVersion: number,
  envelope: (body: Json) => Json,
): MadePass {
  const { brief, arrival, by, rfpId } = setting;
  const { lines, plans, expiresAt } = composition;
  const turnId = newTurnId(arrival.at);
  const response = envelope(
    toResponse(composition, brief, {
      quoteIds: lines.map((_, position) => quoteId(turnId, position)),
      proposalIds: plans.map((_, position) => proposalId(turnId, position)),
    }),
  );
  const pass = recordPass(
    turnId,
    setting,
    response,
    merged(verdict(composition), {
      catalogVersion,
      pitch: composition.pitch && storePitch(composition.pitch),
    }),
  );

  const { buyerId, accountId } = "buyerId" in by ? by : { buyerId: null, accountId: null };
  const shared = { buyerId, accountId, turnId, expiresAt };
  const snapshots = lines.map((line) => snapshotRow(line.product));
  pass.rows.product_snapshot = snapshots;
  pass.rows.quote = lines.map(({ product, price, fedBy }, position) =>
    merged(shared, {
      id: quoteId(turnId, position),
      position,
      productId: product.product_id,
      snapshotDigest: snapshotRow(product).digest,
      model: price.model,
      kind: price.kind,
      amount: price.amount,
      currency: price.currency,
      minSpend: price.minSpend,
      addedValue: price.addedValue ?? false,
      fedBy,
    }),
  );
  pass.rows.proposal = plans.map((plan, position) =>
    merged(shared, {
      id: proposalId(turnId, position),
      rfpId,
      position,
      name: plan.name,
      guidance: plan.budgetGuidance,
      committed: plan.committed,
      allocations: plan.allocations.map(({ productId, percent }) => ({ productId, percent })),
    }),
  );
  return pass;
}

/** The records of a brief that was not composed, or not in time, with what the caller was told. */
export function failedPass(
  setting: PassSetting,
  reason: string,
  response: Json,
  responseState: "failed" | "incomplete" | "historical" | "needs_clarification" = "failed",
): MadePass {
  return recordPass(newTurnId(setting.arrival.at), setting, response, {
    responseState,
    responseKind: "none",
    reason,
    posture: null,
    playbookVersion: null,
    catalogVersion: null,
    fedBy: [],
    considered: null,
    pitch: null,
    bidDecision: null,
    rateHolds: null,
    claimsDropped: 0,
  });
}

type Verdict = Pick<
  Row<"rfp_turn">,
  | "responseState"
  | "responseKind"
  | "reason"
  | "posture"
  | "playbookVersion"
  | "fedBy"
  | "considered"
  | "bidDecision"
  | "rateHolds"
  | "claimsDropped"
>;

function verdict(composition: Composition): Verdict {
  const { disposition, lines, plans, reason, posture, playbookVersion, fedBy, considered } = composition;
  return {
    responseState: disposition === "declined" ? "passed" : "ready",
    responseKind: plans.length > 0 ? "proposal" : lines.length > 0 ? "product_offer" : "none",
    reason,
    posture,
    playbookVersion,
    fedBy,
    considered,
    bidDecision: composition.bidDecision,
    rateHolds: composition.rateHolds.length > 0 ? composition.rateHolds : null,
    claimsDropped: composition.pitch?.claimsDropped ?? 0,
  };
}

function recordPass(
  id: string,
  { rfpId, follows, brief, request, by, arrival, respondBy }: PassSetting,
  response: Json,
  { pitch, ...outcome }: Verdict & { catalogVersion: number | null; pitch: string | null },
): MadePass {
  const live = !("author" in by);
  const source = live ? "adcp" : "seller";
  const asked = captureRequest(request, { id: artifactId(id, "brief"), source });
  const answered = captureResponse(response, { id: artifactId(id, "response"), source });
  const turn = merged(outcome, {
    id,
    rfpId,
    turnNumber: follows?.turnNumber ?? 1,
    parentTurnId: follows?.parent.id ?? null,
    kind: follows || brief.buying_mode === "refine" ? "refine" : "brief",
    origin: !live && "buyerId" in by ? "seller_adjusted" : "agent",
    author: live ? null : by.author,
    steered: !live && by.steered,
    receivedAt: arrival.at,
    respondedAt: new Date(arrival.at.getTime() + arrival.elapsedMs()),
    deliveryLane: live && outcome.responseState !== "failed" ? "reply" : null,
    facts: {
      ...carryOver(factsOf(brief), follows?.parent.facts),
      ...(respondBy && { respondBy: respondBy.toISOString() }),
    },
    briefArtifact: asked.record,
    responseArtifact: answered.record,
  });
  const body = { turnId: id, request: asked.body, response: answered.body, pitch };
  return { turn, response, rows: { rfp_turn: [turn], turn_body: [body] } };
}

const snapshotRows = new WeakMap<ProductSnapshot, Row<"product_snapshot">>();

function snapshotRow(product: ProductSnapshot): Row<"product_snapshot"> {
  const known = snapshotRows.get(product);
  if (known) return known;
  keepCanonicalParts(product);
  const row = { digest: digestOf(product), product };
  snapshotRows.set(product, row);
  return row;
}
