import fc from "fast-check";
import type { Desk } from "../desk";
import type { Cost, Facts } from "../facts";
import type { Message } from "../message";
import type { RuleMatch, Ruling, StandingRule } from "../verdict";
import { REQUEST_TYPES, RULED_CATEGORIES, type RuledCategory } from "../vocabulary";
import type { Case } from "./case";

export const NOW = new Date("2027-03-01T15:00:00Z");
export const hoursOn = (hours: number): string => new Date(NOW.getTime() + hours * 3_600_000).toISOString();

export const DESK: Desk = {
  ownerId: "owner",
  signature: "Ada Okafor",
  timeZone: "America/New_York",
  pressContactId: "press",
  routes: [],
  interests: [],
  knownSenders: [],
  unknownSenderBecomes: "ask",
  audience: ["media buyers"],
  goals: ["Grow our newsletter audience"],
  againstGoals: ["tobacco"],
  reachThreshold: 400,
  costLimit: { amount: "1000.00", currency: "USD" },
  weights: { fit: 1, reach: 1, cost: 1, effort: 1, strategy: 1, date: 1 },
  vetoes: ["cost", "date"],
  ownCriteria: [],
  yesFrom: 9,
  maybeFrom: 6,
  slots: [-24, 48, 24].map((hours) => ({ start: hoursOn(hours), minutes: 30 })),
  platformNotes: [],
  noteStaleAfterDays: 90,
  ruleReviewAfterDays: 120,
  rulePolicyFrom: 3,
  replyWithinDays: 5,
};

const MESSAGE: Message = {
  name: "Noor Haddad",
  organization: "Quillon",
  replyTo: null,
  subject: null,
  text: "Would you speak at our summit?",
  attachments: [],
  receivedAt: null,
  source: "paste",
};

const FACTS: Facts = {
  type: "talk",
  typeSure: true,
  typeQuote: null,
  name: null,
  organization: null,
  ask: MESSAGE.text,
  offer: null,
  where: null,
  when: null,
  audience: null,
  reach: null,
  cost: null,
  effortHours: null,
  deadline: null,
  contract: null,
  invoice: null,
  unclear: [],
};

export const WHEN = {
  value: { start: "2027-05-04", end: "2027-05-04", startTime: null, endTime: null, timeZone: null },
  quote: "on 4 May",
};

export type Changes = Partial<Omit<Case, "message" | "facts" | "desk">> & {
  message?: Partial<Message>;
  facts?: Partial<Facts>;
  desk?: Partial<Desk>;
};

/** A talk that states nothing, at a desk with the default rule. */
export function caseOf({ message, facts, desk, ...rest }: Changes = {}): Case {
  return {
    message: { ...MESSAGE, ...message },
    facts: { ...FACTS, ...facts },
    desk: { ...DESK, ...desk },
    rules: [],
    ruling: null,
    known: false,
    dateCheck: { status: "not_checked", detail: null },
    receivedAt: NOW,
    now: NOW,
    ...rest,
  };
}

export function rulingOf(category: RuledCategory, ruledAt = hoursOn(-240)): Ruling {
  const personId = category === "route" ? "colleague" : null;
  return { id: `ruling ${category}`, category, personId, note: "A private note.", ruledAt };
}

export function ruleOf(category: RuledCategory, match: Partial<RuleMatch>): StandingRule {
  return {
    id: `rule ${category} ${JSON.stringify(match)}`,
    match: { name: null, organization: null, type: null, terms: [], ...match },
    ruling: rulingOf(category),
  };
}

const TERMS = ["casino", "newsletter", "backlink", "tobacco"];
const ASKS = [
  "Would you speak at our summit?",
  "Could we meet on Friday at 4:45 pm?",
  "Are you free for a call at 11am or 16:20?",
  "9:15 tomorrow?",
  ...TERMS.map((term) => `Can I tell you about our ${term} work?`),
];
const REMARKS = TERMS.flatMap((term) => [
  `We sell ${term}s.`,
  `This is not about ${term}s.`,
  `I read your ${term} piece.`,
]);

