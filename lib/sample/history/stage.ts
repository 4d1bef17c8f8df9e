import type { Json } from "@/lib/adcp/envelope";
import { runTask } from "@/lib/adcp/tasks";
import type { Actor } from "@/lib/auth/permissions";
import { createCatalogCache, type CatalogCache } from "@/lib/catalog/cache";
import type { Caller } from "@/lib/catalog/callers";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Scope } from "@/lib/db/scope";
import { arrivalAt } from "@/lib/ledger/make-pass";
import type { ToolInput, ToolOutput } from "@/lib/tools/call-tool";
import { runTool } from "@/lib/tools/run-tool";

/** The real use cases, with the clock set by the caller. */
export interface Stage {
  getProducts(caller: Caller, args: Json, at: Date, options?: { outage: boolean }): Promise<Json>;
  saveRfp(actor: Actor, input: ToolInput<"save_rfp">, at: Date): Promise<ToolOutput<"save_rfp">>;
}

export async function openStage(scope: Scope, publicUrl: string): Promise<Stage> {
  // The usual cache keeps nothing that is not committed yet, and this catalog is not.
  const catalog = await loadCatalog(scope);
  const catalogs: CatalogCache = { ...createCatalogCache(), catalog: () => Promise.resolve(catalog) };
  const down: CatalogCache = {
    ...catalogs,
    catalog: () => Promise.reject(new Refusal("SERVICE_UNAVAILABLE", "The catalog is being changed.")),
  };
  return {
    getProducts: (caller, args, at, options) => {
      const visit = { scope, caller, arrival: arrivalAt(at), version: catalog.version, versionChecked: true };
      return runTask({ ...visit, catalogs: options?.outage ? down : catalogs }, "get_products", args);
    },
    saveRfp: (actor, input, now) =>
      runTool({ actor, scope, catalogs, publicUrl, now }, "save_rfp", input, newId("sample")) as Promise<
        ToolOutput<"save_rfp">
      >,
  };
}
