import { readFile, stat } from "node:fs/promises";
import { choicesInput, type Problem } from "@/lib/catalog/import/choices";
import { modelOf } from "@/lib/catalog/import/pricing-words";
import { hasPrices, readLines } from "@/lib/catalog/import/read-lines";
import { Refusal } from "@/lib/core/errors";
import { FILE_BYTES_MAX, FILE_TOO_LARGE, tooLarge, unreadable } from "@/lib/sheets/sheet";

/** The flag that gives each choice. */
const FLAGS = {
  sheet: "sheet",
  currency: "currency",
  model: "model",
  decimalMark: "decimal-mark",
  scale: "scale",
  priceColumn: "price-column",
} as const;

type Flags = Partial<Record<(typeof FLAGS)[keyof typeof FLAGS], string>> & { column?: string[] };

export interface RateCardReading {
  entries: {
    label: string;
    pricingModel: string;
    currency: string;
    targetPrice: string | null;
    floorPrice: string | null;
  }[];
  problems: { row: number; message: string }[];
}

function withFlag({ row, message, question }: Problem): RateCardReading["problems"][number] {
  if (!question) return { row, message };
  const examples = question.options
    .slice(0, 2)
    .map(({ value }) => `--${FLAGS[question.id as keyof typeof FLAGS]} "${value}"`);
  return { row, message: `${message} Or answer with a flag, such as ${examples.join(" or ")}.` };
}

/** Reads a price list as an import would, with no storefront: a bare $ is USD unless a flag says otherwise. */
export async function readRateCard(path: string, flags: Flags): Promise<RateCardReading> {
  const pairs = flags.column?.map((pair) => /^(.*)=(.*)$/s.exec(pair)?.slice(1) ?? [pair, ""]);
  const given = Object.fromEntries(Object.entries(FLAGS).map(([choice, flag]) => [choice, flags[flag]]));
  const { data: choices, error } = choicesInput.safeParse({
    ...given,
    mapping: Object.fromEntries(pairs ?? []),
  });
  if (error) {
    const flag = FLAGS[error.issues[0]?.path[0] as keyof typeof FLAGS] ?? "column";
    throw new Refusal("BAD_REQUEST", `--${flag}: ${error.issues[0]?.message}`);
  }
  const file = await stat(path);
  if (file.isDirectory()) throw unreadable("wrong_type", `${path} is a folder. Name a CSV or XLSX file.`);
  if (file.size > FILE_BYTES_MAX) throw tooLarge("too_large", FILE_TOO_LARGE);

  const { tables, lines, problems } = await readLines(await readFile(path), choices, "USD");
  if (!tables.some(hasPrices)) {
    throw unreadable("no_prices", 'No column of prices was found. Name it with --column "HEADING=price".');
  }
  if (lines.length + problems.length === 0)
    throw unreadable("no_rows", "The file has no rows under its header.");
  const unpriced = lines
    .filter(({ prices }) => prices.length === 0)
    .map(({ row }) => ({ row: row.number, message: "The row has no price." }));
  return {
    entries: lines.flatMap(({ name, prices }) =>
      prices.map(({ basis, currency, price, floor, variant }) => ({
        label: variant ? `${name} (${variant})` : name,
        pricingModel: modelOf(basis),
        currency,
        targetPrice: price,
        floorPrice: floor,
      })),
    ),
    problems: [...problems, ...unpriced].sort((a, b) => a.row - b.row).map(withFlag),
  };
}
