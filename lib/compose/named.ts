import type { Inventory } from "./inventory/inventory";
import type { Ask } from "./words/read-ask";
import { tokenize } from "./words/tokens";

/** One word is a subject or a format, not a name. Longer names than this are not looked for. */
const [NAME_WORDS_MIN, NAME_WORDS_MAX] = [2, 8];

/** A refusal governs only words that the vocabulary knows, and a name may have none. */
const REFUSALS = new Set(
  tokenize("no not never without except exclude avoid skip drop don't").map(({ stem }) => stem),
);
const REFUSAL_REACH = 3;

interface Names {
  positions: Map<string, number>;
  openings: Set<string>;
}

const indexed = new WeakMap<Inventory, Names>();

function namesOf(inventory: Inventory): Names {
  let names = indexed.get(inventory);
  if (names) return names;
  indexed.set(inventory, (names = { positions: new Map(), openings: new Set() }));
  for (const { bundle, position } of inventory.items) {
    const stems = tokenize(bundle.name).map((token) => token.stem);
    if (stems.length < NAME_WORDS_MIN) continue;
    names.positions.set(stems.join(" "), position);
    names.openings.add(stems.slice(0, NAME_WORDS_MIN).join(" "));
  }
  return names;
}

/** The positions of the bundles whose whole name the brief uses. Where names overlap, the longest is meant. */
export function namedBundles(inventory: Inventory, { stems }: Pick<Ask, "stems">): number[] {
  const { positions, openings } = namesOf(inventory);
  const found = new Set<number>();
  for (let start = 0; start < stems.length - 1; start += 1) {
    if (!openings.has(`${stems[start]} ${stems[start + 1]}`)) continue;
    if (stems.slice(Math.max(0, start - REFUSAL_REACH), start).some((stem) => REFUSALS.has(stem))) continue;
    for (let length = NAME_WORDS_MAX; length >= NAME_WORDS_MIN; length -= 1) {
      const position = positions.get(stems.slice(start, start + length).join(" "));
      if (position === undefined) continue;
      found.add(position);
      break;
    }
  }
  return [...found];
}
