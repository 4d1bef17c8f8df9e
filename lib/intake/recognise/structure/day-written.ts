import * as chrono from "chrono-node";
import { Temporal } from "temporal-polyfill";
import type { Language } from "../recognition";
import { countWords, fold, opening } from "../wording";
import { LABELS } from "../vocabulary/labels";
import { labelKind } from "./label-kind";
import type { Line } from "./lines";

/** Reads the first whole date in a short text. */
export type DayReader = (text: string) => string | null;

const NUMERIC = /(?<![\d./-])(\d{1,2})([./-])(\d{1,2})\2(\d{4}|\d{2})(?![\d/-])/g;
const TEXT_LENGTH_MAX = 160;
const OPENING_LINES = 14;
const WRITTEN = opening(
  `${LABELS.written}, taken, logged, posted, version, v\\d, draft, fait a, fait le, started, date [a-z]+ed, (document )?(etabli|redige) le`,
);
const STAMPED = /\((?:submitted|received|sent|logged) /;
/** A date beside one of these is the campaign's, and not the document's. */
const ABOUT_THE_CAMPAIGN =
  /\b(due|deadline|by(?=\?| \S*\d| \w+ \d)|until|through|to(?= \d)|start(?!ed)\w*|launch\w*|live|flight|clos\w+|ends?|(?:first|last) day|souhait\w+|attendue?s?|bis|ab|au|al|tot)\b|\d ?[-–] ?\d+ [a-z]|\d (?:[-–>→]|->) \d/;

function dayOf(year: number, month: number, day: number): string | null {
  try {
    return Temporal.PlainDate.from({ year, month, day }, { overflow: "reject" }).toString();
  } catch {
    return null;
  }
}

function dayComesFirst(text: string, language: Language): boolean | null {
  for (const [, first, , second] of text.matchAll(NUMERIC)) {
    if (Number(first) > 12 !== Number(second) > 12) return Number(first) > 12;
  }
  return language !== "en" || /[£€₹]/.test(text) ? true : null;
}

/** A date whose day and month could be either way round is no date. */
export function dayReader(document: string, language: Language): DayReader {
  const dayFirst = dayComesFirst(document, language);
  const parsers = [...new Set([language, "en", "de", "fr", "es", "nl"] as const)].map((code) => chrono[code]);
  return (whole) => {
    const text = whole.slice(0, TEXT_LENGTH_MAX).replaceAll("_", " ");
    const iso = /\b(20\d\d)[-/](\d\d)[-/](\d\d)(?!\d)/.exec(text);
    if (iso) return dayOf(Number(iso[1]), Number(iso[2]), Number(iso[3]));
    const [numeric] = text.matchAll(NUMERIC);
    if (numeric) {
      const [first, second] = [Number(numeric[1]), Number(numeric[3])];
      const year = 2000 + (Number(numeric[4]) % 100);
      const isDay = second > 12 ? false : first > 12 || first === second || numeric[2] === "." || dayFirst;
      if (isDay === null) return null;
      return isDay ? dayOf(year, second, first) : dayOf(year, first, second);
    }
    const year = /\b20\d\d\b/.exec(text);
    if (!year) return null;
    const dated = text.slice(0, year.index + 4);
    for (const parser of parsers) {
      const found = parser.strict.parse(dated).find(({ start }) => start.isCertain("year"));
      if (found?.start.isCertain("day") && !found.end)
        return dayOf(Number(year[0]), found.start.get("month") ?? 0, found.start.get("day") ?? 0);
    }
    return null;
  };
}

/** The date that a letterhead, a title page or a form gives as its own. */
export function dayOfLines(lines: Line[], readDay: DayReader): string | null {
  for (const [at, line] of lines.slice(0, OPENING_LINES * 3).entries()) {
    const before = lines[at - 1];
    const above = before && !before.cells && !line.apart ? labelKind(before.text) : null;
    const pieces = line.text.split(/\t+| [|·•] |(?<=\.) (?=(?:Released|Issued|Published|Dated|Prepared) )/);
    for (const [column, piece] of pieces.entries()) {
      if (!/\d\d/.test(piece) || piece.length > TEXT_LENGTH_MAX) continue;
      const plain = fold(piece);
      const heading = line.cells && before?.cells ? before.text.split("\t")[column] : undefined;
      const label =
        /^([^:\d]+):/.exec(piece)?.[1] ??
        (heading && pieces.length > 2 && labelKind(heading) === "written"
          ? heading
          : line.cells && pieces[column - 1]);
      const labelled =
        label && !line.cells
          ? labelKind(label) === "written"
          : (label ? labelKind(label) : above) === "written" || WRITTEN.test(plain) || STAMPED.test(plain);
      const endsSentence =
        !line.apart &&
        before !== undefined &&
        before.text.length > 45 &&
        /[\p{Ll},]$/u.test(before.text) &&
        piece.endsWith(".");
      const dateline =
        !label &&
        at < OPENING_LINES &&
        above !== "figures" &&
        // A form's answer stands under its question.
        !(
          before &&
          countWords(before.text) < 9 &&
          (before.text.endsWith("?") ||
            (countWords(before.text) < 4 && ABOUT_THE_CAMPAIGN.test(fold(before.text))))
        ) &&
        !line.listed &&
        !endsSentence &&
        /\d\d\.?$/.test(piece) &&
        (countWords(piece) <= 7 ||
          /\b(prepared|issued|written|dated|presented|copied|pasted|exported|taken)\b/.test(plain));
      if (!(labelled || dateline) || ABOUT_THE_CAMPAIGN.test(plain)) continue;
      const day = readDay(piece);
      if (day) return day;
    }
  }
  return null;
}
