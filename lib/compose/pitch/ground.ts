import { merged } from "@/lib/core/merged";
import type { Chip } from "../types";
import { SECTIONS, type Claim, type Sentence, type Source, type Story } from "./types";

/** What a pass recorded as it was composed. A source that is not in it does not exist. */
export interface Evidence<Fed> {
  lines: readonly { productId: string; fedBy: readonly Fed[] }[];
  fedBy: readonly Fed[];
}

type Ingredient = Pick<Chip, "ingredientType" | "ingredientId">;

/** The chips behind a source: none for the brief or the plan itself, and null for a record that fed nothing. */
export function chipsBehind<Fed extends Ingredient>(
  { kind, ref }: Source,
  evidence: Evidence<Fed>,
): Fed[] | null {
  if (kind === "brief" || kind === "affordance" || kind === "composed_plan") return [];
  if (kind === "composed_product") {
    const line = evidence.lines.find(({ productId }) => productId === ref);
    return line ? [...line.fedBy] : null;
  }
  const isIt = ({ ingredientType: type, ingredientId }: Fed): boolean =>
    ingredientId === ref &&
    (kind === "corpus"
      ? type === "selling_point" || type === "case_study" || type === "library_unit"
      : type === kind);
  for (const { fedBy } of [evidence, ...evidence.lines]) {
    const chip = fedBy.find(isIt);
    if (chip) return [chip];
  }
  return null;
}

/** The same story, with each run of sentences retold. `place` names the run, as `thesis` or `roles.2`. */
export function retell<From, To>(story: Story<From>, tell: (told: From[], place: string) => To[]): Story<To> {
  const retold = {
    roles: story.roles
      .map((role, index) => ({ ...role, claims: tell(role.claims, `roles.${index}`) }))
      .filter(({ claims }) => claims.length > 0),
  } as Story<To>;
  for (const section of SECTIONS) retold[section] = tell(story[section], section);
  return retold;
}

/** Keeps a sentence only if it cites something, and everything that it cites exists. */
export function ground(
  draft: Story<Sentence>,
  evidence: Evidence<Chip>,
): Story<Claim> & { claimsDropped: number } {
  let claimsDropped = 0;
  const story = retell(draft, (sentences, place) => {
    const claims: Claim[] = [];
    for (const { text, sources } of sentences) {
      const behind = sources.map((source) => chipsBehind(source, evidence));
      if (behind.length === 0 || behind.includes(null)) claimsDropped += 1;
      else claims.push({ claimRef: `${place}.${claims.length}`, text, sources, fedBy: distinct(behind) });
    }
    return claims;
  });
  return merged(story, { claimsDropped });
}

/** Two lines may have been priced by one entry. */
export function distinct<Fed extends Ingredient>(groups: readonly (readonly Fed[] | null)[]): Fed[] {
  const chips: Fed[] = [];
  for (const group of groups)
    for (const chip of group ?? []) {
      const same = (other: Fed): boolean =>
        other.ingredientId === chip.ingredientId && other.ingredientType === chip.ingredientType;
      if (!chips.some(same)) chips.push(chip);
    }
  return chips;
}

/** The runs of sentences in the order in which they are read. */
export function paragraphsOf<Told>(story: Story<Told>): Told[][] {
  const [heard, thesis, ...rest] = SECTIONS.map((section) => story[section]);
  return [heard ?? [], thesis ?? [], story.roles.flatMap(({ claims }) => claims), ...rest].filter(
    (run) => run.length > 0,
  );
}
