import { exact } from "./money";

/** An exchange rate read the other way, to five figures. It is for people to check, and never sets a price. */
export function invertRate(rate: string): string {
  return exact(1).dividedBy(rate).toSignificantDigits(5).toFixed();
}
