import { z } from "zod";
import { moneyOutput } from "@/lib/money/schema";
import type { Desk } from "@/lib/requests/desk";
import { CRITERIA, REQUEST_TYPES, USUAL_VETOES } from "@/lib/requests/vocabulary";

const words = z.array(z.string());
const covers = z.object({
  id: z.string(),
  label: z.string(),
  types: z.array(z.enum(REQUEST_TYPES)),
  terms: words,
});

export const noteOutput = z.object({
  platform: z.string(),
  text: z.string(),
  establishedBy: z.string(),
  establishedOn: z.string(),
});

export const deskOutput = z.object({
  ownerId: z.string(),
  signature: z.string(),
  timeZone: z.string(),
  pressContactId: z.string(),
  routes: z.array(covers.extend({ personId: z.string() })),
  interests: z.array(covers.extend({ wanted: z.boolean(), becomes: z.enum(["engage", "meet"]) })),
  knownSenders: words,
  unknownSenderBecomes: z.enum(["ask", "decline"]),
  audience: words,
  goals: words,
  againstGoals: words,
  reachThreshold: z.int(),
  costLimit: moneyOutput,
  weights: z.record(z.enum(CRITERIA), z.int()),
  vetoes: z.array(z.enum(CRITERIA)).default([...USUAL_VETOES]),
  ownCriteria: z
    .array(
      z.object({
        label: z.string(),
        favours: words,
        against: words,
        weight: z.int(),
        veto: z.boolean(),
        question: z.string().nullable(),
      }),
    )
    .default([]),
  yesFrom: z.int(),
  maybeFrom: z.int(),
  slots: z.array(z.object({ start: z.string(), minutes: z.int() })),
  platformNotes: z.array(noteOutput),
  noteStaleAfterDays: z.int(),
  ruleReviewAfterDays: z.int(),
  rulePolicyFrom: z.int(),
  replyWithinDays: z.int(),
}) satisfies z.ZodType<Desk>;

export const calendarOutput = z.object({
  from: z.string(),
  to: z.string(),
  timeZone: z.string(),
  loadedAt: z.iso.datetime(),
  busyCount: z.int(),
  skipped: z.array(z.object({ at: z.string(), reason: z.string() })),
});
