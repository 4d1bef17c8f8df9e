import type { Desk } from "@/lib/requests/desk";

export const SETTING_LABELS: Record<keyof Desk, string> = {
  ownerId: "Owner",
  signature: "Drafts are signed",
  pressContactId: "Press goes to",
  timeZone: "Time zone",
  unknownSenderBecomes: "An unknown sender",
  knownSenders: "Senders you know",
  audience: "Your audience",
  goals: "Your goals",
  againstGoals: "Against your goals",
  reachThreshold: "A good reach is above",
  costLimit: "Cost limit",
  weights: "Weights",
  vetoes: "A 0 is a no on",
  ownCriteria: "Your own criteria",
  yesFrom: "Yes from",
  maybeFrom: "Maybe from",
  interests: "Interests",
  routes: "Routes",
  slots: "Meeting times",
  platformNotes: "Platform notes",
  replyWithinDays: "Days to reply",
  ruleReviewAfterDays: "Days until a rule’s review",
  rulePolicyFrom: "Requests until a rule is policy",
  noteStaleAfterDays: "Days until a note is stale",
};

export const UNKNOWN_SENDER_CHOICES = {
  ask: {
    label: "Ask the owner",
    cost: "It waits in Unsure. Nobody is turned away by mistake, but the pile grows and someone has to read it.",
  },
  decline: {
    label: "Draft a decline",
    cost: "The pile stays short. But a good contact may be turned away, and you are unlikely ever to hear of it.",
  },
};

export const WANTED_LABELS = {
  engage: "Wanted: say yes",
  meet: "Wanted: offer a meeting",
  no: "Not wanted: decline",
};

export const VETO_LABELS = { no: "Only lowers the total", yes: "Makes it a no" };
