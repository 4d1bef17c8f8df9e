// Fit, strategy and the owner's own: the criteria that compare the owner's words with the sender's.

import { tokenize, type Token } from "@/lib/compose/words/tokens";
import type { OwnCriterion } from "../desk";
import type { OwnMark } from "../verdict";
import type { Score } from "../vocabulary";
import type { Case } from "./case";
import { findMention, usesOf } from "./mentions";
import { because, quoted } from "./quote";
import { sentencesOf, splitSentences, type Sentence } from "./sentences";

export interface Mark {
  score: Score;
  reason: string;
}

const stems = (words: string): Set<string> => new Set(tokenize(words).map(({ stem }) => stem));

const GRAMMAR = `a an the and or of in on at to for from with by as about among across into our we us my i you your
  their they it its is are be will would have has who that this these more most mostly mainly all any other`;
/** These say that there is an audience, and not who is in it. */
const CROWD =
  stems(`${GRAMMAR} audience people person folks professional attendee attend listener reader viewer
  subscriber member guest delegate participant visitor follower download expect around over roughly approximately
  nearly some up per each every episode week weekly month monthly year last draw reach room size strong plus
  hundred thousand million k m event conference show podcast there typically usually average get live online`);
/** These say that something is a goal, and not what it is about. */
const STRIVING =
  stems(`${GRAMMAR} grow increase build raise win get gain find reach meet become improve expand
  promote make new better known want avoid no not never anything`);

function keyWords(phrase: string, empty: Set<string>): Token[] {
  return tokenize(phrase).filter(({ stem, word }) => !empty.has(stem) && !/^\d+[km]?$/.test(word));
}

/** A phrase of nothing but common words, such as "podcast listeners", is taken as it stands. */
function wordsToFind(phrase: string, empty: Set<string>): Token[] {
  const telling = keyWords(phrase, empty);
  return telling.length > 0 ? telling : keyWords(phrase, stems(GRAMMAR));
}

const isUsed = (word: Token, sentences: Sentence[]): boolean => usesOf([word], sentences).length > 0;

export function markFit({ message, facts: { audience }, desk }: Case): Mark {
  if (!audience) return { score: 1, reason: "The audience is not stated." };
  const stated = splitSentences(audience);
  const ours = desk.audience
    .map((label) => ({ label, words: wordsToFind(label, CROWD) }))
    .filter(({ words }) => words.length > 0);

  const whole = ours.find(({ words }) => words.every((word) => isUsed(word, stated)));
  if (whole) return { score: 2, reason: because(`The audience is yours (${whole.label})`, audience) };
  const part = ours.find(({ words }) => words.some((word) => isUsed(word, stated)));
  if (part) return { score: 1, reason: because(`The audience is partly yours (${part.label})`, audience) };
  if (keyWords(audience, CROWD).length === 0)
    return { score: 1, reason: because("It does not say who is in the audience", audience) };
  for (const { label, words } of ours) {
    const use = usesOf(words, sentencesOf(message)).find(({ aside }) => !aside);
    if (use) return { score: 1, reason: because(`Your audience (${label}) comes up`, use.sentence.text) };
  }
  return { score: 0, reason: because("The audience is none of yours", audience) };
}

/** For each word that the request uses, the sentences that do. */
function placesOf(words: Token[], sentences: Sentence[], withAsides: boolean): Set<Sentence>[] {
  return words.map((word) => {
    const uses = usesOf([word], sentences).filter(({ aside }) => withAsides || !aside);
    return new Set(uses.map(({ sentence }) => sentence));
  });
}

/** The sentence that has most of the phrase's words, if it has the given share of them. */
function sentenceOn(phrase: string, all: Sentence[], share: number, withAsides: boolean): string | null {
  const places = placesOf(wordsToFind(phrase, STRIVING), all, withAsides);
  let best = { text: "", count: 0 };
  for (const sentence of new Set(places.flatMap((place) => [...place]))) {
    const count = places.filter((place) => place.has(sentence)).length;
    if (count > best.count) best = { text: sentence.text, count };
  }
  return best.count > 0 && best.count >= places.length * share ? best.text : null;
}

export function markStrategy({ message, facts, desk }: Case): Mark {
  const sentences = sentencesOf(message);
  // A 0 can end in a decline, so it takes every word, meant. A goal takes most of them.
  for (const against of desk.againstGoals) {
    const words = sentenceOn(against, sentences, 1, false);
    if (words) return { score: 0, reason: because(`It goes against a goal (${quoted(against)})`, words) };
  }
  for (const goal of desk.goals) {
    const words = sentenceOn(goal, sentences, 0.6, true);
    if (words) return { score: 2, reason: because(`It matches the goal ${quoted(goal)}`, words) };
  }
  return { score: 1, reason: because("It is neither for nor against a goal", facts.ask ?? facts.typeQuote) };
}

/** A 0 can end in a decline, so a mention in passing never gives one. */
export function markOwn({ label, favours, against }: OwnCriterion, request: Case): OwnMark {
  const [bad, good] = [findMention(against, request), findMention(favours, request)];
  if (bad?.central) return { label, score: 0, reason: because(`It is about ${quoted(bad.term)}`, bad.quote) };
  if (good) return { label, score: 2, reason: because(`It mentions ${quoted(good.term)}`, good.quote) };
  const reason = bad
    ? because(`It mentions ${quoted(bad.term)} only in passing`, bad.quote)
    : "It uses none of your terms.";
  return { label, score: 1, reason };
}
