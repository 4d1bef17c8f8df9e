import { z } from "zod";
import { isTimeZone } from "@/lib/core/calendar";
import { isRecord } from "@/lib/core/canonical";
import { formatNumber } from "@/lib/core/format-number";
import { amountInput, checkMoney, currencyInput } from "@/lib/money/schema";
import { CRITERIA, REQUEST_TYPES, USUAL_VETOES } from "../vocabulary";

export const ROWS_MAX = 50;
const OWN_CRITERIA_MAX = 6;
const KNOWN_SENDERS_MAX = 1000;

function line(missing: string, lengthMax = 120): z.ZodString {
  return z.string(missing).trim().min(1, missing).max(lengthMax, `Use at most ${lengthMax} characters`);
}

function whole(min: number, max: number): z.ZodInt {
  const error = `Give a whole number from ${min} to ${formatNumber(max)}`;
  return z.int(error).min(min, error).max(max, error);
}

/** The length is checked first, so that a list past its limit is one gap and not thousands. */
function list<Item extends z.ZodType>(
  item: Item,
  most = ROWS_MAX,
): z.ZodPreprocess<z.ZodDefault<z.ZodArray<Item>>> {
  const error = `List at most ${formatNumber(most)}`;
  return z.preprocess((given, context) => {
    if (Array.isArray(given) && given.length > most) context.addIssue(error);
    return given;
  }, z.array(item, "Give a list").max(most, error).default([]));
}

const phrase = line("Leave out empty entries").regex(/[\p{L}\p{N}]/u, "Each entry needs a letter or a digit");
const person = line("Choose a person", 255);
const someOf = (missing: string): z.ZodType<string[]> =>
  list(phrase).refine((items) => items.length > 0, missing);

const covers = {
  id: line("Leave the id out to be given one").optional(),
  label: line("Give it a name"),
  types: list(z.enum(REQUEST_TYPES)),
  terms: list(phrase),
};
const coversSomething = z.refine<{ types?: unknown[]; terms?: unknown[] }>(
  ({ types, terms }) => Boolean(types?.length) || Boolean(terms?.length),
  { path: ["terms"], error: "Give some words, or choose a kind", when: ({ value }) => isRecord(value) },
);

/** The fields that are checked against each other. */
export const scaleInput = z.object({
  weights: z.record(z.enum(CRITERIA), whole(0, 10), "Give each criterion a weight"),
  ownCriteria: list(z.object({ weight: whole(0, 10) }), OWN_CRITERIA_MAX),
  yesFrom: whole(1, 240),
  maybeFrom: whole(1, 240),
});

const ownCriterion = z
  .strictObject({
    label: line("Give it a name", 40),
    favours: list(phrase).describe("Terms that score 2"),
    against: list(phrase).describe("Terms that score 0"),
    weight: whole(0, 10),
    veto: z.boolean().default(false).describe("A 0 on it is a no"),
    question: line("Write the question, or leave it out", 300)
      .nullable()
      .default(null)
      .describe("What a maybe asks the sender"),
  })
  .refine(({ favours, against }) => favours?.length > 0 || against?.length > 0, {
    path: ["favours"],
    error: "Give some words that score 2, or some that score 0",
    when: ({ value }) => isRecord(value),
  });

export const deskInput = z.strictObject({
  ownerId: person,
  signature: line("Give the name that signs each draft", 200),
  timeZone: z.string("Choose a time zone").refine(isTimeZone, "Choose a time zone, such as Europe/London"),
  pressContactId: person,
  unknownSenderBecomes: z.enum(["ask", "decline"], "Choose ask or decline. There is no default"),
  knownSenders: list(phrase, KNOWN_SENDERS_MAX),
  audience: someOf("Name at least one audience that you want to reach"),
  goals: someOf("Name at least one goal"),
  againstGoals: list(phrase),
  reachThreshold: whole(1, 1_000_000_000),
  costLimit: z
    .strictObject({ amount: amountInput, currency: currencyInput }, "Give an amount and its currency")
    .superRefine(checkMoney),
  ...scaleInput.shape,
  vetoes: z
    .array(z.enum(CRITERIA))
    .max(CRITERIA.length)
    .default([...USUAL_VETOES])
    .describe("A 0 on one of these is a no"),
  ownCriteria: list(ownCriterion, OWN_CRITERIA_MAX),
  interests: list(
    z
      .strictObject({
        ...covers,
        wanted: z.boolean("Say whether it is wanted"),
        becomes: z.enum(["engage", "meet"]).default("engage"),
      })
      .check(coversSomething),
  ),
  routes: list(z.strictObject({ ...covers, personId: person }).check(coversSomething)),
  slots: list(
    z.strictObject({
      start: z.iso
        .datetime({ local: true, offset: true, error: "Give a date and a time" })
        .describe("Without an offset, it is in the desk's time zone"),
      minutes: whole(5, 480),
    }),
  ),
  platformNotes: list(
    z.strictObject({
      platform: line("Name the platform"),
      text: line("Write what was established", 1000),
      establishedBy: line("Say who established it"),
      establishedOn: z.iso.date("Give the day on which it was established"),
    }),
  ),
  noteStaleAfterDays: whole(1, 3650),
  ruleReviewAfterDays: whole(1, 3650),
  rulePolicyFrom: whole(1, 1000),
  replyWithinDays: whole(1, 365),
});
