import { GRADES } from "../../vocabulary";
import type { MetricName } from "./names";
import { count, counting, NO_BRIEFS, OF_FINISHED, rate, unrecorded, type Metric } from "./readings";

export const QUALITY = {
  rfp_count: {
    label: "Briefs",
    explanation:
      "Real demand, live or brought in by a person. Imported references, sandbox calls, drafts and tests are listed in the ledger but counted nowhere.",
    ...counting("briefs"),
  },
  answered_count: {
    label: "Answered briefs",
    explanation:
      "Briefs that got an answer. A decline and an honest empty answer are answers; a failure is not.",
    whenEmpty: NO_BRIEFS,
    rows: { funnelStep: ["answered"] },
    ...counting("answered", "briefs"),
  },
  answered_rate: {
    label: "Answered",
    explanation:
      "Briefs that got an answer, out of all briefs. A decline and an honest empty answer are answers; a failure is not.",
    whenEmpty: NO_BRIEFS,
    ...rate("answered", "briefs"),
  },
  turn_count: {
    label: "Passes",
    explanation: "Passes of these briefs. By ingredient, it is how many passes each one fed.",
    whenEmpty: NO_BRIEFS,
    among: "passes",
    ...counting("passes"),
  },
  response_ready_rate: {
    label: "Response ready",
    explanation: "Passes that ended with an offer or an honest empty answer, out of all composed passes.",
    ...OF_FINISHED,
    ...rate("ready", "finished"),
  },
  pass_rate: {
    label: "Declined",
    explanation:
      "Passes in which the Playbook or a person turned the brief down, out of all composed passes.",
    ...OF_FINISHED,
    ...rate("declined", "finished"),
  },
  needs_clarification_rate: {
    label: "Needs clarification",
    explanation: "Passes that asked the buyer a question in place of an answer, out of all composed passes.",
    ...OF_FINISHED,
    ...rate("unclear", "finished"),
  },
  failure_rate: {
    label: "Failed",
    explanation: "Passes that failed or ran out of time, out of all composed passes.",
    ...OF_FINISHED,
    ...rate("failed", "finished"),
  },
  average_grade: {
    label: "Average grade",
    explanation:
      "The mean of your grades, from A = 4 to F = 0, shown as the closest letter. Ungraded briefs are left out.",
    whenEmpty: "No brief from this period has a grade.",
    leftOut: "ungraded",
    kind: "grade",
    facts: ["graded", "grade_points"],
    read: (sums) => {
      const observed = count(sums, "graded");
      const value = count(sums, "grade_points") / observed;
      const letter = GRADES[GRADES.length - 1 - Math.round(value)];
      return { value, observed, ...(letter && { letter }) };
    },
  },
  correction_rate: {
    label: "Corrected",
    explanation:
      "Passes on which a person wrote feedback, out of all composed passes. A grade alone is no correction.",
    ...OF_FINISHED,
    ...rate("corrected", "finished"),
  },
  revision_rate: {
    label: "Revised",
    explanation: "Briefs with more than one pass, out of all briefs.",
    whenEmpty: NO_BRIEFS,
    ...rate("revised", "briefs"),
  },
  seller_intervention_rate: {
    label: "Seller stepped in",
    explanation: "Passes that a person steered, adjusted or marked as human-led, out of all composed passes.",
    ...OF_FINISHED,
    ...rate("intervened", "finished"),
  },
  truth_drop_rate: {
    label: "Claims dropped",
    explanation: "Passes whose pitch lost a sentence for want of a source, out of all composed passes.",
    ...OF_FINISHED,
    ...rate("dropped_claim", "finished"),
  },
  feedback_agreement_rate: {
    label: "Judge agreement",
    explanation: "How often a person’s grade agrees with an automatic one.",
    ...unrecorded("rate", "No automatic judge grades a pass, so there is nothing to compare."),
  },
  agent_led_count: {
    label: "Agent-led",
    explanation:
      "Briefs whose response the agent led. Every response is agent-led until a person takes it over.",
    whenEmpty: NO_BRIEFS,
    kind: "count",
    facts: ["briefs", "human_led"],
    read: (sums) => ({
      value: count(sums, "briefs") - count(sums, "human_led"),
      observed: count(sums, "briefs"),
    }),
  },
  human_led_count: {
    label: "Human-led",
    explanation: "Briefs whose response a person steered, or marked as led by a human.",
    whenEmpty: NO_BRIEFS,
    ...counting("human_led", "briefs"),
  },
} as const satisfies Partial<Record<MetricName, Metric>>;
