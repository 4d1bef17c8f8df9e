import { Temporal } from "temporal-polyfill";
import { anyOf, type Words } from "../figures/cues";
import type { Written } from "./date-forms";

type Day = Pick<Written, "month" | "day" | "nth" | "weekday" | "easter" | "daysOn">;

const on = (month: number, day: number): Day => ({ month, day });
const afterEaster = (daysOn: number): Day => ({ easter: true, daysOn });
const afterThanksgiving = (daysOn: number): Day => ({ month: 11, nth: 4, weekday: 4, daysOn });

/** Days that are known by name. */
const NAMED_DAYS: [Words, Day][] = [
  [
    {
      en: "(?:the )?(?:end|rest|remainder) of (?:the |this )?year|(?<!(?:our|their|its|financial|fiscal) )year(?:'s)?[ -]end|new year'?s eve|hogmanay",
      de: "(?:zum )?jahresende|ende d(?:ie)?s?es jahres|silvester",
      fr: "(?:la )?fin de (?:l'|cette )annee|(?:la )?saint-sylvestre",
      es: "fin(?:al|ales)? de(?:l| este)? ano|nochevieja",
      nl: "(?:het )?einde? (?:van )?(?:het|dit) jaar|oudejaars(?:dag|avond)",
    },
    on(12, 31),
  ],
  [
    {
      en: "(?:christmas|xmas) eve|the day before christmas",
      de: "heiligabend|heiligen abend",
      fr: "(?:la )?veille de noel|(?:le )?reveillon de noel",
      es: "nochebuena",
      nl: "kerstavond",
    },
    on(12, 24),
  ],
  [
    {
      en: "(?:christmas|xmas) day",
      de: "(?:ersten?|1\\.) weihnachts(?:feier)?tag",
      fr: "jour de noel",
      es: "dia de navidad",
      nl: "(?:eerste|1e) kerstdag",
    },
    on(12, 25),
  ],
  [
    {
      en: "boxing day|the day after christmas",
      de: "(?:zweiten?|2\\.) weihnachts(?:feier)?tag",
      fr: "lendemain de noel",
      nl: "(?:tweede|2e) kerstdag",
    },
    on(12, 26),
  ],
  [
    {
      en: "new year'?s day",
      de: "neujahrstag",
      fr: "jour de l'an",
      es: "dia de ano nuevo",
      nl: "nieuwjaarsdag",
    },
    on(1, 1),
  ],
];

/**
 * Days that also name a season or a sale, and are days only where something starts or ends on them. Those that
 * differ by country, such as Mother's Day and Thanksgiving, are left out.
 */
const FEASTS: [Words, Day][] = [
  [{ de: "neujahr" }, on(1, 1)],
  [
    {
      en: "epiphany",
      de: "dreikonig(?:stag)?",
      fr: "l'epiphanie",
      es: "(?:dia de )?reyes",
      nl: "driekoningen",
    },
    on(1, 6),
  ],
  [{ en: "australia day" }, on(1, 26)],
  [
    {
      en: "(?:st\\.? )?valentine'?s(?: day)?",
      de: "valentinstag",
      fr: "saint[ -]valentin",
      es: "(?:dia de )?san valentin",
      nl: "valentijn(?:sdag)?",
    },
    on(2, 14),
  ],
  [{ en: "(?:st\\.? |saint )?(?:patrick|paddy)'?s day" }, on(3, 17)],
  [{ en: "anzac day" }, on(4, 25)],
  [{ en: "canada day" }, on(7, 1)],
  [{ en: "hallowe'?en" }, on(10, 31)],
  [{ de: "allerheiligen", fr: "toussaint", es: "(?:dia de )?todos los santos" }, on(11, 1)],
  [{ en: "bonfire night" }, on(11, 5)],
  [{ nl: "pakjesavond" }, on(12, 5)],
  [{ de: "nikolaus(?:tag)?" }, on(12, 6)],
  [{ en: "memorial day" }, { month: 5, nth: -1, weekday: 1 }],
  [{ en: "labor day" }, { month: 9, nth: 1, weekday: 1 }],
  [{ en: "black friday" }, afterThanksgiving(1)],
  [{ en: "cyber monday" }, afterThanksgiving(4)],
  [{ de: "rosenmontag" }, afterEaster(-48)],
  [{ en: "shrove tuesday|pancake day", fr: "mardi gras" }, afterEaster(-47)],
  [
    {
      en: "ash wednesday",
      de: "aschermittwoch",
      fr: "mercredi des cendres",
      es: "miercoles de ceniza",
      nl: "aswoensdag",
    },
    afterEaster(-46),
  ],
  [{ en: "palm sunday", de: "palmsonntag", es: "domingo de ramos" }, afterEaster(-7)],
  [{ en: "maundy thursday", de: "grundonnerstag", es: "jueves santo" }, afterEaster(-3)],
  [
    { en: "good friday", de: "karfreitag", fr: "vendredi saint", es: "viernes santo", nl: "goede vrijdag" },
    afterEaster(-2),
  ],
  [{ en: "easter saturday", de: "(?:kar|oster)samstag", es: "sabado santo" }, afterEaster(-1)],
  [
    {
      en: "easter (?:sunday|day)",
      de: "ostersonntag",
      fr: "dimanche de paques",
      es: "domingo de (?:pascua|resurreccion)",
      nl: "(?:eerste|1e) paasdag|paaszondag",
    },
    afterEaster(0),
  ],
  [
    {
      en: "easter monday",
      de: "ostermontag",
      fr: "lundi de paques",
      es: "lunes de pascua",
      nl: "(?:tweede|2e) paasdag|paasmaandag",
    },
    afterEaster(1),
  ],
  [
    { de: "(?:christi )?himmelfahrt", fr: "(?:jeudi de )?l'ascension", nl: "hemelvaart(?:sdag)?" },
    afterEaster(39),
  ],
  [{ de: "pfingstsonntag", fr: "dimanche de pentecote", nl: "(?:eerste|1e) pinksterdag" }, afterEaster(49)],
  [{ de: "pfingstmontag", fr: "lundi de pentecote", nl: "(?:tweede|2e) pinksterdag" }, afterEaster(50)],
];

/** A table as part of a regular expression, and the day that a match of it names. */
const formOf = (table: [Words, Day][]) => ({
  pattern: `(?:${table.map(([words], index) => `(?<name${index}>${anyOf(words)})`).join("|")})(?![a-z])`,
  read: (groups: Partial<Record<string, string>>): Day | undefined =>
    table.find((_, index) => groups[`name${index}`])?.[1],
});
export const NAMED_DAY = formOf(NAMED_DAYS);
export const FEAST = formOf(FEASTS);

/** Western Easter Sunday: the first Sunday after the church's full moon of spring. */
export function easterIn(year: number): Temporal.PlainDate {
  const [cycle, century] = [year % 19, Math.floor(year / 100)];
  const drift = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  const days = (19 * cycle + 15 + drift) % 30;
  const moon = new Temporal.PlainDate(year, 3, 21).add({
    days: days - Number(days === 29 || (days === 28 && cycle > 10)),
  });
  return moon.add({ days: 7 - (moon.dayOfWeek % 7) });
}
