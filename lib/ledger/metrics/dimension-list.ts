// What the figures can be grouped and filtered by. Pages import this file, so it imports nothing.

export interface DimensionInfo {
  label: string;
  explanation: string;
  /** What the group with no value is called. */
  none?: string;
}

const NOT_STATED = "Not stated";
const SEVERAL = "An exchange can fall in several groups, and counts whole in each.";
const BY_PASS =
  "An exchange counts whole in the group of each of its passes, so it can fall in several. A metric of passes counts only those in the group.";

const unused = (label: string, why: string): DimensionInfo => ({
  label,
  explanation: `Always null: ${why}.`,
  none: "None",
});

/** A range selects these, so they have no filter. */
export const PERIODS = {
  date: { label: "Day", explanation: "The day in the query’s time zone, as YYYY-MM-DD." },
  week: { label: "Week", explanation: "The Monday that starts the week, as YYYY-MM-DD." },
  month: { label: "Month", explanation: "The calendar month, as YYYY-MM." },
} as const satisfies Record<string, DimensionInfo>;

const ATTRIBUTES = {
  advertiser: { label: "Advertiser", explanation: "The brand.", none: "Advertiser not supplied" },
  operator: {
    label: "Operator",
    explanation: "Who buys for the brand.",
    none: "Buying operator not supplied",
  },
  buyer: {
    label: "Buyer",
    explanation: "The operator, or the calling agent where the brief names no operator.",
    none: NOT_STATED,
  },
  category: {
    label: "Sector",
    explanation: "As the brief states it, or as a person set it on the advertiser.",
    none: NOT_STATED,
  },
  owner: { label: "Owner", explanation: "The id of the person who owns the row now.", none: "Unassigned" },
  origin: { label: "Origin", explanation: "How the brief arrived." },
  purpose: { label: "Purpose", explanation: "Only `live`, unless the filter names others." },
  outcome: { label: "Result", explanation: "`pending`, `closed_won` or `closed_lost`." },
  loss_reason: {
    label: "Loss reason",
    explanation: "Why a lost exchange was lost, in lower case and with single spaces. Null for any other.",
    none: "No reason given",
  },
  funnel_step: {
    label: "Funnel step",
    explanation: `Each step that the exchange has reached: \`received\`, \`answered\`, \`offered\`, \`responded\` and \`won\`. ${SEVERAL}`,
  },
  response_time: {
    label: "Response time",
    explanation:
      "How long the first answer took: `under_1s`, `under_1m`, `under_1h`, `under_1d` or `over_1d`.",
    none: "Not answered",
  },
  market: { label: "Market", explanation: `Each country that the brief names. ${SEVERAL}`, none: NOT_STATED },
  channel: {
    label: "Channel",
    explanation: `Each channel that the brief names. ${SEVERAL}`,
    none: NOT_STATED,
  },
  currency: {
    label: "Currency",
    explanation:
      "The currency of the budget, and of any money won. An exchange can fall in several groups, each with only its own currency’s money.",
    none: NOT_STATED,
  },
  flight_month: {
    label: "Flight month",
    explanation:
      "Each month of the flight, as YYYY-MM. The flight is that of the exchange’s media buys, or else the brief’s, and is cut at three years. An exchange counts in each month, but its money is spread over them by days, and the parts add up to exactly the whole.",
    none: "No flight dates",
  },
  location: { label: "Location", explanation: "The location in a quick brief’s preset.", none: NOT_STATED },
  quick_preset: { label: "Preset", explanation: "The preset that a quick brief came from.", none: "None" },
  material: {
    label: "Source material",
    explanation: "The id of the Library material that the brief came from.",
    none: "None",
  },
  selected_posture: { label: "Posture", explanation: `The posture of a pass. ${BY_PASS}`, none: "None" },
  playbook_version: {
    label: "Playbook version",
    explanation: `The version that a pass was composed with. ${BY_PASS}`,
    none: "No Playbook",
  },
  response_state: { label: "Response state", explanation: `How a pass ended. ${BY_PASS}` },
  product: {
    label: "Product",
    explanation: `The id of each product that a pass offered. ${BY_PASS}`,
    none: "No offer",
  },
  ingredient: {
    label: "Ingredient",
    explanation: `Each record that fed a pass, as \`type:id\`. Its filter also takes a type alone. ${BY_PASS}`,
    none: "None",
  },
  unmet_reason: {
    label: "Unmet because",
    explanation: `Each kind of gap that the engine recorded on a pass. An empty answer with no gap is \`declined\` or \`no_match\`. ${BY_PASS}`,
    none: "Nothing unmet",
  },
  unmet_ask: {
    label: "Unmet ask",
    explanation: `What each gap asked for, as \`kind:words\`. Its filter also takes a kind alone. ${BY_PASS}`,
    none: "Nothing unmet",
  },
  response_recipe_version: unused("Recipe version", "the engine has no recipes beside the Playbook"),
  model_version: unused("Model version", "no language model composes a pass"),
  judge_version: unused("Judge version", "no automatic judge grades a pass"),
  evaluation_state: unused("Evaluation state", "no automatic judge grades a pass"),
  cache_mode: unused("Cache mode", "there is no cache of responses"),
} as const satisfies Record<string, DimensionInfo>;

export type PeriodName = keyof typeof PERIODS;
export type AttributeName = keyof typeof ATTRIBUTES;
export type DimensionName = PeriodName | AttributeName;

export const DIMENSIONS: Record<DimensionName, DimensionInfo> = { ...PERIODS, ...ATTRIBUTES };
export const DIMENSION_NAMES = Object.keys(DIMENSIONS) as [DimensionName, ...DimensionName[]];
export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as AttributeName[];

export const isPeriod = (name: string): name is PeriodName => Object.hasOwn(PERIODS, name);

type Camel<Name> = Name extends `${infer Head}_${infer Rest}` ? `${Head}${Capitalize<Camel<Rest>>}` : Name;
export type FilterName = Camel<AttributeName>;

/** A dimension's filter has its name in camel case. */
export function filterNameOf(name: AttributeName): FilterName {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) as FilterName;
}

/** Null stands for "no value". An empty list filters nothing. */
export type Filters = { [Name in FilterName]?: readonly (string | number | null)[] | undefined };

export const FUNNEL_STEPS = ["received", "answered", "offered", "responded", "won"] as const;
export type FunnelStep = (typeof FUNNEL_STEPS)[number];
export const FUNNEL_STEP_LABELS: Record<FunnelStep, string> = {
  received: "Received",
  answered: "Answered",
  offered: "Offer sent",
  responded: "Buyer responded",
  won: "Won",
};

/** From fastest to slowest. */
export const RESPONSE_TIME_LABELS = {
  under_1s: "Under a second",
  under_1m: "A second to a minute",
  under_1h: "A minute to an hour",
  under_1d: "An hour to a day",
  over_1d: "A day or more",
} as const;

export const UNMET_REASON_LABELS = {
  subject: "Subject not covered",
  channel: "Channel not offered",
  market: "Market not covered",
  format: "Format not offered",
  currency: "No price in that currency",
  flight: "Not available for the flight",
  audience: "Audience not offered",
  budget: "Budget does not fit",
  capacity: "Not enough inventory",
  price: "Target price not met",
  measurement: "Measurement not offered",
  requirement: "Another requirement not met",
  declined: "Declined",
  no_match: "Nothing relevant on sale",
} as const;
