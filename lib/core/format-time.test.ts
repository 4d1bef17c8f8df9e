import fc from "fast-check";
import { expect, test } from "vitest";
import { endOfDay, startOfDay } from "./calendar";
import { dayOf, formatDate, formatDateTime, formatDayRange, formatDuration, formatTime } from "./format-time";

test("an instant reads in the given time zone, across midnight and the new year", () => {
  const instant = "2026-12-31T23:00:09Z";
  expect(formatDateTime(instant, "UTC")).toBe("31 Dec 2026, 23:00");
  expect(formatDateTime(instant, "Europe/Berlin")).toBe("1 Jan 2027, 00:00");
  expect(formatTime(instant, "Asia/Kathmandu", { seconds: true })).toBe("04:45:09");
});

test("a date leaves out what today makes obvious", () => {
  const on = (today: string) => formatDate("2026-09-03T10:00:00Z", "UTC", today);
  expect([on("2026-09-03"), on("2026-11-01"), on("2027-09-03")]).toEqual(["Today", "3 Sep", "3 Sep 2026"]);
});

test("a range names each year once", () => {
  expect(formatDayRange("2027-01-01", "2027-01-01")).toBe("1 Jan 2027");
  expect(formatDayRange("2027-01-01", "2027-03-09")).toBe("1 Jan – 9 Mar 2027");
  expect(formatDayRange("2026-10-05", "2027-01-02")).toBe("5 Oct 2026 – 2 Jan 2027");
});

test("pages and queries agree on which day an instant falls", () => {
  const instants = fc.date({ min: new Date("2000-01-01"), max: new Date("2040-01-01"), noInvalidDate: true });
  const zones = fc.constantFrom("UTC", "America/Los_Angeles", "Pacific/Kiritimati", "Australia/Lord_Howe");
  fc.assert(
    fc.property(instants, zones, (instant, zone) => {
      const day = dayOf(instant.toISOString(), zone);
      return startOfDay(day, zone) <= instant && instant < endOfDay(day, zone);
    }),
    { seed: 1 },
  );
});

test.each([
  [0, "<1 ms"],
  [12.4, "12 ms"],
  [999.7, "1 s"],
  [1_440, "1.4 s"],
  [59_990, "1 min"],
  [9_000_000, "2.5 h"],
  [259_200_000, "3 days"],
])("%d ms reads as %s", (ms, words) => {
  expect(formatDuration(ms)).toBe(words);
});
