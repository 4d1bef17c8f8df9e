import { isCurrency } from "@/lib/money/money";
import { fold } from "./sheet";

const LANGUAGES = ["en", "de", "fr", "es", "nl", "pt"];
const spaced = (name: string): string => name.replaceAll("-", " ");

/** Each currency's full name, singular and plural. A single word, such as "peso", settles too little. */
function listNames(): { codes: Map<string, string>; pattern: RegExp } {
  const codes = new Map<string, string>();
  for (const currency of Intl.supportedValuesOf("currency").filter(isCurrency)) {
    for (const language of LANGUAGES) {
      const format = new Intl.NumberFormat(language, {
        style: "currency",
        currency,
        currencyDisplay: "name",
        minimumFractionDigits: 0,
      });
      for (const count of [1, 2]) {
        const part = format.formatToParts(count).find(({ type }) => type === "currency");
        const name = spaced(fold(part?.value ?? ""));
        if (/^[a-z]+( [a-z]+)+$/.test(name) && !codes.has(name)) codes.set(name, currency);
      }
    }
  }
  const names = [...codes.keys()].sort((a, b) => b.length - a.length).join("|");
  return { codes, pattern: new RegExp(`\\b(${names.replaceAll(" ", "[ -]")})(?:e?[ns])?\\b`, "g") };
}

let known: ReturnType<typeof listNames> | undefined;

/** Replaces each name such as "pesos mexicanos" in a folded text. */
export function replaceCurrencyNames(folded: string, replace: (code: string) => string): string {
  if (!/[a-z]{2}[ -][a-z]{3}/.test(folded)) return folded;
  const { codes, pattern } = (known ??= listNames());
  return folded.replace(pattern, (_, name: string) => replace(codes.get(spaced(name)) ?? ""));
}
