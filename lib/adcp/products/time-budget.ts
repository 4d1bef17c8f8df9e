import type { Brief } from "@/lib/brief/brief";
import { factsOf } from "@/lib/brief/facts";
import type { Catalog } from "@/lib/catalog/catalog";
import { prepareInventory } from "@/lib/compose/inventory/inventory";
import type { Json } from "../envelope";
import type { Visit } from "../visit";

/** The rest of a budget is kept for composing, the commit and the way back. */
const SHARE_FOR_WAITING = 0.6;
/** Longer than any load, and short enough for a timer. */
const WAIT_MAX_MS = 3_600_000;

export function allowTime(visit: Visit, brief: Brief): void {
  const seconds = brief.time_budget ? factsOf(brief).timeBudgetSeconds : null;
  if (seconds !== null)
    visit.patience = { waitMs: Math.min(seconds * 1000 * SHARE_FOR_WAITING, WAIT_MAX_MS), ranOut: false };
}

/**
 * The catalog, or null if the call's time runs out first. Composing is quick; reading and indexing a
 * large catalog is not. That work goes on, so the buyer's next try finds it done.
 */
export function inTime(
  { patience, arrival }: Visit,
  loading: Promise<Catalog | null>,
): Promise<Catalog | null> {
  if (!patience) return loading;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => {
        patience.ranOut = true;
        resolve(null);
      },
      Math.max(0, patience.waitMs - arrival.elapsedMs()),
    );
    loading
      .then(async (catalog) => {
        if (catalog) await prepareInventory(catalog);
        resolve(catalog);
      })
      .catch(reject)
      .finally(() => clearTimeout(timer));
  });
}

/** The body of an answer for which nothing was ready. */
export function outOfTime(scope: "products" | "wholesale_feed"): Json {
  const description =
    "Our catalog was still loading when your time budget was about to end. Ask again shortly.";
  return { products: [], cache_scope: "public", message: description, incomplete: [{ scope, description }] };
}
