import type { Refinement } from "@/lib/brief/brief";
import { keysOfWishes, marketWishes, passingAll, restrictions } from "../eligible";
import type { Bitset } from "../inventory/bitset";
import type { Inventory, Item } from "../inventory/inventory";
import { topicTerm } from "../words/lexicon";
import { isFor, readAsk, type Ask, type Wish } from "../words/read-ask";

export type ProductEntry = Extract<Refinement, { scope: "product" }>;

/** The wishes of a refine that can be acted on. A word that is no subject of ours is only a word. */
export function actionable(inventory: Inventory, ask: Ask): Wish[] {
  const markets = marketWishes(inventory, ask);
  return ask.wishes.flatMap((wish) => {
    if (wish.kind === "market" && isFor(wish) && !markets.includes(wish)) return [];
    // These are matters of degree, so naming one asks for more of it.
    if (wish.stance === "want" && wish.keys.some((key) => key === "auction" || key === "premium"))
      return [{ ...wish, stance: "more" }];
    if (wish.kind !== "subject" || wish.keys.some((key) => inventory.knows(key))) return [wish];
    if (!wish.topic) return [];
    return [isFor(wish) ? { ...wish, keys: [`about:${topicTerm(wish.topic)}`] } : wish];
  });
}

export function hasWish(item: Item, { keys }: Wish): boolean {
  return keys.some((key) => item.keys.has(key));
}

/** Which of the earlier lines this refine's own words still allow. */
export function stillWanted(inventory: Inventory, wishes: readonly Wish[]): Bitset {
  const markets = wishes.filter(
    ({ kind, stance }) => kind === "market" && (stance === "want" || stance === "only"),
  );
  const subjects = wishes.filter(({ kind, stance }) => kind === "subject" && stance === "only");
  let wanted = passingAll(inventory, restrictions(inventory, wishes));
  if (markets.length > 0) wanted = wanted.and(inventory.having(["country:*", ...keysOfWishes(markets)]));
  return subjects.length > 0 ? wanted.and(inventory.having(keysOfWishes(subjects))) : wanted;
}

/** Whether a product's own ask is for a larger or a smaller share of the budget. */
export function shareAsked(entry: ProductEntry): "more" | "less" | null {
  if (
    entry.action === "more_like_this" ||
    !/\b(budget|share|allocation|spend|weight|this|it)\b/i.test(entry.ask ?? "")
  )
    return null;
  const { cues, wishes, requests } = readAsk(entry.ask ?? "", { editing: true });
  if (requests.has("discount") || wishes.length > 0 || cues.has("more") === cues.has("less")) return null;
  return cues.has("more") ? "more" : "less";
}
