import { formatMoney } from "@/lib/money/format";
import type { Pick } from "../basket";
import type { Work } from "../choose";
import type { BasePass } from "../types";
import { shortList } from "../wording";
import { earnsAddedValue } from "./added-value";

export const REVISED =
  "We have revised our offer since our last answer, and this one builds on the revision.";

function requotes({ pricer }: Work, picks: readonly Pick[], { lines }: BasePass): string[] {
  const requoted = picks.filter((pick) => pick.requoted);
  const raised = requoted.filter(({ item }) =>
    lines.some(({ productId, price }) => productId === item.bundle.id && pricer.isUnderFloor(item, price)),
  );
  const tell = (some: Pick[], because: string): string[] => {
    const prices = some.map(({ item, price }) => `${item.bundle.name} at ${formatMoney(price)}`);
    return some.length > 0 ? [`Requoted ${shortList(prices)}, because ${because}.`] : [];
  };
  return [
    ...tell(
      requoted.filter((pick) => !raised.includes(pick)),
      "the audience, flight, market, sector or currency changed",
    ),
    // The buyer is not told that there is a floor.
    ...tell(raised, "we can no longer offer the earlier price"),
  ];
}

function withdrawals({ inventory, request }: Work, picks: readonly Pick[], { lines }: BasePass): string[] {
  const gone = lines.flatMap(({ productId, fedBy }) => {
    const bundle = inventory.byId(productId)?.bundle;
    const onSale = bundle?.active && (bundle.availableUntil ?? request.today) >= request.today;
    if (onSale || request.omitted.has(productId)) return [];
    return fedBy.find((chip) => chip.ingredientType === "inventory_bundle")?.label ?? productId;
  });
  if (gone.length === 0) return [];
  const added = picks.flatMap(({ item: { bundle } }) =>
    lines.some(({ productId }) => productId === bundle.id) ? [] : bundle.name,
  );
  const instead = added.length > 0 ? ` New in this answer: ${shortList(added)}.` : "";
  return [`${shortList(gone)} ${gone.length === 1 ? "is" : "are"} no longer on sale.${instead}`];
}

function lapsedGifts({ inventory, request }: Work, picks: readonly Pick[], { lines }: BasePass): string[] {
  const names = lines.flatMap(({ productId, price }) =>
    price.addedValue ? (inventory.byId(productId)?.bundle.name ?? []) : [],
  );
  if (names.length === 0 || earnsAddedValue(request, picks)) return [];
  return [
    `We offered ${shortList(names)} free only with the earlier budget and prices, so this answer leaves that out.`,
  ];
}

/** What changed since the last answer without the buyer asking for it, a sentence or two each. */
export function newsOf(work: Work, picks: readonly Pick[], base: BasePass | undefined): string[] {
  if (!base) return [];
  const revised = base.revised && picks.some((pick) => pick.held) ? [REVISED] : [];
  return [
    ...revised,
    ...withdrawals(work, picks, base),
    ...requotes(work, picks, base),
    ...lapsedGifts(work, picks, base),
  ];
}
