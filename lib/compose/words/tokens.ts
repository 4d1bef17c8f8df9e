import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";

export interface Token {
  /** As it was typed. */
  raw: string;
  /** In lower case, without accents or apostrophes. */
  word: string;
  stem: string;
  /** The punctuation just before it. */
  pause: "none" | "hyphen" | "comma" | "sentence";
}

/** Words whose stem is another word: "news" is not "new", nor "running" "run". */
const UNSTEMMED = new Set(
  `news running business savings flights marketing organic university gaming training dining engineering
   investment accounting racing cycling animation busy books hiring properties arts authors
   electricity`.split(/\s+/),
);
const WORD_LENGTH_MAX = 40;
const PIECES = /([\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*)|([;!?\n]|\.(?![\p{L}\p{N}]))|([,:()—–]|\s-)|-/gu;

const forms = new LRUCache<string, { word: string; stem: string }>({ max: 20_000 });

function formsOf(raw: string): { word: string; stem: string } {
  const known = forms.get(raw);
  if (known) return known;
  const word = raw
    .toLowerCase()
    .normalize("NFKD")
    .replace(/['’]s$|['’]|\p{M}/gu, "");
  const made = { word, stem: UNSTEMMED.has(word) ? word : stemmer(word) };
  forms.set(raw, made);
  return made;
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let pause: Token["pause"] = "sentence";
  const plain = text.replace(/\bU\.([SK])\b\.?(?:A\b\.?)?/g, "U$1").replaceAll("&", " and ");
  for (const [, whole, stop, comma] of plain.matchAll(PIECES)) {
    if (whole) {
      const raw = whole.length > WORD_LENGTH_MAX ? whole.slice(0, WORD_LENGTH_MAX).toWellFormed() : whole;
      const { word, stem } = formsOf(raw);
      tokens.push({ raw, word, stem, pause });
      pause = "none";
    } else if (stop) pause = "sentence";
    else if (pause !== "sentence") pause = comma || pause === "comma" ? "comma" : "hyphen";
  }
  return tokens;
}

/** The entries of a list written with commas between them. */
export function phrases(list: string): string[] {
  return list.split(",").map((phrase) => phrase.trim());
}
