import { parseAmount } from "@/lib/money/parse-amount";

export type DecimalMark = "." | ",";

/** Digits with the marks that people put between them. A space counts only before a group of three. */
export const NUMERAL = /(?:\d|(?<![\p{L}\d.])[.,]\d)(?:\d|[.,'’]\d|\s\d{3}(?!\d))*/gu;

const TWO_WAYS = /^[1-9]\d{0,2}([.,])\d{3}$/;

/** The numeral as a plain decimal, or null if it is not written in this style. */
export function readNumeral(numeral: string, mark: DecimalMark): string | null {
  const dotted = mark === "." ? numeral : numeral.replace(/[.,]/g, (each) => (each === "." ? "," : "."));
  const [whole = "", fraction, extra] = dotted.split(".");
  if (extra !== undefined || !/^\d*$/.test(fraction ?? "")) return null;
  const { amount } = parseAmount(whole || "0");
  return amount === undefined ? null : amount + (fraction ? `.${fraction}` : "");
}

/** The one mark of a numeral such as 1.250, which could be a thousand and more, or one and a quarter. */
export function doubtfulMark(numeral: string): DecimalMark | undefined {
  return TWO_WAYS.exec(numeral)?.[1] as DecimalMark | undefined;
}

export const otherMark = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");

/** The decimal mark that this numeral proves its writer to use. */
export function provenMark(numeral: string): DecimalMark | undefined {
  const [dot, comma] = [readNumeral(numeral, "."), readNumeral(numeral, ",")];
  if ((dot === null) === (comma === null)) return undefined;
  return dot === null ? "," : ".";
}

/** Written so that it has one reading: 1.125 as 1.1250. */
export function plainAmount(amount: string): string {
  return doubtfulMark(amount) ? `${amount}0` : amount;
}
