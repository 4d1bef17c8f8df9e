import { DAY_MS } from "@/lib/core/days";
import { proposeDesk } from "@/lib/requests/set-up/propose-desk";

/** The proposed desk of this owner, with the three answers that have no default. */
export const completeDesk = (owner: Parameters<typeof proposeDesk>[0], changes = {}) => ({
  ...proposeDesk(owner, { timeZone: "UTC", currency: "USD" }),
  unknownSenderBecomes: "ask",
  audience: ["media buyers"],
  goals: ["podcast advertising"],
  ...changes,
});

/** An .ics file in base64, with one appointment tomorrow. */
export function calendarFile(title: string) {
  const day = new Date(Date.now() + DAY_MS).toISOString().slice(0, 10).replaceAll("-", "");
  const event = ["UID:1", `DTSTART:${day}T090000Z`, `DTEND:${day}T100000Z`, `SUMMARY:${title}`];
  const lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "BEGIN:VEVENT", ...event, "END:VEVENT", "END:VCALENDAR"];
  return Buffer.from(lines.join("\r\n")).toString("base64");
}
