import { monthsBetween } from "@/lib/core/calendar";

export interface Load {
  startAt: Date;
  endAt: Date;
  impressions: bigint | null;
}

export const overlap = (a: Omit<Load, "impressions">, b: Omit<Load, "impressions">): boolean =>
  a.startAt < b.endAt && b.startAt < a.endAt;

/** The most impressions a month that these flights need at once during `window`, each spread evenly over its dates. */
export function peakLoad(loads: readonly Load[], window: Omit<Load, "impressions">): number {
  const steps = loads
    .filter((load) => overlap(load, window))
    .flatMap(({ startAt, endAt, impressions }) => {
      const rate = Number(impressions ?? 0) / monthsBetween(startAt, endAt);
      return [
        { at: startAt.getTime(), by: rate },
        { at: endAt.getTime(), by: -rate },
      ];
    })
    .sort((a, b) => a.at - b.at || a.by - b.by);
  let [level, peak] = [0, 0];
  for (const { by } of steps) {
    level += by;
    peak = Math.max(peak, level);
  }
  return peak;
}
