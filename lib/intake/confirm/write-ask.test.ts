import { expect, test } from "vitest";
import { BRIEF_TEXT_MAX } from "@/lib/brief/brief";
import { documentOfText } from "../documents/document";
import { recognise } from "../recognise/recognise";
import { readStructure } from "../recognise/structure/read-structure";
import { confirmedFields } from "./shapes";
import { writeAsk } from "./write-ask";

function askOf(text, corrections = {}) {
  const document = documentOfText(text);
  const recognition = recognise(document, { today: "2027-01-04" });
  const { objective, audience, requirements, countries, channels } = recognition;
  const fields = { objective, audience, requirements, countries, channels, ...corrections };
  return writeAsk(readStructure(document), recognition, confirmedFields.parse(fields));
}

const FORM = `Hi Sam,

We are launching a trail shoe.

Agency: Golf Street Media
Objective: build awareness of the range
Audience: weekend runners
Channels: display

Kind regards,
Dana Reyes
Head of Travel Accounts

This email is confidential and intended only for the addressee. If you received it in error, delete it.`;

test("keeps the ask, and leaves the greeting, the agency, the signature and the footer", () => {
  expect(askOf(FORM)).toBe(
    "We are launching a trail shoe.\nObjective: build awareness of the range\nAudience: weekend runners\nChannels: display",
  );
});

test("leaves out who issued a tender, and how it pays", () => {
  const ask = askOf(
    "We want to advertise our parks.\n\nIssued by the county, Procurement Office\n\nPayment is net 30 days, by bank transfer.",
  );
  expect(ask).toBe("We want to advertise our parks.");
});

test("says what the person corrected in place of what the document said", () => {
  const ask = askOf(FORM, { audience: "hikers", channels: ["podcast"], requirements: ["No news"] });
  expect(ask).toMatch(/Audience: hikers\nRequirement: No news$/);
  expect(ask).not.toMatch(/runners|display/);
});

test("keeps the older message that a reply builds on, without the figure that it replaces", () => {
  const ask = askOf(`The budget is now USD 60,000.

On Mon, 4 Jan 2027 at 09:00, Dana Reyes <dana@agency.example> wrote:
> We want podcasts in the US for a new kayak. Our budget is USD 90,000.`);
  expect(ask).toMatch(/60,000[^]*kayak/);
  expect(ask).not.toContain("90,000");
});

test("cuts a long document, and never what the person confirmed", () => {
  const ask = askOf("We would like to talk about our shoes.\n\n".repeat(3_000), { audience: "hikers" });
  expect(ask.length).toBeLessThanOrEqual(BRIEF_TEXT_MAX);
  expect(ask).toMatch(/Audience: hikers$/);
});
