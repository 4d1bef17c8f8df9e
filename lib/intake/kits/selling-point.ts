import { createHash } from "node:crypto";
import type { Catalog } from "@/lib/catalog/catalog";
import { STATEMENT_LENGTH_MAX } from "@/lib/catalog/marketing-input";
import type { Claim } from "./claim";
import { only, type Passage } from "./mention";
import { listOf } from "./setting";

const SCOPE_MAX = 50;
export const NO_PRICES = "Prices stay out of pitches: one could go stale or contradict a quote.";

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
    claims.every(({ kind }) => kind !== "price");
  return asWritten ? passage.quote : `${titleOf(passage, claims).slice(0, STATEMENT_LENGTH_MAX - 1)}.`;
}

interface Grounds {
  title: string;
  evidence: string;
  bundleIds: string[];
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
  return {
    title: titleOf(passage, claims).slice(0, 120).toWellFormed(),
    evidence: [`The kit says: “${passage.quote}”`, `Checked against catalog version ${version}.`, ...lines]
      .join("\n")
      .slice(0, 4_000)
      .toWellFormed(),
    bundleIds: (all.length > 0 ? all : any).slice(0, SCOPE_MAX),
    countries: [...new Set(countries)].slice(0, SCOPE_MAX),
  };
}
