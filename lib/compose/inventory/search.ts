import MiniSearch from "minisearch";
import type { Bundle } from "@/lib/catalog/catalog";
import { literalTerm, readPhrases, topicTerm } from "../words/lexicon";

/** The search terms in a bundle's own words. */
export interface BundleTerms {
  name: string[];
  tags: string[];
  description: string[];
}

/** The bundles that a term finds, each with a score from 0 to 1. */
export interface Hits {
  positions: number[];
  scores: number[];
}

const BOOST = { name: 2, tags: 2, description: 0.4 };
/** What a term is worth when no bundle has it in its name or tags. */
const PASSING_MENTION = 0.25;

function termsIn(text: string): string[] {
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
 * A brief's score is a weighted sum over its terms, so each term is searched once for the life of
 * the catalog. Only the catalog's own terms are remembered, which bounds the memory.
 */
export function createSearch(documents: readonly BundleTerms[]): (term: string) => Hits | undefined {
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
    searchOptions: { boost: BOOST },
  });
  const known = new Map<string, Hits | null>();
  documents.forEach(({ name, tags, description }, id) => {
    index.add({ id, name: name.join(" "), tags: tags.join(" "), description: description.join(" ") });
    for (const term of [...name, ...tags, ...description]) known.set(term, null);
  });

  return (term) => {
    const remembered = known.get(term);
    if (remembered !== null) return remembered;
    const results = index.search(term);
    const headline = results.some(({ match }) => match[term]?.some((field) => field !== "description"));
    // Scaled so that a subject which most of the catalog shares still counts for half.
    const worth = (headline ? 1 : PASSING_MENTION) * (1 - results.length / documents.length / 2);
    const best = results[0]?.score ?? 1;
    const hits = {
      positions: results.map(({ id }) => id as number),
      scores: results.map(({ score }) => (worth * score) / best),
    };
    known.set(term, hits);
    return hits;
  };
}
