import type { Channel } from "@/lib/brief/vocabulary";
import type { Span } from "@/lib/intake/documents/document";
import { describeDay } from "../dates/describe-day";
import { describeFlight } from "../dates/read-flight";
import { distinct } from "../figures/passages";
import type { Finding } from "../finding";
import type { Figures } from "../gate/figure";
import { readFigures } from "../gate/gate";
import { budgetFinding } from "../money/budget-finding";
import { describeBudget } from "../money/read-budget";
import { sameCompany } from "../names/proper-names";
import type { Proposal } from "../propose";
import { budgetKey } from "./budget-options";
import { ASK, NONE, YES, type Option } from "./choice";
import { flightKey } from "./flight-options";
import { decideFigure } from "./decide-figure";
import { rank, type Answer, type Weights } from "./rank";
import learnt from "./weights.json";

type Party = "advertiser" | "operator";
export type Chosen = keyof Proposal["options"] | keyof Proposal["lists"];

const WEIGHTS: Record<Chosen, Weights> = learnt;

function findingOf<Value>({ value, spans = [] }: Partial<Option<Value>> = {}): Finding<Value> {
  const [span, ...also] = distinct(spans, ({ start }) => `${start}`);
  return value !== undefined && span ? { value, span, also } : {};
}

/** The likeliest advertiser and agency that are not one company. Only the rules ask which of two is meant. */
function decideParties(
  ranked: Record<Party, Answer<string>[]>,
  rules: Record<Party, Finding<string>>,
): Record<Party, Finding<string>> {
  const shortlist = (party: Party): Answer<string>[] =>
    ranked[party].filter(({ key }, at) => key === NONE || (key !== ASK && at < 4));
  const [casting] = shortlist("advertiser")
    .flatMap((advertiser) => shortlist("operator").map((operator) => ({ advertiser, operator })))
    .filter(({ advertiser: { key }, operator }) => key === NONE || !sameCompany(key, operator.key))
    .sort((a, b) => b.advertiser.chance * b.operator.chance - a.advertiser.chance * a.operator.chance);
  return {
    advertiser: rules.advertiser.question ? rules.advertiser : findingOf(casting?.advertiser),
    operator: findingOf(casting?.operator),
  };
}

/** The markets or channels that are more likely wanted than not. */
function decideList<Code>(weights: Weights, lists: Map<Code, Option<Code>[]>): Finding<Code[]> {
  const wanted = [...lists].flatMap(([code, options]) => {
    const [best] = rank(weights, options);
    return best?.key === YES ? { code, spans: best.spans ?? [] } : [];
  });
  return findingOf({ value: wanted.map(({ code }) => code), spans: wanted.flatMap(({ spans }) => spans) });
}

/** A text with no fact at all is no brief, whatever its words. */
export function chanceOfBrief({ options, rules }: Proposal): number {
  if (Object.values(rules).every(({ value, question }) => !value && !question)) return 0;
  return rank(WEIGHTS.isBrief, options.isBrief).find(({ key }) => key === YES)?.chance ?? 0;
}

const asWritten = <Value>(value: Value, span: Span): { value: Value; span: Span } => ({ value, span });

function decideFigures(proposal: Proposal, markets: readonly string[]): Figures {
  const { options, rules, structure } = proposal;
  const context = { ...proposal.context, markets };
  // The markets settle a bare dollar sign.
  const isMoved = markets.toSorted().join() !== proposal.context.markets.toSorted().join();
  return {
    budget: decideFigure(
      {
        field: "budget",
        keyOf: budgetKey,
        describe: describeBudget,
        settle: (value, span) =>
          "passage" in value ? budgetFinding(value, span, structure, context) : asWritten(value, span),
      },
      rank(WEIGHTS.budget, options.budget),
      isMoved ? readFigures(structure, context).budget : rules.budget,
      structure,
    ),
    flight: decideFigure(
      { field: "flight", keyOf: flightKey, describe: describeFlight, settle: asWritten },
      rank(WEIGHTS.flight, options.flight),
      rules.flight,
      structure,
    ),
    respondBy: decideFigure(
      { field: "respondBy", keyOf: String, describe: describeDay, settle: asWritten },
      rank(WEIGHTS.respondBy, options.respondBy),
      rules.respondBy,
      structure,
    ),
  };
}

/** Each fact, as the learnt weights choose it from a document's options. */
export function decide(
  proposal: Proposal,
): Figures & Record<Party, Finding<string>> & { countries: Finding<string[]>; channels: Finding<Channel[]> } {
  const { options, lists, rules } = proposal;
  const parties = {
    advertiser: rank(WEIGHTS.advertiser, options.advertiser),
    operator: rank(WEIGHTS.operator, options.operator),
  };
  const countries = decideList(WEIGHTS.countries, lists.countries);
  return {
    ...decideParties(parties, rules),
    ...decideFigures(proposal, countries.value ?? []),
    countries,
    channels: decideList(WEIGHTS.channels, lists.channels),
  };
}
