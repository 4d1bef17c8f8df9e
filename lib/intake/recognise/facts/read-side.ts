import * as words from "../vocabulary/buying";
import { anywhere, fold } from "../wording";
import { namedChannels } from "./read-channels";
import type { Said } from "./said";

const OFFER = anywhere(words.OFFERS);
const CALLS_FOR = anywhere(words.CALLS_FOR);
const BUYS = anywhere(words.BUYS);
const SELLS = anywhere(words.SELLS, "g");
const TELLS = anywhere(`${words.REPORTS}, ${words.ANNOUNCES}`, "g");
const CHORES = anywhere(words.CHORES, "g");
const IS_MADE = anywhere(words.OFFER_MADE);
const INTENDS = anywhere(words.INTENDS);
const WISHES = anywhere(words.WISHES);
const WISH_REACH = 30;
const NARRATES = anywhere(words.NARRATING);

export interface Side {
  /** How many statements ask the reader for an offer, or say that the writer means to buy. */
  buying: number;
  /** How many different signs there are of selling, and of reporting or announcing. */
  selling: number;
  telling: number;
  /** How many things it asks the reader to do that are no offer, such as to sign or to update. */
  chores: number;
  /** It shows a wish to advertise, or is a bare list of facts. */
  hints: boolean;
}

export function withLabel({ labelText, plain }: Said): string {
  return labelText ? `${fold(labelText)} ${plain}` : plain;
}

/** As in "we want radio and paid social". */
function wantsMedia(text: string): boolean {
  const wish = WISHES.exec(text);
  const object = wish ? text.slice(wish.index, wish.index + wish[0].length + WISH_REACH) : "";
  return (
    object !== "" &&
    (/sponsorship/.test(object) || namedChannels(object).some(({ kind }) => kind !== "everyday"))
  );
}

/** The evidence of what the writer wants from the reader. */
export function readSide(statements: readonly Said[]): Side {
  const said = statements.filter(({ role }) => role !== "header");
  const texts = said.map(withLabel);
  const buys = (text: string): boolean =>
    (BUYS.test(text) ||
      wantsMedia(text) ||
      (OFFER.test(text) && (text.endsWith("?") || CALLS_FOR.test(text)))) &&
    text.search(SELLS) < 0 &&
    !IS_MADE.test(text);
  // A request may answer a pitch, a report or an invoice, whose words are then not the writer's.
  const newest = said.filter(({ message }) => message === 0).map(withLabel);
  const own = newest.some(buys) ? newest : texts;
  const count = (pattern: RegExp): number => new Set(own.flatMap((text) => text.match(pattern) ?? [])).size;
  return {
    buying: texts.filter(buys).length,
    selling: count(SELLS),
    telling: count(TELLS),
    chores: count(CHORES),
    hints: texts.some((text) => INTENDS.test(text)) || !texts.some((text) => NARRATES.test(text)),
  };
}
