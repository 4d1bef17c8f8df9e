import { exact } from "@/lib/money/money";

/** Each list counts from one. */
const UNITS = [
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
  "ein/eine/einen zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn achtzehn neunzehn",
  "un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
  "uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve",
  "een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien",
];
/** From twenty. */
const TENS = [
  "twenty thirty forty fifty sixty seventy eighty ninety",
  "zwanzig dreisig/dreissig vierzig funfzig sechzig siebzig achtzig neunzig",
  "vingt trente quarante cinquante soixante septante quatre-vingt/quatre-vingts nonante",
  "veinte/veinti treinta cuarenta cincuenta sesenta setenta ochenta noventa",
  "twintig dertig veertig vijftig zestig zeventig tachtig negentig",
];
/** From two hundred. */
const HUNDREDS = [
  "doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos",
];
const FRACTIONS = {
  "half a|and a half|y medio|et demi|einhalb|eine halbe|halbe|een halve|een half|halve|un demi|demi|medio|half": 0.5,
  "quarter of a|quarter|eine viertel|viertel|un quart de|un cuarto de|een kwart|kwart": 0.25,
  "three quarters of a|three-quarters of a|dreiviertel|driekwart": 0.75,
  "anderthalb|anderhalf|anderhalve": 1.5,
};
const MULTIPLIERS = {
  "hundred|hundert|cent|cents|cien|ciento|honderd": 100,
  "thousand|grand|tausend|mille|mil|duizend": 1e3,
  "lakh|lakhs": 1e5,
  "million|millions|millionen|millon|millones|miljoen": 1e6,
  "crore|crores": 1e7,
};

const counted = (lists: string[], value: (index: number) => number): [string, number][] =>
  lists.flatMap((list) =>
    list
      .split(" ")
      .flatMap((words, index) => words.split("/").map((word): [string, number] => [word, value(index)])),
  );
const listed = (table: Record<string, number>): [string, number][] =>
  Object.entries(table).flatMap(([words, value]) =>
    words.split("|").map((word): [string, number] => [word, value]),
  );

const TIMES = new Map(listed(MULTIPLIERS));
const PLUS = new Map([
  ...counted(UNITS, (index) => index + 1),
  ...counted(TENS, (index) => (index + 2) * 10),
  ...counted(HUNDREDS, (index) => (index + 2) * 100),
  ...listed(FRACTIONS),
]);

const alternatives = (words: string[]): string =>
  `(?:${words.sort((a, b) => b.length - a.length).join("|")})`;
const WORD = alternatives([...PLUS.keys(), ...TIMES.keys()]);
const EACH_WORD = new RegExp(`und|${WORD}`, "g");
// "And" joins only where it cannot be the one in "between fifty and sixty".
const JOINT = "(?:- | {1,5}|-|und|en|(?<=hundred|thousand) and | et (?=un|onze)|(?<=nta) y (?![a-z]+nta))?";

/** A number that is written out, for use inside a regular expression. */
export const NUMBER_IN_WORDS = `(?<![a-z])(?!grand|cents? (?!m|[a-z]+ mille)|and |y |et )${WORD}(?:${JOINT}${WORD}){0,11}(?![a-z])`;

export function readNumberWords(words: string): string {
  let [total, group] = [exact(0), exact(0)];
  for (const [word] of words.matchAll(EACH_WORD)) {
    const times = TIMES.get(word);
    if (/^(?:and a half|y medio|et demi)$/.test(word) && group.isZero()) total = total.times(1.5);
    else if (times === undefined) group = group.plus(PLUS.get(word) ?? 0);
    else if (times === 100) group = (group.isZero() ? exact(1) : group).times(100);
    else [total, group] = [total.plus((group.isZero() ? exact(1) : group).times(times)), exact(0)];
  }
  return total.plus(group).toFixed();
}
