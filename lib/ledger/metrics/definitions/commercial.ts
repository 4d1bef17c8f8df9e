import { WIN_BASES, type WinBasis } from "../../vocabulary";
import type { MetricName } from "./names";
import { counting, meanOf, NO_BRIEFS, rate, totalOf, type Metric } from "./readings";

const WON = { outcome: ["closed_won"] };
const LOST = { outcome: ["closed_lost"] };
const OF_OFFERED = {
  leftOut: "no_offer_sent",
  whenEmpty: "No offer has gone out for this period’s briefs.",
  rows: { funnelStep: ["offered"] },
};
const OF_WINS = { whenEmpty: "Nothing has been won in this period.", rows: WON };

const bookedAs = (basis: WinBasis, label: string, explanation: string): Metric => ({
  label,
  explanation,
  whenEmpty: `No ${basis} money in this period.`,
  rows: WON,
  ...totalOf([basis], `${basis}_wins`),
});

export const COMMERCIAL = {
  offered_count: {
    label: "Offers sent",
    explanation: "Briefs with an offer that was delivered or shared, or that has since been won or lost.",
    whenEmpty: NO_BRIEFS,
    rows: { funnelStep: ["offered"] },
    ...counting("offered", "briefs"),
  },
  responded_count: {
    label: "Buyer responded",
    explanation: "Offers sent that the buyer answered with a refine, a media buy or a decision.",
    whenEmpty: NO_BRIEFS,
    rows: { funnelStep: ["responded"] },
    ...counting("responded", "briefs"),
  },
  won_count: {
    label: "Won",
    explanation: "Briefs with a won pass.",
    whenEmpty: NO_BRIEFS,
    rows: WON,
    ...counting("won", "briefs"),
  },
  lost_count: {
    label: "Lost",
    explanation: "Briefs that ended in a recorded loss. Silence is never a loss.",
    whenEmpty: NO_BRIEFS,
    rows: LOST,
    ...counting("lost", "briefs"),
  },
  won_turn_count: {
    label: "Passes won",
    explanation: "Passes that a won media buy, or a reported win, is tied to.",
    whenEmpty: NO_BRIEFS,
    among: "passes",
    rows: WON,
    ...counting("passes_won", "passes"),
  },
  lost_turn_count: {
    label: "Passes lost",
    explanation:
      "Passes that were reported lost, or whose media buys were all rejected or cancelled unspent.",
    whenEmpty: NO_BRIEFS,
    among: "passes",
    ...counting("passes_lost", "passes"),
  },
  turn_win_rate: {
    label: "Pass win rate",
    explanation: "Passes won, out of those won or lost.",
    whenEmpty: "No pass from this period is decided.",
    among: "passes",
    leftOut: "undecided",
    ...rate("passes_won", "passes_won", "passes_lost"),
  },
  buyer_response_rate: {
    label: "Buyer response rate",
    explanation: "Briefs whose buyer came back with a refine, a media buy or a decision, out of offers sent.",
    ...OF_OFFERED,
    ...rate("responded", "offered"),
  },
  acceptance_rate: {
    label: "Acceptance rate",
    explanation: "Offers sent that were won, out of all offers sent. Unlike the win rate, silence lowers it.",
    ...OF_OFFERED,
    ...rate("accepted", "offered"),
  },
  win_rate: {
    label: "Win rate",
    explanation:
      "Briefs won, out of those won or lost. Undecided briefs are left out: silence is never a loss.",
    whenEmpty: "No brief from this period is decided.",
    leftOut: "undecided",
    rows: { outcome: ["closed_won", "closed_lost"] },
    ...rate("won", "won", "lost"),
  },
  booked_budget: {
    label: "Booked",
    explanation:
      "Money won, with one total for each currency. Currencies are never converted or added together.",
    ...OF_WINS,
    ...totalOf([...WIN_BASES], "wins"),
  },
  average_booked_budget: {
    label: "Average win",
    explanation:
      "Money won, divided by the number of wins in that currency. A win is a media buy or a reported amount.",
    ...OF_WINS,
    ...meanOf([...WIN_BASES], "wins"),
  },
  booked_contracted: bookedAs(
    "contracted",
    "Contracted",
    "The budgets of accepted media buys with no delivery recorded.",
  ),
  booked_delivered: bookedAs("delivered", "Delivered", "The spend recorded as delivered on media buys."),
  booked_reported: bookedAs(
    "reported",
    "Reported",
    "Wins that a person recorded, with no media buy behind them.",
  ),
  stated_demand: {
    label: "Stated demand",
    explanation:
      "The budgets that briefs state, per currency. A range counts at its top, and a brief with no budget adds nothing.",
    whenEmpty: "No brief from this period states a budget.",
    leftOut: "no_budget",
    ...totalOf(["budget"], "budgets"),
  },
  lost_demand: {
    label: "Lost demand",
    explanation: "The stated budgets of lost briefs, per currency. A range counts at its top.",
    whenEmpty: "No lost brief from this period states a budget.",
    rows: LOST,
    ...totalOf(["lost_budget"], "lost_budgets"),
  },
  open_pipeline: {
    label: "Open pipeline",
    explanation:
      "The stated budgets of undecided briefs whose offer has gone out, per currency, those gone quiet included. A range counts at its top.",
    whenEmpty: "No open offer from this period has a stated budget.",
    rows: { outcome: ["pending"], funnelStep: ["offered"] },
    ...totalOf(["open_budget"], "open_budgets"),
  },
} as const satisfies Partial<Record<MetricName, Metric>>;
