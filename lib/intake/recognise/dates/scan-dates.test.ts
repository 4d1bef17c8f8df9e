import { describe, expect, it } from "vitest";
import { plain } from "../figures/cues";
import { easterIn } from "./named-days";
import { durationsIn } from "./relative-dates";
import { resolve, type Calendar } from "./resolve-dates";
import { scanDates } from "./scan-dates";

/** A Tuesday. */
const DATED: Calendar = { anchor: "2027-01-12", known: "day", orders: ["day_first"] };

/** Each date of a text, with "|" between its readings and "?" where it has none. */
const datesOf = (text: string, calendar = DATED): string =>
  scanDates(plain(text))
    .map((mention) =>
      resolve(mention, calendar)
        .readings.map(({ first, last }) => (first === last ? first : `${first}..${last}`))
        .join("|"),
    )
    .map((readings) => readings.replaceAll("2027-", "") || "?")
    .join(" ");

const KINDS: Record<string, [text: string, expected: string][]> = {
  "ranges and lists": [
    ["van 3 tot en met 23 mei", "05-03..05-23"],
    ["nur am 6./7. März", "03-06..03-07"],
    ["los días 8 y 9 de mayo", "05-08..05-09"],
    ["Saturday 6 and Sunday 7 March", "03-06..03-07"],
    ["June 12 & 13", "06-12..06-13"],
    ["between June 7 and 20", "06-07..06-20"],
    ["June 12 and 40 spots", "06-12"],
    ["on 3 and 17 May", "05-03 05-17"],
    ["between the 3rd and 28th of May", "05-03..05-28"],
    ["the 3rd, 10th and 17th May", "05-03..05-17"],
    ["w/c 1 March, 20 February for copy", "03-01..03-07 02-20"],
    ["KW 10 und 11", "03-08..03-21"],
    ["18. bis 22. KW", "05-03..06-06"],
    ["de la semana 18 a la 22", "05-03..06-06"],
    ["del día 3 al día 28 de mayo", "05-03..05-28"],
    ["ma 3 t/m zo 30 mei", "05-03..05-30"],
    ["zwischen dem 3. und dem 28. Mai", "05-03..05-28"],
    ["week ending Sunday 6 June", "05-31..06-06"],
    ["the weekend of 20 March", "03-20..03-21"],
    ["w/c 1, 8 and 15 March", "03-01..03-21"],
    ["w/c Feb 22, Mar 1, Mar 8", "02-22..03-14"],
    ["w/c 1 March through the end of w/c 22 March", "03-01..03-28"],
    ["mars et avril", "03-01..04-30"],
    ["July thru Sep", "07-01..09-30"],
    ["all of April, may change", "04-01..04-30"],
  ],
  numbers: [
    ["3.05-27.06", "05-03..06-27"],
    ["03.05-27.06.2027", "05-03..06-27"],
    ["offers by 4.02, please", "02-04"],
    ["van 3-5 t/m 27-6", "05-03..06-27"],
    ["a CPM of 4.02, up by 1.05 million", ""],
  ],
  "parts of a year or a month": [
    ["the final quarter of 2027", "10-01..12-31"],
    ["le dernier trimestre de cette année", "10-01..12-31"],
    ["sales fell last quarter", ""],
    ["3T 2027", "07-01..09-30"],
    ["Q2/Q3 2027", "04-01..09-30"],
    ["second and third quarters of 2027", "04-01..09-30"],
    ["2027-05 to 2027-07", "05-01..07-31"],
    ["volgend jaar maart", "2028-03-01..2028-03-31"],
    ["all of next year", "2028-01-01..2028-12-31"],
    ["the last two weeks of June", "06-17..06-30"],
    ["in der zweiten Jahreshälfte", "07-01..12-31"],
    ["la première quinzaine de juin", "06-01..06-15"],
    ["de tweede helft van mei", "05-16..05-31"],
    ["jusqu'à la fin du mois de mars", "03-31"],
  ],
  "days with no month": [
    ["queries 15th, costs 21st", "01-15 01-21"],
    ["plans Mon 18th", "01-18"],
    ["take until the 19", "01-19"],
    ["il me le faut le 20.", "01-20"],
    ["pour le 25 courant", "01-25"],
    ["el día 19 del presente", "01-19"],
    ["de 20e is prima", "01-20"],
    ["dann reicht der 27.", "01-27"],
    ["from 3 May to the end of that month", "05-03..05-31"],
    ["empieza el 3 de mayo y acaba el último día de ese mes", "05-03 05-31"],
    ["it is our 25th, and el 20 % uses 3rd party data", ""],
  ],
  "days in words": [
    ["del tres de mayo al veintisiete de junio", "05-03..06-27"],
    ["du premier au vingt et un mars", "03-01..03-21"],
    ["bis zum einundzwanzigsten Mai", "05-21"],
    ["vanaf vijftien maart", "03-15"],
    ["March fifteenth twenty twenty-eight", "2028-03-15"],
    ["fifth to twenty-fifth April", "04-05..04-25"],
    ["twenty-second of this month", "01-22"],
  ],
  "named days": [
    ["from Good Friday to Easter Monday", "03-26..03-29"],
    ["Black Friday through Cyber Monday", "11-26..11-29"],
    ["3 May until Memorial Day, May 31", "05-03..05-31"],
    ["van tweede kerstdag 2027 tot eind januari 2028", "12-26..2028-01-31"],
    ["so Halloween is the last day", "10-31"],
    ["aimed at Black Friday shoppers", "?"],
    ["until Thanksgiving", "?"],
  ],
  "counted days": [
    ["the last Friday of this month", "01-29"],
    ["le premier lundi du mois prochain", "02-01"],
    ["the last working day of this month", "01-29"],
    ["a week tomorrow", "01-20"],
    ["the Friday after next", "01-22|01-29"],
    ["sous 48h", "01-14"],
    ["within seventy-two hours", "01-15"],
    ["Freitag in zwei Wochen", "01-29"],
    ["d'ici la fin de la semaine prochaine", "01-22"],
    ["ten (10) calendar days after the issue date", "01-22"],
    ["within seven days of the date of this letter", "01-19"],
    ["binnen tien kalenderdagen na dagtekening", "01-22"],
    ["the tenth day following publication", "01-22"],
    ["within ten days of the award", "?"],
    ["five days after publication of the results", "?"],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(datesOf(text)).toBe(expected));
});

it("takes a bare day's month from the day before it, in a document that has no date", () => {
  const calendar: Calendar = { ...DATED, anchor: "2027-01-01", known: "year" };
  expect(datesOf("questions le 3 juin, offres le 10", calendar)).toBe("06-03 06-10");
});

it.each(["2008-03-23", "2027-03-28", "2028-04-16", "2038-04-25", "2049-04-18", "2076-04-19"])(
  "Easter is on %s",
  (day) => expect(easterIn(Number(day.slice(0, 4))).toString()).toBe(day),
);

it.each([
  ["six solid weeks", { weeks: 6 }],
  ["8wks", { weeks: 8 }],
  ["eine vierwöchige Kampagne", { weeks: 4 }],
  ["two fortnights", { weeks: 4 }],
  ["half a year", { months: 6 }],
  ["30 días naturales", { days: 30 }],
  ["3 mths", { months: 3 }],
])("%j is a length", (text, length) => {
  expect(durationsIn(plain(text)).map((duration) => duration.length)).toEqual([length]);
});
