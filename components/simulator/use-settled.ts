import { useEffect, useMemo, useState } from "react";

const SETTLE_MS = 250;

/** A JSON value, once it has stopped changing. */
export function useSettled<Value>(value: Value): Value {
  const key = JSON.stringify(value);
  const [settled, setSettled] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return useMemo(() => JSON.parse(settled) as Value, [settled]);
}
