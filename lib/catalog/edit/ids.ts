import { newId } from "@/lib/core/ids";

const PREFIXES = {
  source: "source",
  bundle: "bundle",
  audience: "audience",
  entry: "rate",
  exchangeRate: "fx",
};

/** Never made from a name, so that a record which is deleted and made again is not taken for the old one. */
export function newRecordId(kind: keyof typeof PREFIXES, now: Date): string {
  return newId(PREFIXES[kind], now);
}
