import type { Catalog } from "@/lib/catalog/catalog";
import { inventoryOf, perCatalog } from "@/lib/compose/inventory/inventory";
import { namedBundles } from "@/lib/compose/named";
import { tokenize } from "@/lib/compose/words/tokens";
import { TAUGHT_BUNDLES_MAX } from "./vocabulary";

const WORD = /[\p{L}\p{N}]+(?:[_-][\p{L}\p{N}]+)*/gu;

/** Ids that are no ordinary word, and names of one word, which count only as they are written. */
const codesOf = perCatalog(
  ({ bundles }) =>
    new Map(
      bundles.flatMap(({ id, name }) => [
        [name, id] as const,
        ...(/[\d_-]/.test(id) && /\p{L}/u.test(id) ? [[id, id] as const] : []),
      ]),
    ),
);

/** The bundles that a document names, by name or id, in its own order. "Not the Sports Podcast" names none. */
export function bundlesNamedIn(catalog: Catalog, text: string): string[] {
  const [inventory, codes] = [inventoryOf(catalog), codesOf(catalog)];
  const named = new Set<string>();
  // A name may wrap onto the next line, but a refusal does not reach past its own sentence or item.
  for (const sentence of text.split(/(?<=[.!?;])\s|\t|\n(?=\s*[\n*•\d-])/)) {
    const stems = tokenize(sentence).map(({ stem }) => stem);
    for (const position of namedBundles(inventory, { stems })) named.add(inventory.at(position).bundle.id);
    for (const id of (sentence.match(WORD) ?? []).flatMap((word) => codes.get(word) ?? [])) named.add(id);
    if (named.size >= TAUGHT_BUNDLES_MAX) break;
  }
  return [...named].slice(0, TAUGHT_BUNDLES_MAX);
}
