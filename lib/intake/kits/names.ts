import type { Catalog } from "@/lib/catalog/catalog";
import { fold } from "../recognise/wording";
import type { Mention, Names } from "./mention";

type Named = Mention<"product" | "title" | "audience">;
export type NameFinder = (text: string) => Named[];

const NAME_WORDS_MAX = 14;
const WORD = /[\p{L}\p{N}]+/gu;
const isFiller = (word: string): boolean => word === "the" || word === "and";
const wordsOf = (name: string): string[] => (fold(name).match(WORD) ?? []).filter((word) => !isFiller(word));

export function namesOf({ storefront, bundles, audiences }: Catalog): Names {
  return {
    house: storefront.name,
    products: bundles.map(({ id, name, publisherDomain }) => ({ id, name, domain: publisherDomain })),
    audiences: audiences.map(({ id, name, phrases }) => ({ id, phrases: [name, ...phrases] })),
  };
}

/** Finds the longest of the catalog's names in a text, whatever their punctuation. */
export function nameFinder({ house, products, audiences }: Names): NameFinder {
  const known = new Map<string, { kind: Named["kind"]; ids: string[] }>();
  function learn(kind: Named["kind"], name: string, id: string): void {
    const key = wordsOf(name).join(" ");
    const entry = known.get(key) ?? { kind, ids: [] };
    if (entry.kind === kind && entry.ids.at(-1) !== id) entry.ids.push(id);
    known.set(key, entry);
  }
  const own = wordsOf(house);
  for (const { id, name } of products) learn("product", name, id);
  for (const { id, name } of products) {
    // A kit leaves its own name out of its products'.
    const [first, ...rest] = wordsOf(name);
    if (first === own[0] && rest.length > 1) learn("product", rest.join(" "), id);
  }
  for (const { id, phrases } of audiences) for (const phrase of phrases) learn("audience", phrase, id);
  for (const { id, domain } of products) {
    const [title = ""] = domain.replace(/^www\./, "").split(".");
    // The storefront's own name stands for all that it sells.
    if (!own.includes(wordsOf(title)[0] ?? "") && title !== own.join("")) learn("title", title, id);
  }

  return (text) => {
    const words = [...fold(text).matchAll(WORD)].filter(([word]) => !isFiller(word));
    const found: Named[] = [];
    for (const [at, { index: start }] of words.entries()) {
      if (start < (found.at(-1)?.end ?? 0)) continue;
      let [key, longest] = ["", undefined as Named | undefined];
      for (const { 0: word, index } of words.slice(at, at + NAME_WORDS_MAX)) {
        key += key ? ` ${word}` : word;
        const [entry, end] = [known.get(key), index + word.length];
        if (entry)
          longest = { ...entry, start, end, label: text.slice(start, end), measured: false } as Named;
      }
      // A title such as "Hearth" is an everyday word without its capital.
      if (longest && (longest.kind !== "title" || /^\p{Lu}/u.test(longest.label))) found.push(longest);
    }
    return found;
  };
}
