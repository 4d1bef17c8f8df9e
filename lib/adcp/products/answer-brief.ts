import { statedSector } from "@/lib/brief/facts";
import type { Catalog } from "@/lib/catalog/catalog";
import { budgetInWords } from "@/lib/compose/request";
import { merged } from "@/lib/core/merged";
import { planHold } from "@/lib/holds/plan-hold";
import { newRfpId } from "@/lib/ledger/ids";
import type { MadePass } from "@/lib/ledger/make-pass";
import { openExchange } from "@/lib/ledger/open-exchange";
import { commitShared } from "@/lib/ledger/shared-commit";
import { findCallbackFault } from "@/lib/tasks/callback-config";
import type { Json } from "../envelope";
import { holdBrief } from "./hold-brief";
import { buyerOf, catalogFor, livePass, type ProductsCall } from "./products-call";

/** The live path: compose from memory, commit in one statement, and only then reply. */
export async function answerBrief(call: ProductsCall): Promise<Json> {
  const { visit, args, brief, identity } = call;
  const catalog = await catalogFor(visit);
  const buyer = buyerOf(call, catalog);
  const rfpId = newRfpId(visit.arrival.at);
  const pass = livePass(call, { rfpId }, { catalog, buyer });
  const provenance = merged(identity, {
    origin: "inbound" as const,
    purpose: "live" as const,
    buyerId: visit.caller.id,
    buyer: visit.caller.name,
    statedCategory: statedSector(brief),
    category: buyer.sector,
    enteredBy: null,
  });
  // The protocol lets a request with a callback wait only if we can call it, so any other is answered now.
  const mayWait =
    !identity.sandbox &&
    !(args.push_notification_config !== undefined && findCallbackFault(args, visit.outbound));
  const plan =
    catalog && mayWait && pass.turn.responseState !== "failed"
      ? planHold(catalog.holdRules, candidate(call, pass, catalog))
      : null;

  const unchecked = visit.versionChecked ? undefined : visit.version;
  // Set first: a write that reports failure may still have committed, and must not be made again.
  visit.versionChecked = true;
  if (plan) {
    const submitted = await holdBrief(call, { provenance, pass, plan }, unchecked);
    visit.versionChecked = submitted !== null;
    return submitted ?? {};
  }
  visit.versionChecked = await commitShared(visit.scope, openExchange(provenance, brief, pass), unchecked);
  return pass.response;
}

function candidate(
  { visit, brief }: ProductsCall,
  { turn, rows }: MadePass,
  { storefront }: Catalog,
): Parameters<typeof planHold>[1] {
  return {
    buyer: visit.caller,
    facts: turn.facts,
    budgetInWords: () => budgetInWords(brief, storefront.currency),
    receivedAt: turn.receivedAt,
    expiresAt: rows.quote?.[0]?.expiresAt,
  };
}
