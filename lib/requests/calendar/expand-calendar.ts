import { addDays, endOfDay, isTimeZone, startOfDay } from "@/lib/core/calendar";
import { Refusal } from "@/lib/core/errors";
import { dayOf } from "@/lib/core/format-time";
import { distinctValues } from "@/lib/core/list";
import { tidy } from "@/lib/intake/documents/draft";
import { decodeText } from "@/lib/sheets/decode-text";
import { FILE_BYTES_MAX, FILE_TOO_LARGE, tooLarge, unreadable } from "@/lib/sheets/sheet";
import type { BusyCalendar } from "./busy-calendar";
import { componentsOf, linesNamed, valueIn, valueOf, type Component } from "./components";
import { occurrencesOf } from "./occurrences";
import { zoneFinder } from "./parse-event";

const WINDOW_DAYS = 730;
const ENTRIES_MAX = 50_000;
const OCCURRENCES_MAX = 20_000;
const TITLE_MAX = 120;

function titleOf(event: Component): string {
  if (/^(?:private|confidential)$/i.test(valueOf(event, "CLASS"))) return "Private";
  const title = valueOf(event, "SUMMARY").replace(/\\(.)/g, (_, mark: string) =>
    /n/i.test(mark) ? " " : mark,
  );
  return tidy(title.slice(0, TITLE_MAX)) || "Busy";
}

/** Google names a person's calendar by their address, which shows which guest's answer is theirs. */
function firmness(event: Component, calendarName: string): "free" | "soft" | "fixed" {
  const guest = linesNamed(event, "ATTENDEE").find(
    (line) => valueIn(line).toLowerCase() === `mailto:${calendarName}`,
  );
  const marks = [
    ...["STATUS", "TRANSP", "X-MICROSOFT-CDO-BUSYSTATUS"].map((name) => valueOf(event, name)),
    /PARTSTAT=([\w-]+)/i.exec(guest ?? "")?.[1],
  ].join(" ");
  if (/CANCELLED|TRANSPARENT|FREE|DECLINED/i.test(marks)) return "free";
  return /TENTATIVE|NEEDS-ACTION/i.test(marks) ? "soft" : "fixed";
}

/** An export holds years of past entries, which are told by their text without the cost of parsing. */
function endedBefore(event: Component, day: string): boolean {
  const dayIn = (name: string): string | undefined =>
    /:(\d{8})[T\dZ]*$/.exec(linesNamed(event, name)[0] ?? "")?.[1];
  const [start, end, rule] = [dayIn("DTSTART"), dayIn("DTEND"), valueOf(event, "RRULE")];
  const last = rule ? start === end && /UNTIL=(\d{8})/.exec(rule)?.[1] : end;
  return !!last && last < day.replaceAll("-", "") && linesNamed(event, "RDATE").length === 0;
}

/** Without the versions of an entry that a later one replaces. */
function current(events: Component[]): Component[] {
  const keyOf = (event: Component): string => `${valueOf(event, "UID")} ${valueOf(event, "RECURRENCE-ID")}`;
  const versionOf = (event: Component): number => Number(valueOf(event, "SEQUENCE")) || 0;
  const latest = new Map<string, number>();
  for (const event of events)
    latest.set(keyOf(event), Math.max(versionOf(event), latest.get(keyOf(event)) ?? 0));
  return events.filter(
    (event) => !valueOf(event, "UID") || versionOf(event) >= (latest.get(keyOf(event)) ?? 0),
  );
}

/** The owner's busy times from today on. Runs on the caller's thread: the server goes through `readCalendar`. */
export function expandCalendar({
  bytes,
  timeZone,
  now,
}: {
  bytes: Uint8Array;
  timeZone: string;
  now: Date;
}): BusyCalendar {
  if (bytes.length > FILE_BYTES_MAX) throw tooLarge("too_large", FILE_TOO_LARGE);
  const { head, events: written, zones } = componentsOf(decodeText(bytes));
  if (written.length > ENTRIES_MAX)
    throw tooLarge("too_many_entries", "A calendar has at most 50,000 entries. Export a shorter period.");
  if (written.length === 0 && head.includes("BEGIN:VFREEBUSY"))
    throw unreadable("wrong_type", "This is a free/busy list. Export the calendar’s entries.");

  const from = dayOf(now.toISOString(), timeZone);
  const calendar: BusyCalendar = { from, to: addDays(from, WINDOW_DAYS), busy: [], skipped: [] };
  const [ownZone, name] = [valueOf(head, "X-WR-TIMEZONE"), valueOf(head, "X-WR-CALNAME").toLowerCase()];
  const window = {
    from: startOfDay(from, timeZone),
    to: endOfDay(calendar.to, timeZone),
    timeZone,
    zoneOf: zoneFinder(zones, isTimeZone(ownZone) ? ownZone : timeZone, from.slice(0, 4)),
  };
  const events = current(written);
  const replaced = new Map<string, string[]>();
  for (const event of events) {
    const lines = replaced.get(valueOf(event, "UID")) ?? [];
    lines.push(...linesNamed(event, "RECURRENCE-ID"));
    replaced.set(valueOf(event, "UID"), lines);
  }

  const past = addDays(from, -2);
  for (const event of events) {
    const [state, title, [replacing]] = [
      firmness(event, name),
      titleOf(event),
      linesNamed(event, "RECURRENCE-ID"),
    ];
    if (replacing?.includes("THISANDFUTURE"))
      calendar.skipped.push({
        at: title,
        reason: "A change to all its later dates was applied to the first only.",
      });
    if (state === "free" || endedBefore(event, past)) continue;
    try {
      const own = replacing ? event.filter((line) => !line.startsWith("RRULE")) : event;
      const others = replacing ? [] : (replaced.get(valueOf(event, "UID")) ?? []);
      for (const time of occurrencesOf(own, others, window))
        calendar.busy.push({ ...time, title, soft: state === "soft" });
    } catch (error) {
      // The library's own errors are not written for a person.
      const reason = error instanceof Refusal ? error.message : "Its dates or its repetition cannot be read.";
      calendar.skipped.push({ at: title, reason });
    }
    if (calendar.busy.length > OCCURRENCES_MAX)
      throw tooLarge(
        "too_many_occurrences",
        "A calendar has at most 20,000 busy times in the next two years.",
      );
  }
  const [failure] = calendar.skipped;
  // To store it would call every day free.
  if (failure && calendar.busy.length === 0)
    throw unreadable("damaged", `No entry of this calendar could be used. ${failure.at}: ${failure.reason}`);
  const busy = distinctValues(calendar.busy).sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
  return { ...calendar, busy };
}
