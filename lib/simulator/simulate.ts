import { askOf } from "@/lib/brief/facts";
import type { Catalog } from "@/lib/catalog/catalog";
import { LEFT_OUT_LABELS } from "@/lib/compose/reasons";
import type { Composition, Declaration } from "@/lib/compose/types";
import { formatUnitPrice } from "@/lib/money/format";
import { answerOf } from "./answer";
import { compareAnswers } from "./compare-answers";
import { asDraft, runScenario, type Scenario } from "./scenario";
import type { Simulation } from "./shapes";

export interface Variant {
  label: string;
  declaration: Declaration;
}

/** The scenario's baseline and its variants, each with how it differs. */
export function simulate(
  asked: Scenario,
  catalog: Catalog,
  variants: readonly Variant[],
  original: Simulation["original"],
): Simulation {
  const { scenario, unconverted } = asDraft(asked, catalog);
  const { budget } = scenario;
  const baseline = answerOf(runScenario(scenario, catalog), budget);
  return {
    brief: describeBrief(scenario),
    original,
    unconverted,
    baseline: {
      answer: baseline,
      difference: original && !unconverted ? compareAnswers(original.answer, baseline) : null,
    },
    variants: variants.map(({ label, declaration }) => {
      const composition = runScenario(scenario, catalog, declaration);
      const answer = answerOf(composition, budget);
      const unmet = unmetParts(declaration, composition);
      return { label, answer, difference: compareAnswers(baseline, answer), unmet };
    }),
  };
}

export function describeBrief({ steps: [first, ...later], buyer, budget }: Scenario): Simulation["brief"] {
  return {
    text: askOf(first.brief),
    refinements: later.flatMap(({ brief }) => askOf(brief) ?? []),
    advertiser: buyer.brand,
    budget,
    asOf: (later.at(-1) ?? first).at.toISOString(),
  };
}

export function unmetParts({ floorCpm }: Declaration, { considered, lines }: Composition): string[] {
  const { heldAtFloor = [], requiredLeftOut = [] } = considered;
  const floorIsIdle =
    floorCpm &&
    lines.length > 0 &&
    !lines.some(({ price }) => price.model === "cpm" && price.currency === floorCpm.currency);
  return [
    ...heldAtFloor.map(
      ({ name, asked, floor }) =>
        `${name} is held at its floor of ${formatUnitPrice(floor)}, not ${formatUnitPrice(asked)}.`,
    ),
    ...requiredLeftOut.map(
      ({ name, reason }) => `${name} is required but left out. ${LEFT_OUT_LABELS[reason] ?? reason}.`,
    ),
    ...(floorIsIdle ? [`The floor applies to nothing: no product has a CPM in ${floorCpm.currency}.`] : []),
  ];
}
