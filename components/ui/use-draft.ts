import { useMemo, useSyncExternalStore } from "react";
import { useViewer } from "@/components/shell/viewer-context";

const PREFIX = "draft:";
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Typed text that outlasts a reload or a visit to another page, for as long as the tab. Null discards it. */
export function useDraft<Draft>(name: string): [Draft | null, (draft: Draft | null) => void] {
  // A session can expire without a sign-out, and the next person in this tab must not inherit the text.
  const { email, storefrontId } = useViewer();
  const key = `${PREFIX}${email}:${storefrontId}:${name}`;
  const stored = useSyncExternalStore(
    subscribe,
    () => sessionStorage.getItem(key),
    () => null,
  );
  function keep(draft: Draft | null): void {
    if (draft === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(draft));
    for (const listener of listeners) listener();
  }
  return [useMemo(() => JSON.parse(stored ?? "null") as Draft | null, [stored]), keep];
}

export function clearDrafts(): void {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}
