import type { FigureContext } from "../dates/context";
import { describeDay } from "../dates/describe-day";
import { describeFlight, readFlight } from "../dates/read-flight";
import { readRespondBy } from "../dates/read-respond-by";
import { readingsOf } from "../figures/passages";
import type { Finding } from "../finding";
import { describeBudget, readBudget } from "../money/read-budget";
import type { Reading } from "../recognition";
import type { Structure } from "../structure/statement";
import { QUESTIONS, REASONS, type Doubt, type FigureField, type Figures } from "./figure";
import { doubtFromLaterTalk } from "./later-talk";
import { vetBudget } from "./vet-budget";
import { vetCurrency } from "./vet-currency";
import { vetDeadline } from "./vet-deadline";
import { vetFlight } from "./vet-flight";

function gate(found: Figures, structure: Structure, context: FigureContext): Figures {
  const vetted = <Value extends Reading["value"]>(
    field: FigureField,
    finding: Finding<Value>,
    describe: (value: Value) => string,
    vet: () => Doubt | undefined,
  ): Finding<Value> => {
    const { value, span } = finding;
    const doubt = value && span && (vet() ?? doubtFromLaterTalk(field, found, structure));
    if (!doubt) return finding;
    const readings = readingsOf(structure, [
      { label: describe(value), value, span },
      ...(doubt.rivals ?? []),
    ]);
    return { span, question: { field, text: `${QUESTIONS[field]} ${REASONS[doubt.reason]}`, readings } };
  };
  return {
    budget: vetted(
      "budget",
      found.budget,
      describeBudget,
      () => vetCurrency(found.budget, structure) ?? vetBudget(found.budget, structure, context.today),
    ),
    flight: vetted("flight", found.flight, describeFlight, () => vetFlight(found, structure, context)),
    respondBy: vetted("respondBy", found.respondBy, describeDay, () =>
      vetDeadline(found, structure, context),
    ),
  };
}

/** The budget, the flight and the deadline. Each is stated only if its reading passes the gate, and is else a question. */
export function readFigures(structure: Structure, context: FigureContext): Figures {
  const found = {
    budget: readBudget(structure, context),
    flight: readFlight(structure, context),
    respondBy: readRespondBy(structure, context),
  };
  return gate(found, structure, context);
}
