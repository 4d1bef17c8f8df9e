import { fold } from "@/lib/sheets/sheet";

const YES = /^(y|yes|true|1|x|✓|ja|wahr|oui|vrai|si|waar)$/;
const NO = /^(n|no|false|0|nein|falsch|non|faux|nee|onwaar)$/;

const YES_OR_NO = [
  [true, YES],
  [false, NO],
] as const;

/** The fields that take one of a few values, with the folded words for each. The first match wins. */
const WORDS = {
  auction: YES_OR_NO,
  premium: YES_OR_NO,
  active: [
    ...YES_OR_NO,
    [false, /ina[ck]ti|pause|sold|booked|retire|archiv|draft|unavail|not |disabled|discontinued/],
    [true, /a[ck]ti|live|avail|on sale|open|enabled|new|limited/],
  ],
  deliveryType: [
    ["non_guaranteed", /\b(non?|not|un|nicht|niet)[ _-]?g|auction|pmp|preferred|biddable|rtb|open|preempt/],
    ["non_guaranteed", NO],
    ["guaranteed", /g(ua|a)rant|gegarand|direct|reserv|sponsor|\b(pg|io)\b/],
    ["guaranteed", YES],
  ],
  exclusivity: [
    ["none", /^(no|shared|false)/],
    ["category", /categor/],
    ["exclusive", /ex[ck]lusi|100/],
    ["exclusive", YES],
  ],
  strength: [
    ["hard_floor", /hard|firm/],
    ["guidance", /guid|soft/],
    ["default", /default|standard/],
  ],
} as const;

export type ClosedField = keyof typeof WORDS;
export type ValueOf<Field extends ClosedField> = (typeof WORDS)[Field][number][0];

export const isClosedField = (field: string): field is ClosedField => Object.hasOwn(WORDS, field);

export function closedValue<Field extends ClosedField>(
  field: Field,
  text: string,
): ValueOf<Field> | undefined {
  const choices: readonly (readonly [ValueOf<Field>, RegExp])[] = WORDS[field];
  return choices.find(([, words]) => words.test(fold(text)))?.[0];
}
