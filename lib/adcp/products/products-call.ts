import type { Brief } from "@/lib/brief/brief";
import { statedSector } from "@/lib/brief/facts";
import type { Catalog } from "@/lib/catalog/catalog";
import type { BasePass, BuyerIdentity } from "@/lib/compose/types";
import { Refusal } from "@/lib/core/errors";
import { logError } from "@/lib/core/log";
import { merged } from "@/lib/core/merged";
import { composePass, failedPass, type MadePass, type PassSetting } from "@/lib/ledger/make-pass";
import { completed, failed, type Json } from "../envelope";
import { unavailable } from "../errors";
import type { Remember } from "../idempotency";
import type { Identity } from "../identify";
import type { Visit } from "../visit";
import { inTime, outOfTime } from "./time-budget";

/** A valid get_products request from a known buyer. */
export interface ProductsCall {
  visit: Visit;
  args: Json;
  brief: Brief;
  identity: Identity;
  remember: Remember;
  /** The set of sandbox products that was seeded just before this call. */
  leadingSet?: number | undefined;
}

/** Null when it cannot be read, or not within the time budget. The pass then records which. */
export function catalogFor(visit: Visit): Promise<Catalog | null> {
  const { scope, catalogs, version } = visit;
  const loading = catalogs.catalog(scope, version).catch((error: unknown) => {
    if (!(error instanceof Refusal))
      logError("catalog_unreadable", error, {
        requestId: visit.arrival.requestId,
        storefrontId: scope.storefrontId,
      });
    return null;
  });
  return inTime(visit, loading);
}

export function buyerOf({ brief, identity }: ProductsCall, catalog: Catalog | null): BuyerIdentity {
  const { advertiser: brand, operator, verified } = identity;
  return {
    brand,
    operator,
    verified,
    sector: statedSector(brief) ?? catalog?.sectors.get(brand ?? "") ?? null,
  };
}

export function reply({ args, identity }: ProductsCall, body: Json): Json {
  return completed(identity.sandbox ? { ...body, sandbox: true } : body, args);
}

type Place = Pick<PassSetting, "rfpId" | "follows">;

function settingOf({ visit, args, brief, identity }: ProductsCall, place: Place): PassSetting {
  const by = { buyerId: visit.caller.id, accountId: identity.accountId };
  return merged(place, { brief, request: args, by, arrival: visit.arrival });
}

/** A live pass with its idempotency record. If it cannot be composed, the pass is its failure. */
export function livePass(
  call: ProductsCall,
  place: Place,
  engine: { catalog: Catalog | null; buyer: BuyerIdentity; basePass?: BasePass | undefined },
): MadePass {
  const { visit, args, leadingSet } = call;
  const setting = settingOf(call, place);
  const remembered = (pass: MadePass): MadePass => ({
    ...pass,
    rows: { ...pass.rows, ...call.remember(pass.response, pass) },
  });
  const { requestId } = visit.arrival;
  const failure = (reason: string): MadePass =>
    failedPass(setting, reason, failed(unavailable(requestId), args));
  const { catalog } = engine;
  if (visit.patience?.ranOut) {
    const reason = "The catalog was still loading when the buyer’s time budget was about to end.";
    return remembered(failedPass(setting, reason, reply(call, outOfTime("products")), "incomplete"));
  }
  if (!catalog) return failure("The catalog could not be read.");
  try {
    return remembered(
      composePass(setting, merged(engine, { catalog, leadingSet }), (body) => reply(call, body)),
    );
  } catch (error) {
    logError("compose_failed", error, {
      requestId,
      storefrontId: visit.scope.storefrontId,
      rfpId: place.rfpId,
    });
    return failure("The engine failed on this brief. The server’s log has the cause.");
  }
}
