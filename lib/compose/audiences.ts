import type { Audience, Bundle, Catalog } from "@/lib/catalog/catalog";
import { perCatalog } from "./inventory/inventory";
import { runsWithin } from "./rate-card";
import { EVERY_AUDIENCE, REFUSED, type Ask } from "./words/read-ask";
import { tokenize } from "./words/tokens";

interface Node {
  audiences: Audience[];
  next: Map<string, Node>;
}

const phrasesOf = perCatalog(({ audiences }) => {
  const root: Node = { audiences: [], next: new Map() };
  for (const audience of audiences) {
    for (const phrase of [audience.name, ...audience.phrases]) {
      for (const mark of ["", REFUSED]) {
        let node = root;
        for (const { stem } of tokenize(phrase)) {
          const next = node.next.get(mark + stem) ?? { audiences: [], next: new Map() };
          node.next.set(mark + stem, next);
          node = next;
        }
        node.audiences.push(audience);
      }
    }
  }
  return root;
});

/** The audiences that the buyer named, by a name or a phrase, and whether their last word on each was for it. */
function namedAudiences(catalog: Catalog, { stems }: Ask): Map<Audience, boolean> {
  const root = phrasesOf(catalog);
  const found = new Map<Audience, boolean>();
  stems.forEach((first, start) => {
    if (first === EVERY_AUDIENCE) for (const audience of found.keys()) found.set(audience, false);
    let at = start;
    for (let node = root.next.get(first); node; node = node.next.get(stems[++at] ?? "")) {
      for (const audience of node.audiences) found.set(audience, !first.startsWith(REFUSED));
    }
  });
  return found;
}

/** In the order named. */
export function askedAudiences(catalog: Catalog, ask: Ask): Audience[] {
  return [...namedAudiences(catalog, ask)].flatMap(([audience, wanted]) => (wanted ? audience : []));
}

export function refusedAudiences(catalog: Catalog, ask: Ask): Audience[] {
  return [...namedAudiences(catalog, ask)].flatMap(([audience, wanted]) => (wanted ? [] : audience));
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
