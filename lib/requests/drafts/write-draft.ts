// A draft goes to the very person who was judged. Of the verdict, this reads only the kind and what to ask.

import { dayOf, formatDate, formatDay, formatTime } from "@/lib/core/format-time";
import type { Desk, Slot } from "../desk";
import type { Said } from "../judge/case";
import { futureSlots } from "../judge/future-slots";
import { senderOf } from "../judge/matches-rule";
import type { Verdict } from "../verdict";
import type { DraftKind, RequestType } from "../vocabulary";
import { greeting } from "./greeting";
import { missingDetails, oneQuestion } from "./questions";
import { quoteBack, replySubject } from "./their-words";

export interface Draft {
  subject: string;
  body: string;
}

export interface DraftInput extends Said {
  verdict: Pick<Verdict, "draftKind" | "askAbout" | "ownQuestion">;
  desk: Desk;
  /** When this sender was last sent a decline: an instant in ISO 8601, or a calendar date. */
  declinedBefore: string | null;
  now: Date;
}

const SLOTS_OFFERED = 3;
const WEEKDAY = new Intl.DateTimeFormat("en-US", { weekday: "long", timeZone: "UTC" });

const THANKS: Partial<Record<RequestType, string>> = {
  event: "Thank you for the invitation.",
  talk: "Thank you for the invitation to speak.",
  podcast: "Thank you for the invitation.",
  sponsorship: "Thank you for thinking of us.",
  partnership: "Thank you for thinking of us.",
};

function slotLine({ start, minutes }: Slot, timeZone: string): string {
  const day = dayOf(start, timeZone);
  return `- ${WEEKDAY.format(new Date(day))} ${formatDay(day)} at ${formatTime(start, timeZone)} (${minutes} minutes)`;
}

/** `New York time` for `America/New_York`. A zone that names no city is given as it is. */
function zoneName(timeZone: string): string {
  const city = /^(?!Etc\/).+\/([^/]+)$/.exec(timeZone)?.[1];
  return city ? `${city.replaceAll("_", " ")} time` : timeZone;
}

function meeting({ desk, now }: DraftInput): string[] {
  const slots = futureSlots(desk, now).slice(0, SLOTS_OFFERED);
  if (slots.length === 0) return ["I would be glad to talk. Could you send me a few times that suit you?"];
  return [
    `I would be glad to talk. Would ${slots.length > 1 ? "one of these" : "this"} suit you (${zoneName(desk.timeZone)})?`,
    slots.map((slot) => slotLine(slot, desk.timeZone)).join("\n"),
    "If not, let me know what would.",
  ];
}

function decline({ declinedBefore, desk }: DraftInput): string[] {
  const farewell = "I appreciate your taking the time to write, and I wish you well.";
  if (!declinedBefore) return [`I am sorry to say that I will pass on this. ${farewell}`];
  const day = declinedBefore.includes("T")
    ? formatDate(declinedBefore, desk.timeZone)
    : formatDay(declinedBefore);
  return [
    `I said no when I replied on ${day}, and I am sorry that my answer is the same this time. ${farewell}`,
  ];
}

const ANSWERS: Record<DraftKind, (input: DraftInput) => string[]> = {
  yes: ({ verdict }) => [
    `I am interested, and would like to take this further. ${missingDetails(verdict.askAbout)}`,
  ],
  maybe: ({ verdict, facts }) => [
    `Before I give you an answer, I have one question. ${verdict.ownQuestion ?? oneQuestion(verdict.askAbout[0] ?? "strategy", facts)}`,
  ],
  decline,
  meeting,
};

/** Null where the category has no reply: routed, escalated or unsure. */
export function writeDraft(input: DraftInput): Draft | null {
  const { verdict, facts, desk, declinedBefore } = input;
  const kind = verdict.draftKind;
  if (!kind) return null;

  const times = kind === "meeting" ? "any" : "clock";
  const { name, organization } = senderOf(input);
  const thanks = declinedBefore
    ? "Thank you for getting in touch again."
    : ((facts.typeSure ? THANKS[facts.type] : null) ?? "Thank you for your message.");
  const words = quoteBack(input, times);
  const paragraphs = [
    greeting(name, organization),
    ...(words ? [`${thanks} You wrote:`, `> ${words}`] : [thanks]),
    ...ANSWERS[kind](input),
    `Best wishes,\n${desk.signature}`,
  ];
  return { subject: replySubject(input, times), body: paragraphs.join("\n\n") };
}
