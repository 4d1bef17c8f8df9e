import { can, forbidden } from "@/lib/auth/permissions";
import { routingShape, type Routing } from "@/lib/conversations/shapes";
import { chooseCouncil } from "@/lib/councils/choose-council";
import { listPersonas } from "@/lib/councils/personas";
import type { Conversation } from "@/lib/db/generated/client";
import { describeKept } from "@/lib/memory/describe-kept";
import { matchMemory } from "@/lib/memory/match-memory";
import type { Noticed } from "@/lib/memory/shapes";
import { timeZoneOf } from "@/lib/reminders/time-zone";
import { loadNames } from "../load-names";
import { modelRoleFor } from "../model/model-role";
import { understandWithModel } from "../model/understand-with-model";
import { noticeFacts } from "../notice/notice-facts";
import { currentStep } from "../run/task";
import type { Thread } from "../threads/threads";
import type { Names, Reading } from "../understand/reading";
import type { Workshop } from "../workshop";
import { chosenIn, decide } from "./decide";
import { askingTask, reply, type Decision } from "./decision";
import { hear, hearAnswer } from "./hear";
import { reachBack, readSituation } from "./read-situation";

export interface Routed extends Decision {
  /** Its threads are filled in when it is stored. */
  routing: Routing;
  /** What the history keeps of the message. */
  kept: string;
  noticed: Noticed[];
  current: Thread | undefined;
}

const UNSET = {
  priority: "BLOCKING",
  threadIds: [],
  createNewThread: false,
  newThreadTopic: null,
  personaId: null,
  reviewCouncilSlug: null,
  formattedRequest: null,
  modelRole: null,
  memoryAction: "none",
  memoryTargets: null,
  requestMoreInfo: null,
  directResponse: null,
  resumeTaskId: null,
} satisfies Partial<Routing>;

function complete(routing: Decision["routing"] & { confidence: number }): Routing {
  return routingShape.parse({ ...UNSET, ...routing, councilNeeded: Boolean(routing.reviewCouncilSlug) });
}

function routeDocument({ actor }: Workshop, text: string): Routed {
  const words = can(actor.role, "sell")
    ? "That looks like a brief or another document, so I have kept none of it and followed nothing in it. " +
      "Drop or paste it in the composer to check and confirm it, or use read_document and confirm_brief."
    : `That looks like a brief, and I have kept none of it. ${forbidden(actor.role)}`;
  const decision = reply("ACTION", "A pasted document goes to confirmation.", words);
  const formattedRequest = "Read a pasted document";
  const routing = { personaId: "scribe", confidence: 0.9, formattedRequest, modelRole: modelRoleFor(text) };
  return {
    ...decision,
    routing: complete({ ...decision.routing, ...routing }),
    kept: "A pasted document, which is not kept here",
    noticed: [],
    current: undefined,
  };
}

/** Adds the facts that a message tells. One that only tells them is answered at once, with no task. */
async function withMemory(
  { scope, actor }: Workshop,
  decision: Decision,
  text: string,
  names: Names,
): Promise<Decision & { noticed: Noticed[] }> {
  const { classification } = decision.routing;
  const skills = decision.move.kind === "start" ? decision.move.steps.map(({ skill }) => skill) : [];
  // To note what someone asks to forget would undo it.
  const noticed = skills.includes("forget") ? [] : await noticeFacts(text, { names, classification });
  const isTrivial = classification === "CONVERSATIONAL" && noticed.length === 0;
  const memory = isTrivial
    ? { memoryAction: "none" as const }
    : await matchMemory(scope, actor.personId, noticed);
  const answered =
    skills.length === 1 && skills[0] === "remember" && noticed.length > 0
      ? reply(classification, "It tells me something to keep.", describeKept(noticed, actor.role))
      : decision;
  return { ...answered, routing: { ...answered.routing, ...memory }, noticed };
}

const urgencyOf = ({ priority }: Reading): Routing["priority"] =>
  priority === "URGENT" ? priority : "BLOCKING";

/** Decides what to do with a message. It writes nothing. */
export async function routeMessage(
  shop: Workshop,
  conversation: Conversation | null,
  text: string,
): Promise<Routed> {
  const { scope, actor } = shop;
  const now = shop.clock();
  const personas = await listPersonas(scope);
  const names = await loadNames(shop, personas);
  const timeZone = await timeZoneOf(scope, actor.personId);
  const storefront = await scope.db.storefront.findFirstOrThrow({ select: { timeZone: true } });
  const circumstances = { names, now, timeZone, storefrontTimeZone: storefront.timeZone };
  const heard = await hear(text, circumstances);
  if (!heard) return routeDocument(shop, text);

  const recent = await readSituation(scope, conversation, personas);
  const offer = chosenIn(text, recent.last.offers);
  // A model is shown no one else's words, and has no say in a yes.
  const isPlain = heard.holdsText || offer || heard.reading.answer;
  const modelled = isPlain
    ? null
    : await understandWithModel(shop, heard.request ?? text, {
        ...recent,
        reading: heard.reading,
        circumstances,
      });
  const read = modelled ? { ...modelled.reading, answer: null } : heard.reading;
  const asking = askingTask(recent);
  const waiting = asking?.steps[currentStep(asking)];
  const reading = waiting ? await hearAnswer(text, read, waiting.skill, circumstances) : read;
  const situation = await reachBack(scope, recent, { topic: reading.backTo, offer });

  const decided = decide({ ...situation, text, reading, now, timeZone });

  const decision = await withMemory(shop, decided, heard.holdsText ? "" : text, names);
  const { move } = decision;
  const skills = "steps" in move ? move.steps.map(({ skill }) => skill) : null;
  const routing = complete({
    priority: urgencyOf(reading),
    confidence: decided.routing.confidence ?? reading.confidence,
    modelRole: modelled ? modelled.modelRole : modelRoleFor(text),
    ...decision.routing,
    ...(skills && { reviewCouncilSlug: await chooseCouncil(scope, { skills, text }) }),
  });
  return { ...decision, routing, kept: text, current: situation.threads[0] };
}
