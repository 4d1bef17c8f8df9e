import { factsFrom } from "@/lib/brief/document-values";
import { humanize } from "@/lib/brief/labels";
import type { Block, Card, Cell, Estimate, Plan, Product, Proposal, Table } from "./document";
import type { Phrase } from "./phrases";
import type { Wording } from "./wording";

const BLANK: Cell = { text: "" };
const NARROW = /[\s,.’ijlrt]/g;
const UNKNOWN: Cell = { text: "–" };

function priceCell(words: Wording, { price, addedValue }: Product): Cell {
  if (addedValue) return { text: words.say("free"), note: words.say("addedValue") };
  const amount = words.money(price, { cents: price.model !== "flat_rate" && price.model !== "time" });
  return { text: price.kind === "auction" ? words.say("from", amount) : amount, note: words.pricing(price) };
}

function nameCell(words: Wording, { name, channels }: Product): Cell {
  return { text: name, ...(channels.length > 0 && { note: words.channels(channels) }) };
}

function estimateCell(words: Wording, estimate: Estimate): Cell {
  const quantity = words.number(estimate.quantity);
  return { text: estimate.atMost ? words.say("upTo", quantity) : quantity, note: words.unit(estimate) };
}

interface Column<Row> {
  label: Phrase;
  cell(row: Row): Cell;
  total?: Cell;
}

/** Room for a column's longest figure on one line, as a percentage of a printed page. Its words may wrap. */
function widthFor(label: string, cells: Cell[]): number {
  const figures = Math.max(...cells.map(({ text }) => text.length - (text.match(NARROW)?.length ?? 0) / 2));
  const words = Math.max(label.length, ...cells.map(({ note = "" }) => note.length));
  return Math.ceil(Math.min(26, Math.max(figures * 1.15, Math.min(words, 16) * 0.95)) + 3);
}

/** The product's name takes the width that the figures leave. */
function tableOf<Row extends { product: Product }>(
  words: Wording,
  rows: Row[],
  figures: (Column<NoInfer<Row>> | false | null)[],
): Table {
  const shown = figures.filter((column) => !!column);
  const widths = shown.map(({ label, cell, total = BLANK }) =>
    widthFor(words.say(label), [...rows.map(cell), total]),
  );
  const rest = 100 - widths.reduce((all, width) => all + width, 0);
  return {
    kind: "table",
    columns: [
      { label: words.say("product"), width: rest, numeric: false },
      ...shown.map(({ label }, index) => ({
        label: words.say(label),
        width: widths[index] ?? 0,
        numeric: true,
      })),
    ],
    rows: rows.map((row) => [nameCell(words, row.product), ...shown.map(({ cell }) => cell(row))]),
    total: shown.some(({ total }) => total)
      ? [{ text: words.say("total") }, ...shown.map(({ total }) => total ?? BLANK)]
      : null,
  };
}

function minimumColumn(words: Wording, rows: { product: Product }[]): Column<{ product: Product }> | false {
  return (
    rows.some(({ product }) => product.minimumSpend) && {
      label: "minimumSpend",
      cell: ({ product: { minimumSpend } }) => (minimumSpend ? { text: words.money(minimumSpend) } : UNKNOWN),
    }
  );
}

/** A plan's lines with their products. */
export function linesOf(plan: Plan, products: Product[]): (Plan["lines"][number] & { product: Product })[] {
  return plan.lines.flatMap((line) => {
    const product = products.find(({ productId }) => productId === line.productId);
    return product ? { ...line, product } : [];
  });
}

export function outsidePlans({ plans, products }: Proposal): Product[] {
  const planned = new Set(plans.flatMap(({ lines }) => lines.map(({ productId }) => productId)));
  return products.filter(({ productId }) => !planned.has(productId));
}

function planTable(words: Wording, plan: Plan, products: Product[]): Table {
  const rows = linesOf(plan, products);
  const { percent, budget, estimate } = plan.total;
  return tableOf(words, rows, [
    { label: "price", cell: ({ product }) => priceCell(words, product) },
    !budget && minimumColumn(words, rows),
    {
      label: "share",
      cell: (row) => (row.product.addedValue ? UNKNOWN : { text: words.percent(row.percent) }),
      total: { text: words.percent(percent) },
    },
    budget && {
      label: "budget",
      cell: (row) => (row.budget && !row.product.addedValue ? { text: words.money(row.budget) } : UNKNOWN),
      total: { text: words.money(budget) },
    },
    rows.some((row) => row.estimate) && {
      label: "estimate",
      cell: (row) =>
        row.estimate
          ? estimateCell(words, row.estimate)
          : { ...UNKNOWN, ...(row.limitedBySupply && { note: words.say("limited") }) },
      total: estimate ? estimateCell(words, estimate) : BLANK,
    },
  ]);
}

/** Each plan's table, then the products that are in no plan. */
export function offerBlocks(words: Wording, proposal: Proposal): Block[] {
  const { plans, products } = proposal;
  const blocks: Block[] = [];
  for (const plan of plans) {
    if (plans.length > 1) blocks.push({ kind: "subheading", text: plan.name });
    blocks.push(planTable(words, plan, products));
    if (plan.leastBudget && !plan.total.budget && plans.length > 1)
      blocks.push({ kind: "note", text: words.say("leastBudget", words.money(plan.leastBudget)) });
  }
  if (plans.some(({ lines }) => lines.some(({ estimate }) => estimate)))
    blocks.push({ kind: "note", text: words.say("estimated") });

  const rows = outsidePlans(proposal).map((product) => ({ product }));
  if (rows.length === 0) return blocks;
  if (plans.length > 0) blocks.push({ kind: "subheading", text: words.say("alsoAvailable") });
  const price: Column<{ product: Product }> = {
    label: "price",
    cell: ({ product }) => priceCell(words, product),
  };
  return [...blocks, tableOf(words, rows, [price, minimumColumn(words, rows)])];
}

export function productCard(words: Wording, product: Product): Card {
  const { text, note } = priceCell(words, product);
  const { minimumSpend, guaranteed, exclusivity } = product;
  return {
    kind: "card",
    title: product.name,
    text: product.description,
    facts: factsFrom({
      [words.say("price")]: `${text} (${note})`,
      [words.say("minimumSpend")]: minimumSpend && words.money(minimumSpend),
      [words.say("delivery")]: guaranteed !== null && words.say(guaranteed ? "guaranteed" : "notGuaranteed"),
      [words.say("exclusivity")]: exclusivity && words.say(exclusivity),
      [words.say("properties")]: product.properties.join(", "),
      [words.say("formats")]: words.formats(product.formats),
      [words.say("audiences")]: product.audiences.join(", "),
      [words.say("metrics")]: humanize(words.metrics(product.metrics)),
    }),
  };
}
