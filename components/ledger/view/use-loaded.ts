import { useCallback, useEffect, useEffectEvent, useState } from "react";
import type { Envelope } from "@/lib/tools/call-tool";

/** An answer, with the request that it answers as JSON. */
export interface Answer<Data> {
  key: string;
  data: Data | null;
  error: Envelope<Data>["error"];
}

export interface Loaded<Data> {
  /** The latest data that arrived. It stays while newer data loads, and when that fails. */
  data: Data | null;
  error: Envelope<Data>["error"];
  loading: boolean;
  /** Whether `data` answers an earlier request than the present one. */
  outdated: boolean;
  reload: () => void;
  update: (change: (data: Data) => Data) => void;
}

/** Starts from the server's answer, and loads again when the request changes or on demand, never by itself. */
export function useLoaded<Request, Data>(
  request: Request,
  load: (request: Request) => Promise<Envelope<Data>>,
  initial: Answer<Data>,
): Loaded<Data> {
  const key = JSON.stringify(request);
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState({ ...initial, dataKey: initial.key, attempt });
  const loading = state.key !== key || state.attempt !== attempt;

  const start = useEffectEvent(() => load(request));
  useEffect(() => {
    if (!loading) return;
    let wanted = true;
    void start().then(({ data, error }) => {
      if (wanted) setState((last) => ({ ...last, key, attempt, error, ...(data && { data, dataKey: key }) }));
    });
    return () => {
      wanted = false;
    };
  }, [loading, key, attempt]);

  return {
    data: state.data,
    error: state.key === key ? state.error : null,
    loading,
    outdated: state.dataKey !== key,
    reload: useCallback(() => setAttempt((count) => count + 1), []),
    update: useCallback(
      (change) => setState((last) => ({ ...last, data: last.data && change(last.data) })),
      [],
    ),
  };
}
