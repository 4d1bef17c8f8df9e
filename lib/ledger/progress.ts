import { DAY_MS } from "@/lib/core/days";
import type { Result } from "./vocabulary";
import type { BuyFacts, PassFacts } from "./summary";

// The part of a row's summary that only the metrics read.

export interface Progress {
  offered: boolean;
  responded: boolean;
  wonTurns: number[];
  lostTurns: number[];
  flightStart: Date | null;
  flightEnd: Date | null;
}

/** `results` has one entry for each pass. */
export function progressOf(
  passes: readonly PassFacts[],
  results: Result[],
  hasBuys: boolean,
): Omit<Progress, keyof Flight> {
  const numbers = (result: Result): number[] =>
    results.flatMap((each, at) => (each === result ? at + 1 : []));
  const answered = hasBuys || results.some((result) => result !== "pending");
  // An offer that the buyer has acted on reached them, whether or not its sending was recorded.
  const first = passes.findIndex(
    ({ responseKind, deliveryLane, link }) => responseKind !== "none" && (answered || deliveryLane || link),
  );
  return {
    offered: first >= 0,
    responded: first >= 0 && (answered || passes.slice(first + 1).some(({ author }) => author === null)),
    wonTurns: numbers("closed_won"),
    lostTurns: numbers("closed_lost"),
  };
}

type Flight = Pick<Progress, "flightStart" | "flightEnd">;

/** So that a flight with a far-off end has a bounded number of months. */
const FLIGHT_MAX_MS = 1_095 * DAY_MS;
const LATEST = Date.UTC(2990, 0);

/** The UTC days of the buys that stand, or else those that the brief states. One date alone is a flight of a day. */
export function flightOf({ startDate, endDate }: PassFacts["facts"], buys: readonly BuyFacts[]): Flight {
  // A buy that ends at midnight does not run on the day that then starts.
  const booked = buys.flatMap(({ flight }) =>
    flight ? [flight.startAt.getTime(), flight.endAt.getTime() - 1] : [],
  );
  const stated = [startDate, endDate].flatMap((date) => (date ? Date.parse(date) : []));
  const times = (booked.length > 0 ? booked : stated).filter((time) => time >= 0);
  const start = Math.min(...times);
  if (start > LATEST) return { flightStart: null, flightEnd: null };
  const day = (time: number): Date => new Date(time - (time % DAY_MS));
  return { flightStart: day(start), flightEnd: day(Math.min(Math.max(...times), start + FLIGHT_MAX_MS)) };
}
