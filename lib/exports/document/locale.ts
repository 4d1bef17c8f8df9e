import { z } from "zod";
import { LANGUAGES } from "./vocabulary";

const LOCALE = new RegExp(`^(${LANGUAGES.join("|")})([-_]([a-z]{2}|\\d{3}))?$`, "i");

/** A language with an optional region, in its usual spelling: `de`, `fr-CH`. */
export const localeInput = z
  .string()
  .trim()
  .regex(LOCALE, `Expected one of ${LANGUAGES.join(", ")}, with or without a region, such as de-CH`)
  .describe(
    "The language of headings, labels, numbers and dates. By default the brief's, or English. The pitch stays in English",
  )
  .transform((locale) => new Intl.Locale(locale.replace("_", "-")).baseName);
