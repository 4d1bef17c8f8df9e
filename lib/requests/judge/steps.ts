// The steps of triage. Each settles the request, or returns null and leaves it to the next.

import { formatDate } from "@/lib/core/format-time";
import { listOf } from "@/lib/core/list";
import type { Interest, Route } from "../desk";
import type { Ruling, Verdict } from "../verdict";
import type { Category, Decider, RuledCategory } from "../vocabulary";
import type { Case } from "./case";
import { covering, type Cover } from "./cover";
import { futureSlots } from "./future-slots";
import { ruleCover, senderOf } from "./matches-rule";
import { because, quoted } from "./quote";
import type { Scored } from "./score";
import { isListed } from "./sender-key";

export interface Hearing extends Case {
  scored: Scored | null;
  stopped: boolean;
  wanted: (Cover & { row: Interest })[];
  notWanted: (Cover & { row: Interest })[];
  routes: (Cover & { row: Route })[];
}

export type Outcome = Pick<Verdict, "category" | "decidedBy" | "personId" | "reasons">;
type Step = (hearing: Hearing) => Outcome | null;

const by = (kind: Decider, label: string, id: string | null = null): Verdict["decidedBy"] => ({
  kind,
  id,
  label,
});

function settle(
  category: Category,
  decidedBy: Verdict["decidedBy"],
  reasons: string[],
  personId: string | null = null,
): Outcome {
  return {
    category,
    decidedBy,
    reasons,
    personId: category === "route" || category === "escalate" ? personId : null,
  };
}

const ACTIONS: Record<RuledCategory, string> = {
  engage: "engage",
  decline: "decline",
  meet: "offer a meeting",
  route: "pass it to a colleague",
};
const NO_SLOT = "A meeting would be offered, but the desk has no slot left to offer.";

const ruledOn = ({ ruledAt }: Ruling, { desk }: Case): string => formatDate(ruledAt, desk.timeZone);
const hasSlot = ({ desk, now }: Case): boolean => futureSlots(desk, now).length > 0;

// A ruling's note stays out of the reasons, which a colleague may be shown.
const ownRuling: Step = (hearing) => {
  const { ruling } = hearing;
  if (!ruling) return null;
  const day = ruledOn(ruling, hearing);
  const reason = `The desk’s owner ruled on ${day} to ${ACTIONS[ruling.category]}.`;
  return settle(ruling.category, by("ruling", `Ruling of ${day}`, ruling.id), [reason], ruling.personId);
};

const press: Step = ({ facts, desk }) => {
  if (facts.type !== "press") return null;
  const reason = because("A press enquiry goes at once to the press contact", facts.typeQuote);
  return settle("escalate", by("press", "Press"), [reason], desk.pressContactId);
};

const demand: Step = ({ facts }) => {
  if (facts.type !== "advertising") return null;
  const reason = because("It offers money to advertise, so it is a brief to confirm", facts.typeQuote);
  return settle("route", by("demand", "Demand"), [reason]);
};

const stop: Step = ({ stopped }) =>
  stopped ? settle("ask", by("stop", "Stopped"), ["No reply is drafted until you have looked at it."]) : null;

const standingRules: Step = (hearing) => {
  // The oldest ruling speaks for those that agree.
  const oldestFirst = hearing.rules.toSorted((a, b) => a.ruling.ruledAt.localeCompare(b.ruling.ruledAt));
  const found = covering(oldestFirst, ({ match }) => ruleCover(match, hearing));
  const [first] = found;
  if (!first) return null;
  const cite = ({ row: { ruling }, evidence }: typeof first): string =>
    `The standing rule from the ruling of ${ruledOn(ruling, hearing)} says to ${ACTIONS[ruling.category]}. ${evidence}`;
  const { id, ruling } = first.row;
  const unsure = (label: string, reasons: string[]): Outcome =>
    settle("ask", by("standing_rule", label), reasons);

  const other = found.find(
    ({ row }) => row.ruling.category !== ruling.category || row.ruling.personId !== ruling.personId,
  );
  if (other) return unsure("Rules disagree", ["Your standing rules disagree.", cite(first), cite(other)]);
  if (ruling.category === "decline" && !first.firm)
    return unsure("A rule may apply", ["A rule may apply, but too loosely to decline anybody.", cite(first)]);
  if (ruling.category === "meet" && !hasSlot(hearing))
    return unsure("No slot to offer", [NO_SLOT, cite(first)]);
  const decider = by("standing_rule", `Rule from ${ruledOn(ruling, hearing)}`, id);
  return settle(ruling.category, decider, [cite(first)], ruling.personId);
};

