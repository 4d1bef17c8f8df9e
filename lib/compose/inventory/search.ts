import MiniSearch from "minisearch";
import type { Bundle } from "@/lib/catalog/catalog";
import { literalTerm, readPhrases, topicTerm } from "../words/lexicon";
import type { Scored } from "./bitset";

/** The search terms in a bundle's own words. */
export interface BundleTerms {
  name: string[];
  tags: string[];
  description: string[];
}

const BOOST = { name: 2, tags: 2, description: 0.4 };
/** What a term is worth to a bundle that has it only in its description. A stray word means little. */
const PASSING_MENTION = { topic: 0.45, word: 0.16 };
/** With no tags, the description is where a bundle says what it is about. */
const ONLY_MENTION = { topic: 0.85, word: 0.36 };
/** Having a term at all matters more than how often, so the search's own score decides only this much. */
const FREQUENCY = 0.3;

export function termsIn(text: string): string[] {
  return readPhrases(text).flatMap((phrase) => {
    const { sense } = phrase;
    if (sense.kind === "place" && sense.place.local) return [literalTerm(phrase)];
    if (sense.kind !== "subject") return [];
    return sense.topic === null ? [literalTerm(phrase)] : [literalTerm(phrase), topicTerm(sense.topic)];
  });
}

export function termsOf({ name, tags, description }: Bundle): BundleTerms {
  return { name: termsIn(name), tags: termsIn(tags.join(", ")), description: termsIn(description) };
}

/**
 * Finds a term's bundles, each with a score from 0 to 1.
 *
 * A brief's score is a weighted sum over its terms, so each term is searched once for the life of
 * the catalog. Only the catalog's own terms are remembered, which bounds the memory.
 */
export function createSearch(documents: readonly BundleTerms[]): (term: string) => Scored[] | undefined {
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
    searchOptions: { boost: BOOST },
  });
  const known = new Map<string, Scored[] | null>();
  documents.forEach(({ name, tags, description }, id) => {
    index.add({ id, name: name.join(" "), tags: tags.join(" "), description: description.join(" ") });
    for (const term of [...name, ...tags, ...description]) known.set(term, null);
  });

  return (term) => {
    const remembered = known.get(term);
    if (remembered !== null) return remembered;
    const results = index.search(term);
    // A subject that the whole catalog shares still counts for half.
    const rarity = 1 - results.length / documents.length / 2;
    const kind = term.startsWith("#") ? "topic" : "word";
    const best = results[0]?.score ?? 1;
    const hits = results.map(({ id, score, match }) => {
      const passing = (documents[id as number]?.tags.length ? PASSING_MENTION : ONLY_MENTION)[kind];
      const prominence = match[term]?.some((field) => field !== "description") ? 1 : passing;
      return { position: id as number, score: rarity * prominence * (1 - FREQUENCY * (1 - score / best)) };
    });
    known.set(term, hits);
    return hits;
  };
}
