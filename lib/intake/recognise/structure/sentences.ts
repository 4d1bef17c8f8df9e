import type { Span } from "@/lib/intake/documents/document";
import { ABBREVIATIONS } from "../vocabulary/letters";
import { closing, fold } from "../wording";
import { trimmed } from "./lines";

/** Readers work on one statement at a time, so a bound on its length keeps their time linear. */
const SENTENCE_LENGTH_MAX = 1200;
const ABBREVIATION = closing(ABBREVIATIONS);
/** The stop after "8 Dec" may shorten the month and end the sentence at once. */
const ENDS_WITH_A_DAY = /\d(?:st|nd|rd|th)? (?:jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec)$/;
const AFTER_A_TIME = /^(?:eastern|central|pacific|mountain|atlantic|local|(?:mon|tues|wednes|thurs|fri)day,)/;
const AFTER_AN_ORDINAL =
  /^(?:jan|feb|mar[zc]|apr|mai|ju[nl]|aug|sep|okt|nov|dez|bis|und|quartal|halbjahr|kw|[-–\d])/;

function endsSentence(text: string, stop: number, next: number): boolean {
  if (/^.["”’)]\s\p{Ll}/u.test(text.slice(stop, stop + 4))) return false;
  if (text.charAt(stop) !== ".") return true;
  const before = fold(text.slice(Math.max(0, stop - 8), stop));
  const after = text.slice(next, next + 10);
  if (ENDS_WITH_A_DAY.test(before) && /^\p{Lu}\p{Ll}/u.test(after)) return true;
  if (before.endsWith(".") || /(?:^|[\s(])[a-z]$/.test(before) || ABBREVIATION.test(before)) return false;
  if (/(?:^|[\s.–-]|\.\/)\d{1,2}$/.test(before) && AFTER_AN_ORDINAL.test(fold(after))) return false;
  if (/[ap]\.m$/.test(before) && AFTER_A_TIME.test(fold(after))) return false;
  // "U.S.", "p.m." and "Inc." end a sentence only before what is plainly a new one.
  if (/\.[a-z]$|\b(?:inc|ltd|co|corp|etc|no|uu|ust|mwst)$/.test(before)) return /^\p{Lu}\p{Ll}/u.test(after);
  return true;
}

export function splitSentences(text: string, span: Span): Span[] {
  const sentences: Span[] = [];
  let start = span.start;
  const close = (end: number): void => {
    while (start < end) {
      const room = text.slice(start, Math.min(end, start + SENTENCE_LENGTH_MAX));
      const length = start + room.length < end ? room.lastIndexOf(" ") + 1 || room.length : room.length;
      const sentence = trimmed(text, { start, end: (start += length) });
      if (sentence.end > sentence.start) sentences.push(sentence);
    }
  };
  for (const { index, 0: gap } of text.slice(span.start, span.end).matchAll(/[.!?]["”’)]?\s+/g)) {
    const stop = span.start + index;
    if (endsSentence(text, stop, stop + gap.length)) close(stop + gap.length);
  }
  close(span.end);
  return sentences;
}
