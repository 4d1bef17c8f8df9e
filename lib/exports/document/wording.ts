import { term } from "@/lib/brief/document-values";
import { countryLabel } from "@/lib/brief/labels";
import type { BudgetRange } from "@/lib/money/format";
import type { Money } from "@/lib/money/money";
import type { Estimate, Product } from "./document";
import { PHRASES, type Phrase, type Translations } from "./phrases";
import { CHANNELS, FORMAT_PARTS, METRICS, PRICING, UNITS } from "./terms";
import { LANGUAGES, type Language } from "./vocabulary";

/** A locale's words, numbers and dates. */
export class Wording {
  private readonly language: Language;
  private readonly days: Intl.DateTimeFormat;

  constructor(private readonly locale: string) {
    this.language = new Intl.Locale(locale).language as Language;
    // The pitch writes the day first, so English does too unless a region says otherwise.
    this.days = new Intl.DateTimeFormat(locale === "en" ? "en-GB" : locale, {
      dateStyle: "long",
      timeZone: "UTC",
    });
  }

  private pick(translations: Translations): string {
    return translations[LANGUAGES.indexOf(this.language)] ?? translations[0];
  }

  private lookUp(terms: Record<string, Translations>, code: string): string {
    const translations = Object.hasOwn(terms, code) && terms[code];
    return translations ? this.pick(translations) : term(code);
  }

  say(phrase: Phrase, ...values: (string | number)[]): string {
    return this.pick(PHRASES[phrase]).replace(/\{(\d)}/g, (_, index) => String(values[Number(index)]));
  }

  /** A decimal string keeps its every digit. */
  number(value: number | string): string {
    return new Intl.NumberFormat(this.locale, { maximumFractionDigits: 20 }).format(value as number);
  }

  percent(percent: number): string {
    return new Intl.NumberFormat(this.locale, { style: "percent", maximumFractionDigits: 2 }).format(
      percent / 100,
    );
  }

  /** A currency goes by its code, as in the pitch, since `$` names many. The euro's sign names only one. */
  money({ amount, currency }: Money, { cents = false } = {}): string {
    const fraction = amount.split(".")[1] ?? "";
    const digits = cents || /[1-9]/.test(fraction) ? fraction.length : 0;
    return new Intl.NumberFormat(this.locale, {
      style: "currency",
      currency,
      currencyDisplay: currency === "EUR" && this.language !== "en" ? "narrowSymbol" : "code",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }).format(amount as Intl.StringNumericLiteral);
  }

  budget({ min, max, currency }: BudgetRange): string {
    const [least, most] = [min, max].map((amount) => amount && this.money({ amount, currency }));
    if (least && most) return least === most ? least : `${least} – ${most}`;
    return least ? this.say("from", least) : this.say("upTo", most ?? "");
  }

  day(date: string): string {
    return this.days.format(new Date(date));
  }

  flight(start: string | null, end: string | null): string | null {
    if (start && end) return this.days.formatRange(new Date(start), new Date(end));
    return start ? this.say("fromDay", this.day(start)) : end && this.say("untilDay", this.day(end));
  }

  countries(codes: string[]): string {
    const names = new Intl.DisplayNames(this.locale, { type: "region" });
    return codes.map((code) => (countryLabel(code) === code ? code : names.of(code))).join(", ");
  }

  channels(codes: string[]): string {
    return codes.map((code) => this.lookUp(CHANNELS, code)).join(", ");
  }

  metrics(codes: string[]): string {
    return codes.map((code) => this.lookUp(METRICS, code)).join(", ");
  }

  formats(ids: string[]): string {
    const part = (code: string): string => this.lookUp(FORMAT_PARTS, code).replace(/^(\d+)s$/, "$1\u00a0s");
    return ids.map((id) => id.split("_").map(part).filter(Boolean).join(" ")).join(", ");
  }

  /** `CPM`, `per week` or `CPM, auction`. */
  pricing({ model, per, kind }: Product["price"]): string {
    return this.lookUp(PRICING, per ?? model) + (kind === "auction" ? `, ${this.say("auction")}` : "");
  }

  unit({ unit, quantity }: Estimate): string {
    const [one = "", several = ""] = this.pick(UNITS[unit]).split("|");
    return quantity === 1 ? one : several;
  }
}
