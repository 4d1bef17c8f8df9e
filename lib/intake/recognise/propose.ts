import type { Document } from "@/lib/intake/documents/document";
import { budgetKey, budgetOptions } from "./choose/budget-options";
import { NONE, type Option } from "./choose/choice";
import { weighDates } from "./choose/date-clues";
import { deadlineOptions, flightKey, flightOptions } from "./choose/date-options";
import { listOptions, YES } from "./choose/list-options";
import { partyOptions } from "./choose/party-options";
import { withVerdict } from "./choose/verdict";
import { tagged, tokensOf, pairsOf } from "./choose/words-around";
import { isForResponse } from "./dates/read-respond-by";
import { placesIn } from "./facts/places-in";
import { namedChannels, readChannels } from "./facts/read-channels";
import { readKind } from "./facts/read-kind";
import { readMarkets } from "./facts/read-markets";
import { readSide, withLabel } from "./facts/read-side";
import { isSubject, readSaid, type Said } from "./facts/said";
import type { Finding } from "./finding";
import { readFigures } from "./gate/gate";
import { nameKey } from "./names/proper-names";
import { readParties } from "./names/read-parties";
import { readStructure } from "./structure/read-structure";
import { fold, WORD_END, WORD_START } from "./wording";

function patternOf(names: (string | undefined)[]): RegExp | null {
  const escaped = names.flatMap((name) => (name ? fold(name).replace(/[^a-z0-9]+/g, "[^a-z0-9]{1,5}") : []));
  return escaped.length > 0 ? new RegExp(`${WORD_START}(?:${escaped.join("|")})${WORD_END}`, "g") : null;
}

export function propose(document: Document, today: string) {
  const structure = readStructure(document);
  const statements = readSaid(structure);
  const parties = readParties(statements, structure);
  const { advertiser, operator } = parties;
  const names = patternOf([advertiser.value, operator.value]);
  const { markets, addresses } = readMarkets(statements, names);
  const context = { markets: markets.value ?? [], addresses, ocr: document.ocr, today };
  const named = { ...structure, names };
  const figures = readFigures(named, context);
  const channels = readChannels(statements, names);
  const main = { advertiser, ...figures, countries: markets, channels };
  const { start, end } = main.flight.value ?? {};
  const has = ({ value, question }: Finding<unknown>): boolean => Boolean(value ?? question);
  const endedBy = (day: string | null): boolean => Boolean(end && day && end < day);
  const found = {
    facts: Object.values(main).filter(has).length,
    hasDeadline: has(main.respondBy),
    awaitsResponse: isForResponse(named, main.respondBy),
    hasBegun: Boolean(start && structure.writtenOn && start < structure.writtenOn),
    isOver: endedBy(structure.writtenOn),
    hasEnded: endedBy(structure.writtenOn ?? today),
  };
  const kind = readKind(statements, { names, ...found });
  const dates = weighDates(named, context);
  const party = partyOptions(parties);
  const spoken = statements.filter((said) => said.role !== "header" || isSubject(said));
  const nameless = (said: Said, text: string): string =>
    names
      ? [...said.plain.matchAll(names)].reduce(
          (t, m) => t.slice(0, m.index) + "_".repeat(m[0].length) + t.slice(m.index + m[0].length),
          text,
        )
      : text;
  const words = tokensOf(spoken.slice(0, 200).map(withLabel).join("\n")).slice(0, 400);
  const newest = tokensOf(
    spoken
      .filter((s) => s.message === 0 && s.role === "body")
      .slice(0, 20)
      .map(withLabel)
      .join("\n"),
  ).slice(0, 60);
  const kindClues = [
    ...new Set([
      ...tagged("doc", [...words, ...pairsOf(words)]),
      ...tagged("title", words.slice(0, 10)),
      ...tagged("new", newest),
    ]),
  ];
  const kindFacts = [
    "any",
    ...Object.entries({ ...found, ...readSide(statements) }).map(
      ([k, v]) => `${k}=${typeof v === "number" ? Math.min(v, 6) : v}`,
    ),
    ...Object.entries(main).map(([k, v]) => `${k} ${has(v)}`),
    ...new Set(statements.map((s) => `field ${s.field}`)),
  ];
  return {
    rules: { ...main, operator, kind },
    named,
    context,
    statements,
    options: {
      isBrief: [
        { key: NONE, parts: [] },
        {
          key: YES,
          parts: [
            ["is", kindClues],
            ["facts", kindFacts],
            ["verdict", [`${kind.kind} ${kind.isDoubtful}`]],
          ],
        },
      ] as Option<never>[],
      advertiser: withVerdict(party, advertiser, nameKey),
      operator: withVerdict(party, operator, nameKey),
      budget: withVerdict(budgetOptions(named), figures.budget, budgetKey),
      flight: withVerdict(flightOptions(named, dates), figures.flight, flightKey),
      respondBy: withVerdict(deadlineOptions(named, dates), figures.respondBy, String),
    },
    lists: {
      channels: listOptions(
        spoken,
        (said) =>
          namedChannels(nameless(said, said.plain)).map(({ start, end, channels, kind }) => ({
            start,
            end,
            codes: channels,
            kind,
          })),
        channels,
      ),
      countries: listOptions(
        spoken,
        (said) =>
          placesIn(said, nameless(said, said.text)).map(({ start, end, places, minor }) => ({
            start,
            end,
            codes: [...new Set(places.flatMap((p) => p.countries))],
            kind: `${places[0].local} ${places[0].adjective} ${minor} ${places.length > 1}`,
          })),
        markets,
      ),
    },
  };
}
