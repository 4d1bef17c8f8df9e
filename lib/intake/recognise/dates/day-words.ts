interface Counting {
  /** From one to nineteen, then twenty and thirty. */
  words: string;
  /** The day that is `unit` days past the twentieth or the thirtieth. */
  compound: (tens: string, unit: string) => string;
  /** From one to nine, where a compound has other words for them. */
  units?: string;
  endings?: string[];
}

const COUNTINGS: Counting[] = [
  {
    words:
      "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth",
    compound: (tens, unit) => `${tens.replace("ieth", "y")} ${unit}`,
  },
  {
    words:
      "erste zweite dritte vierte funfte sechste siebte achte neunte zehnte elfte zwolfte dreizehnte vierzehnte funfzehnte sechzehnte siebzehnte achtzehnte neunzehnte zwanzigste dreisigste",
    units: "ein zwei drei vier funf sechs sieben acht neun",
    compound: (tens, unit) => `${unit}und${tens}`,
    endings: ["", "n", "r", "m"],
  },
  {
    words:
      "premier deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf vingt trente",
    compound: (tens, unit) => `${tens} ${unit.replace("premier", "et un")}`,
  },
  {
    words:
      "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve veinte treinta",
    compound: (tens, unit) => (tens === "veinte" ? `veinti${unit}` : `${tens} y ${unit}`),
  },
  {
    words:
      "een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien twintig dertig",
    compound: (tens, unit) => `${unit}en${tens}`,
  },
];

function daysOf({ words, units = words, compound, endings = [""] }: Counting): [string, number][] {
  const all = words.split(" ");
  const [twenty = "", thirty = ""] = all.splice(19);
  const nine = units.split(" ").slice(0, 9);
  const later = [
    twenty,
    ...nine.map((unit) => compound(twenty, unit)),
    thirty,
    compound(thirty, nine[0] ?? ""),
  ];
  return [...all, ...later].flatMap((word, index) =>
    endings.map((ending): [string, number] => [word.replace("-", " ") + ending, index + 1]),
  );
}

const [ENGLISH = [], ...OTHERS] = COUNTINGS.map(daysOf);
const DAYS = new Map([...ENGLISH, ...OTHERS.flat(), ["primero", 1], ["eerste", 1]]);

const patternOf = (words: string[]): string =>
  words
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll(" ", "[ -]");

/** The days of a month in words, as dictation leaves them, for use inside a regular expression. */
export const DAY_IN_WORDS = patternOf([...DAYS.keys()]);
export const DAY_IN_ENGLISH = patternOf(ENGLISH.map(([word]) => word));

export const readDayWords = (words: string): number | undefined => DAYS.get(words.replaceAll("-", " "));