const citeInterest = ({ row, evidence }: Hearing["wanted"][number]): string =>
  `${quoted(row.label)} is saved as ${row.wanted ? "wanted" : "not wanted"}. ${evidence}`;

const notWantedInterest: Step = ({ notWanted: [found], wanted: [rival], scored }) => {
  if (!found) return null;
  const decider = by("interest", found.row.label, found.row.id);
  const unsure = (...reasons: string[]): Outcome => settle("ask", decider, [...reasons, citeInterest(found)]);
  if (rival) return unsure("Your interests point both ways.", citeInterest(rival));
  if (scored?.byRule === "yes")
    return unsure("The score and your interests point different ways.", scored.summary);
  if (!found.firm) return unsure("An interest may apply, but too loosely to decline anybody.");
  return settle("decline", decider, [citeInterest(found)]);
};

const route: Step = ({ routes }) => {
  const firm = routes.filter((found) => found.firm);
  const [first] = firm;
  if (!first) return null;
  const { id, label, personId } = first.row;
  if (firm.every(({ row }) => row.personId === personId)) {
    const reason = `The route ${quoted(label)} covers it. ${first.evidence}`;
    return settle("route", by("route", label, id), [reason], personId);
  }
  const labels = listOf(firm.map(({ row }) => quoted(row.label)));
  return settle("ask", by("route", "Routes disagree"), [
    `The routes ${labels} lead to different colleagues.`,
  ]);
};

const scoring: Step = ({ scored }) => {
  if (!scored) return null;
  const { questions, byRule, summary } = scored;
  if (questions.length > 0) return settle("ask", by("score", "An open question"), questions);
  return settle(byRule === "no" ? "decline" : "engage", by("score", `Scored ${byRule}`), [summary]);
};

const wantedInterest: Step = (hearing) => {
  const [found] = hearing.wanted;
  if (!found) return null;
  const { id, label, becomes } = found.row;
  const [decider, reason] = [by("interest", label, id), citeInterest(found)];
  if (!found.firm) return settle("ask", decider, ["An interest may apply, but only loosely.", reason]);
  const category = hearing.facts.type === "meeting" ? "meet" : becomes;
  return category === "meet" && !hasSlot(hearing)
    ? settle("ask", decider, [NO_SLOT, reason])
    : settle(category, decider, [reason]);
};

/** It keeps a stranger whom a route may cover from being declined as one whom nothing covers. */
const looseRoute: Step = ({ routes: [found] }) => {
  if (!found) return null;
  const { id, label } = found.row;
  return settle("ask", by("route", label, id), [
    `The route ${quoted(label)} may cover it. ${found.evidence}`,
  ]);
};

function uncovered(hearing: Hearing): Outcome {
  const nothing = because("No rule, interest or route covers it", hearing.facts.ask);
  if (hearing.known || isListed(senderOf(hearing), hearing.desk.knownSenders))
    return settle("ask", by("nothing", "Nothing covers it"), [nothing, "You know the sender."]);
  const category = hearing.desk.unknownSenderBecomes;
  const setting = category === "ask" ? "bring unknown senders to you" : "decline unknown senders";
  return settle(category, by("unknown_sender", "Unknown sender"), [
    nothing,
    `The desk is set to ${setting}.`,
  ]);
}

const STEPS = [
  ownRuling,
  press,
  demand,
  stop,
  standingRules,
  notWantedInterest,
  route,
  scoring,
  wantedInterest,
  looseRoute,
];

export function triage(hearing: Hearing): Outcome {
  for (const step of STEPS) {
    const outcome = step(hearing);
    if (outcome) return outcome;
  }
  return uncovered(hearing);
}
