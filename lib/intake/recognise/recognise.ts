import type { Document } from "@/lib/intake/documents/document";
import { askAboutFigures } from "./ask-about-figures";
import { isForResponse } from "./dates/read-respond-by";
import { readAudience, readCategory, readObjective, readRequirements } from "./facts/read-aims";
import { readChannels } from "./facts/read-channels";
import { readKind } from "./facts/read-kind";
import { readMarkets } from "./facts/read-markets";
import { readSaid } from "./facts/said";
import type { Finding } from "./finding";
import { readFigures } from "./gate/gate";
import { readParties } from "./names/read-parties";
import { FACT_FIELDS, type FactField, type Recognition } from "./recognition";
import { readStructure } from "./structure/read-structure";
import { textOf } from "./structure/statement";
import { fold, WORD_END, WORD_START } from "./wording";

type Findings = { [Field in FactField]?: Finding<NonNullable<Recognition[Field]>> };

/** Matches the names in folded text, so that "Texas Radio Supply" is neither a market nor a channel. */
function patternOf(names: (string | undefined)[]): RegExp | null {
  const escaped = names.flatMap((name) => (name ? fold(name).replace(/[^a-z0-9]+/g, "[^a-z0-9]{1,5}") : []));
  return escaped.length > 0 ? new RegExp(`${WORD_START}(?:${escaped.join("|")})${WORD_END}`, "g") : null;
}

function report(document: Document, found: Findings): Omit<Recognition, "isBrief" | "kind" | "language"> {
  const questions = FACT_FIELDS.flatMap((field) => found[field]?.question ?? []);
  const [evidence, spans]: [Recognition["evidence"], Recognition["spans"]] = [{}, {}];
  for (const field of FACT_FIELDS) {
    const { value, span, also = [] } = found[field] ?? {};
    if (value === undefined || !span) continue;
    evidence[field] = textOf(document, span);
    spans[field] = [span, ...also].map(({ start, end }) => ({ start, end }));
  }
  return {
    advertiser: found.advertiser?.value ?? null,
    operator: found.operator?.value ?? null,
    budget: found.budget?.value ?? null,
    flight: found.flight?.value ?? null,
    respondBy: found.respondBy?.value ?? null,
    countries: found.countries?.value ?? [],
    channels: found.channels?.value ?? [],
    objective: found.objective?.value ?? null,
    audience: found.audience?.value ?? null,
    requirements: found.requirements?.value ?? [],
    category: found.category?.value ?? null,
    ask: questions.map(({ field }) => field),
    questions,
    evidence,
    spans,
  };
}

/** The facts of a brief, each with its quote. A document that is no brief has none. */
export function recognise(document: Document, { today }: { today: string }): Recognition {
  const structure = readStructure(document);
  const statements = readSaid(structure);
  const body = statements.filter(({ role }) => role === "body").sort((a, b) => a.message - b.message);
  const { advertiser, operator } = readParties(statements, structure);
  const names = patternOf([advertiser.value, operator.value]);
  const { markets, addresses } = readMarkets(statements, names);
  const context = { markets: markets.value ?? [], addresses, ocr: document.ocr, today };
  const named = { ...structure, names };
  const main = {
    advertiser,
    ...readFigures(named, context),
    countries: markets,
    channels: readChannels(statements, names),
  };
  const { start, end } = main.flight.value ?? {};
  const has = ({ value, question }: Finding<unknown>): boolean => Boolean(value ?? question);
  const endedBy = (day: string | null): boolean => Boolean(end && day && end < day);
  const { kind, isDoubtful } = readKind(statements, {
    names,
    facts: Object.values(main).filter(has).length,
    hasDeadline: has(main.respondBy),
    awaitsResponse: isForResponse(named, main.respondBy),
    hasBegun: Boolean(start && structure.writtenOn && start < structure.writtenOn),
    isOver: endedBy(structure.writtenOn),
    hasEnded: endedBy(structure.writtenOn ?? today),
  });
  const isBrief = kind === "brief";
  const found: Findings = {
    ...main,
    operator,
    objective: readObjective(body),
    audience: readAudience(body),
    requirements: readRequirements(body),
    category: readCategory(body),
  };
  const read = { isBrief, kind, language: structure.language, ...report(document, isBrief ? found : {}) };
  return isDoubtful
    ? askAboutFigures(read, document.text, (name, spans) => ({
        text: `This document may not be a brief. Is this the ${name}?`,
        span: spans[0],
      }))
    : read;
}
