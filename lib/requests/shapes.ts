import { z } from "zod";
import { PILES } from "./piles";
import * as v from "./vocabulary";

const text = z.string().nullable();
const person = z.object({ id: z.string(), name: z.string() });
const category = z.enum(v.CATEGORIES);
const sender = { name: text, organization: text };
const waiting = {
  waitingDays: z.int().nullable().describe("Whole days without an answer. Null once it is done"),
  overdue: z.boolean().describe("It has waited longer than the desk allows"),
};

/** All that the register says of a request. Anyone may read it, so it has no words and no reason. */
const registerRow = z.object({
  id: z.string(),
  receivedAt: z.string(),
  source: z.enum(v.SOURCES),
  type: z.enum(v.REQUEST_TYPES),
  category,
  scores: z.record(z.enum(v.CRITERIA), z.literal([0, 1, 2])).nullable(),
  ownScores: z
    .array(z.object({ label: z.string(), score: z.literal([0, 1, 2]) }))
    .describe("On the desk's own criteria"),
  total: z.number().nullable(),
  decision: z.enum(v.DECISIONS).nullable(),
  replyState: z.enum(v.REPLY_STATES),
  handled: z.boolean().describe("It was demand or a hand-off, and has been dealt with"),
});
export type RegisterRow = z.infer<typeof registerRow>;

export const registerShape = z.object({
  total: z.int(),
  categories: z.record(category, z.int()),
  decisions: z.record(z.enum(v.DECISIONS), z.int()),
  replyStates: z.record(z.enum(v.REPLY_STATES), z.int()),
  requests: z.array(registerRow).describe("Newest first"),
});
export type Register = z.infer<typeof registerShape>;

/** What `save_request` answers. */
export const savedRequest = registerRow.extend({
  stops: z.array(z.enum(v.STOPS)),
  reasons: z.array(z.string()).describe("Empty for anyone but the desk's owner"),
  draft: text.describe("Null for anyone but the desk's owner"),
  rulingId: text.describe("The ruling that settles it. Null for anyone but the desk's owner"),
});
export type SavedRequest = z.infer<typeof savedRequest>;

/** A line of the owner's desk. */
const deskRow = registerRow.extend({
  ...sender,
  ...waiting,
  subject: text,
  ask: text.describe("The sender's sentence that says what is wanted"),
  eventDate: text,
  pile: z.enum(PILES),
  decidedBy: z.object({ kind: z.enum(v.DECIDERS), id: text, label: z.string() }),
  reasons: z.array(z.string()).describe("Why it has this category"),
  stops: z.array(z.enum(v.STOPS)),
  draftKind: z.enum(v.DRAFT_KINDS).nullable(),
  handedTo: person.nullable(),
  toDo: text.describe("What a person still has to do. Null once it is done"),
  messageCount: z.int(),
});
export type DeskRow = z.infer<typeof deskRow>;

export const deskList = z.object({
  requests: z.array(deskRow).describe("By pile, and in each the longest wait first. Done is newest first"),
  total: z.int().describe("All that match"),
  counts: z.record(z.enum(PILES), z.int()).describe("The whole desk's, whatever the filter"),
  overdue: z.int(),
  longestWaitDays: z.int().nullable(),
  rulesDue: z.int().describe("Standing rules that are due for review"),
  toDo: z.array(z.string()).describe("What people still have to do, as sentences"),
  timeZone: z.string(),
});
export type DeskList = z.infer<typeof deskList>;

const messageShape = z.object({
  receivedAt: z.string(),
  source: z.enum(v.SOURCES),
  replyTo: text.describe("The address to answer, where the message gave one"),
  subject: text,
  text: z.string(),
  attachments: z.array(z.string()),
});
export type ShownMessage = z.infer<typeof messageShape>;

/** A request as a rule or a ruling names it. */
const requestLink = z.object({
  id: z.string(),
  ...sender,
  type: z.enum(v.REQUEST_TYPES),
  category,
  receivedAt: z.string(),
});
export type RequestLink = z.infer<typeof requestLink>;

const rulingShape = z.object({
  id: z.string(),
  request: requestLink,
  category: z.enum(v.RULED_CATEGORIES),
  handedTo: person.nullable(),
  note: text,
  ruledAt: z.string(),
  ruledBy: z.string(),
  ruleId: text.describe("The standing rule in force that was made from it"),
});
export type ShownRuling = z.infer<typeof rulingShape>;

