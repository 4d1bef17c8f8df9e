import { OPEN_DOUBTS } from "../figures/open-doubts";
import { messageOf } from "../figures/passages";
import type { Structure } from "../structure/statement";
import type { Option, Part } from "./choice";
import { spanOf, withoutValue, type Weighed } from "./date-clues";
import { doubtsAbout, type Plain } from "./doubts";
import { counted, whereFrom, type Length } from "./lengths";
import { tokensOf } from "./words-around";

/** A deadline that is moved by a length, and one that is counted from some other day. */
function workedOut(date: Weighed, day: string, length: Length): Option<string>[] {
  const where = whereFrom(date.passage, length);
  return ([1, -1] as const).flatMap((way) =>
    ["due", "anchor"].map((role) => {
      const value = counted(day, length, way);
      const parts: Part[] = [
        [role, date.clues],
        [`${role} by`, length.clues],
        [`${role} by ${way}`, length.clues],
        [`${role} from`, where],
      ];
      return {
        key: value,
        value,
        spans: [length.span, spanOf(date)],
        doubt: date.doubt ?? length.doubt,
        parts,
      };
    }),
  );
}

const CUE_WORDS = 3;

/** Whether the same message gives the response another day in the same words, and this one is no correction. */
function isContradicted(date: Weighed, dates: readonly Weighed[]): boolean {
  const isPlain = ({ role, strength = 0 }: Weighed): boolean => role === "deadline" && strength >= 2;
  const words = ({ passage, around }: Weighed): string =>
    tokensOf(`${passage.label} ${around.near}`).slice(-CUE_WORDS).join(" ");
  return (
    !date.corrects &&
    dates.some(
      (other) =>
        isPlain(other) &&
        messageOf(other) === messageOf(date) &&
        words(other) === words(date) &&
        other.readings[0]?.last !== date.readings[0]?.last,
    )
  );
}

/** Every day that the response could be due. A date with two readings is only ever asked about. */
export function deadlineOptions(
  structure: Structure,
  dates: readonly Weighed[],
  lengths: readonly Length[],
): Option<string>[] {
  const [options, plain]: [Option<string>[], Plain[]] = [withoutValue(dates), []];
  for (const date of dates) {
    const {
      readings: [day, another],
      doubt,
      clues,
      passage,
      role,
    } = date;
    if (!day || another) continue;
    const option: Option<string> = {
      key: day.last,
      value: day.last,
      spans: [spanOf(date)],
      doubt: isContradicted(date, dates) ? OPEN_DOUBTS.readings : doubt,
      parts: [["due", clues]],
    };
    options.push(option);
    if (role === "deadline") plain.push({ option, passage });
    if (day.first === day.last)
      options.push(...lengths.flatMap((length) => workedOut(date, day.last, length)));
  }
  return [...options, ...doubtsAbout(plain, structure, "date")];
}
