import { sectorLabel } from "@/lib/brief/labels";
import { sectorCode, SECTORS } from "@/lib/brief/sectors";
import { formatDay } from "@/lib/core/format-time";
import type { ConfirmedFields } from "@/lib/intake/confirm/shapes";
import type { AskField, Question, Reading, Recognition } from "@/lib/intake/recognise/recognition";
import { parseBudget, typedBudget, typedCurrency } from "@/lib/money/parse-budget";
import { parseDay } from "./parse-day";

/** The facts as they stand in their boxes. */
export interface Typed {
  advertiser: string;
  operator: string;
  budget: string;
  currency: string;
  start: string;
  end: string;
  respondBy: string;
  countries: string[];
  channels: string[];
  objective: string;
  audience: string;
  requirements: string;
  category: string;
}

/** One of the question's readings, by its place; or nothing; or what the person typed. */
export type Answer = number | "blank" | "typed";

export interface Draft {
  typed: Typed;
  answers: Partial<Record<AskField, Answer>>;
  /** One of the suggested buyers, by its place; or nobody; or the domains below. */
  buyer: number | "none" | "other";
  domains: { brand: string; operator: string };
  /** The earlier row that this brief corrects. */
  replaces: string | null;
}

export type Problems = Partial<Record<keyof Typed, string>>;

const BOXES: Record<AskField, (keyof Typed)[]> = {
  advertiser: ["advertiser"],
  operator: ["operator"],
  budget: ["budget"],
  currency: ["currency"],
  flight: ["start", "end"],
  respondBy: ["respondBy"],
};

const typedDay = (day: string | null | undefined): string => (day ? formatDay(day) : "");

export function draftOf(facts: Recognition): Draft {
  const typed = {
    advertiser: facts.advertiser ?? "",
    operator: facts.operator ?? "",
    budget: facts.budget ? typedBudget(facts.budget) : "",
    currency: facts.budget?.currency ?? "",
    start: typedDay(facts.flight?.start),
    end: typedDay(facts.flight?.end),
    respondBy: typedDay(facts.respondBy),
    countries: facts.countries,
    channels: facts.channels,
    objective: facts.objective ?? "",
    audience: facts.audience ?? "",
    requirements: facts.requirements.map((each) => each.replace(/\s*\n\s*/g, " ")).join("\n"),
    category: SECTORS.includes(facts.category ?? "")
      ? sectorLabel(facts.category ?? "")
      : (facts.category ?? ""),
  };
  return { typed, answers: {}, buyer: "none", domains: { brand: "", operator: "" }, replaces: null };
}

/** Typing in a box answers the question about it, and a currency in the amount sets the one beside it. */
export function withTyped(draft: Draft, typing: Partial<Typed>): Draft {
  const currency = typedCurrency(typing.budget ?? "");
  const change = { ...typing, ...(currency && { currency }) };
  const answered = Object.entries(BOXES).filter(([, boxes]) => boxes.some((box) => box in change));
  return {
    ...draft,
    typed: { ...draft.typed, ...change },
    answers: { ...draft.answers, ...Object.fromEntries(answered.map(([field]) => [field, "typed"])) },
  };
}

function typedReading(field: AskField, value: Reading["value"]): Partial<Typed> {
  if (value === null) return Object.fromEntries(BOXES[field].map((box) => [box, ""]));
  if (typeof value === "string") return { [field]: field === "respondBy" ? typedDay(value) : value };
  if ("start" in value) return { start: typedDay(value.start), end: typedDay(value.end) };
  return { budget: typedBudget(value), ...(value.currency && { currency: value.currency }) };
}

export function withAnswer(draft: Draft, { field, readings }: Question, answer: number | "blank"): Draft {
  const value = answer === "blank" ? null : (readings[answer]?.value ?? null);
  return {
    ...draft,
    typed: { ...draft.typed, ...typedReading(field, value) },
    answers: { ...draft.answers, [field]: answer },
  };
}

/** With no amount, its currency is no longer in question. */
export function openQuestions({ typed, answers }: Draft, questions: readonly Question[]): Question[] {
  const moot = (field: AskField): boolean =>
    field === "currency" && "budget" in answers && !typed.budget.trim();
  return questions.filter(({ field }) => !(field in answers) && !moot(field));
}

/** The facts as the tool takes them. They are whole only when there are no problems. */
export function readDraft(
  { typed, answers }: Draft,
  today: string,
): { fields: ConfirmedFields; problems: Problems } {
  const problems: Problems = {};
  const dayIn = (box: "start" | "end" | "respondBy", from: string): string | null => {
    if (!typed[box].trim()) return null;
    const { day = null, problem } = parseDay(typed[box], box === "start" ? "first" : "last", from);
    if (problem) problems[box] = problem;
    return day;
  };
  const start = dayIn("start", today);
  const end = dayIn("end", start ?? today);
  if (start && end && end < start) problems.end = "The flight ends before it starts.";

  const stated = typed.budget.trim() !== "" && answers.currency !== "blank";
  const { budget = null, problem } = stated ? parseBudget(typed.budget, typed.currency) : {};
  if (problem) problems.budget = problem;

  const fields = {
    advertiser: typed.advertiser.trim() || null,
    operator: typed.operator.trim() || null,
    budget,
    flight: start || end ? { start, end } : null,
    respondBy: dayIn("respondBy", today),
    countries: typed.countries,
    channels: typed.channels as ConfirmedFields["channels"],
    objective: typed.objective.trim() || null,
    audience: typed.audience.trim() || null,
    requirements: typed.requirements.split("\n").flatMap((line) => line.trim() || []),
    category: sectorCode(typed.category.trim()) || null,
  };
  return { fields, problems };
}