export const deskRequest = deskRow.extend({
  messages: z.array(messageShape).describe("Oldest first"),
  said: z
    .record(z.enum(["offer", "where", "when", "audience", "reach", "cost", "effort", "deadline"]), text)
    .describe("The request's own words for each fact. Null is not stated"),
  scoreReasons: z.record(z.enum(v.CRITERIA), z.string()).nullable(),
  ownScoreReasons: z.array(z.string()).describe("In the order of `ownScores`"),
  dissent: text.describe("Where the saved rule seems wrong for this case. It changes nothing"),
  known: z.boolean().describe("The desk lists the sender, or its owner has engaged or met them"),
  declinedBefore: text.describe("When the first decline to this sender was marked as sent"),
  ruling: rulingShape.nullable(),
  draft: z.object({ subject: z.string(), body: z.string() }).nullable(),
  answered: z.object({ at: z.string(), by: z.string() }).nullable(),
  rfpId: text.describe("The exchange that demand became"),
  deskVersion: z.int().describe("The version of the desk that judged it"),
  timeZone: z.string(),
});
export type DeskRequest = z.infer<typeof deskRequest>;

const matchShape = z.object({
  ...sender,
  type: z.enum(v.REQUEST_TYPES).nullable(),
  terms: z.array(z.string()),
});

export const ruleShape = z.object({
  id: z.string(),
  match: matchShape,
  covers: z.string().describe("The match in words"),
  ruling: rulingShape,
  createdAt: z.string(),
  retiredAt: text,
  ageDays: z.int().describe("Since its ruling"),
  policy: z.boolean(),
  reviewDue: z.boolean(),
  declines: z.boolean(),
  decidedCount: z.int(),
  decided: z.array(requestLink).describe("The newest 100"),
});
export type ShownRule = z.infer<typeof ruleShape>;

export const ruleList = z.object({
  rules: z.array(ruleShape).describe("Those in force, then the retired. Oldest ruling first"),
  singleRulings: z.array(rulingShape).describe("The newest 100 rulings that were never made general"),
  singleRulingCount: z.int(),
  timeZone: z.string(),
});
export type RuleList = z.infer<typeof ruleList>;

export const rulePreview = z.object({
  covers: z.string(),
  category: z.enum(v.RULED_CATEGORIES),
  coversRuled: z.boolean().describe("A rule has to cover the request that was ruled on"),
  decidesCount: z.int(),
  decides: z.array(requestLink).describe("The first 100 open requests that it would decide, as they are now"),
  heldCount: z.int().describe("Open requests that it covers, but a ruling, a stop or another rule holds"),
});
export type RulePreview = z.infer<typeof rulePreview>;

/** All that a colleague is given. It has no score, no reason of the owner's and none of their times. */
const handOff = z.object({
  id: z.string(),
  ...sender,
  ...waiting,
  type: z.enum(v.REQUEST_TYPES),
  press: z.boolean(),
  why: z.string(),
  receivedAt: z.string(),
  messages: z.array(messageShape),
  handled: z.boolean(),
});
export type HandOff = z.infer<typeof handOff>;

export const handOffList = z.object({
  handOffs: z.array(handOff).describe("Press first, then the longest wait. Handled ones are newest first"),
  total: z.int(),
  open: z.int(),
});
export type HandOffList = z.infer<typeof handOffList>;

export const ARRIVALS = ["new", "updated", "unchanged"] as const;

export const importReport = z.object({
  summary: z.string().describe("The counts in a sentence"),
  messages: z.int().describe("How many were read"),
  total: z.int().describe("The requests that they belong to"),
  counts: z.record(z.enum([...ARRIVALS, "skipped"]), z.int()),
  decisions: z.record(z.enum(v.DECISIONS), z.int()),
  categories: z.record(category, z.int()),
  requests: z
    .array(registerRow.extend({ ...sender, eventDate: text, arrival: z.enum(ARRIVALS) }))
    .describe("The first 200, in the order of the source"),
  skipped: z.array(z.object({ at: z.string(), reason: z.string() })).describe("The first 200"),
});
export type ImportReport = z.infer<typeof importReport>;

export const downloadShape = z.object({
  fileName: z.string(),
  mediaType: z.string(),
  file: z.string().describe("Its bytes in base64"),
});
export type Download = z.infer<typeof downloadShape>;
