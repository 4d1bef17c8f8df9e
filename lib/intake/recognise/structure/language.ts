import { LANGUAGES, type Language } from "../recognition";
import { COMMON_WORDS } from "../vocabulary/letters";
import { fold } from "../wording";

const SAMPLE_LENGTH = 20_000;

/** The language whose commonest words occur most. English wins a tie. */
export function languageOf(text: string): Language {
  const words = fold(text.slice(0, SAMPLE_LENGTH)).match(/[a-z]+/g) ?? [];
  const counts = LANGUAGES.map((language) => {
    const common = new Set(COMMON_WORDS[language].split(" "));
    return words.filter((word) => common.has(word)).length;
  });
  return LANGUAGES[counts.indexOf(Math.max(...counts))] ?? "en";
}
