import type { Verdict } from "../verdict";
import { SCORED_TYPES, type DraftKind } from "../vocabulary";
import { bestQuestion, leftOut } from "./ask-about";
import type { Case } from "./case";
import { covering, coverOf } from "./cover";
import { dissentFrom, score, type Scored } from "./score";
import { triage, type Outcome } from "./steps";
import { stopsOf } from "./stops";

function draftKindOf({ category, decidedBy }: Outcome, scored: Scored | null): DraftKind | null {
  if (category === "engage")
    return decidedBy.kind === "score" && scored?.byRule === "maybe" ? "maybe" : "yes";
  if (category === "meet") return "meeting";
  return category === "decline" ? "decline" : null;
}

/** Scores a request, where its type is scored, and puts it in one category. It reads nothing but its argument. */
export function judge(request: Case): Verdict {
  const { facts, desk } = request;
  const stops = stopsOf(request);
  const scored = SCORED_TYPES.some((type) => type === facts.type) ? score(request) : null;
  const interests = covering(desk.interests, (interest) => coverOf(interest, request));
  const wanted = interests.filter(({ row }) => row.wanted);
  const outcome = triage({
    ...request,
    scored,
    stopped: stops.length > 0,
    wanted,
    notWanted: interests.filter(({ row }) => !row.wanted),
    routes: covering(desk.routes, (route) => coverOf(route, request)),
  });

  const draftKind = draftKindOf(outcome, scored);
  const verdict: Verdict = {
    ...outcome,
    reasons: [...stops.map(({ reason }) => reason), ...outcome.reasons],
    stops: stops.map(({ stop }) => stop),
    scoring: null,
    dissent: null,
    draftKind,
    askAbout: [],
  };
  if (!scored) return verdict;

  const { scores, reasons, own, total, byRule, questions } = scored;
  const held = stops.length > 0 || questions.length > 0;
  // Whoever rules on it should see every open question, whichever step sent it to them.
  if (outcome.category === "ask") verdict.reasons = [...new Set([...verdict.reasons, ...questions])];
  if (draftKind === "yes") verdict.askAbout = leftOut(facts);
  return {
    ...verdict,
    ...(draftKind === "maybe" && bestQuestion(scored, request)),
    scoring: { scores, reasons, ...(own && { own }), total, decision: held ? null : byRule },
    dissent: held ? null : dissentFrom(scored, request, wanted.find(({ firm }) => firm)?.row.label ?? null),
  };
}
