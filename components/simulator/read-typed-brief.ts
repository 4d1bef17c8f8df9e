import { countryLabel } from "@/lib/brief/labels";
import { formatAmount } from "@/lib/money/format";
import { parseAmount } from "@/lib/money/parse-amount";
import type { ToolInput, ToolOutput } from "@/lib/tools/call-tool";

/** A brief as it is typed into the simulator. */
export interface TypedBrief {
  text: string;
  budget: string;
  currency: string;
  startDate: string;
  endDate: string;
  markets: string;
  channels: string[];
  advertiser: string;
  buyer: string;
}

export type BriefSource = Omit<ToolInput<"simulate_brief">, "variants">;

export type Sample = ToolOutput<"list_sample_briefs">["samples"][number];

interface ReadBrief {
  /** Null until there is a brief with no problems. */
  source: BriefSource | null;
  problems: Partial<Record<keyof TypedBrief, string>>;
}

export function blankBrief(currency: string): TypedBrief {
  const blank = { text: "", budget: "", startDate: "", endDate: "", markets: "", advertiser: "", buyer: "" };
  return { ...blank, currency, channels: [] };
}

export function typeSample({ brief, budget }: Sample): TypedBrief {
  return { ...blankBrief(budget.currency), text: brief, budget: formatAmount(budget.amount) };
}

export function readTypedBrief(typed: TypedBrief): ReadBrief {
  const { text, currency, startDate, endDate, channels, advertiser, buyer } = typed;
  const problems: ReadBrief["problems"] = {};
  const { amount, problem } = typed.budget.trim() ? parseAmount(typed.budget) : {};
  if (problem) problems.budget = problem;
  if (startDate && endDate && endDate < startDate) problems.endDate = "The flight ends before it starts.";
  const markets = typed.markets.toUpperCase().match(/[^\s,;]+/g) ?? [];
  const unknown = markets.find((code) => countryLabel(code) === code);
  if (unknown) problems.markets = `${unknown} is not a two-letter country code, such as US.`;
  if (!text.trim() || Object.keys(problems).length > 0) return { source: null, problems };

  const request = {
    brief: text,
    ...(amount && { budget: { amount, currency } }),
    flight: { ...(startDate && { startDate }), ...(endDate && { endDate }) },
    dimensions: { markets, channels },
  };
  return { source: { request, advertiser, buyer }, problems };
}
