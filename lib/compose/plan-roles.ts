import type { Bitset } from "./inventory/bitset";
import type { Inventory, Item } from "./inventory/inventory";
import { topicTerm } from "./words/lexicon";
import { isFor, readAsk, type Ask } from "./words/read-ask";

// The roles that a brief asks its lines to play, each as the bundles that can play it.

type Players = (inventory: Inventory, lead: Item, ask: Ask) => Bitset;

const having =
  (...keys: string[]): Players =>
  (inventory) =>
    inventory.having(keys);

/** Those that share none of the lead's keys of this kind. */
const unlikeLeadIn =
  (kind: string): Players =>
  (inventory, lead) =>
    inventory.all.without(inventory.having([...lead.keys].filter((key) => key.startsWith(`${kind}:`))));

const onSubject: Players = (inventory, _, { wishes }) =>
  inventory.having(
    wishes.flatMap((wish) => {
      if (wish.kind !== "subject" || !isFor(wish)) return [];
      return wish.topic ? [...wish.keys, `about:${topicTerm(wish.topic)}`] : wish.keys;
    }),
  );

const NAMED: [names: string, players: Players][] = [
  ["lead, anchor, hero, core", (inventory, lead) => inventory.of([lead.position])],
  ["support, supporting", unlikeLeadIn("id")],
  ["channel", unlikeLeadIn("channel")],
  ["market", unlikeLeadIn("country")],
  ["reach, awareness, scale", (inventory) => inventory.general],
  ["context, contextual, consideration", onSubject],
  ["impact, high impact, premium", having("premium", "feature:takeover")],
  [
    "engagement",
    having("feature:native", "feature:host-read", "feature:sponsorship", "model:cpcv", "model:cpv"),
  ],
  ["performance, conversion, direct response", having("model:cpc", "model:cpa")],
];
const PLAYERS = new Map(
  NAMED.flatMap(([names, players]) => names.split(", ").map((name) => [name, players])),
);

/** Any other role is read as words of a brief, such as "podcast", and takes a bundle with all that they name. */
export function playersOf(inventory: Inventory, ask: Ask, role: string, lead: Item): Bitset {
  const named = PLAYERS.get(role);
  if (named) return named(inventory, lead, ask);
  const pools = readAsk(role)
    .wishes.filter(isFor)
    .map(({ keys }) => inventory.having(keys));
  return pools.length > 0 ? pools.reduce((both, pool) => both.and(pool)) : inventory.of([]);
}

/** The first of these lines that plays the role. They are in order, the lead first. */
export function playerAmong(
  inventory: Inventory,
  ask: Ask,
  role: string,
  items: readonly Item[],
): Item | undefined {
  const players = items[0] && playersOf(inventory, ask, role, items[0]);
  return items.find(({ position }) => players?.has(position));
}
