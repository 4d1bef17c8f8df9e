import type { Audience, Bundle, Catalog } from "@/lib/catalog/catalog";
import { perCatalog } from "./inventory/inventory";
import { runsWithin } from "./rate-card";
import type { Ask } from "./words/read-ask";
import { tokenize } from "./words/tokens";

interface Node {
  audiences: Audience[];
  next: Map<string, Node>;
}

const phrasesOf = perCatalog(({ audiences }) => {
  const root: Node = { audiences: [], next: new Map() };
  for (const audience of audiences) {
    for (const phrase of [audience.name, ...audience.phrases]) {
      let node = root;
      for (const { stem } of tokenize(phrase)) {
        const next = node.next.get(stem) ?? { audiences: [], next: new Map() };
        node.next.set(stem, next);
        node = next;
      }
      node.audiences.push(audience);
    }
  }
  return root;
});

/** The audiences that the buyer named, by an audience's name or one of its phrases, in the order named. */
export function askedAudiences(catalog: Catalog, { stems }: Ask): Audience[] {
  const root = phrasesOf(catalog);
  const found = new Set<Audience>();
  for (let start = 0; start < stems.length; start += 1) {
    let at = start;
    for (let node = root.next.get(stems[at] ?? ""); node; node = node.next.get(stems[++at] ?? "")) {
      for (const audience of node.audiences) found.add(audience);
    }
  }
  return [...found];
}

/** The first of them that can be used on all of this line. */
export function audienceFor(
  asked: readonly Audience[],
  bundle: Bundle,
  countries: readonly string[],
): Audience | undefined {
  return asked.find(
    (audience) =>
      runsWithin(countries, audience.countries) &&
      (audience.channels.length === 0 ||
        bundle.channels.every((channel) => audience.channels.includes(channel))),
  );
}
