import { channelIn } from "../edit/channel-names";
import { quoted } from "../edit/fields";
import { RowProblem, type Choices } from "./choices";
import { foldHeading } from "./headings";
import type { Column } from "./map-columns";
import type { PriceContext } from "./read-prices";

/** The columns that give a price in the same currency and pricing model as this one, itself included. */
export function rivalsOf(column: Column, columns: Column[], context: PriceContext): Column[] {
  const listed = columns.some(({ field }) => field === "currency");
  const kindOf = (each: Column): string => {
    const facts = context.columns.get(each);
    const sign = facts?.currency ?? (listed ? undefined : (facts?.cellCurrency ?? context.currency));
    const code = sign?.codes.find((each) => each === context.currency?.codes[0]) ?? sign?.codes[0];
    return `${facts?.basis} ${code}`;
  };
  const competes = (other: Column): boolean =>
    other.field === "price" && !!context.columns.get(other)?.used && kindOf(other) === kindOf(column);
  return columns.filter((other) => other === column || competes(other));
}

/** "Pre-roll CPM" and "Mid-roll CPM" price different things, where "2026 CPM" and "2027 CPM" price the same. */
export function priceDifferentThings(rivals: Column[]): boolean {
  const words = rivals.map(({ heading }) => foldHeading(heading).split(" "));
  return words.every((own) =>
    channelIn(own.filter((word) => !words.every((all) => all.includes(word))).join(" ")),
  );
}

export function askPriceColumn(rivals: Column[], { priceColumn }: Choices): RowProblem {
  const options = [
    ...rivals.map(({ heading }) => ({ value: heading, label: heading })),
    { value: "each", label: "Each is its own product" },
  ];
  return new RowProblem(
    `There are several prices to choose from, under ${rivals.map(({ heading }) => quoted(heading)).join(" and ")}. Keep one price column.`,
    priceColumn ? undefined : { id: "priceColumn", text: "Which column holds the price to quote?", options },
  );
}
