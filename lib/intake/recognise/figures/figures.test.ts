import fc from "fast-check";
import { expect, it } from "vitest";
import { addDays } from "@/lib/core/calendar";
import { figuresOf } from "./figures.fixture";

const RUNS = { seed: 5, numRuns: 300 };

const STYLES = [
  {
    locales: ["en-US", "en-GB", "en-IN", "en-AU"],
    budget: "Our budget is",
    past: "Last year we spent",
    flight: "The campaign runs from",
    to: "to",
    due: "Please send your proposal by",
  },
  {
    locales: ["de-DE", "de-CH", "de-AT"],
    budget: "Das Budget für die Kampagne beträgt",
    past: "Im Vorjahr waren es",
    flight: "Die Kampagne läuft vom",
    to: "bis",
    due: "Bitte senden Sie uns Ihr Angebot bis",
  },
  {
    locales: ["fr-FR", "fr-BE"],
    budget: "Le budget de la campagne est de",
    past: "L'an dernier nous avions",
    flight: "La campagne sera diffusée du",
    to: "au",
    due: "Merci de nous envoyer votre proposition avant le",
  },
  {
    locales: ["es-ES", "es-MX"],
    budget: "El presupuesto de la campaña es de",
    past: "El año pasado gastamos",
    flight: "La campaña irá del",
    to: "al",
    due: "Necesitamos su propuesta antes del",
  },
  {
    locales: ["nl-NL", "nl-BE"],
    budget: "Het budget voor de campagne is",
    past: "Vorig jaar was het",
    flight: "De campagne loopt van",
    to: "tot en met",
    due: "Graag ontvangen wij uw voorstel uiterlijk",
  },
];
const style = fc.constantFrom(
  ...STYLES.flatMap(({ locales, ...words }) => locales.map((locale) => ({ locale, ...words }))),
);

const amount = fc
  .tuple(fc.integer({ min: 10, max: 999 }), fc.constantFrom(100, 1000, 10_000))
  .map(([a, b]) => a * b);
const moneyFormat = fc.constantFrom<Intl.NumberFormatOptions>(
  {},
  { maximumFractionDigits: 0 },
  { currencyDisplay: "code" },
  { currencyDisplay: "name", maximumFractionDigits: 0 },
  { notation: "compact", maximumSignificantDigits: 3 },
  { useGrouping: false },
);

it("reads an amount in any locale's style rightly, or asks", () => {
  let read = 0;
  fc.assert(
    fc.property(
      style,
      amount,
      amount,
      fc.constantFrom("EUR", "GBP", "CHF"),
      moneyFormat,
      (words, budget, past, currency, options) => {
        const { format } = new Intl.NumberFormat(words.locale, { style: "currency", currency, ...options });
        const found = figuresOf(`${words.past} ${format(past)}.\n\n${words.budget} ${format(budget)}.`);
        const { value, span } = found.budget;
        if (!value) return;
        read += 1;
        expect(value).toEqual({ min: `${budget}`, max: `${budget}`, currency: value.currency && currency });
        expect(found.text.slice(span?.start, span?.end)).toContain(words.budget);
      },
    ),
    RUNS,
  );
  expect(read).toBeGreaterThan(RUNS.numRuns * 0.95);
});

const dateFormat = fc.constantFrom<Intl.DateTimeFormatOptions>(
  { dateStyle: "full" },
  { dateStyle: "long" },
  { dateStyle: "medium" },
  { dateStyle: "short" },
  { day: "numeric", month: "long" },
  { day: "numeric", month: "short" },
  { day: "2-digit", month: "2-digit", year: "numeric" },
);
const days = fc.integer({ min: 1, max: 100 });

it("reads a date in any locale's style rightly, or asks", () => {
  let read = 0;
  fc.assert(
    fc.property(style, dateFormat, days, days, days, (words, options, wait, lead, length) => {
      const due = addDays("2027-01-12", wait);
      const [start, end] = [addDays(due, lead), addDays(due, lead + length)];
      const write = (day: string) =>
        new Date(day).toLocaleDateString(words.locale, { ...options, timeZone: "UTC" });
      const { flight, respondBy } = figuresOf(
        `${words.flight} ${write(start)} ${words.to} ${write(end)}.\n\n${words.due} ${write(due)}.`,
      );
      if (flight.value) expect(flight.value).toEqual({ start, end });
      if (respondBy.value) expect(respondBy.value).toBe(due);
      if (flight.value && respondBy.value) read += 1;
    }),
    RUNS,
  );
  expect(read).toBeGreaterThan(RUNS.numRuns * 0.9);
});

it("never throws on a jumble of figures", () => {
  const pieces =
    "budget flight by due from to - / . , : $ € k m 0 00 1 13 31 99 2027 000 Q4 KW May Feb Friday the 31st weeks half million \n \t".split(
      " ",
    );
  const jumble = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom("", " ")), {
    maxLength: 30,
    size: "max",
  });
  fc.assert(
    fc.property(jumble, (parts) => {
      const { text, budget, flight, respondBy } = figuresOf(parts.flat().join(""));
      for (const { span } of [budget, flight, respondBy])
        expect(span?.end ?? 0).toBeLessThanOrEqual(text.length);
    }),
    RUNS,
  );
});
