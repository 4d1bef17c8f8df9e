import {
  blankDeclaration,
  type NamedBundle,
  readDeclaration,
  type TypedDeclaration,
} from "@/components/declaration/read-declaration";
import type { Overrides } from "@/lib/compose/declaration";
import { parseAmount, plainDecimal } from "@/lib/money/parse-amount";

export interface TypedLine {
  productId: string;
  price: string;
  /** In percent. */
  share: string;
  addedValue: boolean;
}

/** The Adjust sheet as it is typed. A removed line is one of the declaration's excluded bundles. */
export interface TypedAdjustment {
  declaration: TypedDeclaration;
  lines: TypedLine[];
}

export type LineProblems = Partial<Record<"price" | "share", string>>;

export function lineOf({ lines }: TypedAdjustment, productId: string): TypedLine {
  const blank = { productId, price: "", share: "", addedValue: false };
  return lines.find((line) => line.productId === productId) ?? blank;
}

export function isRemoved({ declaration }: TypedAdjustment, productId: string): boolean {
  return declaration.excluded.some(({ id }) => id === productId);
}

export function withLine(typed: TypedAdjustment, line: TypedLine): TypedAdjustment {
  return { ...typed, lines: [...typed.lines.filter((each) => each.productId !== line.productId), line] };
}

/** What was typed for the line stays, so that putting it back loses nothing. */
export function withRemoved(typed: TypedAdjustment, bundle: NamedBundle, removed: boolean): TypedAdjustment {
  const others = (bundles: NamedBundle[]): NamedBundle[] => bundles.filter(({ id }) => id !== bundle.id);
  const { required, excluded } = typed.declaration;
  const lists = removed
    ? { required: others(required), excluded: [...others(excluded), bundle] }
    : { excluded: others(excluded) };
  return { ...typed, declaration: { ...typed.declaration, ...lists } };
}

export function readLine(typed: TypedLine): {
  line: NonNullable<Overrides["lines"]>[number];
  problems: LineProblems;
} {
  const { productId, addedValue } = typed;
  if (addedValue) return { line: { productId, addedValue }, problems: {} };
  const problems: LineProblems = {};

  const { amount: price, problem } = typed.price.trim() ? parseAmount(typed.price) : {};
  if (problem) problems.price = problem;
  if (/\.\d{5}/.test(price ?? "")) problems.price = "A price has at most four decimals.";

  const share = typed.share.trim();
  const [, sharePercent] = /^(100|[1-9]\d?)\s*%?$/.exec(share) ?? [];
  if (share && !sharePercent) problems.share = "Type a whole number from 1 to 100.";

  return {
    line: { productId, ...(price && { price }), ...(sharePercent && { sharePercent: Number(sharePercent) }) },
    problems,
  };
}

/** Null while a field cannot be read. */
export function readAdjustment(typed: TypedAdjustment): Overrides | null {
  const plan = readDeclaration(typed.declaration);
  const read = typed.lines.filter(({ productId }) => !isRemoved(typed, productId)).map(readLine);
  if ([plan, ...read].some(({ problems }) => Object.keys(problems).length > 0)) return null;
  const lines = read
    .map(({ line }) => line)
    .filter((line) => Object.keys(line).length > 1)
    // The order of typing is not a change.
    .sort((a, b) => (a.productId < b.productId ? -1 : 1));
  return { ...plan.overrides, ...(lines.length > 0 && { lines }) };
}

/** A stored `1.250` would be refused as having two readings if it were put back as it is. */
function typedAmount(amount = ""): string {
  const [whole = "", fraction = ""] = amount.split(".");
  return fraction.length === 3 ? plainDecimal(whole, fraction) : amount;
}

/** The sheet that gives these overrides. */
export function typeAdjustment(
  { posture, pricing = {}, rules = {}, lines = [] }: Overrides,
  currency: string,
  nameOf: (bundleId: string) => string,
): TypedAdjustment {
  const { priceAdjustmentBasisPoints: points, floorCpm } = pricing;
  const named = (ids: string[] = []): NamedBundle[] => ids.map((id) => ({ id, name: nameOf(id) }));
  return {
    declaration: {
      ...blankDeclaration(floorCpm?.currency ?? currency),
      posture: posture?.selectedPosture ?? "",
      priceChange: points ? String(points / 100) : "",
      floor: typedAmount(floorCpm?.amount),
      maxProducts: String(rules.maxProducts ?? ""),
      required: named(rules.requiredBundleIds),
      excluded: named(rules.excludedBundleIds),
    },
    lines: lines.map(({ productId, price, sharePercent, addedValue = false }) => ({
      productId,
      price: typedAmount(price),
      share: String(sharePercent ?? ""),
      addedValue,
    })),
  };
}
