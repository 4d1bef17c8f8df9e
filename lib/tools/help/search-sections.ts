import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { wordsInOrder } from "@/lib/core/words";
import type { Section } from "./sections";

const WORDS_MAX = 32;

export type SectionSearch = (query: string) => Section[];

/** Finds the sections that have every word, the best first, or failing that any of them. No words list them all. */
export function indexSections(sections: Section[]): SectionSearch {
  const index = new MiniSearch<Section & { place: number }>({
    idField: "place",
    fields: ["title", "text", "keywords"],
    tokenize: (text) => wordsInOrder(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")),
    processTerm: (word) => stemmer(word),
    searchOptions: { boost: { title: 3, keywords: 0.5 }, prefix: (word) => word.length > 3 },
  });
  index.addAll(sections.map((section, place) => ({ ...section, place })));
  return (query) => {
    const words = query.trim().split(/\s+/, WORDS_MAX).join(" ");
    if (!words) return sections;
    const whole = index.search(words, { combineWith: "AND" });
    return (whole.length > 0 ? whole : index.search(words)).flatMap(({ id }) => sections[id as number] ?? []);
  };
}
