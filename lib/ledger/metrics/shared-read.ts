import { Turns } from "@/lib/db/embedded/turns";
import type { Scope } from "@/lib/db/scope";

const turns = new Turns();
const waiting = new Map<string, Promise<unknown>>();

/**
 * A page's charts ask the same short questions at once. These take turns, so that they open no more connections,
 * and callers with one key share a read that has yet to start. So each sees every write made before it asked.
 */
export function sharedRead<T>(scope: Scope, key: string, read: () => Promise<T>): Promise<T> {
  // It sees its own writes, and may hold the connection that the read in front is waiting for.
  if (scope.inTransaction) return read();
  const name = `${scope.storefrontId} ${key}`;
  const result =
    waiting.get(name) ??
    turns.run(() => {
      waiting.delete(name);
      return read();
    });
  waiting.set(name, result);
  return result as Promise<T>;
}
