import type { Document } from "@/lib/intake/documents/document";
import { askAboutFigures } from "./ask-about-figures";
import { chanceOfBrief, decide } from "./choose/decide";
import { isMediaKit } from "./choose/kind-options";
import { readAudience, readCategory, readObjective, readRequirements } from "./facts/read-aims";
import type { Finding } from "./finding";
import { propose } from "./propose";
import { FACT_FIELDS, type FactField, type Recognition } from "./recognition";
import { textOf } from "./structure/statement";

type Findings = { [Field in FactField]?: Finding<NonNullable<Recognition[Field]>> };

/** The chance at which a document is taken for a brief, and at which its figures are no longer all asked about. */
const BRIEF = { likely: 0.5, sure: 0.75 };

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
  const proposal = propose(document, today);
  const {
    statements,
    structure: { language },
  } = proposal;
  const chance = chanceOfBrief(proposal);
  if (chance < BRIEF.likely)
    return {
      isBrief: false,
      kind: isMediaKit(statements) ? "media_kit" : "other",
      language,
      ...report(document, {}),
    };

  const body = statements.filter(({ role }) => role === "body").sort((a, b) => a.message - b.message);
  const found: Findings = {
    ...decide(proposal),
    objective: readObjective(body),
    audience: readAudience(body),
    requirements: readRequirements(body),
    category: readCategory(body),
  };
  const read: Recognition = { isBrief: true, kind: "brief", language, ...report(document, found) };
  return chance < BRIEF.sure
    ? askAboutFigures(read, document.text, (name, spans) => ({
        text: `This document may not be a brief. Is this the ${name}?`,
        span: spans[0],
      }))
    : read;
}