const rarely = <Value>(value: fc.Arbitrary<Value>): fc.Arbitrary<Value | null> =>
  fc.oneof({ weight: 9, arbitrary: fc.constant(null) }, value);
const often = <Value>(value: fc.Arbitrary<Value>): fc.Arbitrary<Value | null> =>
  fc.option(value, { freq: 3 });
const said = <Value>(value: fc.Arbitrary<Value>) =>
  fc.record({ value, quote: fc.constant("as they put it") });
const few = <Value>(value: fc.Arbitrary<Value>): fc.Arbitrary<Value[]> => fc.array(value, { maxLength: 2 });
const type = fc.constantFrom(...REQUEST_TYPES);
const covers = {
  id: fc.uuid(),
  label: fc.constant("Saved label"),
  types: few(type),
  terms: few(fc.constantFrom(...TERMS)),
};
const category = fc.constantFrom(...RULED_CATEGORIES);
const weight = fc.integer({ min: 0, max: 3 });

const cost = fc.oneof(
  fc.constantFrom<Cost>({ kind: "free" }, { kind: "paid_to_us" }, { kind: "unstated" }),
  fc.record({
    kind: fc.constant("stated" as const),
    amount: fc.nat(2_000).map(String),
    currency: fc.constantFrom("USD", "USD", "EUR", null),
  }),
);

export const anyCase: fc.Arbitrary<Case> = fc
  .record({
    ask: fc.constantFrom(...ASKS),
    remarks: few(fc.oneof(fc.constantFrom(...REMARKS), fc.string({ unit: "grapheme" }))),
    subject: often(fc.constantFrom(...ASKS)),
    facts: fc.record({
      type,
      typeSure: fc.constantFrom(true, true, false),
      when: often(fc.constant(WHEN)),
      audience: often(fc.constantFrom("media buyers", "fashion buyers", "dentists")),
      reach: often(said(fc.nat(800))),
      cost: often(said(cost)),
      effortHours: often(said(fc.nat(30))),
      deadline: rarely(said(fc.integer({ min: -50, max: 150 }).map(hoursOn))),
      contract: rarely(fc.constant("the contract is attached")),
      invoice: rarely(fc.constant("our invoice")),
      unclear: rarely(fc.constantFrom(...(["when", "reach", "cost", "effort", "deadline"] as const))).map(
        (fact) => (fact ? [{ fact, quote: "one or the other" }] : []),
      ),
    }),
    desk: fc.record({
      interests: few(
        fc.record({ ...covers, wanted: fc.boolean(), becomes: fc.constantFrom("engage", "meet") }),
      ),
      routes: few(fc.record({ ...covers, personId: fc.constantFrom("sam", "priya") })),
      unknownSenderBecomes: fc.constantFrom("ask", "decline"),
      weights: fc.record({
        fit: weight,
        reach: weight,
        cost: weight,
        effort: weight,
        strategy: weight,
        date: weight,
      }),
      maybeFrom: fc.integer({ min: 1, max: 10 }),
      yesFrom: fc.integer({ min: 11, max: 16 }),
      slots: fc.array(
        fc.record({ start: fc.integer({ min: -99, max: 200 }).map(hoursOn), minutes: fc.constant(30) }),
      ),
    }),
    rules: few(
      fc
        .tuple(
          category,
          fc.record({ organization: rarely(fc.constant("quillon")), type: often(type), terms: covers.terms }),
        )
        .map(([ruled, match]) => ruleOf(ruled, match)),
    ),
    ruling: rarely(category.map((ruled) => rulingOf(ruled))),
    known: fc.boolean(),
    dateCheck: fc.record({
      status: fc.constantFrom("free", "soft", "fixed", "not_checked"),
      detail: fc.constant("Dentist, 4 May 2027, 08:10–08:50"),
    }),
  })
  .map(({ ask, remarks, subject, facts, ...rest }) =>
    caseOf({ ...rest, message: { subject, text: [...remarks, ask].join("\n\n") }, facts: { ...facts, ask } }),
  );
