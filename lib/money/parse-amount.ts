export type ParsedAmount = { amount: string; problem?: never } | { amount?: never; problem: string };

const HINT = "Type the amount in digits, such as 12,500 or 12500.50.";

/** The spellings that have one reading. Each captures the whole part, then the decimals. */
const SPELLINGS = [
  /^(\d+)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^([1-9]\d?(?:,\d{2})+,\d{3})(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[\s'’]\d{3})+)(?:\.(\d+)|,(\d{1,2}))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})$/,
  /^([1-9]\d{0,2}(?:\.\d{3}){2,})$/,
];

/** A decimal that nobody could take for thousands: `12.5` for `12.500`, and `12.3450` for `12.345`. */
export function plainDecimal(whole: string, fraction: string): string {
  const digits = fraction.replace(/0+$/, "");
  if (digits === "") return whole;
  return `${whole}.${digits.length === 3 ? `${digits}0` : digits}`;
}

/** Reads an amount as a person types it into a plain decimal string. It never guesses between two readings. */
export function parseAmount(typed: string): ParsedAmount {
  const text = typed.trim();
  if (text === "") return { problem: "Enter an amount." };

  const [, thousands, units] = /^([1-9]\d{0,2})\.(\d{3})$/.exec(text) ?? [];
  if (thousands && units) {
    const readings = `${thousands}${units} or ${plainDecimal(thousands, units)}`;
    return { problem: `${text} could mean ${readings}. Type the one that you mean.` };
  }

  for (const spelling of SPELLINGS) {
    const [, whole, afterDot, afterComma] = spelling.exec(text) ?? [];
    if (whole === undefined) continue;
    const fraction = afterDot ?? afterComma;
    return { amount: whole.replace(/\D/g, "") + (fraction ? `.${fraction}` : "") };
  }

  if (/^\d+,\d+$/.test(text)) {
    return { problem: `The comma in ${text} could mark decimals or thousands. Use a dot for decimals.` };
  }
  return { problem: HINT };
}
