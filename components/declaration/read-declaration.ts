import { countOf } from "@/lib/brief/labels";
import type { Overrides } from "@/lib/compose/declaration";
import { type Posture, POSTURE_LABELS } from "@/lib/compose/postures";
import { formatMoney } from "@/lib/money/format";
import { parseAmount } from "@/lib/money/parse-amount";

export interface NamedBundle {
  id: string;
  name: string;
}

/** A declaration as it is typed. It is plain JSON, so that a page can keep it as a draft. */
export interface TypedDeclaration {
  posture: Posture | "";
  /** In percent. */
  priceChange: string;
  floor: string;
  floorCurrency: string;
  maxProducts: string;
  required: NamedBundle[];
  excluded: NamedBundle[];
}

export interface ReadDeclaration {
  overrides: Overrides;
  /** Use `overrides` only when there are none. */
  problems: Partial<Record<keyof TypedDeclaration, string>>;
  /** Each thing that is declared, in a few words. */
  summary: string[];
}

export function blankDeclaration(floorCurrency: string): TypedDeclaration {
  return {
    posture: "",
    priceChange: "",
    floor: "",
    floorCurrency,
    maxProducts: "",
    required: [],
    excluded: [],
  };
}

/** `-7.5%` as -750. Null when it is not a percentage in range. */
function basisPoints(typed: string): number | null {
  const [, sign, whole, fraction = ""] = /^([-−+]?)\s*(\d{1,4})(?:[.,](\d{1,2}))?\s*%?$/.exec(typed) ?? [];
  if (!whole) return null;
  const points = Number(whole + fraction.padEnd(2, "0")) * (sign && sign !== "+" ? -1 : 1);
  return points >= -10_000 && points <= 100_000 ? points : null;
}

export function readDeclaration(typed: TypedDeclaration): ReadDeclaration {
  const { posture, floorCurrency: currency, required, excluded } = typed;
  const problems: ReadDeclaration["problems"] = {};

  const points = typed.priceChange.trim() ? basisPoints(typed.priceChange.trim()) : 0;
  if (points === null) problems.priceChange = "Type a percentage from -100 to 1000, such as -7.5.";

  const { amount, problem } = typed.floor.trim() ? parseAmount(typed.floor) : {};
  if (problem) problems.floor = problem;

  const cap = typed.maxProducts.trim();
  const maxProducts = /^(100|[1-9]\d?)$/.test(cap) ? Number(cap) : null;
  if (cap && !maxProducts) problems.maxProducts = "Type a whole number from 1 to 100.";
  if (maxProducts && maxProducts < required.length) {
    problems.maxProducts = `That is fewer than the ${required.length} required bundles.`;
  }
  const both = required.find(({ id }) => excluded.some((each) => each.id === id));
  if (both) problems.excluded = `${both.name} cannot be both required and excluded.`;

  const pricing = {
    ...(points && { priceAdjustmentBasisPoints: points }),
    ...(amount && { floorCpm: { amount, currency } }),
  };
  const rules = {
    ...(maxProducts && { maxProducts }),
    ...(required.length > 0 && { requiredBundleIds: required.map(({ id }) => id) }),
    ...(excluded.length > 0 && { excludedBundleIds: excluded.map(({ id }) => id) }),
  };
  return {
    problems,
    overrides: {
      ...(posture && { posture: { selectedPosture: posture } }),
      ...(Object.keys(pricing).length > 0 && { pricing }),
      ...(Object.keys(rules).length > 0 && { rules }),
    },
    summary: [
      posture && POSTURE_LABELS[posture],
      points && `Prices ${points > 0 ? "+" : "−"}${Math.abs(points) / 100}%`,
      amount && `CPM floor ${formatMoney({ amount, currency }, { unitPrice: true })}`,
      maxProducts && `At most ${countOf(maxProducts, "product")}`,
      required.length > 0 && `${required.length} required`,
      excluded.length > 0 && `${excluded.length} excluded`,
    ].flatMap((part) => part || []),
  };
}
