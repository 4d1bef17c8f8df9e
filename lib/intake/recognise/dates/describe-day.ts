const LONG = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** With the month in words, so that a choice between two readings is not itself ambiguous. */
export function describeDay(date: string): string {
  return LONG.format(new Date(date));
}
