import type { Channel } from "@/lib/brief/vocabulary";
import type { Document } from "@/lib/intake/documents/document";
import { budgetKey, budgetOptions, type Offered } from "./choose/budget-options";
import { cluesOf, type Option } from "./choose/choice";
import { weighDates } from "./choose/date-clues";
import { deadlineOptions } from "./choose/deadline-options";
import { flightKey, flightOptions } from "./choose/flight-options";
import { kindOptions } from "./choose/kind-options";
import { lengthsIn } from "./choose/lengths";
import { listOptions } from "./choose/list-options";
import { channelWords, marketWords } from "./choose/list-words";
import { partyOptions } from "./choose/party-options";
import { withVerdict } from "./choose/verdict";
import type { FigureContext } from "./dates/context";
import { isForResponse } from "./dates/read-respond-by";
import { readChannels } from "./facts/read-channels";
import { readMarkets } from "./facts/read-markets";
import { readSaid, type Said } from "./facts/said";
import type { Finding } from "./finding";
import type { Figures } from "./gate/figure";
import { readFigures } from "./gate/gate";
import { nameKey } from "./names/proper-names";
import { readParties } from "./names/read-parties";
import type { RecognisedFlight } from "./recognition";
import { readStructure } from "./structure/read-structure";
import type { Structure } from "./structure/statement";
import { fold, WORD_END, WORD_START } from "./wording";

/** What the rules make of a document, and every answer that a model could choose in its place. */
export interface Proposal {
  structure: Structure;
  statements: Said[];
  context: FigureContext;
  rules: Figures &
    Record<"advertiser" | "operator", Finding<string>> &
    Record<"countries" | "channels", Finding<string[]>>;
  options: {
    isBrief: Option<true>[];
    advertiser: Option<string>[];
    operator: Option<string>[];
    budget: Option<Offered>[];
    flight: Option<RecognisedFlight>[];
    respondBy: Option<string>[];
  };
  lists: { countries: Map<string, Option<string>[]>; channels: Map<Channel, Option<Channel>[]> };
}

/** Matches the names in folded text, so that "Texas Radio Supply" is neither a market nor a channel. */
function patternOf(names: (string | undefined)[]): RegExp | null {
  const escaped = names.flatMap((name) => (name ? fold(name).replace(/[^a-z0-9]+/g, "[^a-z0-9]{1,5}") : []));
  return escaped.length > 0 ? new RegExp(`${WORD_START}(?:${escaped.join("|")})${WORD_END}`, "g") : null;
}

/** Which facts were found, and whether the campaign is still to come. */
function summaryOf(rules: Proposal["rules"], structure: Structure, today: string): string[] {
  const found = Object.entries(rules).flatMap(([field, { value, question }]) =>
    (value ?? question) ? field : [],
  );
  const { start, end } = rules.flight.value ?? {};
  const { writtenOn } = structure;
  return [
    ...found.flatMap((field, count) => [`found ${field}`, `found ${count}`]),
    ...cluesOf({
      awaitsResponse: isForResponse(structure, rules.respondBy),
      hasBegun: Boolean(start && writtenOn && start < writtenOn),
      hasEnded: Boolean(end && end < (writtenOn ?? today)),
    }),
  ];
}

export function propose(document: Document, today: string): Proposal {
  const unnamed = readStructure(document);
  const statements = readSaid(unnamed);
  const parties = readParties(statements, unnamed);
  const { advertiser, operator } = parties;
  const names = patternOf([advertiser.value, operator.value]);
  const structure = { ...unnamed, names };
  const { markets: countries, addresses } = readMarkets(statements, names);
  const channels = readChannels(statements, names);
  const context = { markets: countries.value ?? [], addresses, ocr: document.ocr, today };
  const rules = { advertiser, operator, ...readFigures(structure, context), countries, channels };
  const [companies, dates, lengths] = [
    partyOptions(parties),
    weighDates(structure, context),
    lengthsIn(structure),
  ];
  return {
    structure,
    statements,
    context,
    rules,
    options: {
      isBrief: kindOptions(statements, summaryOf(rules, structure, today)),
      advertiser: withVerdict(companies, advertiser, nameKey),
      operator: withVerdict(companies, operator, nameKey),
      budget: withVerdict(budgetOptions(structure, context), rules.budget, budgetKey),
      flight: withVerdict(flightOptions(structure, dates, lengths), rules.flight, flightKey),
      respondBy: withVerdict(deadlineOptions(structure, dates, lengths), rules.respondBy, String),
    },
    lists: {
      countries: listOptions(statements, (said) => marketWords(said, names), countries),
      channels: listOptions(statements, (said) => channelWords(said, names), channels),
    },
  };
}
