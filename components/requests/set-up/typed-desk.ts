import { parseAmount, plainDecimal } from "@/lib/money/parse-amount";
import type { Desk } from "@/lib/requests/desk";
import type { ProposedDesk } from "@/lib/requests/set-up/propose-desk";
import { CRITERIA, type RequestType } from "@/lib/requests/vocabulary";
import type { ToolOutput } from "@/lib/tools/call-tool";

export type SetUp = NonNullable<ToolOutput<"get_request_desk">["setUp"]>;

export type Boxes = Record<string, string>;
export type ListName = "ownCriteria" | "interests" | "routes" | "slots" | "platformNotes";

/** The form as it is typed. A box has the name that the tool gives its gap, such as `costLimit.amount`. */
export type TypedDesk = { boxes: Boxes } & Record<ListName, Boxes[]>;

const TEXTS = ["ownerId", "signature", "timeZone", "pressContactId"] as const;
const PHRASES = ["audience", "goals", "againstGoals", "knownSenders"] as const;
const NUMBERS = [
  "reachThreshold",
  "yesFrom",
  "maybeFrom",
  "noteStaleAfterDays",
  "ruleReviewAfterDays",
  "rulePolicyFrom",
  "replyWithinDays",
] as const;

function byName<Name extends string, Value>(
  names: readonly Name[],
  value: (name: Name) => Value,
): Record<string, Value> {
  return Object.fromEntries(names.map((name) => [name, value(name)]));
}

/** As a `datetime-local` box takes it. Swedish writes dates in that order. */
function localTime(instant: string, timeZone: string): string {
  return new Date(instant).toLocaleString("sv-SE", { timeZone }).replace(" ", "T").slice(0, 16);
}

function typedCovers({ id, label, types, terms }: Desk["routes" | "interests"][number]): Boxes {
  return { id, label, types: types.join("\n"), terms: terms.join("\n") };
}

export function typedDesk(desk: ProposedDesk & Partial<Desk>): TypedDesk {
  const [whole = "", fraction = ""] = desk.costLimit.amount.split(".");
  return {
    boxes: {
      ...byName([...TEXTS, ...NUMBERS], (name) => String(desk[name])),
      ...byName(PHRASES, (name) => desk[name].join("\n")),
      ...Object.fromEntries(CRITERIA.map((name) => [`weights.${name}`, String(desk.weights[name])])),
      vetoes: desk.vetoes.join("\n"),
      unknownSenderBecomes: desk.unknownSenderBecomes ?? "",
      "costLimit.amount": plainDecimal(whole, fraction),
      "costLimit.currency": desk.costLimit.currency,
    },
    ownCriteria: desk.ownCriteria.map(({ label, favours, against, weight, veto, question }) => ({
      label,
      favours: favours.join("\n"),
      against: against.join("\n"),
      weight: String(weight),
      veto: veto ? "yes" : "no",
      question: question ?? "",
    })),
    interests: desk.interests.map((each) => ({
      ...typedCovers(each),
      wanted: each.wanted ? each.becomes : "no",
    })),
    routes: desk.routes.map((each) => ({ ...typedCovers(each), personId: each.personId })),
    slots: desk.slots.map((each) => ({
      start: localTime(each.start, desk.timeZone),
      minutes: String(each.minutes),
    })),
    platformNotes: desk.platformNotes.map((note) => ({ ...note })),
  };
}

export function linesOf(typed = ""): string[] {
  return typed.split("\n").flatMap((line) => line.trim() || []);
}

export function typesOf(typed = ""): RequestType[] {
  return linesOf(typed) as RequestType[];
}

/** What cannot be read goes as null, so that the tool lists it with every other gap. */
function numberOf(typed = ""): number | null {
  const { amount } = parseAmount(typed);
  return amount === undefined ? null : Number(amount);
}

function coversOf({ id, label, types, terms }: Boxes): object {
  return { id, label, types: typesOf(types), terms: linesOf(terms) };
}

/** The `desk` argument of `save_request_desk`. */
export function deskArgument({
  boxes,
  ownCriteria,
  interests,
  routes,
  slots,
  platformNotes,
}: TypedDesk): object {
  return {
    ...byName([...TEXTS, "unknownSenderBecomes"], (name) => boxes[name]),
    ...byName(PHRASES, (name) => linesOf(boxes[name])),
    ...byName(NUMBERS, (name) => numberOf(boxes[name])),
    weights: byName(CRITERIA, (name) => numberOf(boxes[`weights.${name}`])),
    vetoes: linesOf(boxes.vetoes),
    ownCriteria: ownCriteria.map(({ label, favours, against, weight, veto, question }) => ({
      label,
      favours: linesOf(favours),
      against: linesOf(against),
      weight: numberOf(weight),
      veto: veto === "yes",
      question: question?.trim() || null,
    })),
    costLimit: {
      amount: parseAmount(boxes["costLimit.amount"] ?? "").amount ?? null,
      currency: boxes["costLimit.currency"],
    },
    interests: interests.map((row) => ({
      ...coversOf(row),
      wanted: row.wanted !== "no",
      becomes: row.wanted === "meet" ? "meet" : "engage",
    })),
    routes: routes.map((row) => ({ ...coversOf(row), personId: row.personId })),
    slots: slots.map(({ start, minutes }) => ({ start, minutes: numberOf(minutes) })),
    platformNotes,
  };
}
