import { createHash } from "node:crypto";
import type { Channel } from "@/lib/brief/vocabulary";
import type { Catalog } from "@/lib/catalog/catalog";
import { STATEMENT_LENGTH_MAX } from "@/lib/catalog/marketing-input";
import { anywhere, fold } from "../recognise/wording";
import type { Claim } from "./claim";
import { type Kind, type Mention, only, type Passage } from "./mention";
import { listOf } from "./setting";

const SCOPE_MAX = 50;
const NO_PRICES = "Prices stay out of pitches: one could go stale or contradict a quote.";
const DEAL =
  anywhere(`(is|are|for) free, free of charge, no (extra )?(cost|charge), discount(s|ed)?, cheap(er|est)?,
  half price, ([0-9]*%|percent) off, v?cpms?, cpc, cpcv, tkp, rabatt, kostenlos, gratuite?s?, gratis`);

export const speaksOfPrice = (words: string): boolean => /\p{Sc}/u.test(words) || DEAL.test(fold(words));

const contextOf = ({ clauses }: Passage): Passage["clauses"][number]["context"] =>
  clauses.flatMap(({ context }) => context);
const besidesPrice = (claims: readonly Claim[]): Claim[] => claims.filter(({ kind }) => kind !== "price");

/** The same words about the same things are one item, whichever file they came in. */
export function sellingPointId(passage: Passage): string {
  const words = [passage.quote, ...contextOf(passage).map(({ label }) => label)].join("\n").toLowerCase();
  return `marketing_${createHash("sha256").update(words).digest("hex").slice(0, 32)}`;
}

/** Why a passage with these claims cannot become a selling point, if it cannot. */
export function obstacleTo(claims: readonly Claim[]): string | null {
  const unbacked = claims.filter(({ verdict }) => verdict !== "backed").map(({ label }) => `“${label}”`);
  if (unbacked.length > 0)
    return `It cannot go into marketing while it says ${listOf(unbacked)}, which is not backed.`;
  // Without its price, "Podcasts from $18" says nothing worth a pitch.
  const priced = claims.some(({ kind }) => kind === "price");
  return priced && besidesPrice(claims).every(({ kind }) => kind === "channel") ? NO_PRICES : null;
}

/** Why a person's own words for a passage cannot go into a pitch, if they cannot. */
export function obstacleToWords(
  statement: string,
  claims: readonly Claim[],
  reworded: readonly Claim[],
): string | null {
  const priced = reworded.some(({ kind }) => kind === "price") || speaksOfPrice(statement);
  return obstacleTo(claims) ?? (priced ? NO_PRICES : obstacleTo([...claims, ...reworded]));
}

/** A bullet or a row as words that a buyer can read alone: a sentence for each thing that it is about. */
function sentencesOf({ clauses }: Passage): string {
  const labels = (mentions: Mention[], ...kinds: Kind[]): string[] => [
    ...new Set(only(mentions, ...kinds).map(({ label }) => label)),
  ];
  const saidOf = new Map<string, Mention[]>();
  for (const { said, context } of clauses) {
    const names = labels(context, "product", "title");
    const markets = listOf(labels(context, "market"));
    const opening = [
      names.length === 0 ? "We offer" : `${listOf(names)} ${names.length === 1 ? "offers" : "offer"}`,
      ...(only(context, "product").length > 0
        ? []
        : [...labels(context, "subject"), listOf(labels(context, "channel"))]),
      markets ? `advertising in ${markets}` : "advertising",
    ]
      .filter(Boolean)
      .join(" ");
    saidOf.set(opening, [...(saidOf.get(opening) ?? []), ...said]);
  }
  const sentences = [...saidOf].map(([opening, said]) => {
    const [formats, audiences] = [listOf(labels(said, "format")), listOf(labels(said, "audience"))];
    const details = [
      formats && `${formats} ads`,
      audiences && `targeting of ${audiences}`,
      ...labels(said, "reach"),
    ].filter(Boolean);
    return details.length > 0 ? `${opening} with ${listOf(details)}` : opening;
  });
  return sentences.join(". ");
}

function titleOf(passage: Passage, claims: readonly Claim[]): string {
  const named = only(contextOf(passage), "product", "title", "subject");
  const name = listOf(
    (named.length > 0 ? named : only(contextOf(passage), "channel")).map(({ label }) => label),
  );
  const facts = besidesPrice(claims).flatMap(({ label }) => (name.includes(label) ? [] : label));
  return [name, listOf(facts)].filter(Boolean).join(": ");
}

/** The kit's own sentence where it can stand in a pitch, or else its claims without the price. */
export function suggestStatement(passage: Passage, claims: readonly Claim[]): string {
  const asWritten =
    passage.sentence &&
    passage.quote.length <= STATEMENT_LENGTH_MAX &&
    // No share is ever backed, so one that is left is a promise that nothing checked.
    !passage.quote.includes("%") &&
    !speaksOfPrice(passage.quote) &&
    claims.every(({ kind }) => kind !== "price");
  if (asWritten) return passage.quote;
  return `${sentencesOf(passage).slice(0, STATEMENT_LENGTH_MAX - 1)}.`;
}

interface Grounds {
  title: string;
  evidence: string;
  bundleIds: string[];
  channels: Channel[];
  countries: string[];
}

/** It applies to the products that back all of its claims or, when it lists several things, any of them. */
export function groundsOf(passage: Passage, claims: readonly Claim[], { version }: Catalog): Grounds {
  const kept = besidesPrice(claims);
  const backing = kept.map(
    ({ records }) => new Set(records.flatMap(({ type, id }) => (type === "bundle" ? id : []))),
  );
  const any = [...new Set(backing.flatMap((ids) => [...ids]))];
  const all = any.filter((id) => backing.every((ids) => ids.has(id)));
  const lines = kept.map(
    ({ label, reason, records }) =>
      `${label}: ${reason} (${listOf(records.slice(0, 8).map(({ name }) => name))})`,
  );
  const countries = only(contextOf(passage), "market").flatMap((market) => market.countries);
  const ids = all.length > 0 ? all : any;
  // The first few of thousands would hardly ever be pitched, so a claim that names none goes by its channels.
  const general =
    ids.length > SCOPE_MAX && only(contextOf(passage), "product", "title", "subject").length === 0;
  const channels = only(contextOf(passage), "channel").flatMap((mention) => mention.channels);
  return {
    title: titleOf(passage, claims).slice(0, 120).toWellFormed(),
    evidence: [`The kit says: “${passage.quote}”`, `Checked against catalog version ${version}.`, ...lines]
      .join("\n")
      .slice(0, 4_000)
      .toWellFormed(),
    bundleIds: general ? [] : ids.slice(0, SCOPE_MAX),
    channels: general ? [...new Set(channels)] : [],
    countries: [...new Set(countries)].slice(0, SCOPE_MAX),
  };
}
