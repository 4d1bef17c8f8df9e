import { statedSector } from "@/lib/brief/facts";
import { newRfpId } from "@/lib/ledger/ids";
import { openExchange } from "@/lib/ledger/open-exchange";
import { commitShared } from "@/lib/ledger/shared-commit";
import type { Json } from "../envelope";
import { buyerOf, catalogFor, livePass, type ProductsCall } from "./products-call";

/** The live path: compose from memory, commit in one statement, and only then reply. */
export async function answerBrief(call: ProductsCall): Promise<Json> {
  const { visit, brief, identity } = call;
  const catalog = await catalogFor(visit);
  const buyer = buyerOf(call, catalog);
  const pass = livePass(call, { rfpId: newRfpId(visit.arrival.at) }, { catalog, buyer });
  const provenance = {
    ...identity,
    origin: "inbound" as const,
    purpose: "live" as const,
    buyerId: visit.caller.id,
    buyer: visit.caller.name,
    statedCategory: statedSector(brief),
    category: buyer.sector,
    enteredBy: null,
  };

  const unchecked = visit.versionChecked ? undefined : visit.version;
  // Set first: a write that reports failure may still have committed, and must not be made again.
  visit.versionChecked = true;
  visit.versionChecked = await commitShared(visit.scope, openExchange(provenance, brief, pass), unchecked);
  return pass.response;
}
