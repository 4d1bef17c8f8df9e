import type { Problem } from "./choices";
import type { Field } from "./fields";
import { groupBy, nameKey } from "./outcomes";
import { BASIS_LABELS } from "./pricing-words";
import { textIn } from "./read-details";
import type { Line } from "./read-lines";
import type { Price } from "./read-prices";
import { quoted } from "../edit/fields";

/** One product: a row's prices in one pricing model, with those of any row that repeats it in another currency. */
export interface Product {
  line: Line;
  name: string;
  /** The first is its list price. */
  prices: Price[];
}

const TELLING_FIELDS: Field[] = ["section", "formats", "channels", "countries", "publisherDomain"];
const LAST_RESORTS: Field[] = ["dates", "availableFrom", "seasonality", "deliveryType", "id"];
const cell =
  (field: Field) =>
  ({ line }: Product): string | undefined =>
    textIn(line, field)?.replace(/\s+/g, " ");

/** What can tell products of one name apart, the most natural first. */
const QUALIFIERS: ((product: Product) => string | undefined)[] = [
  ({ prices }) => prices[0]?.variant,
  ...TELLING_FIELDS.map(cell),
  ({ line }) => line.section,
  ({ prices }) => prices[0] && BASIS_LABELS[prices[0].basis],
  ...LAST_RESORTS.map(cell),
];

/** Splits namesakes into groups that nothing tells apart, each with the words that set it off from the rest. */
function tellApart(
  group: Product[],
  qualifiers: typeof QUALIFIERS,
  words: string[],
): [Product[], string[]][] {
  const [qualifier, ...later] = qualifiers;
  if (group.length === 1 || !qualifier) return [[group, words]];
  const parts = [...groupBy(group, (product) => nameKey(qualifier(product) ?? "")).values()];
  return parts.flatMap((part) => {
    const word = parts.length > 1 && part[0] && qualifier(part[0]);
    return tellApart(part, later, word ? [...words, word] : words);
  });
}

/** Gives each product a name of its own. Rows that give one product two prices are all refused. */
export function nameProducts(lines: Line[], problems: Problem[]): Product[] {
  const all = lines.flatMap((line) => {
    const groups = [...groupBy(line.prices, ({ basis, variant }) => `${basis} ${variant}`).values()];
    return (groups.length > 0 ? groups : [[]]).map((prices) => ({ line, name: line.name, prices }));
  });
  const namesakes = [...groupBy(all, ({ name }) => nameKey(name)).values()];
  const products = namesakes
    .flatMap((group) => tellApart(group, QUALIFIERS, []))
    .flatMap(([group, words]) => {
      const [first] = group as [Product];
      const byCurrency = [
        ...groupBy(
          group.flatMap(({ prices }) => prices),
          ({ currency }) => currency,
        ).values(),
      ];
      const figures = ({ price, floor, ceiling }: Price): string => `${price} ${floor} ${ceiling}`;
      if (byCurrency.every((prices) => new Set(prices.map(figures)).size === 1)) {
        const name = words.length > 0 ? `${first.name} (${words.join(", ")})` : first.name;
        return { line: first.line, name, prices: byCurrency.flatMap((prices) => prices.slice(0, 1)) };
      }
      const rows = group
        .slice(0, 5)
        .map(({ line }) => line.row.number)
        .join(", ");
      const message = `${quoted(first.name)} has different prices in rows ${rows}. Keep one, or give each its own name.`;
      for (const { line } of group) problems.push({ row: line.row.number, message });
      return [];
    });
  return products.sort((a, b) => a.line.row.number - b.line.row.number);
}
