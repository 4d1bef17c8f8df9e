import { compare } from "@/lib/money/money";
import type { Basket, Pick } from "../basket";
import type { Work } from "../choose";
import type { Item } from "../inventory/inventory";
import type { Request } from "../request";
import type { BasePass } from "../types";

export function cutsBudget({ budget, before }: Request): boolean {
  const [was, is] = [before?.budget, budget].map((each) => each?.min ?? each?.max);
  return !!was && !!is && (was.currency !== is.currency || compare(is, was) < 0);
}

/** A free line stands for as long as the budget that it was given on does, and one of the paid quotes beside it. */
export function earnsAddedValue(request: Request, picks: readonly Pick[]): boolean {
  return !cutsBudget(request) && picks.some((pick) => pick.held);
}

/** Carries over the free lines among those that the buyer still wants. */
export function keepAddedValue(
  { pricer, request }: Work,
  basket: Basket,
  wanted: readonly Item[],
  earlier: BasePass["lines"],
): void {
  if (!earnsAddedValue(request, basket.picks)) return;
  for (const { productId, price } of earlier.filter((line) => line.price.addedValue)) {
    const item = wanted.find(({ bundle }) => bundle.id === productId);
    const serves = pricer.accepts(price.currency) && price.currency === (basket.currency ?? price.currency);
    if (item && serves && !basket.has(item.position)) basket.add(item, 0, price);
  }
}
