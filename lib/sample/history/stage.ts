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
import type { ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";
import { describeTools } from "@/lib/tools/describe/describe-tools";
import { runTool } from "@/lib/tools/run-tool";

/** The real use cases, with the clock set by the caller. */
export interface Stage {
  task(caller: Caller, name: string, args: Json, at: Date, options?: { outage: boolean }): Promise<Json>;
  use<Name extends ToolName, const Input extends ToolInput<Name>>(
    actor: Actor,
    name: Name,
    input: Input,
    at: Date,
  ): Promise<ToolOutput<Name, Input>>;
}

export async function openStage(scope: Scope, publicUrl: string): Promise<Stage> {
  // The usual cache keeps nothing that is not committed yet, and this catalog is not.
  const catalog = await loadCatalog(scope);
  const catalogs: CatalogCache = { ...createCatalogCache(), catalog: () => Promise.resolve(catalog) };
  const down: CatalogCache = {
    ...catalogs,
    catalog: () => Promise.reject(new Refusal("SERVICE_UNAVAILABLE", "The catalog is being changed.")),
  };
  const jobs = { open: () => Promise.reject(new Error("The sample is one transaction, and runs no job.")) };
  const silent = (): Promise<never> => Promise.reject(new Error("The sample holds no conversation."));
  const assistant = { send: silent, order: silent, settle: silent };
  return {
    task: (caller, name, args, at, options) => {
      const visit = { scope, caller, arrival: arrivalAt(at), version: catalog.version, versionChecked: true };
      return runTask(
        { ...visit, publicUrl, outbound: "public", catalogs: options?.outage ? down : catalogs },
        name,
        args,
      );
    },
    use: (actor, name, input, now) =>
      runTool(
        {
          actor,
          scope,
          catalogs,
          jobs,
          assistant,
          describeTools,
          mailer: null,
          modelOrigins: [],
          outbound: "public",
          publicUrl,
          now,
        },
        name,
        input,
        newId("sample"),
      ) as Promise<never>,
  };
}
