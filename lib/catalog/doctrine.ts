// Pages use this file, so it imports nothing.

export const FLOOR_POSTURES = ["hold_floor", "flex_floor"] as const;

export interface Thresholds {
  /** From 0 to 1. The agent passes on a brief whose subject our inventory fits less well than this. */
  minimumCategoryFit: number;
  /** From 0 to 1: the share of a brief's asks that may go unmet before the agent passes rather than counters. */
  counterAppetite: number;
  /** `flex_floor` lets a buyer's discount go under a floor that is not a hard one. */
  floorPosture: (typeof FLOOR_POSTURES)[number];
}

export const DOCTRINE_VARIANTS = ["premium_scarcity_house", "volume_partner", "consultative"] as const;
export type DoctrineVariant = (typeof DOCTRINE_VARIANTS)[number];

export const DOCTRINES: Record<DoctrineVariant, { label: string; effect: string; thresholds: Thresholds }> = {
  premium_scarcity_house: {
    label: "Premium and scarce",
    effect: "Passes on a brief that fits poorly or that we can only half meet. Every floor holds.",
    thresholds: { minimumCategoryFit: 0.6, counterAppetite: 0.34, floorPosture: "hold_floor" },
  },
  volume_partner: {
    label: "Volume partner",
    effect: "Answers whatever it can. A buyer’s discount may go under a floor that is not a hard one.",
    thresholds: { minimumCategoryFit: 0, counterAppetite: 1, floorPosture: "flex_floor" },
  },
  consultative: {
    label: "Consultative",
    effect: "Counters with what we do have, and passes when little of the ask can be met. Every floor holds.",
    thresholds: { minimumCategoryFit: 0.2, counterAppetite: 0.75, floorPosture: "hold_floor" },
  },
};

const NO_DOCTRINE: Thresholds = { minimumCategoryFit: 0, counterAppetite: 1, floorPosture: "hold_floor" };

export function thresholdsOf(
  doctrine: { variant: DoctrineVariant } | { thresholds: Thresholds } | null | undefined,
): Thresholds {
  if (!doctrine) return NO_DOCTRINE;
  return "variant" in doctrine ? DOCTRINES[doctrine.variant].thresholds : doctrine.thresholds;
}
