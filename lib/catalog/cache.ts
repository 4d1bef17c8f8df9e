import type { Scope } from "@/lib/db/scope";
import { loadCallers, type Callers } from "./callers";
import type { Catalog } from "./catalog";
import { loadCatalog } from "./load-catalog";
import { hasUncommittedChanges } from "./version";

export interface CatalogCache {
  /** The cached catalog if it is at least as new as `version`, otherwise a fresh one. */
  catalog(scope: Scope, version: number): Promise<Catalog>;
  callers(scope: Scope, version: number): Promise<Callers>;
}

export function createCatalogCache(): CatalogCache {
  return { catalog: cached(loadCatalog), callers: cached(loadCallers) };
}

function cached<T extends { version: number }>(
  load: (scope: Scope, previous?: T) => Promise<T>,
): (scope: Scope, version: number) => Promise<T> {
  const newest = new Map<string, T>();
  const loading = new Map<string, Promise<T>>();

  async function loadAndKeep(scope: Scope): Promise<T> {
    const value = await load(scope, newest.get(scope.storefrontId));
    if (scope.inTransaction && (await hasUncommittedChanges(scope))) return value;
    const kept = newest.get(scope.storefrontId);
    if (kept && kept.version >= value.version) return kept;
    newest.set(scope.storefrontId, value);
    return value;
  }

  return async function get(scope, version): Promise<T> {
    const id = scope.storefrontId;
    const kept = newest.get(id);
    if (kept && kept.version >= version) return kept;
    // On the embedded database, someone else's load may be waiting for this very transaction to end.
    if (scope.inTransaction) return loadAndKeep(scope);

    const running = loading.get(id);
    // A load that began before the change may bring an older version, so look again afterwards.
    if (running) return running.then(() => get(scope, version));
    const started = loadAndKeep(scope).finally(() => loading.delete(id));
    loading.set(id, started);
    return started;
  };
}
