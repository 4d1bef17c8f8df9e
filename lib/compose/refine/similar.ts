import type { Basket, Pick } from "../basket";
import { takeBest, type Work } from "../choose";
import { keysOfWishes, passingAll, restrictions } from "../eligible";
import type { Item } from "../inventory/inventory";
import { scoreTerms } from "../rank";
import { isFor, type Ask } from "../words/read-ask";

const SIMILAR_MAX = 2;
/** More than a word that most names share, such as the publisher's own. */
const SIMILAR_ENOUGH = 0.27;

/** Bundles on the same subjects and in the same markets as `item`, in whatever channel the ask prefers. */
export function takeSimilar(work: Work, basket: Basket, item: Item, ask: Ask): Pick[] {
  const { inventory, eligibility } = work;
  const own = (kind: string): string[] => [...item.keys].filter((key) => key.startsWith(`${kind}:`));
  const subjects = own("about").map((key) => key.slice("about:".length));
  const scores = scoreTerms(
    inventory,
    new Map(subjects.map((term) => [term, term.startsWith("#") ? 1 : 0.3])),
  );
  if (inventory.broad.has(item.position)) inventory.broad.raise(scores, 1);
  const sameChannel = inventory.having(own("channel"));
  sameChannel.scale(scores, 1.5);

  const refused = work.request.ask.wishes.filter((wish) => wish.stance === "refuse");
  const channels = ask.wishes.filter((wish) => wish.kind === "channel" && isFor(wish));
  let pool = eligibility.allowed
    .and(passingAll(inventory, restrictions(inventory, [...refused, ...ask.wishes])))
    .without(inventory.of([item.position]));
  if (item.bundle.countries.length > 0) pool = pool.and(inventory.having([...own("country"), "country:*"]));
  if (channels.length > 0) pool = pool.and(inventory.having(keysOfWishes(channels)));
  else if (ask.requests.has("otherFormat")) pool = pool.without(sameChannel);

  const picks = takeBest(work, basket, pool, scores, { count: SIMILAR_MAX, bar: SIMILAR_ENOUGH });
  for (const pick of picks) pick.note = `Similar to ${item.bundle.name}`;
  return picks;
}
